// RUN: py-opt %s -canonicalize | FileCheck %s

// mlir-opt 22 folds only the cast of a scalar poison.
// CHECK-LABEL: func @bitcast_of_shaped_poison(
// CHECK-NEXT: %0 = ub.poison : vector<2xf32>
// CHECK-NEXT: return %0 :
func.func @bitcast_of_shaped_poison() -> vector<2xf32> {
  %poison = ub.poison : vector<2xi32>
  %0 = arith.bitcast %poison : vector<2xi32> to vector<2xf32>
  return %0 : vector<2xf32>
}
