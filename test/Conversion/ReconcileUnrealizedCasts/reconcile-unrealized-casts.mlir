// RUN: py-opt %s -reconcile-unrealized-casts | FileCheck %s

// CHECK-LABEL: func @round_trip
//  CHECK-NEXT:   return %arg0
func.func @round_trip(%a: i64) -> i64 {
  %0 = builtin.unrealized_conversion_cast %a : i64 to i32
  %1:2 = builtin.unrealized_conversion_cast %0 : i32 to i16, i16
  %2 = builtin.unrealized_conversion_cast %1#0, %1#1 : i16, i16 to i64
  %unused = builtin.unrealized_conversion_cast %0 : i32 to f32
  return %2 : i64
}

// CHECK-LABEL: func @permuted_results_are_kept
//  CHECK-NEXT:   unrealized_conversion_cast %arg0
//  CHECK-NEXT:   unrealized_conversion_cast %0#1, %0#0
func.func @permuted_results_are_kept(%a: i64) -> i64 {
  %0:2 = builtin.unrealized_conversion_cast %a : i64 to i32, i32
  %1 = builtin.unrealized_conversion_cast %0#1, %0#0 : i32, i32 to i64
  return %1 : i64
}

// CHECK-LABEL: module @dead_cycle
//  CHECK-NEXT: }
module @dead_cycle {
  %0 = builtin.unrealized_conversion_cast %1 : i32 to i64
  %1 = builtin.unrealized_conversion_cast %0 : i64 to i32
}
