// RUN: py-opt %s '-tosa-to-arith=include-apply-rescale use-32-bit' | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @apply_scale(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i8) -> i32 {
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[ARG2]] : i8 to i32
// CHECK-NEXT:      %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[C1_I32:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:      %[[C2_I32:[^ ,:]+]] = arith.constant 2 : i32
// CHECK-NEXT:      %[[C30_I32:[^ ,:]+]] = arith.constant 30 : i32
// CHECK-NEXT:      %[[C32_I32:[^ ,:]+]] = arith.constant 32 : i32
// CHECK-NEXT:      %[[LOW:[^ ,:]+]], %[[HIGH:[^ ,:]+]] = arith.mulsi_extended %[[ARG0]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi sge, %[[EXTUI]], %[[C32_I32]] : i32
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi sgt, %[[EXTUI]], %[[C32_I32]] : i32
// CHECK-NEXT:      %[[SUBI:[^ ,:]+]] = arith.subi %[[C32_I32]], %[[EXTUI]] : i32
// CHECK-NEXT:      %[[SUBI_1:[^ ,:]+]] = arith.subi %[[EXTUI]], %[[C32_I32]] : i32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI]], %[[C0_I32]], %[[SUBI]] : i32
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPI]], %[[SUBI_1]], %[[C0_I32]] : i32
// CHECK-NEXT:      %[[C_1_I32:[^ ,:]+]] = arith.constant -1 : i32
// CHECK-NEXT:      %[[CMPI_2:[^ ,:]+]] = arith.cmpi sge, %[[ARG0]], %[[C0_I32]] : i32
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = arith.select %[[CMPI_2]], %[[C1_I32]], %[[C_1_I32]] : i32
// CHECK-NEXT:      %[[SELECT_3:[^ ,:]+]] = arith.select %[[CMPI]], %[[SELECT_2]], %[[C0_I32]] : i32
// CHECK-NEXT:      %[[SHRUI:[^ ,:]+]] = arith.shrui %[[LOW]], %[[C30_I32]] : i32
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[SHRUI]], %[[SELECT_3]] : i32
// CHECK-NEXT:      %[[SHRSI:[^ ,:]+]] = arith.shrsi %[[ADDI]], %[[C2_I32]] : i32
// CHECK-NEXT:      %[[SHLI:[^ ,:]+]] = arith.shli %[[SELECT_3]], %[[C30_I32]] : i32
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[LOW]], %[[SHLI]] : i32
// CHECK-NEXT:      %[[ADDI_2:[^ ,:]+]] = arith.addi %[[HIGH]], %[[SHRSI]] : i32
// CHECK-NEXT:      %[[SUBI_2:[^ ,:]+]] = arith.subi %[[EXTUI]], %[[C1_I32]] : i32
// CHECK-NEXT:      %[[SHLI_1:[^ ,:]+]] = arith.shli %[[C1_I32]], %[[SUBI_2]] : i32
// CHECK-NEXT:      %[[SELECT_4:[^ ,:]+]] = arith.select %[[CMPI_1]], %[[C0_I32]], %[[SHLI_1]] : i32
// CHECK-NEXT:      %[[ADDI_3:[^ ,:]+]] = arith.addi %[[ADDI_1]], %[[SELECT_4]] : i32
// CHECK-NEXT:      %[[CMPI_3:[^ ,:]+]] = arith.cmpi ugt, %[[ADDI_1]], %[[ADDI_3]] : i32
// CHECK-NEXT:      %[[EXTUI_1:[^ ,:]+]] = arith.extui %[[CMPI_3]] : i1 to i32
// CHECK-NEXT:      %[[ADDI_4:[^ ,:]+]] = arith.addi %[[ADDI_2]], %[[EXTUI_1]] : i32
// CHECK-NEXT:      %[[SUBI_3:[^ ,:]+]] = arith.subi %[[SELECT_1]], %[[C1_I32]] : i32
// CHECK-NEXT:      %[[SHLI_2:[^ ,:]+]] = arith.shli %[[C1_I32]], %[[SUBI_3]] : i32
// CHECK-NEXT:      %[[SELECT_5:[^ ,:]+]] = arith.select %[[CMPI_1]], %[[SHLI_2]], %[[C0_I32]] : i32
// CHECK-NEXT:      %[[ADDI_5:[^ ,:]+]] = arith.addi %[[ADDI_4]], %[[SELECT_5]] : i32
// CHECK-NEXT:      %[[SHLI_3:[^ ,:]+]] = arith.shli %[[ADDI_5]], %[[SELECT]] : i32
// CHECK-NEXT:      %[[SHRSI_1:[^ ,:]+]] = arith.shrsi %[[SHLI_3]], %[[SELECT_1]] : i32
// CHECK-NEXT:      %[[SHRUI_1:[^ ,:]+]] = arith.shrui %[[ADDI_3]], %[[EXTUI]] : i32
// CHECK-NEXT:      %[[SELECT_6:[^ ,:]+]] = arith.select %[[CMPI]], %[[C0_I32]], %[[SHRUI_1]] : i32
// CHECK-NEXT:      %[[ADDI_6:[^ ,:]+]] = arith.addi %[[SELECT_6]], %[[SHRSI_1]] : i32
// CHECK-NEXT:      return %[[ADDI_6]] : i32
// CHECK-NEXT:    }
func.func @apply_scale(%arg0: i32, %arg1: i32, %arg2: i8) -> i32 {
  %0 = tosa.apply_scale %arg0, %arg1, %arg2 {rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> i32
  return %0 : i32
}

// CHECK-LABEL:   func.func @wide_value_needs_64_bits(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i48,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i8) -> i32 {
// CHECK-NEXT:      %[[C0_I48:[^ ,:]+]] = arith.constant 0 : i48
// CHECK-NEXT:      %[[C1_I64:[^ ,:]+]] = arith.constant 1 : i64
// CHECK-NEXT:      %[[C31_I32:[^ ,:]+]] = arith.constant 31 : i32
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[ARG2]] : i8 to i32
// CHECK-NEXT:      %[[EXTSI:[^ ,:]+]] = arith.extsi %[[ARG0]] : i48 to i64
// CHECK-NEXT:      %[[EXTSI_1:[^ ,:]+]] = arith.extsi %[[ARG1]] : i32 to i64
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[EXTSI]], %[[EXTSI_1]] : i64
// CHECK-NEXT:      %[[EXTUI_1:[^ ,:]+]] = arith.extui %[[EXTUI]] : i32 to i64
// CHECK-NEXT:      %[[SHLI:[^ ,:]+]] = arith.shli %[[C1_I64]], %[[EXTUI_1]] : i64
// CHECK-NEXT:      %[[SHRUI:[^ ,:]+]] = arith.shrui %[[SHLI]], %[[C1_I64]] : i64
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[MULI]], %[[SHRUI]] : i64
// CHECK-NEXT:      %[[SHRSI:[^ ,:]+]] = arith.shrsi %[[ADDI]], %[[EXTUI_1]] : i64
// CHECK-NEXT:      %[[trunci:[^ ,:]+]] = arith.trunci %[[SHRSI]] : i64 to i32
// CHECK-NEXT:      return %[[trunci]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @wide_value_needs_64_bits(%arg0: i48, %arg1: i32, %arg2: i8) -> i32 {
  %0 = tosa.apply_scale %arg0, %arg1, %arg2 {rounding_mode = SINGLE_ROUND} : (i48, i32, i8) -> i32
  return %0 : i32
}
