// RUN: py-opt %s -convert-complex-to-standard --verify-semantics --allow-unchecked | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @abs(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> f32 {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[ABSF:[^ ,:]+]] = math.absf %[[RE]] : f32
// CHECK-NEXT:      %[[ABSF_1:[^ ,:]+]] = math.absf %[[IM]] : f32
// CHECK-NEXT:      %[[MAXIMUMF:[^ ,:]+]] = arith.maximumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[MINIMUMF:[^ ,:]+]] = arith.minimumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[MINIMUMF]], %[[MAXIMUMF]] : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[DIVF]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[MULF]], %[[CST]] : f32
// CHECK-NEXT:      %[[SQRT:[^ ,:]+]] = math.sqrt %[[ADDF]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[MAXIMUMF]], %[[SQRT]] : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf uno, %[[MULF_1]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[MINIMUMF]], %[[MULF_1]] : f32
// CHECK-NEXT:      return %[[SELECT]] : f32
// CHECK-NEXT:    }
func.func @abs(%a: complex<f32>) -> f32 {
  %r = complex.abs %a : complex<f32>
  return %r : f32
}

// CHECK-LABEL:   func.func @angle(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> f32 {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[ATAN2:[^ ,:]+]] = math.atan2 %[[IM]], %[[RE]] : f32
// CHECK-NEXT:      return %[[ATAN2]] : f32
// CHECK-NEXT:    }
func.func @angle(%a: complex<f32>) -> f32 {
  %r = complex.angle %a : complex<f32>
  return %r : f32
}

// CHECK-LABEL:   func.func @conj(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[NEGF:[^ ,:]+]] = arith.negf %[[IM]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[RE]], %[[NEGF]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @conj(%a: complex<f32>) -> complex<f32> {
  %r = complex.conj %a : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @neg(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[NEGF:[^ ,:]+]] = arith.negf %[[RE]] : f32
// CHECK-NEXT:      %[[NEGF_1:[^ ,:]+]] = arith.negf %[[IM]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[NEGF]], %[[NEGF_1]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @neg(%a: complex<f32>) -> complex<f32> {
  %r = complex.neg %a : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @sign(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf oeq, %[[RE]], %[[CST]] : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf oeq, %[[IM]], %[[CST]] : f32
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPF]], %[[CMPF_1]] : i1
// CHECK-NEXT:      %[[RE_1:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM_1:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[ABSF:[^ ,:]+]] = math.absf %[[RE_1]] : f32
// CHECK-NEXT:      %[[ABSF_1:[^ ,:]+]] = math.absf %[[IM_1]] : f32
// CHECK-NEXT:      %[[MAXIMUMF:[^ ,:]+]] = arith.maximumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[MINIMUMF:[^ ,:]+]] = arith.minimumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[MINIMUMF]], %[[MAXIMUMF]] : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[DIVF]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[MULF]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[SQRT:[^ ,:]+]] = math.sqrt %[[ADDF]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[MAXIMUMF]], %[[SQRT]] : f32
// CHECK-NEXT:      %[[CMPF_2:[^ ,:]+]] = arith.cmpf uno, %[[MULF_1]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF_2]], %[[MINIMUMF]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[DIVF_1:[^ ,:]+]] = arith.divf %[[RE]], %[[SELECT]] : f32
// CHECK-NEXT:      %[[DIVF_2:[^ ,:]+]] = arith.divf %[[IM]], %[[SELECT]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[DIVF_1]], %[[DIVF_2]] : complex<f32>
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[ANDI]], %[[ARG0]], %[[CREATE]] : complex<f32>
// CHECK-NEXT:      return %[[SELECT_1]] : complex<f32>
// CHECK-NEXT:    }
func.func @sign(%a: complex<f32>) -> complex<f32> {
  %r = complex.sign %a : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @cos(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:      %[[EXP:[^ ,:]+]] = math.exp %[[IM]] : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[CST]], %[[EXP]] : f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[CST]], %[[EXP]] : f32
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = math.sin %[[RE]] : f32
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = math.cos %[[RE]] : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[DIVF]], %[[MULF]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[ADDF]], %[[COS]] : f32
// CHECK-NEXT:      %[[SUBF:[^ ,:]+]] = arith.subf %[[DIVF]], %[[MULF]] : f32
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[SUBF]], %[[SIN]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[MULF_1]], %[[MULF_2]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @cos(%a: complex<f32>) -> complex<f32> {
  %r = complex.cos %a : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @sin(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:      %[[EXP:[^ ,:]+]] = math.exp %[[IM]] : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[CST]], %[[EXP]] : f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[CST]], %[[EXP]] : f32
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = math.sin %[[RE]] : f32
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = math.cos %[[RE]] : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[MULF]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[ADDF]], %[[SIN]] : f32
// CHECK-NEXT:      %[[SUBF:[^ ,:]+]] = arith.subf %[[MULF]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[SUBF]], %[[COS]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[MULF_1]], %[[MULF_2]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @sin(%a: complex<f32>) -> complex<f32> {
  %r = complex.sin %a : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @exp(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:      %[[EXP:[^ ,:]+]] = math.exp %[[RE]] : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[RE]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[EXP_1:[^ ,:]+]] = math.exp %[[MULF]] : f32
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = math.cos %[[IM]] : f32
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = math.sin %[[IM]] : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf oeq, %[[EXP]], %[[CST_1]] : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf oeq, %[[IM]], %[[CST]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[EXP]], %[[COS]] : f32
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[EXP_1]], %[[COS]] : f32
// CHECK-NEXT:      %[[MULF_3:[^ ,:]+]] = arith.mulf %[[MULF_2]], %[[EXP_1]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[MULF_3]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[MULF_4:[^ ,:]+]] = arith.mulf %[[EXP]], %[[SIN]] : f32
// CHECK-NEXT:      %[[MULF_5:[^ ,:]+]] = arith.mulf %[[EXP_1]], %[[SIN]] : f32
// CHECK-NEXT:      %[[MULF_6:[^ ,:]+]] = arith.mulf %[[MULF_5]], %[[EXP_1]] : f32
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF]], %[[MULF_6]], %[[MULF_4]] : f32
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = arith.select %[[CMPF_1]], %[[CST]], %[[SELECT_1]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[SELECT]], %[[SELECT_2]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @exp(%a: complex<f32>) -> complex<f32> {
  %r = complex.exp %a : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @expm1(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[EXPM1:[^ ,:]+]] = math.expm1 %[[RE]] : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[EXPM1]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = math.sin %[[IM]] : f32
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant -5.000000e-01 : f32
// CHECK-NEXT:      %[[CST_2:[^ ,:]+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = math.cos %[[IM]] : f32
// CHECK-NEXT:      %[[ADDF_1:[^ ,:]+]] = arith.addf %[[COS]], %[[CST_2]] : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[IM]], %[[IM]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[MULF]], %[[MULF]] : f32
// CHECK-NEXT:      %[[CST_3:[^ ,:]+]] = arith.constant 4.73775072E-14 : f32
// CHECK-NEXT:      %[[CST_4:[^ ,:]+]] = arith.constant -1.14702848E-11 : f32
// CHECK-NEXT:      %[[FMA:[^ ,:]+]] = math.fma %[[CST_3]], %[[MULF]], %[[CST_4]] : f32
// CHECK-NEXT:      %[[CST_5:[^ ,:]+]] = arith.constant 2.08767537E-9 : f32
// CHECK-NEXT:      %[[FMA_1:[^ ,:]+]] = math.fma %[[FMA]], %[[MULF]], %[[CST_5]] : f32
// CHECK-NEXT:      %[[CST_6:[^ ,:]+]] = arith.constant -2.755732E-7 : f32
// CHECK-NEXT:      %[[FMA_2:[^ ,:]+]] = math.fma %[[FMA_1]], %[[MULF]], %[[CST_6]] : f32
// CHECK-NEXT:      %[[CST_7:[^ ,:]+]] = arith.constant 2.48015876E-5 : f32
// CHECK-NEXT:      %[[FMA_3:[^ ,:]+]] = math.fma %[[FMA_2]], %[[MULF]], %[[CST_7]] : f32
// CHECK-NEXT:      %[[CST_8:[^ ,:]+]] = arith.constant -0.00138888892 : f32
// CHECK-NEXT:      %[[FMA_4:[^ ,:]+]] = math.fma %[[FMA_3]], %[[MULF]], %[[CST_8]] : f32
// CHECK-NEXT:      %[[CST_9:[^ ,:]+]] = arith.constant 0.0416666679 : f32
// CHECK-NEXT:      %[[FMA_5:[^ ,:]+]] = math.fma %[[FMA_4]], %[[MULF]], %[[CST_9]] : f32
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[MULF_1]], %[[FMA_5]] : f32
// CHECK-NEXT:      %[[MULF_3:[^ ,:]+]] = arith.mulf %[[CST_1]], %[[MULF]] : f32
// CHECK-NEXT:      %[[ADDF_2:[^ ,:]+]] = arith.addf %[[MULF_2]], %[[MULF_3]] : f32
// CHECK-NEXT:      %[[CST_10:[^ ,:]+]] = arith.constant 6.168500e-01 : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf oge, %[[MULF]], %[[CST_10]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[ADDF_1]], %[[ADDF_2]] : f32
// CHECK-NEXT:      %[[ADDF_3:[^ ,:]+]] = arith.addf %[[SELECT]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[MULF_4:[^ ,:]+]] = arith.mulf %[[EXPM1]], %[[ADDF_3]] : f32
// CHECK-NEXT:      %[[ADDF_4:[^ ,:]+]] = arith.addf %[[MULF_4]], %[[SELECT]] : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf oeq, %[[IM]], %[[CST]] : f32
// CHECK-NEXT:      %[[MULF_5:[^ ,:]+]] = arith.mulf %[[ADDF]], %[[SIN]] : f32
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF_1]], %[[CST]], %[[MULF_5]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[ADDF_4]], %[[SELECT_1]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @expm1(%a: complex<f32>) -> complex<f32> {
  %r = complex.expm1 %a : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @log(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[ABSF:[^ ,:]+]] = math.absf %[[RE]] : f32
// CHECK-NEXT:      %[[ABSF_1:[^ ,:]+]] = math.absf %[[IM]] : f32
// CHECK-NEXT:      %[[MAXIMUMF:[^ ,:]+]] = arith.maximumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[MINIMUMF:[^ ,:]+]] = arith.minimumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[MINIMUMF]], %[[MAXIMUMF]] : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[DIVF]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[MULF]], %[[CST]] : f32
// CHECK-NEXT:      %[[SQRT:[^ ,:]+]] = math.sqrt %[[ADDF]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[MAXIMUMF]], %[[SQRT]] : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf uno, %[[MULF_1]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[MINIMUMF]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[LOG:[^ ,:]+]] = math.log %[[SELECT]] : f32
// CHECK-NEXT:      %[[RE_1:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM_1:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[ATAN2:[^ ,:]+]] = math.atan2 %[[IM_1]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[LOG]], %[[ATAN2]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @log(%a: complex<f32>) -> complex<f32> {
  %r = complex.log %a : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @log1p(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[RE]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[ABSF:[^ ,:]+]] = math.absf %[[ADDF]] : f32
// CHECK-NEXT:      %[[ABSF_1:[^ ,:]+]] = math.absf %[[IM]] : f32
// CHECK-NEXT:      %[[MAXIMUMF:[^ ,:]+]] = arith.maximumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[MINIMUMF:[^ ,:]+]] = arith.minimumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf ogt, %[[ADDF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[SUBF:[^ ,:]+]] = arith.subf %[[MAXIMUMF]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[RE]], %[[SUBF]] : f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[MINIMUMF]], %[[MAXIMUMF]] : f32
// CHECK-NEXT:      %[[LOG1P:[^ ,:]+]] = math.log1p %[[SELECT]] : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[DIVF]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[LOG1P_1:[^ ,:]+]] = math.log1p %[[MULF]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[CST]], %[[LOG1P_1]] : f32
// CHECK-NEXT:      %[[ADDF_1:[^ ,:]+]] = arith.addf %[[MULF_1]], %[[LOG1P]] : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf uno, %[[ADDF_1]], %[[ADDF_1]] : f32
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF_1]], %[[MINIMUMF]], %[[ADDF_1]] : f32
// CHECK-NEXT:      %[[ATAN2:[^ ,:]+]] = math.atan2 %[[IM]], %[[ADDF]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[SELECT_1]], %[[ATAN2]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @log1p(%a: complex<f32>) -> complex<f32> {
  %r = complex.log1p %a : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @sqrt(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[ABSF:[^ ,:]+]] = math.absf %[[RE]] : f32
// CHECK-NEXT:      %[[ABSF_1:[^ ,:]+]] = math.absf %[[IM]] : f32
// CHECK-NEXT:      %[[MAXIMUMF:[^ ,:]+]] = arith.maximumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[MINIMUMF:[^ ,:]+]] = arith.minimumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[MINIMUMF]], %[[MAXIMUMF]] : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[DIVF]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[MULF]], %[[CST_1]] : f32
// CHECK-NEXT:      %[[CST_2:[^ ,:]+]] = arith.constant 2.500000e-01 : f32
// CHECK-NEXT:      %[[SQRT:[^ ,:]+]] = math.sqrt %[[MAXIMUMF]] : f32
// CHECK-NEXT:      %[[POWF:[^ ,:]+]] = math.powf %[[ADDF]], %[[CST_2]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[SQRT]], %[[POWF]] : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf uno, %[[MULF_1]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[MINIMUMF]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[ATAN2:[^ ,:]+]] = math.atan2 %[[IM]], %[[RE]] : f32
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[ATAN2]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = math.cos %[[MULF_2]] : f32
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = math.sin %[[MULF_2]] : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf oeq, %[[SIN]], %[[CST]] : f32
// CHECK-NEXT:      %[[MULF_3:[^ ,:]+]] = arith.mulf %[[SELECT]], %[[COS]] : f32
// CHECK-NEXT:      %[[MULF_4:[^ ,:]+]] = arith.mulf %[[SELECT]], %[[SIN]] : f32
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF_1]], %[[CST]], %[[MULF_4]] : f32
// CHECK-NEXT:      %[[CST_3:[^ ,:]+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:      %[[CST_4:[^ ,:]+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:      %[[CST_5:[^ ,:]+]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:      %[[ABSF_2:[^ ,:]+]] = math.absf %[[IM]] : f32
// CHECK-NEXT:      %[[CMPF_2:[^ ,:]+]] = arith.cmpf oeq, %[[ABSF_2]], %[[CST_3]] : f32
// CHECK-NEXT:      %[[CMPF_3:[^ ,:]+]] = arith.cmpf one, %[[ABSF_2]], %[[CST_3]] : f32
// CHECK-NEXT:      %[[CMPF_4:[^ ,:]+]] = arith.cmpf oeq, %[[RE]], %[[CST_3]] : f32
// CHECK-NEXT:      %[[CMPF_5:[^ ,:]+]] = arith.cmpf oeq, %[[RE]], %[[CST_4]] : f32
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPF_5]], %[[CMPF_3]] : i1
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = arith.select %[[ANDI]], %[[CST]], %[[MULF_3]] : f32
// CHECK-NEXT:      %[[ORI:[^ ,:]+]] = arith.ori %[[CMPF_2]], %[[CMPF_4]] : i1
// CHECK-NEXT:      %[[SELECT_3:[^ ,:]+]] = arith.select %[[ORI]], %[[CST_3]], %[[SELECT_2]] : f32
// CHECK-NEXT:      %[[COPYSIGN:[^ ,:]+]] = math.copysign %[[CST_3]], %[[IM]] : f32
// CHECK-NEXT:      %[[CMPF_6:[^ ,:]+]] = arith.cmpf uno, %[[SELECT]], %[[SELECT]] : f32
// CHECK-NEXT:      %[[SELECT_4:[^ ,:]+]] = arith.select %[[CMPF_6]], %[[CST_5]], %[[SELECT_1]] : f32
// CHECK-NEXT:      %[[ORI_1:[^ ,:]+]] = arith.ori %[[CMPF_2]], %[[CMPF_5]] : i1
// CHECK-NEXT:      %[[SELECT_5:[^ ,:]+]] = arith.select %[[ORI_1]], %[[COPYSIGN]], %[[SELECT_4]] : f32
// CHECK-NEXT:      %[[CMPF_7:[^ ,:]+]] = arith.cmpf oeq, %[[SELECT]], %[[CST]] : f32
// CHECK-NEXT:      %[[SELECT_6:[^ ,:]+]] = arith.select %[[CMPF_7]], %[[CST]], %[[SELECT_3]] : f32
// CHECK-NEXT:      %[[SELECT_7:[^ ,:]+]] = arith.select %[[CMPF_7]], %[[CST]], %[[SELECT_5]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[SELECT_6]], %[[SELECT_7]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @sqrt(%a: complex<f32>) -> complex<f32> {
  %r = complex.sqrt %a : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @rsqrt(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant -5.000000e-01 : f32
// CHECK-NEXT:      %[[CST_2:[^ ,:]+]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST_3:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[ABSF:[^ ,:]+]] = math.absf %[[RE]] : f32
// CHECK-NEXT:      %[[ABSF_1:[^ ,:]+]] = math.absf %[[IM]] : f32
// CHECK-NEXT:      %[[MAXIMUMF:[^ ,:]+]] = arith.maximumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[MINIMUMF:[^ ,:]+]] = arith.minimumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[MINIMUMF]], %[[MAXIMUMF]] : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[DIVF]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[MULF]], %[[CST_3]] : f32
// CHECK-NEXT:      %[[RSQRT:[^ ,:]+]] = math.rsqrt %[[ADDF]] : f32
// CHECK-NEXT:      %[[RSQRT_1:[^ ,:]+]] = math.rsqrt %[[MINIMUMF]] : f32
// CHECK-NEXT:      %[[RSQRT_2:[^ ,:]+]] = math.rsqrt %[[MAXIMUMF]] : f32
// CHECK-NEXT:      %[[SQRT:[^ ,:]+]] = math.sqrt %[[RSQRT]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[RSQRT_2]], %[[SQRT]] : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf uno, %[[MULF_1]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[RSQRT_1]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[ATAN2:[^ ,:]+]] = math.atan2 %[[IM]], %[[RE]] : f32
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[ATAN2]], %[[CST_1]] : f32
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = math.cos %[[MULF_2]] : f32
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = math.sin %[[MULF_2]] : f32
// CHECK-NEXT:      %[[MULF_3:[^ ,:]+]] = arith.mulf %[[SELECT]], %[[COS]] : f32
// CHECK-NEXT:      %[[MULF_4:[^ ,:]+]] = arith.mulf %[[SELECT]], %[[SIN]] : f32
// CHECK-NEXT:      %[[CST_4:[^ ,:]+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:      %[[COPYSIGN:[^ ,:]+]] = math.copysign %[[CST]], %[[RE]] : f32
// CHECK-NEXT:      %[[COPYSIGN_1:[^ ,:]+]] = math.copysign %[[CST]], %[[IM]] : f32
// CHECK-NEXT:      %[[MULF_5:[^ ,:]+]] = arith.mulf %[[CST_4]], %[[COPYSIGN_1]] : f32
// CHECK-NEXT:      %[[ABSF_2:[^ ,:]+]] = math.absf %[[RE]] : f32
// CHECK-NEXT:      %[[ABSF_3:[^ ,:]+]] = math.absf %[[IM]] : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf oeq, %[[ABSF_3]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[CMPF_2:[^ ,:]+]] = arith.cmpf uno, %[[RE]], %[[RE]] : f32
// CHECK-NEXT:      %[[CMPF_3:[^ ,:]+]] = arith.cmpf oeq, %[[ABSF_2]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPF_1]], %[[CMPF_2]] : i1
// CHECK-NEXT:      %[[ORI:[^ ,:]+]] = arith.ori %[[ANDI]], %[[CMPF_3]] : i1
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[ORI]], %[[COPYSIGN]], %[[MULF_3]] : f32
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = arith.select %[[ORI]], %[[MULF_5]], %[[MULF_4]] : f32
// CHECK-NEXT:      %[[CMPF_4:[^ ,:]+]] = arith.cmpf oeq, %[[RE]], %[[CST]] : f32
// CHECK-NEXT:      %[[CMPF_5:[^ ,:]+]] = arith.cmpf oeq, %[[IM]], %[[CST]] : f32
// CHECK-NEXT:      %[[ANDI_1:[^ ,:]+]] = arith.andi %[[CMPF_4]], %[[CMPF_5]] : i1
// CHECK-NEXT:      %[[SELECT_3:[^ ,:]+]] = arith.select %[[ANDI_1]], %[[CST_0]], %[[SELECT_1]] : f32
// CHECK-NEXT:      %[[SELECT_4:[^ ,:]+]] = arith.select %[[ANDI_1]], %[[CST_2]], %[[SELECT_2]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[SELECT_3]], %[[SELECT_4]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @rsqrt(%a: complex<f32>) -> complex<f32> {
  %r = complex.rsqrt %a : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @tan(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[IM]], %[[CST]] : f32
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant 4.000000e+00 : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[MULF]], %[[MULF]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[CST]], %[[ADDF]] : f32
// CHECK-NEXT:      %[[EXPM1:[^ ,:]+]] = math.expm1 %[[ADDF]] : f32
// CHECK-NEXT:      %[[EXPM1_1:[^ ,:]+]] = math.expm1 %[[MULF_1]] : f32
// CHECK-NEXT:      %[[SUBF:[^ ,:]+]] = arith.subf %[[EXPM1]], %[[EXPM1_1]] : f32
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = math.cos %[[RE]] : f32
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[COS]], %[[COS]] : f32
// CHECK-NEXT:      %[[MULF_3:[^ ,:]+]] = arith.mulf %[[MULF_2]], %[[CST_1]] : f32
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = math.sin %[[RE]] : f32
// CHECK-NEXT:      %[[MULF_4:[^ ,:]+]] = arith.mulf %[[COS]], %[[SIN]] : f32
// CHECK-NEXT:      %[[MULF_5:[^ ,:]+]] = arith.mulf %[[CST_1]], %[[MULF_4]] : f32
// CHECK-NEXT:      %[[ADDF_1:[^ ,:]+]] = arith.addf %[[EXPM1]], %[[EXPM1_1]] : f32
// CHECK-NEXT:      %[[ADDF_2:[^ ,:]+]] = arith.addf %[[ADDF_1]], %[[MULF_3]] : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf oeq, %[[ADDF_1]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[COPYSIGN:[^ ,:]+]] = math.copysign %[[CST]], %[[MULF]] : f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[SUBF]], %[[ADDF_2]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[COPYSIGN]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[DIVF_1:[^ ,:]+]] = arith.divf %[[MULF_5]], %[[ADDF_2]] : f32
// CHECK-NEXT:      %[[ABSF:[^ ,:]+]] = math.absf %[[MULF]] : f32
// CHECK-NEXT:      %[[CST_2:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[CST_3:[^ ,:]+]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf oeq, %[[ABSF]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[CMPF_2:[^ ,:]+]] = arith.cmpf oeq, %[[RE]], %[[CST_2]] : f32
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[XORI:[^ ,:]+]] = arith.xori %[[CMPF_1]], %[[TRUE]] : i1
// CHECK-NEXT:      %[[CMPF_3:[^ ,:]+]] = arith.cmpf uno, %[[MULF_5]], %[[MULF_5]] : f32
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPF_3]], %[[XORI]] : i1
// CHECK-NEXT:      %[[ANDI_1:[^ ,:]+]] = arith.andi %[[CMPF_1]], %[[CMPF_3]] : i1
// CHECK-NEXT:      %[[ORI:[^ ,:]+]] = arith.ori %[[CMPF_2]], %[[ANDI_1]] : i1
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[ANDI]], %[[CST_3]], %[[SELECT]] : f32
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = arith.select %[[ORI]], %[[CST_2]], %[[DIVF_1]] : f32
// CHECK-NEXT:      %[[MULF_6:[^ ,:]+]] = arith.mulf %[[SELECT_1]], %[[CST]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[SELECT_2]], %[[MULF_6]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @tan(%a: complex<f32>) -> complex<f32> {
  %r = complex.tan %a : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @add(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[RE_1:[^ ,:]+]] = complex.re %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[RE]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM_1:[^ ,:]+]] = complex.im %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[ADDF_1:[^ ,:]+]] = arith.addf %[[IM]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[ADDF]], %[[ADDF_1]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @add(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %r = complex.add %a, %b : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @sub(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[RE_1:[^ ,:]+]] = complex.re %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[SUBF:[^ ,:]+]] = arith.subf %[[RE]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM_1:[^ ,:]+]] = complex.im %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[SUBF_1:[^ ,:]+]] = arith.subf %[[IM]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[SUBF]], %[[SUBF_1]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @sub(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %r = complex.sub %a, %b : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @mul(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[RE_1:[^ ,:]+]] = complex.re %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[IM_1:[^ ,:]+]] = complex.im %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[RE]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[IM]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[SUBF:[^ ,:]+]] = arith.subf %[[MULF]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[IM]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[MULF_3:[^ ,:]+]] = arith.mulf %[[RE]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[MULF_2]], %[[MULF_3]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[SUBF]], %[[ADDF]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @mul(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %r = complex.mul %a, %b : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @div(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[RE_1:[^ ,:]+]] = complex.re %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[IM_1:[^ ,:]+]] = complex.im %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[RE_1]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[DIVF]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[IM_1]], %[[MULF]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[RE]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[ADDF_1:[^ ,:]+]] = arith.addf %[[MULF_1]], %[[IM]] : f32
// CHECK-NEXT:      %[[DIVF_1:[^ ,:]+]] = arith.divf %[[ADDF_1]], %[[ADDF]] : f32
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[IM]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[SUBF:[^ ,:]+]] = arith.subf %[[MULF_2]], %[[RE]] : f32
// CHECK-NEXT:      %[[DIVF_2:[^ ,:]+]] = arith.divf %[[SUBF]], %[[ADDF]] : f32
// CHECK-NEXT:      %[[DIVF_3:[^ ,:]+]] = arith.divf %[[IM_1]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[MULF_3:[^ ,:]+]] = arith.mulf %[[DIVF_3]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[ADDF_2:[^ ,:]+]] = arith.addf %[[RE_1]], %[[MULF_3]] : f32
// CHECK-NEXT:      %[[MULF_4:[^ ,:]+]] = arith.mulf %[[IM]], %[[DIVF_3]] : f32
// CHECK-NEXT:      %[[ADDF_3:[^ ,:]+]] = arith.addf %[[RE]], %[[MULF_4]] : f32
// CHECK-NEXT:      %[[DIVF_4:[^ ,:]+]] = arith.divf %[[ADDF_3]], %[[ADDF_2]] : f32
// CHECK-NEXT:      %[[MULF_5:[^ ,:]+]] = arith.mulf %[[RE]], %[[DIVF_3]] : f32
// CHECK-NEXT:      %[[SUBF_1:[^ ,:]+]] = arith.subf %[[IM]], %[[MULF_5]] : f32
// CHECK-NEXT:      %[[DIVF_5:[^ ,:]+]] = arith.divf %[[SUBF_1]], %[[ADDF_2]] : f32
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[ABSF:[^ ,:]+]] = math.absf %[[RE_1]] : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf oeq, %[[ABSF]], %[[CST]] : f32
// CHECK-NEXT:      %[[ABSF_1:[^ ,:]+]] = math.absf %[[IM_1]] : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf oeq, %[[ABSF_1]], %[[CST]] : f32
// CHECK-NEXT:      %[[CMPF_2:[^ ,:]+]] = arith.cmpf ord, %[[RE]], %[[CST]] : f32
// CHECK-NEXT:      %[[CMPF_3:[^ ,:]+]] = arith.cmpf ord, %[[IM]], %[[CST]] : f32
// CHECK-NEXT:      %[[ORI:[^ ,:]+]] = arith.ori %[[CMPF_2]], %[[CMPF_3]] : i1
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPF]], %[[CMPF_1]] : i1
// CHECK-NEXT:      %[[ANDI_1:[^ ,:]+]] = arith.andi %[[ORI]], %[[ANDI]] : i1
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:      %[[COPYSIGN:[^ ,:]+]] = math.copysign %[[CST_0]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[MULF_6:[^ ,:]+]] = arith.mulf %[[COPYSIGN]], %[[RE]] : f32
// CHECK-NEXT:      %[[MULF_7:[^ ,:]+]] = arith.mulf %[[COPYSIGN]], %[[IM]] : f32
// CHECK-NEXT:      %[[CMPF_4:[^ ,:]+]] = arith.cmpf one, %[[ABSF]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[CMPF_5:[^ ,:]+]] = arith.cmpf one, %[[ABSF_1]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[ANDI_2:[^ ,:]+]] = arith.andi %[[CMPF_4]], %[[CMPF_5]] : i1
// CHECK-NEXT:      %[[ABSF_2:[^ ,:]+]] = math.absf %[[RE]] : f32
// CHECK-NEXT:      %[[CMPF_6:[^ ,:]+]] = arith.cmpf oeq, %[[ABSF_2]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[ABSF_3:[^ ,:]+]] = math.absf %[[IM]] : f32
// CHECK-NEXT:      %[[CMPF_7:[^ ,:]+]] = arith.cmpf oeq, %[[ABSF_3]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[ORI_1:[^ ,:]+]] = arith.ori %[[CMPF_6]], %[[CMPF_7]] : i1
// CHECK-NEXT:      %[[ANDI_3:[^ ,:]+]] = arith.andi %[[ORI_1]], %[[ANDI_2]] : i1
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF_6]], %[[CST_1]], %[[CST]] : f32
// CHECK-NEXT:      %[[COPYSIGN_1:[^ ,:]+]] = math.copysign %[[SELECT]], %[[RE]] : f32
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF_7]], %[[CST_1]], %[[CST]] : f32
// CHECK-NEXT:      %[[COPYSIGN_2:[^ ,:]+]] = math.copysign %[[SELECT_1]], %[[IM]] : f32
// CHECK-NEXT:      %[[MULF_8:[^ ,:]+]] = arith.mulf %[[COPYSIGN_1]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[MULF_9:[^ ,:]+]] = arith.mulf %[[COPYSIGN_2]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[ADDF_4:[^ ,:]+]] = arith.addf %[[MULF_8]], %[[MULF_9]] : f32
// CHECK-NEXT:      %[[MULF_10:[^ ,:]+]] = arith.mulf %[[CST_0]], %[[ADDF_4]] : f32
// CHECK-NEXT:      %[[MULF_11:[^ ,:]+]] = arith.mulf %[[COPYSIGN_1]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[MULF_12:[^ ,:]+]] = arith.mulf %[[COPYSIGN_2]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[SUBF_2:[^ ,:]+]] = arith.subf %[[MULF_12]], %[[MULF_11]] : f32
// CHECK-NEXT:      %[[MULF_13:[^ ,:]+]] = arith.mulf %[[CST_0]], %[[SUBF_2]] : f32
// CHECK-NEXT:      %[[CMPF_8:[^ ,:]+]] = arith.cmpf one, %[[ABSF_2]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[CMPF_9:[^ ,:]+]] = arith.cmpf one, %[[ABSF_3]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[ANDI_4:[^ ,:]+]] = arith.andi %[[CMPF_8]], %[[CMPF_9]] : i1
// CHECK-NEXT:      %[[CMPF_10:[^ ,:]+]] = arith.cmpf oeq, %[[ABSF]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[CMPF_11:[^ ,:]+]] = arith.cmpf oeq, %[[ABSF_1]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[ORI_2:[^ ,:]+]] = arith.ori %[[CMPF_10]], %[[CMPF_11]] : i1
// CHECK-NEXT:      %[[ANDI_5:[^ ,:]+]] = arith.andi %[[ANDI_4]], %[[ORI_2]] : i1
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = arith.select %[[CMPF_10]], %[[CST_1]], %[[CST]] : f32
// CHECK-NEXT:      %[[COPYSIGN_3:[^ ,:]+]] = math.copysign %[[SELECT_2]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[SELECT_3:[^ ,:]+]] = arith.select %[[CMPF_11]], %[[CST_1]], %[[CST]] : f32
// CHECK-NEXT:      %[[COPYSIGN_4:[^ ,:]+]] = math.copysign %[[SELECT_3]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[MULF_14:[^ ,:]+]] = arith.mulf %[[RE]], %[[COPYSIGN_3]] : f32
// CHECK-NEXT:      %[[MULF_15:[^ ,:]+]] = arith.mulf %[[IM]], %[[COPYSIGN_4]] : f32
// CHECK-NEXT:      %[[ADDF_5:[^ ,:]+]] = arith.addf %[[MULF_14]], %[[MULF_15]] : f32
// CHECK-NEXT:      %[[MULF_16:[^ ,:]+]] = arith.mulf %[[CST]], %[[ADDF_5]] : f32
// CHECK-NEXT:      %[[MULF_17:[^ ,:]+]] = arith.mulf %[[IM]], %[[COPYSIGN_3]] : f32
// CHECK-NEXT:      %[[MULF_18:[^ ,:]+]] = arith.mulf %[[RE]], %[[COPYSIGN_4]] : f32
// CHECK-NEXT:      %[[SUBF_3:[^ ,:]+]] = arith.subf %[[MULF_17]], %[[MULF_18]] : f32
// CHECK-NEXT:      %[[MULF_19:[^ ,:]+]] = arith.mulf %[[CST]], %[[SUBF_3]] : f32
// CHECK-NEXT:      %[[CMPF_12:[^ ,:]+]] = arith.cmpf olt, %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[SELECT_4:[^ ,:]+]] = arith.select %[[CMPF_12]], %[[DIVF_1]], %[[DIVF_4]] : f32
// CHECK-NEXT:      %[[SELECT_5:[^ ,:]+]] = arith.select %[[CMPF_12]], %[[DIVF_2]], %[[DIVF_5]] : f32
// CHECK-NEXT:      %[[SELECT_6:[^ ,:]+]] = arith.select %[[ANDI_5]], %[[MULF_16]], %[[SELECT_4]] : f32
// CHECK-NEXT:      %[[SELECT_7:[^ ,:]+]] = arith.select %[[ANDI_5]], %[[MULF_19]], %[[SELECT_5]] : f32
// CHECK-NEXT:      %[[SELECT_8:[^ ,:]+]] = arith.select %[[ANDI_3]], %[[MULF_10]], %[[SELECT_6]] : f32
// CHECK-NEXT:      %[[SELECT_9:[^ ,:]+]] = arith.select %[[ANDI_3]], %[[MULF_13]], %[[SELECT_7]] : f32
// CHECK-NEXT:      %[[SELECT_10:[^ ,:]+]] = arith.select %[[ANDI_1]], %[[MULF_6]], %[[SELECT_8]] : f32
// CHECK-NEXT:      %[[SELECT_11:[^ ,:]+]] = arith.select %[[ANDI_1]], %[[MULF_7]], %[[SELECT_9]] : f32
// CHECK-NEXT:      %[[CMPF_13:[^ ,:]+]] = arith.cmpf uno, %[[SELECT_4]], %[[CST]] : f32
// CHECK-NEXT:      %[[CMPF_14:[^ ,:]+]] = arith.cmpf uno, %[[SELECT_5]], %[[CST]] : f32
// CHECK-NEXT:      %[[ANDI_6:[^ ,:]+]] = arith.andi %[[CMPF_13]], %[[CMPF_14]] : i1
// CHECK-NEXT:      %[[SELECT_12:[^ ,:]+]] = arith.select %[[ANDI_6]], %[[SELECT_10]], %[[SELECT_4]] : f32
// CHECK-NEXT:      %[[SELECT_13:[^ ,:]+]] = arith.select %[[ANDI_6]], %[[SELECT_11]], %[[SELECT_5]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[SELECT_12]], %[[SELECT_13]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @div(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %r = complex.div %a, %b : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @eq(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: complex<f32>) -> i1 {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[RE_1:[^ ,:]+]] = complex.re %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[IM_1:[^ ,:]+]] = complex.im %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf oeq, %[[RE]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf oeq, %[[IM]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPF]], %[[CMPF_1]] : i1
// CHECK-NEXT:      return %[[ANDI]] : i1
// CHECK-NEXT:    }
func.func @eq(%a: complex<f32>, %b: complex<f32>) -> i1 {
  %r = complex.eq %a, %b : complex<f32>
  return %r : i1
}

// CHECK-LABEL:   func.func @neq(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: complex<f32>) -> i1 {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[RE_1:[^ ,:]+]] = complex.re %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[IM_1:[^ ,:]+]] = complex.im %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf une, %[[RE]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf une, %[[IM]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[ORI:[^ ,:]+]] = arith.ori %[[CMPF]], %[[CMPF_1]] : i1
// CHECK-NEXT:      return %[[ORI]] : i1
// CHECK-NEXT:    }
func.func @neq(%a: complex<f32>, %b: complex<f32>) -> i1 {
  %r = complex.neq %a, %b : complex<f32>
  return %r : i1
}

// CHECK-LABEL:   func.func @finite_tanh(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant 4.000000e+00 : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[RE]], %[[RE]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[CST]], %[[ADDF]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[EXPM1:[^ ,:]+]] = math.expm1 %[[ADDF]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[EXPM1_1:[^ ,:]+]] = math.expm1 %[[MULF]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[SUBF:[^ ,:]+]] = arith.subf %[[EXPM1]], %[[EXPM1_1]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = math.cos %[[IM]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[COS]], %[[COS]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[MULF_1]], %[[CST_1]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = math.sin %[[IM]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[MULF_3:[^ ,:]+]] = arith.mulf %[[COS]], %[[SIN]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[MULF_4:[^ ,:]+]] = arith.mulf %[[CST_1]], %[[MULF_3]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[ADDF_1:[^ ,:]+]] = arith.addf %[[EXPM1]], %[[EXPM1_1]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[ADDF_2:[^ ,:]+]] = arith.addf %[[ADDF_1]], %[[MULF_2]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf oeq, %[[ADDF_1]], %[[CST_0]] fastmath<nnan> : f32
// CHECK-NEXT:      %[[COPYSIGN:[^ ,:]+]] = math.copysign %[[CST]], %[[RE]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[SUBF]], %[[ADDF_2]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[COPYSIGN]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[DIVF_1:[^ ,:]+]] = arith.divf %[[MULF_4]], %[[ADDF_2]] fastmath<nnan,ninf> : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[SELECT]], %[[DIVF_1]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @finite_tanh(%a: complex<f32>) -> complex<f32> {
  %r = complex.tanh %a fastmath<nnan,ninf> : complex<f32>
  return %r : complex<f32>
}
