// RUN: py-opt %s -canonicalize -split-input-file -allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: module @two_op_cycle
//       CHECK:   %[[PRODUCT:.*]] = arith.muli %[[SCALED:[0-9]+]],
//       CHECK:   %[[SCALED]] = arith.muli %[[PRODUCT]],
module @two_op_cycle {
  %c3 = arith.constant 3 : i32
  %product = arith.muli %scaled, %c3 : i32
  %scaled = arith.muli %product, %c3 : i32
  "sink.value"(%scaled) : (i32) -> ()
}

// -----

// CHECK-LABEL: module @user_of_cycle
//       CHECK:   vector.insert
//       CHECK:   vector.extract
module @user_of_cycle {
  %element = "source.value"() : () -> f32
  %vector = vector.insert %element, %vector[0] : f32 into vector<2xf32>
  %other = vector.extract %vector[1] : f32 from vector<2xf32>
  "sink.value"(%other) : (f32) -> ()
}

// -----

// CHECK-LABEL: module @self_cast
//       CHECK:   %[[CAST:.*]] = {{.*}}unrealized_conversion_cast %[[CAST]]
module @self_cast {
  %cast = builtin.unrealized_conversion_cast %cast : i8 to i8
  "sink.value"(%cast) : (i8) -> ()
}

// -----

// An unregistered op breaks the cycle, so the addition folds.
// CHECK-LABEL: module @cycle_through_register
//   CHECK-NOT:   arith.addi
module @cycle_through_register {
  %c0 = arith.constant 0 : i32
  %state = "circuit.register"(%next) : (i32) -> i32
  %next = arith.addi %state, %c0 : i32
}

// -----

// CHECK-LABEL: func @unreachable_loop
//  CHECK-NEXT:   return %arg0
func.func @unreachable_loop(%seed: i32, %stop: i1) -> i32 {
  %true = arith.constant true
  %c5 = arith.constant 5 : i32
  cf.cond_br %true, ^exit, ^header(%seed : i32)
^header(%value: i32):
  cf.cond_br %stop, ^exit, ^latch
^latch:
  %scaled = arith.muli %value, %c5 : i32
  cf.br ^header(%scaled : i32)
^exit:
  return %seed : i32
}
