// A schedule for a network after -linalg-winograd-conv2d=cost-model; see docs/model-to-native.md.
//
// RUN: py-opt %S/small_network.mlir -linalg-winograd-conv2d="cost-model fold-filters" \
// RUN:   -transform-preload-library=transform-library-paths=%s -transform-interpreter --verify-semantics \
// RUN:   | FileCheck %s
// CHECK:     linalg.conv_2d_nchw_fchw {{.*}} -> tensor<1x8x1x10xf32>
// CHECK-NOT: linalg.contract
// CHECK:     vector.fma {{.*}} : vector<16xf32>

!op = !transform.any_op

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    // The loops of a Winograd matmul are (point, tile, channel, filter). Each step accumulates 8 channels into
    // 4 x 16 results, which fill 8 AVX2 registers. Masks cover the sizes that do not divide.
    %matmuls = transform.structured.match ops{["linalg.contract"]} attributes {indexing_maps = [
        affine_map<(p, t, c, f) -> (p, t, c)>,
        affine_map<(p, t, c, f) -> (p, c, f)>,
        affine_map<(p, t, c, f) -> (p, t, f)>]} in %root : (!op) -> !op
    %kernels, %kernel_loops:4 = transform.structured.tile_using_for %matmuls
        tile_sizes [1, 4, 8, 16] interchange = [0, 3, 1, 2] : (!op) -> (!op, !op, !op, !op, !op)
    transform.structured.vectorize %kernels vector_sizes [1, 4, 8, 16] {create_named_contraction} : !op

    // The remaining convolutions apply one tap at a time to a row of 8 output channels. The innermost loop is
    // then parallel, so LLVM vectorizes it.
    %convolutions = transform.structured.match ops{["linalg.conv_2d_nchw_fchw"]} in %root : (!op) -> !op
    %rows, %row_loops:6 = transform.structured.tile_using_for %convolutions
        tile_sizes [1, 8, 1, 0, 1, 1, 1] : (!op) -> (!op, !op, !op, !op, !op, !op, !op)

    %functions = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    transform.apply_patterns to %functions {
      transform.apply_patterns.vector.lower_masked_transfers
      transform.apply_patterns.vector.cast_away_vector_leading_one_dim
    } : !op
    transform.apply_patterns to %functions {
      transform.apply_patterns.vector.lower_contraction lowering_strategy = "outerproduct"
      transform.apply_patterns.vector.lower_outerproduct
      transform.apply_patterns.canonicalization
    } : !op
    transform.yield
  }
}
