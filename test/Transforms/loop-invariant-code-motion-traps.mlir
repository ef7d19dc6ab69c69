// RUN: py-opt %s -loop-invariant-code-motion --explain -verify-diagnostics | FileCheck %s

// An op that may trap is hoisted only if the loop is known to execute it.

// CHECK-LABEL: func @unknown_trip_count
//  CHECK-NEXT:   affine.for
func.func @unknown_trip_count(%n: index, %tensor: tensor<4xf32>, %padding: f32, %buffer: memref<f32>) {
  affine.for %i = 0 to %n {
    // expected-remark @below {{not hoisted: it may trap, and the loop is not known to execute it}}
    %0 = arith.floordivsi %n, %n : index
    // expected-remark @below {{it may trap}}
    %1 = tensor.extract %tensor[%n] : tensor<4xf32>
    // expected-remark @below {{it may trap}}
    %2 = tensor.insert %padding into %tensor[%n] : tensor<4xf32>
    // expected-remark @below {{it may trap}}
    %3 = affine.apply affine_map<()[s0] -> (7 mod s0)>()[%n]
    // expected-remark @below {{it may trap}}
    %4:2 = affine.delinearize_index %n into (4, %n) : index, index
    // expected-remark @below {{it may trap}}
    %5 = vector.transfer_read %tensor[%n], %padding {in_bounds = [true]} : tensor<4xf32>, vector<2xf32>
    // expected-remark @below {{not hoisted: it is not speculatable}}
    %6 = arith.divsi %n, %n : index
    // expected-remark @below {{not hoisted: it may have memory effects}}
    %7 = memref.load %buffer[] : memref<f32>
  }
  return
}

// CHECK-LABEL: func @cannot_trap
//       CHECK:   affine.for
//  CHECK-NEXT:   }
func.func @cannot_trap(%n: index, %tensor: tensor<4xf32>, %padding: f32) {
  %three = arith.constant 3 : index
  affine.for %i = 0 to %n {
    // expected-remark @below {{hoisted out of 'affine.for'}}
    %0 = arith.floordivsi %n, %three : index
    // expected-remark @below {{hoisted out of}}
    %1 = tensor.extract %tensor[%three] : tensor<4xf32>
    // expected-remark @below {{hoisted out of}}
    %2 = affine.apply affine_map<()[s0] -> (s0 mod 7)>()[%n]
    // expected-remark @below {{hoisted out of}}
    %3:2 = affine.delinearize_index %n into (%n, 4) : index, index
    // expected-remark @below {{hoisted out of}}
    %4 = vector.transfer_read %tensor[%n], %padding : tensor<4xf32>, vector<2xf32>
  }
  return
}

// CHECK-LABEL: func @positive_trip_count
//  CHECK-NEXT:   arith.remsi
//  CHECK-NEXT:   affine.for
//  CHECK-NEXT:     cf.assert
//  CHECK-NEXT:     arith.remui
func.func @positive_trip_count(%a: i32, %b: i32, %is_nonzero: i1) {
  affine.for %i = 0 to 4 {
    // expected-remark @below {{hoisted out of}}
    %0 = arith.remsi %a, %a : i32
    // expected-remark @below {{it may have memory effects}}
    cf.assert %is_nonzero, "division by zero"
    // expected-remark @below {{it may trap}}
    %1 = arith.remui %a, %b : i32
  }
  return
}
