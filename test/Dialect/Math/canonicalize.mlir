// RUN: py-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @functions_of_a_half(
// CHECK-NEXT: %cst = arith.constant 1.04719758 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0.52359879 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0.463647604 : f32
// CHECK-NEXT: %cst_2 = arith.constant 0.87758255 : f32
// CHECK-NEXT: %cst_3 = arith.constant 0.47942555 : f32
// CHECK-NEXT: %cst_4 = arith.constant 0.546302497 : f32
// CHECK-NEXT: %cst_5 = arith.constant 1.12762594 : f32
// CHECK-NEXT: %cst_6 = arith.constant 0.521095276 : f32
// CHECK-NEXT: %cst_7 = arith.constant 0.462117165 : f32
// CHECK-NEXT: %cst_8 = arith.constant 0.520499885 : f32
// CHECK-NEXT: %cst_9 = arith.constant 0.479500115 : f32
// CHECK-NEXT: %cst_10 = arith.constant 1.64872122 : f32
// CHECK-NEXT: %cst_11 = arith.constant 1.41421354 : f32
// CHECK-NEXT: %cst_12 = arith.constant 0.648721277 : f32
// CHECK-NEXT: %cst_13 = arith.constant -0.693147182 : f32
// CHECK-NEXT: %cst_14 = arith.constant -1.000000e+00 : f32
// CHECK-NEXT: %cst_15 = arith.constant 0.707106769 : f32
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6, %cst_7, %cst_8, %cst_9, %cst_10, %cst_11, %cst_12, %cst_13, %cst_14, %cst_15 :
func.func @functions_of_a_half() -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %c0_5 = arith.constant 0.5 : f32
  %acos = math.acos %c0_5 : f32
  %asin = math.asin %c0_5 : f32
  %atan = math.atan %c0_5 : f32
  %cos = math.cos %c0_5 : f32
  %sin = math.sin %c0_5 : f32
  %tan = math.tan %c0_5 : f32
  %cosh = math.cosh %c0_5 : f32
  %sinh = math.sinh %c0_5 : f32
  %tanh = math.tanh %c0_5 : f32
  %erf = math.erf %c0_5 : f32
  %erfc = math.erfc %c0_5 : f32
  %exp = math.exp %c0_5 : f32
  %exp2 = math.exp2 %c0_5 : f32
  %expm1 = math.expm1 %c0_5 : f32
  %log = math.log %c0_5 : f32
  %log2 = math.log2 %c0_5 : f32
  %sqrt = math.sqrt %c0_5 : f32
  return %acos, %asin, %atan, %cos, %sin, %tan, %cosh, %sinh, %tanh, %erf, %erfc, %exp, %exp2, %expm1, %log, %log2, %sqrt : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func @functions_of_doubles(
// CHECK-NEXT: %cst = arith.constant 2.000000e+00 : f64
// CHECK-NEXT: %cst_0 = arith.constant 4.6151205168412597 : f64
// CHECK-NEXT: %cst_1 = arith.constant 5.2982923656104841 : f64
// CHECK-NEXT: %cst_2 = arith.constant 5.2983423656105888 : f64
// CHECK-NEXT: %cst_3 = arith.constant 1.000000e+04 : f64
// CHECK-NEXT: %cst_4 = arith.constant 1.550798992821746 : f64
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4 :
func.func @functions_of_doubles() -> (f64, f64, f64, f64, f64, f64) {
  %c100_0 = arith.constant 100.0 : f64
  %c2_0 = arith.constant 2.0 : f64
  %log10 = math.log10 %c100_0 : f64
  %log1p = math.log1p %c100_0 : f64
  %acosh = math.acosh %c100_0 : f64
  %asinh = math.asinh %c100_0 : f64
  %powf = math.powf %c100_0, %c2_0 : f64
  %atan2 = math.atan2 %c100_0, %c2_0 : f64
  return %log10, %log1p, %acosh, %asinh, %powf, %atan2 : f64, f64, f64, f64, f64, f64
}

// CHECK-LABEL: func @roundings(
// CHECK-NEXT: %cst = arith.constant 2.500000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant -2.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant -3.000000e+00 : f32
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_1, %cst_0, %cst_0 :
func.func @roundings() -> (f32, f32, f32, f32, f32, f32) {
  %cm2_5 = arith.constant -2.5 : f32
  %absf = math.absf %cm2_5 : f32
  %ceil = math.ceil %cm2_5 : f32
  %floor = math.floor %cm2_5 : f32
  %round = math.round %cm2_5 : f32
  %roundeven = math.roundeven %cm2_5 : f32
  %trunc = math.trunc %cm2_5 : f32
  return %absf, %ceil, %floor, %round, %roundeven, %trunc : f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func @integers(
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c24_i8 = arith.constant 24 : i8
// CHECK-NEXT: %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT: %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT: %c27_i8 = arith.constant 27 : i8
// CHECK-NEXT: %0 = math.ipowi %c0_i8, %c-1_i8 : i8
// CHECK-NEXT: return %c24_i8, %c0_i8, %c3_i8, %c4_i8, %c27_i8, %c0_i8, %0 :
func.func @integers() -> (i8, i8, i8, i8, i8, i8, i8) {
  %cm24 = arith.constant -24 : i8
  %c3 = arith.constant 3 : i8
  %cm1 = arith.constant -1 : i8
  %c0 = arith.constant 0 : i8
  %absi = math.absi %cm24 : i8
  %ctlz = math.ctlz %cm24 : i8
  %cttz = math.cttz %cm24 : i8
  %ctpop = math.ctpop %cm24 : i8
  %0 = math.ipowi %c3, %c3 : i8
  %1 = math.ipowi %c3, %cm1 : i8
  %2 = math.ipowi %c0, %cm1 : i8
  return %absi, %ctlz, %cttz, %ctpop, %0, %1, %2 : i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: func @classifications(
// CHECK-NEXT: %cst = arith.constant dense<true> : vector<2xi1>
// CHECK-NEXT: %cst_0 = arith.constant dense<false> : vector<2xi1>
// CHECK-NEXT: return %cst, %cst_0, %cst_0, %cst_0 :
func.func @classifications() -> (vector<2xi1>, vector<2xi1>, vector<2xi1>, vector<2xi1>) {
  %inf = arith.constant dense<0x7C00> : vector<2xf16>
  %isinf = math.isinf %inf : vector<2xf16>
  %isnan = math.isnan %inf : vector<2xf16>
  %isfinite = math.isfinite %inf : vector<2xf16>
  %isnormal = math.isnormal %inf : vector<2xf16>
  return %isinf, %isnan, %isfinite, %isnormal : vector<2xi1>, vector<2xi1>, vector<2xi1>, vector<2xi1>
}

// CHECK-LABEL: func @left_alone(
// CHECK-NEXT: %cst = arith.constant -4.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 4.000000e+00 : f16
// CHECK-NEXT: %0 = math.sqrt %cst : f32
// CHECK-NEXT: %1 = math.log %cst : f32
// CHECK-NEXT: %2 = math.log1p %cst : f32
// CHECK-NEXT: %3 = math.cbrt %cst : f32
// CHECK-NEXT: %4 = math.exp %cst_0 : f16
// CHECK-NEXT: return %0, %1, %2, %3, %4 :
func.func @left_alone() -> (f32, f32, f32, f32, f16) {
  %cm4_0 = arith.constant -4.0 : f32
  %c4_0 = arith.constant 4.0 : f16
  %sqrt = math.sqrt %cm4_0 : f32
  %log = math.log %cm4_0 : f32
  %log1p = math.log1p %cm4_0 : f32
  %cbrt = math.cbrt %cm4_0 : f32
  %0 = math.exp %c4_0 : f16
  return %sqrt, %log, %log1p, %cbrt, %0 : f32, f32, f32, f32, f16
}
