// RUN: py-opt %s --load-pass-plugin=%S/multiply_to_shift.py -multiply-to-shift=max-shift=4 | FileCheck %s

// CHECK-LABEL: func.func @by_eight(
// CHECK-SAME:      %[[X:.*]]: i32)
// CHECK:         %[[THREE:.*]] = arith.constant 3 : i32
// CHECK:         %[[SHIFTED:.*]] = arith.shli %[[X]], %[[THREE]]
// CHECK:         return %[[SHIFTED]]
func.func @by_eight(%x: i32) -> i32 {
  %eight = arith.constant 8 : i32
  %product = arith.muli %x, %eight : i32
  return %product : i32
}

// Six is no power of two, and 32 is over the limit.
// CHECK-LABEL: func.func @left_alone(
// CHECK-NOT:     arith.shli
func.func @left_alone(%x: i32) -> (i32, i32) {
  %six = arith.constant 6 : i32
  %large = arith.constant 32 : i32
  %0 = arith.muli %x, %six : i32
  %1 = arith.muli %x, %large : i32
  return %0, %1 : i32, i32
}
