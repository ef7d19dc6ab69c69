// RUN: py-opt %s -tosa-to-arith=include-apply-rescale | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @apply_scale(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32,
// CHECK-SAME:        %[[ARG2:[^ ,:]+]]: i8) -> i32 {
// CHECK-NEXT:      %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[C1_I64:[^ ,:]+]] = arith.constant 1 : i64
// CHECK-NEXT:      %[[C31_I32:[^ ,:]+]] = arith.constant 31 : i32
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[ARG2]] : i8 to i32
// CHECK-NEXT:      %[[EXTSI:[^ ,:]+]] = arith.extsi %[[ARG0]] : i32 to i64
// CHECK-NEXT:      %[[EXTSI_1:[^ ,:]+]] = arith.extsi %[[ARG1]] : i32 to i64
// CHECK-NEXT:      %[[MULI:[^ ,:]+]] = arith.muli %[[EXTSI]], %[[EXTSI_1]] : i64
// CHECK-NEXT:      %[[EXTUI_1:[^ ,:]+]] = arith.extui %[[EXTUI]] : i32 to i64
// CHECK-NEXT:      %[[SHLI:[^ ,:]+]] = arith.shli %[[C1_I64]], %[[EXTUI_1]] : i64
// CHECK-NEXT:      %[[SHRUI:[^ ,:]+]] = arith.shrui %[[SHLI]], %[[C1_I64]] : i64
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[MULI]], %[[SHRUI]] : i64
// CHECK-NEXT:      %[[C1073741824_I64:[^ ,:]+]] = arith.constant 1073741824 : i64
// CHECK-NEXT:      %[[C_1073741824_I64:[^ ,:]+]] = arith.constant -1073741824 : i64
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi sge, %[[ARG0]], %[[C0_I32]] : i32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI]], %[[C1073741824_I64]], %[[C_1073741824_I64]] : i64
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[SELECT]], %[[ADDI]] : i64
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi sgt, %[[EXTUI]], %[[C31_I32]] : i32
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPI_1]], %[[ADDI_1]], %[[ADDI]] : i64
// CHECK-NEXT:      %[[SHRSI:[^ ,:]+]] = arith.shrsi %[[SELECT_1]], %[[EXTUI_1]] : i64
// CHECK-NEXT:      %[[trunci:[^ ,:]+]] = arith.trunci %[[SHRSI]] : i64 to i32
// CHECK-NEXT:      return %[[trunci]] : i32
// CHECK-NEXT:    }
func.func @apply_scale(%arg0: i32, %arg1: i32, %arg2: i8) -> i32 {
  %0 = tosa.apply_scale %arg0, %arg1, %arg2 {rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> i32
  return %0 : i32
}

// CHECK-LABEL:   func.func @constant(
// CHECK-SAME:        ) -> tensor<2xi8> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<3> : tensor<2xi8>
// CHECK-NEXT:      %[[ABS:[^ ,:]+]] = tosa.abs %[[CST]] : (tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT:      return %[[ABS]] : tensor<2xi8>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @constant() -> tensor<2xi8> {
  %const0 = "tosa.const"() <{values = dense<3> : tensor<2xi8>}> : () -> tensor<2xi8>
  %0 = tosa.abs %const0 : (tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}
