"""Splitting the first reduction loop of a structured op into a parallel loop and a shorter reduction."""

from typing import NamedTuple

from pyopt.dialects.bufferization.ops import ALLOC_TENSOR
from pyopt.dialects.linalg import build
from pyopt.dialects.linalg.attributes import PARALLEL, REDUCTION
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.utils.reassociation import create_groups_from_lengths
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.affine.expr import AffineExpr, get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.mapping import IRMapping
from pyopt.ir.op_fold_result import get_dynamic_values, get_static_values
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, I1
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.tiling.reduction import build_combiner_region, match_reduction


class SplitReductionResult(NamedTuple):
    allocation: Operation
    fill: Operation
    split_op: Operation
    combining_op: Operation


class ReductionSplitter:
    """Splits the reduction of `op` by `factor`. The partial result gets a new dimension at `position`.

    The constructor raises MatchFailure if that is not possible.
    """

    def __init__(self, rw: Rewriter, op: LinalgOp, factor: int, position: int, use_alloc: bool) -> None:
        self.rw, self.op, self.factor, self.position, self.use_alloc = rw, op, factor, position, use_alloc
        if not op.is_on_tensors or len(op.init_values) != 1 or not op.reduction_loops or op.uses_indices:
            raise MatchFailure("expected a reduction on tensors with one init and no 'linalg.index'")
        self.loop = op.reduction_loops[0]
        self.extent = op.get_static_loop_ranges()[self.loop]
        if factor <= 1 or self.extent == DYNAMIC or self.extent % factor:
            raise MatchFailure(
                f"the split factor {factor} is not a divisor of the loop's size greater than 1"
            )
        self.init, init_map = op.init_values[0], op.indexing_maps[-1]
        if not init_map.is_projected_permutation() or init_map.uses_dim(self.loop):
            raise MatchFailure("expected the init to be indexed by distinct parallel loops")
        if not 0 <= position <= init_map.num_results:
            raise MatchFailure(f"the insert dimension {position} exceeds the rank of the init")
        self.combiner, self.neutral = match_reduction(op, 0)

    def split_by_reshaping(self, inner_parallel: bool) -> SplitReductionResult:
        """Expand the inputs along the loop. With `inner_parallel`, the parallel part is the inner one."""
        op, rw = self.op, self.rw
        if not all(map.is_projected_permutation() for map in op.indexing_maps):
            raise MatchFailure("expected projected permutations as indexing maps")
        parallel_loop = self.loop + 1 if inner_parallel else self.position
        loops = [loop + (loop >= parallel_loop) for loop in range(op.num_loops)]
        parts = [(parallel_loop, self.factor), (loops[self.loop], self.extent // self.factor)]
        parts = parts[::-1] if inner_parallel else parts
        inputs, maps = [], []
        for input, map in zip(op.input_values, op.indexing_maps):
            dims = map.get_dim_positions()
            if self.loop in dims:
                input = self._expand_input(input, dims.index(self.loop), [size for _, size in parts])
            groups = [[loop for loop, _ in parts] if dim == self.loop else [loops[dim]] for dim in dims]
            inputs.append(input)
            maps.append(
                AffineMap.get_projection(op.num_loops + 1, [loop for group in groups for loop in group])
            )
        init_loops = [loops[dim] for dim in op.indexing_maps[-1].get_dim_positions()]
        init_loops.insert(self.position, parallel_loop)
        maps.append(AffineMap.get_projection(op.num_loops + 1, init_loops))
        fill = self._build_partial_init(self.factor)
        body = IRMapping().clone_region(op.op.regions[0])
        split = build.create_generic(
            rw, inputs, [fill.result], maps, self._get_iterators(parallel_loop), body
        )
        return self._combine(fill, split.op)

    def split_by_scaling(self) -> SplitReductionResult:
        """Keep the inputs, and index them by `outer * factor + inner`, where `outer` is parallel."""
        op, rw, loop, loop_count = self.op, self.rw, self.loop, self.op.num_loops + 1
        outer, inner = get_dim_expr(loop), get_dim_expr(loop + 1)
        dims: list[AffineExpr] = [get_dim_expr(dim + (dim > loop)) for dim in range(op.num_loops)]
        dims[loop] = outer * self.factor + inner
        *maps, init_map = [map.replace(dims, (), loop_count, 0) for map in op.indexing_maps]
        results = init_map.results
        maps.append(AffineMap.get_projection(loop_count, [loop, loop + 1]))
        maps.append(init_map.with_results([*results[: self.position], outer, *results[self.position :]]))
        fill = self._build_partial_init(self.extent // self.factor)
        loop_sizes = tensor.create_empty(rw, [self.extent // self.factor, self.factor], I1)
        body = IRMapping().clone_region(op.op.regions[0])
        *input_arguments, accumulator = body.entry.args
        rw.set_arguments(body.entry, [*input_arguments, rw.add_argument(body.entry, I1), accumulator])
        inputs = [*op.input_values, loop_sizes]
        split = build.create_generic(rw, inputs, [fill.result], maps, self._get_iterators(loop), body)
        return self._combine(fill, split.op)

    def _get_iterators(self, parallel_loop: int) -> list[str]:
        iterators = self.op.iterator_types
        return [*iterators[:parallel_loop], PARALLEL, *iterators[parallel_loop:]]

    def _expand_input(self, input: Value, dim: int, part_sizes: list[int]) -> Value:
        type = get_tensor_type(input)
        static_type = type.with_shape(
            [self.extent if d == dim else size for d, size in enumerate(type.shape)]
        )
        input = tensor.cast_if_needed(self.rw, input, static_type)
        sizes = tensor.get_mixed_sizes(self.rw, input)
        groups = create_groups_from_lengths([2 if d == dim else 1 for d in range(type.rank)])
        return tensor.create_expand_shape(
            self.rw, input, groups, [*sizes[:dim], *part_sizes, *sizes[dim + 1 :]]
        )

    def _build_partial_init(self, part_count: int) -> Operation:
        rw, type = self.rw, get_tensor_type(self.init)
        sizes = tensor.get_mixed_sizes(rw, self.init)
        sizes.insert(self.position, part_count)
        if self.use_alloc:
            partial_type = type.with_shape(get_static_values(sizes))
            init = rw.build_value(ALLOC_TENSOR, [partial_type], dynamic_sizes=get_dynamic_values(sizes))
        else:
            init = tensor.create_empty(rw, sizes, type.element)
        return build.create_fill(rw, build_constant(rw, self.neutral), init).op

    def _combine(self, fill: Operation, split: Operation) -> SplitReductionResult:
        rank = get_tensor_type(split.result).rank
        identity = AffineMap.get_identity(rank)
        combining = build.create_generic(
            self.rw,
            [split.result],
            [self.init],
            [identity, identity.drop_results([self.position])],
            [REDUCTION if dim == self.position else PARALLEL for dim in range(rank)],
            build_combiner_region(self.rw, self.combiner),
        )
        self.rw.replace(self.op, combining)
        allocation = fill.operands[1].defining_op
        assert allocation is not None
        return SplitReductionResult(allocation, fill, split, combining.op)
