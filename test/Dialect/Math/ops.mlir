// RUN: py-opt %s | FileCheck %s
// RUN: py-opt %s -mlir-print-op-generic | py-opt | FileCheck %s

// CHECK-LABEL: func @unary(
// CHECK-NEXT: %0 = math.absf %arg0 : f32
// CHECK-NEXT: %1 = math.acos %arg0 : f32
// CHECK-NEXT: %2 = math.acosh %arg0 : f32
// CHECK-NEXT: %3 = math.asin %arg0 : f32
// CHECK-NEXT: %4 = math.asinh %arg0 : f32
// CHECK-NEXT: %5 = math.atan %arg0 : f32
// CHECK-NEXT: %6 = math.atanh %arg0 : f32
// CHECK-NEXT: %7 = math.cbrt %arg0 : f32
// CHECK-NEXT: %8 = math.ceil %arg0 : f32
// CHECK-NEXT: %9 = math.cos %arg0 : f32
// CHECK-NEXT: %10 = math.cosh %arg0 : f32
// CHECK-NEXT: %11 = math.erf %arg0 : f32
// CHECK-NEXT: %12 = math.erfc %arg0 : f32
// CHECK-NEXT: %13 = math.exp %arg0 : f32
// CHECK-NEXT: %14 = math.exp2 %arg0 : f32
// CHECK-NEXT: %15 = math.expm1 %arg0 : f32
// CHECK-NEXT: %16 = math.floor %arg0 : f32
// CHECK-NEXT: %17 = math.log %arg0 : f32
// CHECK-NEXT: %18 = math.log10 %arg0 : f32
// CHECK-NEXT: %19 = math.log1p %arg0 : f32
// CHECK-NEXT: %20 = math.log2 %arg0 : f32
// CHECK-NEXT: %21 = math.round %arg0 : f32
// CHECK-NEXT: %22 = math.roundeven %arg0 : f32
// CHECK-NEXT: %23 = math.rsqrt %arg0 : f32
// CHECK-NEXT: %24 = math.sin %arg0 : f32
// CHECK-NEXT: %25 = math.sinh %arg0 : f32
// CHECK-NEXT: %26 = math.sqrt %arg0 : f32
// CHECK-NEXT: %27 = math.tan %arg0 : f32
// CHECK-NEXT: %28 = math.tanh %arg0 : f32
// CHECK-NEXT: %29 = math.trunc %arg0 : f32
// CHECK-NEXT: %30 = math.isfinite %arg0 : f32
// CHECK-NEXT: %31 = math.isinf %arg0 : f32
// CHECK-NEXT: %32 = math.isnan %arg0 : f32
// CHECK-NEXT: %33 = math.isnormal %arg0 : f32
// CHECK-NEXT: %34 = math.absi %arg1 : i32
// CHECK-NEXT: %35 = math.ctlz %arg1 : i32
// CHECK-NEXT: %36 = math.cttz %arg1 : i32
// CHECK-NEXT: %37 = math.ctpop %arg1 : i32
func.func @unary(%a: f32, %i: i32) {
  %absf = math.absf %a : f32
  %acos = math.acos %a : f32
  %acosh = math.acosh %a : f32
  %asin = math.asin %a : f32
  %asinh = math.asinh %a : f32
  %atan = math.atan %a : f32
  %atanh = math.atanh %a : f32
  %cbrt = math.cbrt %a : f32
  %ceil = math.ceil %a : f32
  %cos = math.cos %a : f32
  %cosh = math.cosh %a : f32
  %erf = math.erf %a : f32
  %erfc = math.erfc %a : f32
  %exp = math.exp %a : f32
  %exp2 = math.exp2 %a : f32
  %expm1 = math.expm1 %a : f32
  %floor = math.floor %a : f32
  %log = math.log %a : f32
  %log10 = math.log10 %a : f32
  %log1p = math.log1p %a : f32
  %log2 = math.log2 %a : f32
  %round = math.round %a : f32
  %roundeven = math.roundeven %a : f32
  %rsqrt = math.rsqrt %a : f32
  %sin = math.sin %a : f32
  %sinh = math.sinh %a : f32
  %sqrt = math.sqrt %a : f32
  %tan = math.tan %a : f32
  %tanh = math.tanh %a : f32
  %trunc = math.trunc %a : f32
  %isfinite = math.isfinite %a : f32
  %isinf = math.isinf %a : f32
  %isnan = math.isnan %a : f32
  %isnormal = math.isnormal %a : f32
  %absi = math.absi %i : i32
  %ctlz = math.ctlz %i : i32
  %cttz = math.cttz %i : i32
  %ctpop = math.ctpop %i : i32
  return
}

// CHECK-LABEL: func @others(
// CHECK-NEXT: %0 = math.atan2 %arg0, %arg0 : vector<2xf64>
// CHECK-NEXT: %1 = math.copysign %arg0, %arg0 : vector<2xf64>
// CHECK-NEXT: %2 = math.powf %arg0, %arg0 : vector<2xf64>
// CHECK-NEXT: %3 = math.fma %arg0, %arg0, %arg0 fastmath<fast> : vector<2xf64>
// CHECK-NEXT: %4 = math.clampf %arg0 to [%arg0, %arg0] : vector<2xf64>
// CHECK-NEXT: %5 = math.ipowi %arg1, %arg1 : vector<2xi8>
// CHECK-NEXT: %6 = math.fpowi %arg0, %arg1 : vector<2xf64>, vector<2xi8>
// CHECK-NEXT: %sin, %cos = math.sincos %arg0 fastmath<afn> : vector<2xf64>
// CHECK-NEXT: %7 = math.isnan %arg0 {fastmath = #arith.fastmath<ninf>} : vector<2xf64>
func.func @others(%a: vector<2xf64>, %i: vector<2xi8>) {
  %atan2 = math.atan2 %a, %a : vector<2xf64>
  %copysign = math.copysign %a, %a : vector<2xf64>
  %powf = math.powf %a, %a : vector<2xf64>
  %0 = math.fma %a, %a, %a fastmath<fast> : vector<2xf64>
  %1 = math.clampf %a to [%a, %a] : vector<2xf64>
  %2 = math.ipowi %i, %i : vector<2xi8>
  %3 = math.fpowi %a, %i : vector<2xf64>, vector<2xi8>
  %4:2 = math.sincos %a fastmath<afn> : vector<2xf64>
  %5 = math.isnan %a {fastmath = #arith.fastmath<ninf>} : vector<2xf64>
  return
}
