// RUN: py-opt %s -lower-vector-multi-reduction --verify-semantics | FileCheck %s --check-prefix=PARALLEL
// RUN: py-opt %s -lower-vector-multi-reduction=lowering-strategy=inner-reduction --verify-semantics | FileCheck %s --check-prefix=REDUCTION

// PARALLEL-LABEL: func @middle_dim
//       PARALLEL:   vector.transpose %arg0, [1, 0, 2]
// PARALLEL-COUNT-3: arith.maxsi {{.*}} : vector<4xi32>
// REDUCTION-LABEL: func @middle_dim
//       REDUCTION:   vector.transpose %arg0, [0, 2, 1]
// REDUCTION-COUNT-4: vector.reduction <maxsi>, {{.*}} : vector<3xi32>
func.func @middle_dim(%v: vector<2x3x2xi32>, %acc: vector<2x2xi32>) -> vector<2x2xi32> {
  %0 = vector.multi_reduction <maxsi>, %v, %acc [1] : vector<2x3x2xi32> to vector<2x2xi32>
  return %0 : vector<2x2xi32>
}

// PARALLEL-LABEL: func @scalable_dim
//       PARALLEL:   vector.multi_reduction
// REDUCTION-LABEL: func @scalable_dim
//       REDUCTION:   vector.reduction <add>, {{.*}} : vector<[4]xi32>
func.func @scalable_dim(%v: vector<[4]xi32>, %acc: i32) -> i32 {
  %0 = vector.multi_reduction <add>, %v, %acc [0] : vector<[4]xi32> to i32
  return %0 : i32
}
