// RUN: py-opt %s -arith-expand='include-bf16 include-f8e8m0 include-f4e2m1' --verify-semantics --allow-unchecked | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @extf_bf16_f32(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: bf16) -> f32 {
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = arith.bitcast %[[ARG0]] : bf16 to i16
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[BITCAST]] : i16 to i32
// CHECK-NEXT:      %[[C16_I32:[^ ,:]+]] = arith.constant 16 : i32
// CHECK-NEXT:      %[[SHLI:[^ ,:]+]] = arith.shli %[[EXTUI]], %[[C16_I32]] : i32
// CHECK-NEXT:      %[[BITCAST_1:[^ ,:]+]] = arith.bitcast %[[SHLI]] : i32 to f32
// CHECK-NEXT:      return %[[BITCAST_1]] : f32
// CHECK-NEXT:    }
func.func @extf_bf16_f32(%a: bf16) -> f32 {
  %r = arith.extf %a : bf16 to f32
  return %r : f32
}

// CHECK-LABEL:   func.func @truncf_f32_bf16(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32) -> bf16 {
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf une, %[[ARG0]], %[[ARG0]] : f32
// CHECK-NEXT:      %[[C32767_I32:[^ ,:]+]] = arith.constant 32767 : i32
// CHECK-NEXT:      %[[C32704_I16:[^ ,:]+]] = arith.constant 32704 : i16
// CHECK-NEXT:      %[[C16_I32:[^ ,:]+]] = arith.constant 16 : i32
// CHECK-NEXT:      %[[C1_I32:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = arith.bitcast %[[ARG0]] : f32 to i32
// CHECK-NEXT:      %[[SHRUI:[^ ,:]+]] = arith.shrui %[[BITCAST]], %[[C16_I32]] : i32
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[SHRUI]], %[[C1_I32]] : i32
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[ANDI]], %[[C32767_I32]] : i32
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[BITCAST]], %[[ADDI]] : i32
// CHECK-NEXT:      %[[SHRUI_1:[^ ,:]+]] = arith.shrui %[[ADDI_1]], %[[C16_I32]] : i32
// CHECK-NEXT:      %[[trunci:[^ ,:]+]] = arith.trunci %[[SHRUI_1]] : i32 to i16
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[C32704_I16]], %[[trunci]] : i16
// CHECK-NEXT:      %[[BITCAST_1:[^ ,:]+]] = arith.bitcast %[[SELECT]] : i16 to bf16
// CHECK-NEXT:      return %[[BITCAST_1]] : bf16
// CHECK-NEXT:    }
func.func @truncf_f32_bf16(%a: f32) -> bf16 {
  %r = arith.truncf %a : f32 to bf16
  return %r : bf16
}

// CHECK-LABEL:   func.func @extf_f8E8M0FNU_f32(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f8E8M0FNU) -> f32 {
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = arith.bitcast %[[ARG0]] : f8E8M0FNU to i8
// CHECK-NEXT:      %[[C_1_I8:[^ ,:]+]] = arith.constant -1 : i8
// CHECK-NEXT:      %[[C_1_I32:[^ ,:]+]] = arith.constant -1 : i32
// CHECK-NEXT:      %[[C23_I32:[^ ,:]+]] = arith.constant 23 : i32
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[BITCAST]] : i8 to i32
// CHECK-NEXT:      %[[SHLI:[^ ,:]+]] = arith.shli %[[EXTUI]], %[[C23_I32]] : i32
// CHECK-NEXT:      %[[C4194304_I32:[^ ,:]+]] = arith.constant 4194304 : i32
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi ult, %[[SHLI]], %[[C4194304_I32]] : i32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI]], %[[C4194304_I32]], %[[SHLI]] : i32
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi eq, %[[BITCAST]], %[[C_1_I8]] : i8
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPI_1]], %[[C_1_I32]], %[[SELECT]] : i32
// CHECK-NEXT:      %[[BITCAST_1:[^ ,:]+]] = arith.bitcast %[[SELECT_1]] : i32 to f32
// CHECK-NEXT:      return %[[BITCAST_1]] : f32
// CHECK-NEXT:    }
func.func @extf_f8E8M0FNU_f32(%a: f8E8M0FNU) -> f32 {
  %r = arith.extf %a : f8E8M0FNU to f32
  return %r : f32
}

// CHECK-LABEL:   func.func @extf_f4E2M1FN_f32(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f4E2M1FN) -> f32 {
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = arith.bitcast %[[ARG0]] : f4E2M1FN to i4
// CHECK-NEXT:      %[[C0_I4:[^ ,:]+]] = arith.constant 0 : i4
// CHECK-NEXT:      %[[C1_I4:[^ ,:]+]] = arith.constant 1 : i4
// CHECK-NEXT:      %[[C2_I4:[^ ,:]+]] = arith.constant 2 : i4
// CHECK-NEXT:      %[[C4_I4:[^ ,:]+]] = arith.constant 4 : i4
// CHECK-NEXT:      %[[C7_I4:[^ ,:]+]] = arith.constant 7 : i4
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[BITCAST]], %[[C7_I4]] : i4
// CHECK-NEXT:      %[[C20_I32:[^ ,:]+]] = arith.constant 20 : i32
// CHECK-NEXT:      %[[SHLI:[^ ,:]+]] = arith.shli %[[ANDI]], %[[C2_I4]] : i4
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi eq, %[[ANDI]], %[[C1_I4]] : i4
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPI]], %[[C0_I4]], %[[SHLI]] : i4
// CHECK-NEXT:      %[[EXTUI:[^ ,:]+]] = arith.extui %[[SELECT]] : i4 to i32
// CHECK-NEXT:      %[[SHLI_1:[^ ,:]+]] = arith.shli %[[EXTUI]], %[[C20_I32]] : i32
// CHECK-NEXT:      %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[C1073741824_I32:[^ ,:]+]] = arith.constant 1073741824 : i32
// CHECK-NEXT:      %[[C1056964608_I32:[^ ,:]+]] = arith.constant 1056964608 : i32
// CHECK-NEXT:      %[[CMPI_1:[^ ,:]+]] = arith.cmpi uge, %[[ANDI]], %[[C4_I4]] : i4
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPI_1]], %[[C1073741824_I32]], %[[C1056964608_I32]] : i32
// CHECK-NEXT:      %[[CMPI_2:[^ ,:]+]] = arith.cmpi eq, %[[ANDI]], %[[C0_I4]] : i4
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = arith.select %[[CMPI_2]], %[[C0_I32]], %[[SELECT_1]] : i32
// CHECK-NEXT:      %[[C_2147483648_I32:[^ ,:]+]] = arith.constant -2147483648 : i32
// CHECK-NEXT:      %[[C_8_I4:[^ ,:]+]] = arith.constant -8 : i4
// CHECK-NEXT:      %[[CMPI_3:[^ ,:]+]] = arith.cmpi uge, %[[BITCAST]], %[[C_8_I4]] : i4
// CHECK-NEXT:      %[[SELECT_3:[^ ,:]+]] = arith.select %[[CMPI_3]], %[[C_2147483648_I32]], %[[C0_I32]] : i32
// CHECK-NEXT:      %[[ADDI:[^ ,:]+]] = arith.addi %[[SHLI_1]], %[[SELECT_2]] : i32
// CHECK-NEXT:      %[[ADDI_1:[^ ,:]+]] = arith.addi %[[ADDI]], %[[SELECT_3]] : i32
// CHECK-NEXT:      %[[BITCAST_1:[^ ,:]+]] = arith.bitcast %[[ADDI_1]] : i32 to f32
// CHECK-NEXT:      return %[[BITCAST_1]] : f32
// CHECK-NEXT:    }
func.func @extf_f4E2M1FN_f32(%a: f4E2M1FN) -> f32 {
  %r = arith.extf %a : f4E2M1FN to f32
  return %r : f32
}

// CHECK-LABEL:   func.func @truncf_f32_f4E2M1FN(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32) -> f4E2M1FN {
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = arith.bitcast %[[ARG0]] : f32 to i32
// CHECK-NEXT:      %[[C2147483647_I32:[^ ,:]+]] = arith.constant 2147483647 : i32
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[BITCAST]], %[[C2147483647_I32]] : i32
// CHECK-NEXT:      %[[BITCAST_1:[^ ,:]+]] = arith.bitcast %[[ANDI]] : i32 to f32
// CHECK-NEXT:      %[[C0_I4:[^ ,:]+]] = arith.constant 0 : i4
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 2.500000e-01 : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf ogt, %[[BITCAST_1]], %[[CST]] : f32
// CHECK-NEXT:      %[[C1_I4:[^ ,:]+]] = arith.constant 1 : i4
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[C1_I4]], %[[C0_I4]] : i4
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant 7.500000e-01 : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf oge, %[[BITCAST_1]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[C2_I4:[^ ,:]+]] = arith.constant 2 : i4
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF_1]], %[[C2_I4]], %[[SELECT]] : i4
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant 1.250000e+00 : f32
// CHECK-NEXT:      %[[CMPF_2:[^ ,:]+]] = arith.cmpf ogt, %[[BITCAST_1]], %[[CST_1]] : f32
// CHECK-NEXT:      %[[C3_I4:[^ ,:]+]] = arith.constant 3 : i4
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = arith.select %[[CMPF_2]], %[[C3_I4]], %[[SELECT_1]] : i4
// CHECK-NEXT:      %[[CST_2:[^ ,:]+]] = arith.constant 1.750000e+00 : f32
// CHECK-NEXT:      %[[CMPF_3:[^ ,:]+]] = arith.cmpf oge, %[[BITCAST_1]], %[[CST_2]] : f32
// CHECK-NEXT:      %[[C4_I4:[^ ,:]+]] = arith.constant 4 : i4
// CHECK-NEXT:      %[[SELECT_3:[^ ,:]+]] = arith.select %[[CMPF_3]], %[[C4_I4]], %[[SELECT_2]] : i4
// CHECK-NEXT:      %[[CST_3:[^ ,:]+]] = arith.constant 2.500000e+00 : f32
// CHECK-NEXT:      %[[CMPF_4:[^ ,:]+]] = arith.cmpf ogt, %[[BITCAST_1]], %[[CST_3]] : f32
// CHECK-NEXT:      %[[C5_I4:[^ ,:]+]] = arith.constant 5 : i4
// CHECK-NEXT:      %[[SELECT_4:[^ ,:]+]] = arith.select %[[CMPF_4]], %[[C5_I4]], %[[SELECT_3]] : i4
// CHECK-NEXT:      %[[CST_4:[^ ,:]+]] = arith.constant 3.500000e+00 : f32
// CHECK-NEXT:      %[[CMPF_5:[^ ,:]+]] = arith.cmpf oge, %[[BITCAST_1]], %[[CST_4]] : f32
// CHECK-NEXT:      %[[C6_I4:[^ ,:]+]] = arith.constant 6 : i4
// CHECK-NEXT:      %[[SELECT_5:[^ ,:]+]] = arith.select %[[CMPF_5]], %[[C6_I4]], %[[SELECT_4]] : i4
// CHECK-NEXT:      %[[CST_5:[^ ,:]+]] = arith.constant 5.000000e+00 : f32
// CHECK-NEXT:      %[[CMPF_6:[^ ,:]+]] = arith.cmpf ogt, %[[BITCAST_1]], %[[CST_5]] : f32
// CHECK-NEXT:      %[[C7_I4:[^ ,:]+]] = arith.constant 7 : i4
// CHECK-NEXT:      %[[SELECT_6:[^ ,:]+]] = arith.select %[[CMPF_6]], %[[C7_I4]], %[[SELECT_5]] : i4
// CHECK-NEXT:      %[[C0_I32:[^ ,:]+]] = arith.constant 0 : i32
// CHECK-NEXT:      %[[CMPI:[^ ,:]+]] = arith.cmpi slt, %[[BITCAST]], %[[C0_I32]] : i32
// CHECK-NEXT:      %[[C_8_I4:[^ ,:]+]] = arith.constant -8 : i4
// CHECK-NEXT:      %[[ORI:[^ ,:]+]] = arith.ori %[[SELECT_6]], %[[C_8_I4]] : i4
// CHECK-NEXT:      %[[SELECT_7:[^ ,:]+]] = arith.select %[[CMPI]], %[[ORI]], %[[SELECT_6]] : i4
// CHECK-NEXT:      %[[BITCAST_2:[^ ,:]+]] = arith.bitcast %[[SELECT_7]] : i4 to f4E2M1FN
// CHECK-NEXT:      return %[[BITCAST_2]] : f4E2M1FN
// CHECK-NEXT:    }
func.func @truncf_f32_f4E2M1FN(%a: f32) -> f4E2M1FN {
  %r = arith.truncf %a : f32 to f4E2M1FN
  return %r : f4E2M1FN
}

// CHECK-LABEL:   func.func @extf_bf16_f64(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: bf16) -> f64 {
// CHECK-NEXT:      %[[EXTF:[^ ,:]+]] = arith.extf %[[ARG0]] : bf16 to f64
// CHECK-NEXT:      return %[[EXTF]] : f64
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @extf_bf16_f64(%a: bf16) -> f64 {
  %r = arith.extf %a : bf16 to f64
  return %r : f64
}
