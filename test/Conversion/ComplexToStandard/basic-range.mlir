// RUN: py-opt %s -convert-complex-to-standard=complex-range=basic | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @div(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[RE_1:[^ ,:]+]] = complex.re %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[IM_1:[^ ,:]+]] = complex.im %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[RE_1]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[IM_1]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[MULF]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[RE]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[MULF_3:[^ ,:]+]] = arith.mulf %[[IM]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[ADDF_1:[^ ,:]+]] = arith.addf %[[MULF_2]], %[[MULF_3]] : f32
// CHECK-NEXT:      %[[MULF_4:[^ ,:]+]] = arith.mulf %[[IM]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[MULF_5:[^ ,:]+]] = arith.mulf %[[RE]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[SUBF:[^ ,:]+]] = arith.subf %[[MULF_4]], %[[MULF_5]] : f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[ADDF_1]], %[[ADDF]] : f32
// CHECK-NEXT:      %[[DIVF_1:[^ ,:]+]] = arith.divf %[[SUBF]], %[[ADDF]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[DIVF]], %[[DIVF_1]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE]] : complex<f32>
// CHECK-NEXT:    }
func.func @div(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %r = complex.div %a, %b : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @atan2(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[RE_1:[^ ,:]+]] = complex.re %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[IM_1:[^ ,:]+]] = complex.im %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[RE]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[IM]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[SUBF:[^ ,:]+]] = arith.subf %[[MULF]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[IM]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[MULF_3:[^ ,:]+]] = arith.mulf %[[RE]], %[[IM_1]] : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[MULF_2]], %[[MULF_3]] : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[SUBF]], %[[ADDF]] : complex<f32>
// CHECK-NEXT:      %[[RE_2:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM_2:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[RE_3:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM_3:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[MULF_4:[^ ,:]+]] = arith.mulf %[[RE_2]], %[[RE_3]] : f32
// CHECK-NEXT:      %[[MULF_5:[^ ,:]+]] = arith.mulf %[[IM_2]], %[[IM_3]] : f32
// CHECK-NEXT:      %[[SUBF_1:[^ ,:]+]] = arith.subf %[[MULF_4]], %[[MULF_5]] : f32
// CHECK-NEXT:      %[[MULF_6:[^ ,:]+]] = arith.mulf %[[IM_2]], %[[RE_3]] : f32
// CHECK-NEXT:      %[[MULF_7:[^ ,:]+]] = arith.mulf %[[RE_2]], %[[IM_3]] : f32
// CHECK-NEXT:      %[[ADDF_1:[^ ,:]+]] = arith.addf %[[MULF_6]], %[[MULF_7]] : f32
// CHECK-NEXT:      %[[CREATE_1:[^ ,:]+]] = complex.create %[[SUBF_1]], %[[ADDF_1]] : complex<f32>
// CHECK-NEXT:      %[[RE_4:[^ ,:]+]] = complex.re %[[CREATE]] : complex<f32>
// CHECK-NEXT:      %[[RE_5:[^ ,:]+]] = complex.re %[[CREATE_1]] : complex<f32>
// CHECK-NEXT:      %[[ADDF_2:[^ ,:]+]] = arith.addf %[[RE_4]], %[[RE_5]] : f32
// CHECK-NEXT:      %[[IM_4:[^ ,:]+]] = complex.im %[[CREATE]] : complex<f32>
// CHECK-NEXT:      %[[IM_5:[^ ,:]+]] = complex.im %[[CREATE_1]] : complex<f32>
// CHECK-NEXT:      %[[ADDF_3:[^ ,:]+]] = arith.addf %[[IM_4]], %[[IM_5]] : f32
// CHECK-NEXT:      %[[CREATE_2:[^ ,:]+]] = complex.create %[[ADDF_2]], %[[ADDF_3]] : complex<f32>
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant 5.000000e-01 : f32
// CHECK-NEXT:      %[[RE_6:[^ ,:]+]] = complex.re %[[CREATE_2]] : complex<f32>
// CHECK-NEXT:      %[[IM_6:[^ ,:]+]] = complex.im %[[CREATE_2]] : complex<f32>
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[ABSF:[^ ,:]+]] = math.absf %[[RE_6]] : f32
// CHECK-NEXT:      %[[ABSF_1:[^ ,:]+]] = math.absf %[[IM_6]] : f32
// CHECK-NEXT:      %[[MAXIMUMF:[^ ,:]+]] = arith.maximumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[MINIMUMF:[^ ,:]+]] = arith.minimumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[MINIMUMF]], %[[MAXIMUMF]] : f32
// CHECK-NEXT:      %[[MULF_8:[^ ,:]+]] = arith.mulf %[[DIVF]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[ADDF_4:[^ ,:]+]] = arith.addf %[[MULF_8]], %[[CST_1]] : f32
// CHECK-NEXT:      %[[CST_2:[^ ,:]+]] = arith.constant 2.500000e-01 : f32
// CHECK-NEXT:      %[[SQRT:[^ ,:]+]] = math.sqrt %[[MAXIMUMF]] : f32
// CHECK-NEXT:      %[[POWF:[^ ,:]+]] = math.powf %[[ADDF_4]], %[[CST_2]] : f32
// CHECK-NEXT:      %[[MULF_9:[^ ,:]+]] = arith.mulf %[[SQRT]], %[[POWF]] : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf uno, %[[MULF_9]], %[[MULF_9]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[MINIMUMF]], %[[MULF_9]] : f32
// CHECK-NEXT:      %[[ATAN2:[^ ,:]+]] = math.atan2 %[[IM_6]], %[[RE_6]] : f32
// CHECK-NEXT:      %[[MULF_10:[^ ,:]+]] = arith.mulf %[[ATAN2]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = math.cos %[[MULF_10]] : f32
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = math.sin %[[MULF_10]] : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf oeq, %[[SIN]], %[[CST]] : f32
// CHECK-NEXT:      %[[MULF_11:[^ ,:]+]] = arith.mulf %[[SELECT]], %[[COS]] : f32
// CHECK-NEXT:      %[[MULF_12:[^ ,:]+]] = arith.mulf %[[SELECT]], %[[SIN]] : f32
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF_1]], %[[CST]], %[[MULF_12]] : f32
// CHECK-NEXT:      %[[CST_3:[^ ,:]+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:      %[[CST_4:[^ ,:]+]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:      %[[CST_5:[^ ,:]+]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:      %[[ABSF_2:[^ ,:]+]] = math.absf %[[IM_6]] : f32
// CHECK-NEXT:      %[[CMPF_2:[^ ,:]+]] = arith.cmpf oeq, %[[ABSF_2]], %[[CST_3]] : f32
// CHECK-NEXT:      %[[CMPF_3:[^ ,:]+]] = arith.cmpf one, %[[ABSF_2]], %[[CST_3]] : f32
// CHECK-NEXT:      %[[CMPF_4:[^ ,:]+]] = arith.cmpf oeq, %[[RE_6]], %[[CST_3]] : f32
// CHECK-NEXT:      %[[CMPF_5:[^ ,:]+]] = arith.cmpf oeq, %[[RE_6]], %[[CST_4]] : f32
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPF_5]], %[[CMPF_3]] : i1
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = arith.select %[[ANDI]], %[[CST]], %[[MULF_11]] : f32
// CHECK-NEXT:      %[[ORI:[^ ,:]+]] = arith.ori %[[CMPF_2]], %[[CMPF_4]] : i1
// CHECK-NEXT:      %[[SELECT_3:[^ ,:]+]] = arith.select %[[ORI]], %[[CST_3]], %[[SELECT_2]] : f32
// CHECK-NEXT:      %[[COPYSIGN:[^ ,:]+]] = math.copysign %[[CST_3]], %[[IM_6]] : f32
// CHECK-NEXT:      %[[CMPF_6:[^ ,:]+]] = arith.cmpf uno, %[[SELECT]], %[[SELECT]] : f32
// CHECK-NEXT:      %[[SELECT_4:[^ ,:]+]] = arith.select %[[CMPF_6]], %[[CST_5]], %[[SELECT_1]] : f32
// CHECK-NEXT:      %[[ORI_1:[^ ,:]+]] = arith.ori %[[CMPF_2]], %[[CMPF_5]] : i1
// CHECK-NEXT:      %[[SELECT_5:[^ ,:]+]] = arith.select %[[ORI_1]], %[[COPYSIGN]], %[[SELECT_4]] : f32
// CHECK-NEXT:      %[[CMPF_7:[^ ,:]+]] = arith.cmpf oeq, %[[SELECT]], %[[CST]] : f32
// CHECK-NEXT:      %[[SELECT_6:[^ ,:]+]] = arith.select %[[CMPF_7]], %[[CST]], %[[SELECT_3]] : f32
// CHECK-NEXT:      %[[SELECT_7:[^ ,:]+]] = arith.select %[[CMPF_7]], %[[CST]], %[[SELECT_5]] : f32
// CHECK-NEXT:      %[[CREATE_3:[^ ,:]+]] = complex.create %[[SELECT_6]], %[[SELECT_7]] : complex<f32>
// CHECK-NEXT:      %[[CST_6:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[CST_7:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[CREATE_4:[^ ,:]+]] = complex.create %[[CST_6]], %[[CST_7]] : complex<f32>
// CHECK-NEXT:      %[[RE_7:[^ ,:]+]] = complex.re %[[CREATE_4]] : complex<f32>
// CHECK-NEXT:      %[[IM_7:[^ ,:]+]] = complex.im %[[CREATE_4]] : complex<f32>
// CHECK-NEXT:      %[[RE_8:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM_8:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[MULF_13:[^ ,:]+]] = arith.mulf %[[RE_7]], %[[RE_8]] : f32
// CHECK-NEXT:      %[[MULF_14:[^ ,:]+]] = arith.mulf %[[IM_7]], %[[IM_8]] : f32
// CHECK-NEXT:      %[[SUBF_2:[^ ,:]+]] = arith.subf %[[MULF_13]], %[[MULF_14]] : f32
// CHECK-NEXT:      %[[MULF_15:[^ ,:]+]] = arith.mulf %[[IM_7]], %[[RE_8]] : f32
// CHECK-NEXT:      %[[MULF_16:[^ ,:]+]] = arith.mulf %[[RE_7]], %[[IM_8]] : f32
// CHECK-NEXT:      %[[ADDF_5:[^ ,:]+]] = arith.addf %[[MULF_15]], %[[MULF_16]] : f32
// CHECK-NEXT:      %[[CREATE_5:[^ ,:]+]] = complex.create %[[SUBF_2]], %[[ADDF_5]] : complex<f32>
// CHECK-NEXT:      %[[RE_9:[^ ,:]+]] = complex.re %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[RE_10:[^ ,:]+]] = complex.re %[[CREATE_5]] : complex<f32>
// CHECK-NEXT:      %[[ADDF_6:[^ ,:]+]] = arith.addf %[[RE_9]], %[[RE_10]] : f32
// CHECK-NEXT:      %[[IM_9:[^ ,:]+]] = complex.im %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[IM_10:[^ ,:]+]] = complex.im %[[CREATE_5]] : complex<f32>
// CHECK-NEXT:      %[[ADDF_7:[^ ,:]+]] = arith.addf %[[IM_9]], %[[IM_10]] : f32
// CHECK-NEXT:      %[[CREATE_6:[^ ,:]+]] = complex.create %[[ADDF_6]], %[[ADDF_7]] : complex<f32>
// CHECK-NEXT:      %[[RE_11:[^ ,:]+]] = complex.re %[[CREATE_6]] : complex<f32>
// CHECK-NEXT:      %[[IM_11:[^ ,:]+]] = complex.im %[[CREATE_6]] : complex<f32>
// CHECK-NEXT:      %[[RE_12:[^ ,:]+]] = complex.re %[[CREATE_3]] : complex<f32>
// CHECK-NEXT:      %[[IM_12:[^ ,:]+]] = complex.im %[[CREATE_3]] : complex<f32>
// CHECK-NEXT:      %[[MULF_17:[^ ,:]+]] = arith.mulf %[[RE_12]], %[[RE_12]] : f32
// CHECK-NEXT:      %[[MULF_18:[^ ,:]+]] = arith.mulf %[[IM_12]], %[[IM_12]] : f32
// CHECK-NEXT:      %[[ADDF_8:[^ ,:]+]] = arith.addf %[[MULF_17]], %[[MULF_18]] : f32
// CHECK-NEXT:      %[[MULF_19:[^ ,:]+]] = arith.mulf %[[RE_11]], %[[RE_12]] : f32
// CHECK-NEXT:      %[[MULF_20:[^ ,:]+]] = arith.mulf %[[IM_11]], %[[IM_12]] : f32
// CHECK-NEXT:      %[[ADDF_9:[^ ,:]+]] = arith.addf %[[MULF_19]], %[[MULF_20]] : f32
// CHECK-NEXT:      %[[MULF_21:[^ ,:]+]] = arith.mulf %[[IM_11]], %[[RE_12]] : f32
// CHECK-NEXT:      %[[MULF_22:[^ ,:]+]] = arith.mulf %[[RE_11]], %[[IM_12]] : f32
// CHECK-NEXT:      %[[SUBF_3:[^ ,:]+]] = arith.subf %[[MULF_21]], %[[MULF_22]] : f32
// CHECK-NEXT:      %[[DIVF_1:[^ ,:]+]] = arith.divf %[[ADDF_9]], %[[ADDF_8]] : f32
// CHECK-NEXT:      %[[DIVF_2:[^ ,:]+]] = arith.divf %[[SUBF_3]], %[[ADDF_8]] : f32
// CHECK-NEXT:      %[[CREATE_7:[^ ,:]+]] = complex.create %[[DIVF_1]], %[[DIVF_2]] : complex<f32>
// CHECK-NEXT:      %[[RE_13:[^ ,:]+]] = complex.re %[[CREATE_7]] : complex<f32>
// CHECK-NEXT:      %[[IM_13:[^ ,:]+]] = complex.im %[[CREATE_7]] : complex<f32>
// CHECK-NEXT:      %[[CST_8:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[ABSF_3:[^ ,:]+]] = math.absf %[[RE_13]] : f32
// CHECK-NEXT:      %[[ABSF_4:[^ ,:]+]] = math.absf %[[IM_13]] : f32
// CHECK-NEXT:      %[[MAXIMUMF_1:[^ ,:]+]] = arith.maximumf %[[ABSF_3]], %[[ABSF_4]] : f32
// CHECK-NEXT:      %[[MINIMUMF_1:[^ ,:]+]] = arith.minimumf %[[ABSF_3]], %[[ABSF_4]] : f32
// CHECK-NEXT:      %[[DIVF_3:[^ ,:]+]] = arith.divf %[[MINIMUMF_1]], %[[MAXIMUMF_1]] : f32
// CHECK-NEXT:      %[[MULF_23:[^ ,:]+]] = arith.mulf %[[DIVF_3]], %[[DIVF_3]] : f32
// CHECK-NEXT:      %[[ADDF_10:[^ ,:]+]] = arith.addf %[[MULF_23]], %[[CST_8]] : f32
// CHECK-NEXT:      %[[SQRT_1:[^ ,:]+]] = math.sqrt %[[ADDF_10]] : f32
// CHECK-NEXT:      %[[MULF_24:[^ ,:]+]] = arith.mulf %[[MAXIMUMF_1]], %[[SQRT_1]] : f32
// CHECK-NEXT:      %[[CMPF_8:[^ ,:]+]] = arith.cmpf uno, %[[MULF_24]], %[[MULF_24]] : f32
// CHECK-NEXT:      %[[SELECT_8:[^ ,:]+]] = arith.select %[[CMPF_8]], %[[MINIMUMF_1]], %[[MULF_24]] : f32
// CHECK-NEXT:      %[[LOG:[^ ,:]+]] = math.log %[[SELECT_8]] : f32
// CHECK-NEXT:      %[[RE_14:[^ ,:]+]] = complex.re %[[CREATE_7]] : complex<f32>
// CHECK-NEXT:      %[[IM_14:[^ ,:]+]] = complex.im %[[CREATE_7]] : complex<f32>
// CHECK-NEXT:      %[[ATAN2_1:[^ ,:]+]] = math.atan2 %[[IM_14]], %[[RE_14]] : f32
// CHECK-NEXT:      %[[CREATE_8:[^ ,:]+]] = complex.create %[[LOG]], %[[ATAN2_1]] : complex<f32>
// CHECK-NEXT:      %[[CST_9:[^ ,:]+]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:      %[[CREATE_9:[^ ,:]+]] = complex.create %[[CST_6]], %[[CST_9]] : complex<f32>
// CHECK-NEXT:      %[[RE_15:[^ ,:]+]] = complex.re %[[CREATE_9]] : complex<f32>
// CHECK-NEXT:      %[[IM_15:[^ ,:]+]] = complex.im %[[CREATE_9]] : complex<f32>
// CHECK-NEXT:      %[[RE_16:[^ ,:]+]] = complex.re %[[CREATE_8]] : complex<f32>
// CHECK-NEXT:      %[[IM_16:[^ ,:]+]] = complex.im %[[CREATE_8]] : complex<f32>
// CHECK-NEXT:      %[[MULF_25:[^ ,:]+]] = arith.mulf %[[RE_15]], %[[RE_16]] : f32
// CHECK-NEXT:      %[[MULF_26:[^ ,:]+]] = arith.mulf %[[IM_15]], %[[IM_16]] : f32
// CHECK-NEXT:      %[[SUBF_4:[^ ,:]+]] = arith.subf %[[MULF_25]], %[[MULF_26]] : f32
// CHECK-NEXT:      %[[MULF_27:[^ ,:]+]] = arith.mulf %[[IM_15]], %[[RE_16]] : f32
// CHECK-NEXT:      %[[MULF_28:[^ ,:]+]] = arith.mulf %[[RE_15]], %[[IM_16]] : f32
// CHECK-NEXT:      %[[ADDF_11:[^ ,:]+]] = arith.addf %[[MULF_27]], %[[MULF_28]] : f32
// CHECK-NEXT:      %[[CREATE_10:[^ ,:]+]] = complex.create %[[SUBF_4]], %[[ADDF_11]] : complex<f32>
// CHECK-NEXT:      return %[[CREATE_10]] : complex<f32>
// CHECK-NEXT:    }
func.func @atan2(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %r = complex.atan2 %a, %b : complex<f32>
  return %r : complex<f32>
}

// CHECK-LABEL:   func.func @powi(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: complex<f32>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: i32) -> complex<f32> {
// CHECK-NEXT:      %[[SITOFP:[^ ,:]+]] = arith.sitofp %[[ARG1]] : i32 to f32
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[CREATE:[^ ,:]+]] = complex.create %[[SITOFP]], %[[CST]] : complex<f32>
// CHECK-NEXT:      %[[RE:[^ ,:]+]] = complex.re %[[CREATE]] : complex<f32>
// CHECK-NEXT:      %[[IM:[^ ,:]+]] = complex.im %[[CREATE]] : complex<f32>
// CHECK-NEXT:      %[[RE_1:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM_1:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[RE_2:[^ ,:]+]] = complex.re %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[IM_2:[^ ,:]+]] = complex.im %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[ABSF:[^ ,:]+]] = math.absf %[[RE_2]] : f32
// CHECK-NEXT:      %[[ABSF_1:[^ ,:]+]] = math.absf %[[IM_2]] : f32
// CHECK-NEXT:      %[[MAXIMUMF:[^ ,:]+]] = arith.maximumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[MINIMUMF:[^ ,:]+]] = arith.minimumf %[[ABSF]], %[[ABSF_1]] : f32
// CHECK-NEXT:      %[[DIVF:[^ ,:]+]] = arith.divf %[[MINIMUMF]], %[[MAXIMUMF]] : f32
// CHECK-NEXT:      %[[MULF:[^ ,:]+]] = arith.mulf %[[DIVF]], %[[DIVF]] : f32
// CHECK-NEXT:      %[[ADDF:[^ ,:]+]] = arith.addf %[[MULF]], %[[CST_0]] : f32
// CHECK-NEXT:      %[[SQRT:[^ ,:]+]] = math.sqrt %[[ADDF]] : f32
// CHECK-NEXT:      %[[MULF_1:[^ ,:]+]] = arith.mulf %[[MAXIMUMF]], %[[SQRT]] : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf uno, %[[MULF_1]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[MINIMUMF]], %[[MULF_1]] : f32
// CHECK-NEXT:      %[[POWF:[^ ,:]+]] = math.powf %[[SELECT]], %[[RE]] : f32
// CHECK-NEXT:      %[[NEGF:[^ ,:]+]] = arith.negf %[[IM]] : f32
// CHECK-NEXT:      %[[ATAN2:[^ ,:]+]] = math.atan2 %[[IM_1]], %[[RE_1]] : f32
// CHECK-NEXT:      %[[MULF_2:[^ ,:]+]] = arith.mulf %[[NEGF]], %[[ATAN2]] : f32
// CHECK-NEXT:      %[[EXP:[^ ,:]+]] = math.exp %[[MULF_2]] : f32
// CHECK-NEXT:      %[[MULF_3:[^ ,:]+]] = arith.mulf %[[POWF]], %[[EXP]] : f32
// CHECK-NEXT:      %[[LOG:[^ ,:]+]] = math.log %[[SELECT]] : f32
// CHECK-NEXT:      %[[MULF_4:[^ ,:]+]] = arith.mulf %[[RE]], %[[ATAN2]] : f32
// CHECK-NEXT:      %[[MULF_5:[^ ,:]+]] = arith.mulf %[[IM]], %[[LOG]] : f32
// CHECK-NEXT:      %[[ADDF_1:[^ ,:]+]] = arith.addf %[[MULF_4]], %[[MULF_5]] : f32
// CHECK-NEXT:      %[[COS:[^ ,:]+]] = math.cos %[[ADDF_1]] : f32
// CHECK-NEXT:      %[[SIN:[^ ,:]+]] = math.sin %[[ADDF_1]] : f32
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:      %[[CST_2:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[CST_3:[^ ,:]+]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:      %[[CREATE_1:[^ ,:]+]] = complex.create %[[CST_3]], %[[CST_2]] : complex<f32>
// CHECK-NEXT:      %[[CREATE_2:[^ ,:]+]] = complex.create %[[CST_2]], %[[CST_2]] : complex<f32>
// CHECK-NEXT:      %[[CREATE_3:[^ ,:]+]] = complex.create %[[CST_1]], %[[CST_2]] : complex<f32>
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf oeq, %[[SELECT]], %[[CST_2]] : f32
// CHECK-NEXT:      %[[CMPF_2:[^ ,:]+]] = arith.cmpf oeq, %[[IM]], %[[CST_2]] : f32
// CHECK-NEXT:      %[[CMPF_3:[^ ,:]+]] = arith.cmpf oeq, %[[RE]], %[[CST_2]] : f32
// CHECK-NEXT:      %[[CMPF_4:[^ ,:]+]] = arith.cmpf oeq, %[[IM_1]], %[[CST_2]] : f32
// CHECK-NEXT:      %[[CMPF_5:[^ ,:]+]] = arith.cmpf ole, %[[CST_2]], %[[RE]] : f32
// CHECK-NEXT:      %[[MULF_6:[^ ,:]+]] = arith.mulf %[[MULF_3]], %[[COS]] : f32
// CHECK-NEXT:      %[[MULF_7:[^ ,:]+]] = arith.mulf %[[MULF_3]], %[[SIN]] : f32
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF_3]], %[[CREATE_1]], %[[CREATE_2]] : complex<f32>
// CHECK-NEXT:      %[[CREATE_4:[^ ,:]+]] = complex.create %[[MULF_6]], %[[MULF_7]] : complex<f32>
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[CMPF_1]], %[[CMPF_2]] : i1
// CHECK-NEXT:      %[[ANDI_1:[^ ,:]+]] = arith.andi %[[ANDI]], %[[CMPF_5]] : i1
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = arith.select %[[ANDI_1]], %[[SELECT_1]], %[[CREATE_4]] : complex<f32>
// CHECK-NEXT:      %[[ANDI_2:[^ ,:]+]] = arith.andi %[[CMPF_3]], %[[CMPF_2]] : i1
// CHECK-NEXT:      %[[SELECT_3:[^ ,:]+]] = arith.select %[[ANDI_2]], %[[CREATE_1]], %[[SELECT_2]] : complex<f32>
// CHECK-NEXT:      %[[CMPF_6:[^ ,:]+]] = arith.cmpf oeq, %[[RE_1]], %[[CST_3]] : f32
// CHECK-NEXT:      %[[ANDI_3:[^ ,:]+]] = arith.andi %[[CMPF_6]], %[[CMPF_4]] : i1
// CHECK-NEXT:      %[[SELECT_4:[^ ,:]+]] = arith.select %[[ANDI_3]], %[[CREATE_1]], %[[SELECT_3]] : complex<f32>
// CHECK-NEXT:      %[[CMPF_7:[^ ,:]+]] = arith.cmpf oeq, %[[RE_1]], %[[CST_1]] : f32
// CHECK-NEXT:      %[[ANDI_4:[^ ,:]+]] = arith.andi %[[CMPF_7]], %[[CMPF_4]] : i1
// CHECK-NEXT:      %[[CMPF_8:[^ ,:]+]] = arith.cmpf ogt, %[[RE]], %[[CST_2]] : f32
// CHECK-NEXT:      %[[ANDI_5:[^ ,:]+]] = arith.andi %[[CMPF_2]], %[[CMPF_8]] : i1
// CHECK-NEXT:      %[[ANDI_6:[^ ,:]+]] = arith.andi %[[ANDI_4]], %[[ANDI_5]] : i1
// CHECK-NEXT:      %[[SELECT_5:[^ ,:]+]] = arith.select %[[ANDI_6]], %[[CREATE_3]], %[[SELECT_4]] : complex<f32>
// CHECK-NEXT:      %[[CMPF_9:[^ ,:]+]] = arith.cmpf olt, %[[RE]], %[[CST_2]] : f32
// CHECK-NEXT:      %[[ANDI_7:[^ ,:]+]] = arith.andi %[[CMPF_2]], %[[CMPF_9]] : i1
// CHECK-NEXT:      %[[ANDI_8:[^ ,:]+]] = arith.andi %[[ANDI_4]], %[[ANDI_7]] : i1
// CHECK-NEXT:      %[[SELECT_6:[^ ,:]+]] = arith.select %[[ANDI_8]], %[[CREATE_2]], %[[SELECT_5]] : complex<f32>
// CHECK-NEXT:      return %[[SELECT_6]] : complex<f32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @powi(%a: complex<f32>, %n: i32) -> complex<f32> {
  %r = complex.powi %a, %n : complex<f32>, i32
  return %r : complex<f32>
}
