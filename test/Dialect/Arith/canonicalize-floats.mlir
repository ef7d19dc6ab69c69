// RUN: py-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @constants_f32(
// CHECK-NEXT: %cst = arith.constant 5.200000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 5.800000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant -1.6500001 : f32
// CHECK-NEXT: %cst_2 = arith.constant -18.3333321 : f32
// CHECK-NEXT: %cst_3 = arith.constant 0.0999997854 : f32
// CHECK-NEXT: %cst_4 = arith.constant 5.500000e+00 : f32
// CHECK-NEXT: %cst_5 = arith.constant -3.000000e-01 : f32
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_4, %cst_5 :
func.func @constants_f32() -> (f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %c5_5 = arith.constant 5.5 : f32
  %cm0_3 = arith.constant -0.3 : f32
  %addf = arith.addf %c5_5, %cm0_3 : f32
  %subf = arith.subf %c5_5, %cm0_3 : f32
  %mulf = arith.mulf %c5_5, %cm0_3 : f32
  %divf = arith.divf %c5_5, %cm0_3 : f32
  %remf = arith.remf %c5_5, %cm0_3 : f32
  %maximumf = arith.maximumf %c5_5, %cm0_3 : f32
  %minimumf = arith.minimumf %c5_5, %cm0_3 : f32
  %maxnumf = arith.maxnumf %c5_5, %cm0_3 : f32
  %minnumf = arith.minnumf %c5_5, %cm0_3 : f32
  return %addf, %subf, %mulf, %divf, %remf, %maximumf, %minimumf, %maxnumf, %minnumf : f32, f32, f32, f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func @constants_bf16(
// CHECK-NEXT: %cst = arith.constant 5.187500e+00 : bf16
// CHECK-NEXT: %cst_0 = arith.constant -1.656250e+00 : bf16
// CHECK-NEXT: %cst_1 = arith.constant -1.825000e+01 : bf16
// CHECK-NEXT: return %cst, %cst_0, %cst_1 :
func.func @constants_bf16() -> (bf16, bf16, bf16) {
  %c5_5 = arith.constant 5.5 : bf16
  %cm0_3 = arith.constant -0.3 : bf16
  %addf = arith.addf %c5_5, %cm0_3 : bf16
  %mulf = arith.mulf %c5_5, %cm0_3 : bf16
  %divf = arith.divf %c5_5, %cm0_3 : bf16
  return %addf, %mulf, %divf : bf16, bf16, bf16
}

// CHECK-LABEL: func @constants_f8E4M3FN(
// CHECK-NEXT: %cst = arith.constant 5.000000e+00 : f8E4M3FN
// CHECK-NEXT: %cst_0 = arith.constant -1.750000e+00 : f8E4M3FN
// CHECK-NEXT: %cst_1 = arith.constant -1.800000e+01 : f8E4M3FN
// CHECK-NEXT: return %cst, %cst_0, %cst_1 :
func.func @constants_f8E4M3FN() -> (f8E4M3FN, f8E4M3FN, f8E4M3FN) {
  %c5_5 = arith.constant 5.5 : f8E4M3FN
  %cm0_3 = arith.constant -0.3 : f8E4M3FN
  %addf = arith.addf %c5_5, %cm0_3 : f8E4M3FN
  %mulf = arith.mulf %c5_5, %cm0_3 : f8E4M3FN
  %divf = arith.divf %c5_5, %cm0_3 : f8E4M3FN
  return %addf, %mulf, %divf : f8E4M3FN, f8E4M3FN, f8E4M3FN
}

// CHECK-LABEL: func @constants_f80(
// CHECK-NEXT: %cst = arith.constant 5.200000e+00 : f80
// CHECK-NEXT: %cst_0 = arith.constant -1.65000000000000000009 : f80
// CHECK-NEXT: %cst_1 = arith.constant -18.3333333333333333322 : f80
// CHECK-NEXT: return %cst, %cst_0, %cst_1 :
func.func @constants_f80() -> (f80, f80, f80) {
  %c5_5 = arith.constant 5.5 : f80
  %cm0_3 = arith.constant -0.3 : f80
  %addf = arith.addf %c5_5, %cm0_3 : f80
  %mulf = arith.mulf %c5_5, %cm0_3 : f80
  %divf = arith.divf %c5_5, %cm0_3 : f80
  return %addf, %mulf, %divf : f80, f80, f80
}

// CHECK-LABEL: func @constants_f128(
// CHECK-NEXT: %cst = arith.constant 5.200000e+00 : f128
// CHECK-NEXT: %cst_0 = arith.constant -1.650000e+00 : f128
// CHECK-NEXT: %cst_1 = arith.constant -18.3333333333333333333333333333333354 : f128
// CHECK-NEXT: return %cst, %cst_0, %cst_1 :
func.func @constants_f128() -> (f128, f128, f128) {
  %c5_5 = arith.constant 5.5 : f128
  %cm0_3 = arith.constant -0.3 : f128
  %addf = arith.addf %c5_5, %cm0_3 : f128
  %mulf = arith.mulf %c5_5, %cm0_3 : f128
  %divf = arith.divf %c5_5, %cm0_3 : f128
  return %addf, %mulf, %divf : f128, f128, f128
}

// CHECK-LABEL: func @special_values(
// CHECK-NEXT: %cst = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0x7FC00000 : f32
// CHECK-NEXT: %cst_1 = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %cst_2 = arith.constant 0x7FC00001 : f32
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2 :
func.func @special_values() -> (f32, f32, f32, f32) {
  %c0_0 = arith.constant 0.0 : f32
  %cm0_0 = arith.constant -0.0 : f32
  %c2_0 = arith.constant 2.0 : f32
  %nan = arith.constant 0x7FC00001 : f32
  %0 = arith.divf %c2_0, %cm0_0 : f32
  %1 = arith.divf %c0_0, %c0_0 : f32
  %2 = arith.minimumf %c0_0, %cm0_0 : f32
  %3 = arith.maximumf %c2_0, %nan : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

// CHECK-LABEL: func @signed_zeros(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %0 = arith.addf %arg0, %cst : f32
// CHECK-NEXT: %1 = arith.subf %arg0, %cst_0 : f32
// CHECK-NEXT: %2 = arith.mulf %arg0, %cst fastmath<nnan> : f32
// CHECK-NEXT: return %arg0, %arg0, %cst, %0, %1, %2 :
func.func @signed_zeros(%x: f32) -> (f32, f32, f32, f32, f32, f32) {
  %c0_0 = arith.constant 0.0 : f32
  %cm0_0 = arith.constant -0.0 : f32
  %0 = arith.addf %x, %cm0_0 : f32
  %1 = arith.subf %x, %c0_0 : f32
  %2 = arith.mulf %x, %c0_0 fastmath<nnan,nsz> : f32
  %3 = arith.addf %x, %c0_0 : f32
  %4 = arith.subf %x, %cm0_0 : f32
  %5 = arith.mulf %x, %c0_0 fastmath<nnan> : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func @neutral_operands(
// CHECK-NEXT: %cst = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %0 = arith.minnumf %arg0, %cst : f32
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0, %arg0, %0 :
func.func @neutral_operands(%x: f32) -> (f32, f32, f32, f32, f32, f32) {
  %c1_0 = arith.constant 1.0 : f32
  %inf = arith.constant 0x7F800000 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %0 = arith.mulf %c1_0, %x : f32
  %1 = arith.divf %x, %c1_0 : f32
  %2 = arith.minimumf %x, %inf : f32
  %3 = arith.maxnumf %x, %nan : f32
  %4 = arith.maximumf %x, %x : f32
  %5 = arith.minnumf %x, %inf : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func @negations(
// CHECK-NEXT: %0 = arith.negf %arg0 : f32
// CHECK-NEXT: %1 = arith.mulf %arg0, %arg1 fastmath<afn> : f32
// CHECK-NEXT: %2 = arith.divf %arg0, %arg1 : f32
// CHECK-NEXT: %3 = arith.mulf %0, %arg1 : f32
// CHECK-NEXT: return %arg0, %1, %2, %3 :
func.func @negations(%x: f32, %y: f32) -> (f32, f32, f32, f32) {
  %nx = arith.negf %x : f32
  %ny = arith.negf %y : f32
  %0 = arith.negf %nx : f32
  %1 = arith.mulf %nx, %ny fastmath<afn> : f32
  %2 = arith.divf %nx, %ny : f32
  %3 = arith.mulf %nx, %y : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}
