// DEFINE: %{analyze} = py-opt %s -one-shot-bufferize
// RUN: %{analyze}="bufferize-function-boundaries test-analysis-only analysis-heuristic=fuzzer analysis-fuzzer-seed=0" | FileCheck %s --check-prefix=FIRST
// RUN: %{analyze}="bufferize-function-boundaries test-analysis-only analysis-heuristic=fuzzer analysis-fuzzer-seed=1" | FileCheck %s --check-prefix=SECOND

// One of the two insertions needs a copy, and the seed decides which.
//       FIRST: tensor.insert {{.*}} = ["none", "true", "none"]
//  FIRST-NEXT: tensor.insert {{.*}} = ["none", "false", "none"]
//      SECOND: tensor.insert {{.*}} = ["none", "false", "none"]
// SECOND-NEXT: tensor.insert {{.*}} = ["none", "true", "none"]
func.func @two_writes(%x: f32, %y: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %t = bufferization.alloc_tensor() : tensor<4xf32>
  %0 = tensor.insert %x into %t[%i] : tensor<4xf32>
  %1 = tensor.insert %y into %t[%i] : tensor<4xf32>
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}
