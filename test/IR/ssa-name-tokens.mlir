// RUN: py-opt %s -allow-unregistered-dialect -split-input-file -verify-diagnostics | FileCheck %s

// CHECK: %[[PAIR:.*]]:2 = "t.pair"
// CHECK: affine.load %{{.*}}[%[[PAIR]]#1]
// CHECK: return %[[PAIR]]#1
func.func @space_before_result_number(%buffer: memref<4xf32>) -> index {
  %pair:2 = "t.pair"() : () -> (index, index)
  %x12y = affine.load %buffer[%pair #1] : memref<4xf32>
  return %pair #1 : index
}

// -----

// expected-error @below {{expected '=' after SSA name}}
%12y = "t.value"() : () -> i8
