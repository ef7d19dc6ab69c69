// RUN: py-opt %s -arith-int-range-narrowing=int-bitwidths-supported=8,16 --verify-semantics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @first_width_that_fits(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i4,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i8,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i64) -> (i64, i64, i1, i64) {
// CHECK-NEXT:      %[[EXTSI:[^ ,:]+]] = arith.extsi %[[ARG0]] : i4 to i64
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[ARG1]] : i8 to i64
// CHECK-NEXT:      %[[trunci:[^ ,:]+]] = arith.trunci %[[EXTSI]] : i64 to i8
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[trunci]], %[[trunci]] : i8
// CHECK-NEXT:      %[[EXTSI_1:[^ ,:]+]] = arith.extsi %[[ADDI]] : i8 to i64
// CHECK-NEXT:      %[[trunci_1:[^ ,:]+]] = arith.trunci %[[EXTSI]] : i64 to i16
// CHECK-NEXT:      %[[trunci_2:[^ ,:]+]] = arith.trunci %[[EXTUI]] : i64 to i16
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[trunci_1]], %[[trunci_2]] : i16
// CHECK-NEXT:      %[[EXTSI_2:[^ ,:]+]] = arith.extsi %[[MULI]] : i16 to i64
// CHECK-NEXT:      %[[trunci_3:[^ ,:]+]] = arith.trunci %[[EXTSI]] : i64 to i16
// CHECK-NEXT:      %[[trunci_4:[^ ,:]+]] = arith.trunci %[[EXTUI]] : i64 to i16
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi slt, %[[trunci_3]], %[[trunci_4]] : i16
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[EXTSI]], %[[ARG2]] : i64
// CHECK-NEXT:      return %[[EXTSI_1]], %[[EXTSI_2]], %[[CMPI]], %[[ADDI_1]] : i64, i64, i1, i64
// CHECK-NEXT:    }
func.func @first_width_that_fits(%x: i4, %y: i8, %z: i64) -> (i64, i64, i1, i64) {
  %a = arith.extsi %x : i4 to i64
  %b = arith.extui %y : i8 to i64
  %small = arith.addi %a, %a : i64
  %medium = arith.muli %a, %b : i64
  %less = arith.cmpi slt, %a, %b : i64
  %wide = arith.addi %a, %z : i64
  return %small, %medium, %less, %wide : i64, i64, i1, i64
}
// Both operands fit 8 bits, but not as signed numbers, and not as a shift amount.
// CHECK-LABEL:   func.func @width_must_suit_the_op(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i8,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i8,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i4) -> (i1, i32) {
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[ARG0]] : i8 to i32
// CHECK-NEXT:      %[[EXTUI_1:[^ ,:]+]] = arith.extui %[[ARG1]] : i8 to i32
// CHECK-NEXT:      %[[EXTUI_2:[^ ,:]+]] = arith.extui %[[ARG2]] : i4 to i32
// CHECK-NEXT:      %[[trunci:[^ ,:]+]] = arith.trunci %[[EXTUI]] : i32 to i16
// CHECK-NEXT:      %[[trunci_1:[^ ,:]+]] = arith.trunci %[[EXTUI_1]] : i32 to i16
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi slt, %[[trunci]], %[[trunci_1]] : i16
// CHECK-NEXT:      %[[trunci_2:[^ ,:]+]] = arith.trunci %[[EXTUI]] : i32 to i16
// CHECK-NEXT:      %[[trunci_3:[^ ,:]+]] = arith.trunci %[[EXTUI_2]] : i32 to i16
// CHECK-NEXT:      %[[SHRUI:[^ ,:]+]] = arith.shrui %[[trunci_2]], %[[trunci_3]] : i16
// CHECK-NEXT:      %[[EXTUI_3:[^ ,:]+]] = arith.extui %[[SHRUI]] : i16 to i32
// CHECK-NEXT:      return %[[CMPI]], %[[EXTUI_3]] : i1, i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @width_must_suit_the_op(%x: i8, %y: i8, %s: i4) -> (i1, i32) {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %amount = arith.extui %s : i4 to i32
  %less = arith.cmpi slt, %a, %b : i32
  %shifted = arith.shrui %a, %amount : i32
  return %less, %shifted : i1, i32
}
