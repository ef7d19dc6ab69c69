// RUN: env PYOPT_CHECK_REWRITES=1 py-opt %s -split-input-file -canonicalize=test-convergence | FileCheck %s

// The function is defined if `%count` is 0, but the insert would not verify without the cast.
// CHECK-LABEL: func.func @out_of_bounds_insert_keeps_cast
//       CHECK:   tensor.parallel_insert_slice {{.*}} into tensor<?xi32>
func.func @out_of_bounds_insert_keeps_cast(%source: tensor<1xi32>, %output: tensor<4xi32>, %count: index) -> tensor<?xi32> {
  %cast = tensor.cast %output : tensor<4xi32> to tensor<?xi32>
  %0 = scf.forall (%i) in (%count) shared_outs(%shared = %cast) -> tensor<?xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %source into %shared[4] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  return %0 : tensor<?xi32>
}

// -----

// CHECK-LABEL: func.func @in_bounds_insert_folds_cast
//       CHECK:   tensor.parallel_insert_slice {{.*}} into tensor<5xi32>
func.func @in_bounds_insert_folds_cast(%source: tensor<1xi32>, %output: tensor<5xi32>, %count: index) -> tensor<?xi32> {
  %cast = tensor.cast %output : tensor<5xi32> to tensor<?xi32>
  %0 = scf.forall (%i) in (%count) shared_outs(%shared = %cast) -> tensor<?xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %source into %shared[4] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  return %0 : tensor<?xi32>
}
