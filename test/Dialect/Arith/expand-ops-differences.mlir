// RUN: py-opt %s -arith-expand --verify-semantics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @maximumf(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf ugt, %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = arith.bitcast %[[ARG0]] : f32 to i32
// CHECK-NEXT:      %[[BITCAST_1:[^ ,:]+]] = arith.bitcast %[[ARG1]] : f32 to i32
// CHECK-NEXT:      %[[ANDI:[^ ,:]+]] = arith.andi %[[BITCAST]], %[[BITCAST_1]] : i32
// CHECK-NEXT:      %[[BITCAST_2:[^ ,:]+]] = arith.bitcast %[[ANDI]] : i32 to f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf oeq, %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF_1]], %[[BITCAST_2]], %[[SELECT]] : f32
// CHECK-NEXT:      %[[CMPF_2:[^ ,:]+]] = arith.cmpf uno, %[[ARG1]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = arith.select %[[CMPF_2]], %[[ARG1]], %[[SELECT_1]] : f32
// CHECK-NEXT:      return %[[SELECT_2]] : f32
// CHECK-NEXT:    }
func.func @maximumf(%a: f32, %b: f32) -> f32 {
  %r = arith.maximumf %a, %b : f32
  return %r : f32
}

// CHECK-LABEL:   func.func @minimumf(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: vector<2xf16>,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: vector<2xf16>) -> vector<2xf16> {
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf ult, %[[ARG0]], %[[ARG1]] : vector<2xf16>
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[ARG0]], %[[ARG1]] : vector<2xi1>, vector<2xf16>
// CHECK-NEXT:      %[[BITCAST:[^ ,:]+]] = arith.bitcast %[[ARG0]] : vector<2xf16> to vector<2xi16>
// CHECK-NEXT:      %[[BITCAST_1:[^ ,:]+]] = arith.bitcast %[[ARG1]] : vector<2xf16> to vector<2xi16>
// CHECK-NEXT:      %[[ORI:[^ ,:]+]] = arith.ori %[[BITCAST]], %[[BITCAST_1]] : vector<2xi16>
// CHECK-NEXT:      %[[BITCAST_2:[^ ,:]+]] = arith.bitcast %[[ORI]] : vector<2xi16> to vector<2xf16>
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf oeq, %[[ARG0]], %[[ARG1]] : vector<2xf16>
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF_1]], %[[BITCAST_2]], %[[SELECT]] : vector<2xi1>, vector<2xf16>
// CHECK-NEXT:      %[[CMPF_2:[^ ,:]+]] = arith.cmpf uno, %[[ARG1]], %[[ARG1]] : vector<2xf16>
// CHECK-NEXT:      %[[SELECT_2:[^ ,:]+]] = arith.select %[[CMPF_2]], %[[ARG1]], %[[SELECT_1]] : vector<2xi1>, vector<2xf16>
// CHECK-NEXT:      return %[[SELECT_2]] : vector<2xf16>
// CHECK-NEXT:    }
func.func @minimumf(%a: vector<2xf16>, %b: vector<2xf16>) -> vector<2xf16> {
  %r = arith.minimumf %a, %b : vector<2xf16>
  return %r : vector<2xf16>
}

// CHECK-LABEL:   func.func @no_signed_zeros(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32,
// CHECK-SAME:        %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf ugt, %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf uno, %[[ARG1]], %[[ARG1]] : f32
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF_1]], %[[ARG1]], %[[SELECT]] : f32
// CHECK-NEXT:      return %[[SELECT_1]] : f32
// CHECK-NEXT:    }
func.func @no_signed_zeros(%a: f32, %b: f32) -> f32 {
  %r = arith.maximumf %a, %b fastmath<nsz> : f32
  return %r : f32
}

// CHECK-LABEL:   func.func @maximum_with_positive_zero(
// CHECK-SAME:        %[[ARG0:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:      %[[CMPF:[^ ,:]+]] = arith.cmpf ugt, %[[ARG0]], %[[CST]] : f32
// CHECK-NEXT:      %[[SELECT:[^ ,:]+]] = arith.select %[[CMPF]], %[[ARG0]], %[[CST]] : f32
// CHECK-NEXT:      %[[CMPF_1:[^ ,:]+]] = arith.cmpf uno, %[[CST]], %[[CST]] : f32
// CHECK-NEXT:      %[[SELECT_1:[^ ,:]+]] = arith.select %[[CMPF_1]], %[[CST]], %[[SELECT]] : f32
// CHECK-NEXT:      return %[[SELECT_1]] : f32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @maximum_with_positive_zero(%a: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %r = arith.maximumf %a, %zero : f32
  return %r : f32
}
