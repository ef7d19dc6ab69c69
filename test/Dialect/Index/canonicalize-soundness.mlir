// RUN: py-opt %s -canonicalize | FileCheck %s

// mlir-opt 22 compares %x with %y, although no unsigned number is below zero.
// CHECK-LABEL: func @ordered_difference(
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %0 = index.sub %arg0, %arg1
// CHECK-NEXT: %1 = index.cmp ult(%0, %idx0)
// CHECK-NEXT: return %1 :
func.func @ordered_difference(%x: index, %y: index) -> i1 {
  %c0 = index.constant 0
  %difference = index.sub %x, %y
  %0 = index.cmp ult(%difference, %c0)
  return %0 : i1
}

// The first quotient overflows an index of 32 bits, and mlir-opt 22 folds it. It misses the second.
// CHECK-LABEL: func @least_integer_divided(
// CHECK: %[[HALF:.*]] = index.constant -1073741824
// CHECK: %[[NEGATED:.*]] = index.divs
// CHECK-NEXT: return %[[NEGATED]], %[[HALF]] :
func.func @least_integer_divided() -> (index, index) {
  %least = index.constant -2147483648
  %minus_one = index.constant -1
  %two = index.constant 2
  %0 = index.divs %least, %minus_one
  %1 = index.ceildivs %least, %two
  return %0, %1 : index, index
}
