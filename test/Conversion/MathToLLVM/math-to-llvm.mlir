// RUN: py-opt %s -convert-math-to-llvm | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   func.func @intrinsics(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[FABS:[^ ,:]+]] = llvm.intr.fabs(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[ACOS:[^ ,:]+]] = llvm.intr.acos(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[ASIN:[^ ,:]+]] = llvm.intr.asin(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[ATAN:[^ ,:]+]] = llvm.intr.atan(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[CEIL:[^ ,:]+]] = llvm.intr.ceil(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = llvm.intr.cos(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[COSH:[^ ,:]+]] = llvm.intr.cosh(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[EXP:[^ ,:]+]] = llvm.intr.exp(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[EXP2:[^ ,:]+]] = llvm.intr.exp2(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[FLOOR:[^ ,:]+]] = llvm.intr.floor(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[LOG:[^ ,:]+]] = llvm.intr.log(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[LOG10:[^ ,:]+]] = llvm.intr.log10(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[LOG2:[^ ,:]+]] = llvm.intr.log2(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[ROUND:[^ ,:]+]] = llvm.intr.round(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[ROUNDEVEN:[^ ,:]+]] = llvm.intr.roundeven(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = llvm.intr.sin(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[SINH:[^ ,:]+]] = llvm.intr.sinh(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[SQRT:[^ ,:]+]] = llvm.intr.sqrt(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[TAN:[^ ,:]+]] = llvm.intr.tan(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[TANH:[^ ,:]+]] = llvm.intr.tanh(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[trunc:[^ ,:]+]] = llvm.intr.trunc(%[[ARG0]]) : (f32) -> f32
// CHECK-NEXT:      %[[FPCLASS:[^ ,:]+]] = "llvm.intr.is.fpclass"(%[[ARG0]]) <{bit = 3 : i32}> : (f32) -> i1
// CHECK-NEXT:      %[[FPCLASS_1:[^ ,:]+]] = "llvm.intr.is.fpclass"(%[[ARG0]]) <{bit = 504 : i32}> : (f32) -> i1
// CHECK-NEXT:      %[[SINCOS:[^ ,:]+]] = llvm.intr.sincos(%[[ARG0]]) : (f32) -> !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[SINCOS]][0] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[SINCOS]][1] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[ATAN2:[^ ,:]+]] = llvm.intr.atan2(%[[ARG0]], %[[ARG0]]) : (f32, f32) -> f32
// CHECK-NEXT:      %[[COPYSIGN:[^ ,:]+]] = llvm.intr.copysign(%[[ARG0]], %[[ARG0]]) : (f32, f32) -> f32
// CHECK-NEXT:      %[[POW:[^ ,:]+]] = llvm.intr.pow(%[[ARG0]], %[[ARG0]]) : (f32, f32) -> f32
// CHECK-NEXT:      %[[FMA:[^ ,:]+]] = llvm.intr.fma(%[[ARG0]], %[[ARG0]], %[[ARG0]]) {fastmathFlags = #llvm.fastmath<contract>} : (f32, f32, f32) -> f32
// CHECK-NEXT:      %[[POWI:[^ ,:]+]] = llvm.intr.powi(%[[ARG0]], %[[ARG1]]) : (f32, i32) -> f32
// CHECK-NEXT:      %[[ABS:[^ ,:]+]] = "llvm.intr.abs"(%[[ARG1]]) <{is_int_min_poison = false}> : (i32) -> i32
// CHECK-NEXT:      %[[CTLZ:[^ ,:]+]] = "llvm.intr.ctlz"(%[[ARG1]]) <{is_zero_poison = false}> : (i32) -> i32
// CHECK-NEXT:      %[[CTTZ:[^ ,:]+]] = "llvm.intr.cttz"(%[[ARG1]]) <{is_zero_poison = false}> : (i32) -> i32
// CHECK-NEXT:      %[[CTPOP:[^ ,:]+]] = llvm.intr.ctpop(%[[ARG1]]) : (i32) -> i32
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @intrinsics(%a: f32, %i: i32) {
  %0 = math.absf %a : f32
  %1 = math.acos %a : f32
  %2 = math.asin %a : f32
  %3 = math.atan %a : f32
  %4 = math.ceil %a : f32
  %5 = math.cos %a : f32
  %6 = math.cosh %a : f32
  %7 = math.exp %a : f32
  %8 = math.exp2 %a : f32
  %9 = math.floor %a : f32
  %10 = math.log %a : f32
  %11 = math.log10 %a : f32
  %12 = math.log2 %a : f32
  %13 = math.round %a : f32
  %14 = math.roundeven %a : f32
  %15 = math.sin %a : f32
  %16 = math.sinh %a : f32
  %17 = math.sqrt %a : f32
  %18 = math.tan %a : f32
  %19 = math.tanh %a : f32
  %20 = math.trunc %a : f32
  %21 = math.isnan %a : f32
  %22 = math.isfinite %a : f32
  %23:2 = math.sincos %a : f32
  %24 = math.atan2 %a, %a : f32
  %25 = math.copysign %a, %a : f32
  %26 = math.powf %a, %a : f32
  %27 = math.fma %a, %a, %a fastmath<contract> : f32
  %28 = math.fpowi %a, %i : f32, i32
  %29 = math.absi %i : i32
  %30 = math.ctlz %i : i32
  %31 = math.cttz %i : i32
  %32 = math.ctpop %i : i32
  return
}

// CHECK-LABEL:   func.func @formulas(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f64,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<2x2xf32>) {
// CHECK-NEXT:      %[[UNREALIZED_CONVERSION_CAST:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[CONSTANT:[^ ,:]+]] = llvm.mlir.constant(1.000000e+00 : f64) : f64
// CHECK-NEXT:      %[[EXP:[^ ,:]+]] = llvm.intr.exp(%[[ARG0]]) {fastmathFlags = #llvm.fastmath<afn>} : (f64) -> f64
// CHECK-NEXT:      %[[FSUB:[^ ,:]+]] = llvm.fsub %[[EXP]], %[[CONSTANT]] {fastmathFlags = #llvm.fastmath<afn>} : f64
// CHECK-NEXT:      %[[CONSTANT_1:[^ ,:]+]] = llvm.mlir.constant(1.000000e+00 : f64) : f64
// CHECK-NEXT:      %[[FADD:[^ ,:]+]] = llvm.fadd %[[CONSTANT_1]], %[[ARG0]] : f64
// CHECK-NEXT:      %[[LOG:[^ ,:]+]] = llvm.intr.log(%[[FADD]]) : (f64) -> f64
// CHECK-NEXT:      %[[POISON:[^ ,:]+]] = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[EXTRACTVALUE:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][0] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[CONSTANT_2:[^ ,:]+]] = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf32>) : vector<2xf32>
// CHECK-NEXT:      %[[SQRT:[^ ,:]+]] = llvm.intr.sqrt(%[[EXTRACTVALUE]]) : (vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT:      %[[FDIV:[^ ,:]+]] = llvm.fdiv %[[CONSTANT_2]], %[[SQRT]] : vector<2xf32>
// CHECK-NEXT:      %[[INSERTVALUE:[^ ,:]+]] = llvm.insertvalue %[[FDIV]], %[[POISON]][0] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[EXTRACTVALUE_1:[^ ,:]+]] = llvm.extractvalue %[[UNREALIZED_CONVERSION_CAST]][1] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      %[[CONSTANT_3:[^ ,:]+]] = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf32>) : vector<2xf32>
// CHECK-NEXT:      %[[SQRT_1:[^ ,:]+]] = llvm.intr.sqrt(%[[EXTRACTVALUE_1]]) : (vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT:      %[[FDIV_1:[^ ,:]+]] = llvm.fdiv %[[CONSTANT_3]], %[[SQRT_1]] : vector<2xf32>
// CHECK-NEXT:      %[[INSERTVALUE_1:[^ ,:]+]] = llvm.insertvalue %[[FDIV_1]], %[[INSERTVALUE]][1] : !llvm.array<2 x vector<2xf32>>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @formulas(%a: f64, %v: vector<2x2xf32>) {
  %0 = math.expm1 %a fastmath<afn> : f64
  %1 = math.log1p %a : f64
  %2 = math.rsqrt %v : vector<2x2xf32>
  return
}

// CHECK-LABEL:   func.func @not_converted(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: tensor<2xf32>) {
// CHECK-NEXT:      %[[ERF:[^ ,:]+]] = math.erf %[[ARG0]] : f32
// CHECK-NEXT:      %[[ISINF:[^ ,:]+]] = math.isinf %[[ARG0]] : f32
// CHECK-NEXT:      %[[EXP:[^ ,:]+]] = math.exp %[[ARG1]] : tensor<2xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @not_converted(%a: f32, %t: tensor<2xf32>) {
  %0 = math.erf %a : f32
  %1 = math.isinf %a : f32
  %2 = math.exp %t : tensor<2xf32>
  return
}
