"""Fusion of a reshape into a structured op, by splitting the loops that the reshape splits or merges."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.linalg import build, named, ops
from pyopt.dialects.linalg.operands import get_indexed_shape
from pyopt.dialects.linalg.patterns.shapes import create_mixed_sizes
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.tensor import build as tensor_build
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.tensor.views import ExpandShape
from pyopt.dialects.utils.reassociation import (
    Reassociation,
    compute_collapsed_shape,
    create_groups_from_lengths,
)
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.ir.affine.expr import get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.mapping import IRMapping
from pyopt.ir.op_fold_result import OpFoldResult, get_static_values
from pyopt.ir.operation import Block, Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import DYNAMIC, RankedTensorType
from pyopt.ir.values import Result, Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.elementwise_fusion.producers import has_single_use
from pyopt.transforms.linalg.generic_utils import list_index_ops

FUSE_RESHAPES_BY_EXPANSION: Final = PatternSet()


class _Expansion:
    """The sizes into which each loop of `op` splits, if operand `operand_index` expands by `groups`."""

    def __init__(
        self,
        rw: Rewriter,
        op: LinalgOp,
        operand_index: int,
        groups: Reassociation,
        shape: Sequence[OpFoldResult],
    ) -> None:
        self.op = op
        operand_sizes = [create_mixed_sizes(rw, operand) for operand in op.op.operands]
        self.loop_sizes = [[operand_sizes[operand][dim]] for operand, dim in op.get_loop_operand_dims()]
        for loop, group in zip(op.indexing_maps[operand_index].get_dim_positions(), groups, strict=True):
            self.loop_sizes[loop] = [shape[dim] for dim in group]
        self.loop_groups = create_groups_from_lengths([len(sizes) for sizes in self.loop_sizes])

    def get_groups(self, operand_index: int) -> Reassociation:
        loops = self.op.indexing_maps[operand_index].get_dim_positions()
        return create_groups_from_lengths([len(self.loop_sizes[loop]) for loop in loops])

    def get_shape(self, operand_index: int) -> list[OpFoldResult]:
        loops = self.op.indexing_maps[operand_index].get_dim_positions()
        return [size for loop in loops for size in self.loop_sizes[loop]]

    def expand_loops(self, loops: Sequence[int]) -> list[int]:
        return [expanded for loop in loops for expanded in self.loop_groups[loop]]

    def expand_operand(self, rw: Rewriter, index: int) -> Value:
        operand, shape = self.op.op.operands[index], self.get_shape(index)
        if not isinstance(operand.type, RankedTensorType):
            return operand
        type = RankedTensorType.get(get_static_values(shape), operand.type.element)
        if type is operand.type:
            return operand
        return tensor_build.create_expand_shape(rw, operand, self.get_groups(index), shape, type)

    def create_op(self, rw: Rewriter, inputs: list[Value], inits: list[Value]) -> Operation:
        op = self.op
        if (transpose := ops.TRANSPOSE.match(op.op)) is not None:
            # The loops are the dimensions of the init; the permutation names those of the input.
            input_groups = self.get_groups(0)
            permutation = [dim for position in transpose.permutation.values for dim in input_groups[position]]
            return build.create_transpose(rw, inputs[0], inits[0], permutation).op
        region = IRMapping().clone_region(op.op.regions[0])
        if op.op.kind in (named.FILL, named.COPY):
            return rw.create(op.op.kind, inputs + inits, [inits[0].type], op.op.attrs, [region])
        iterator_types = [kind for kind, group in zip(op.iterator_types, self.loop_groups) for _ in group]
        maps = [
            AffineMap.get_projection(len(iterator_types), self.expand_loops(map.get_dim_positions()))
            for map in op.indexing_maps
        ]
        generic = build.create_generic(rw, inputs, inits, maps, iterator_types, region)
        self._linearize_index_ops(rw, generic.body)
        return generic.op

    def _linearize_index_ops(self, rw: Rewriter, body: Block) -> None:
        step = get_dim_expr(0) + get_dim_expr(1) * get_symbol_expr(0)
        for index_op in list_index_ops(body):
            loop = index_op.dim.value
            first, *others = self.loop_groups[loop]
            if first == loop and not others:
                continue
            with rw.at(index_op):
                inner_indices = [build.create_index(rw, other) for other in others]
                linear_index: OpFoldResult = build.create_index(rw, first)
                for inner_index, size in zip(inner_indices, self.loop_sizes[loop][1:], strict=True):
                    linear_index = make_composed_folded_apply(rw, step, [inner_index, linear_index, size])
                rw.replace(index_op, materialize_index(rw, linear_index))

    def apply(self, rw: Rewriter, expanded_operands: dict[int, Value]) -> list[Value]:
        """Create the expanded op, and return its results collapsed to the original types."""
        op = self.op
        operands = [
            expanded_operands.get(index) or self.expand_operand(rw, index)
            for index in range(len(op.op.operands))
        ]
        input_count = len(op.input_values)
        expanded = self.create_op(rw, operands[:input_count], operands[input_count:])
        return [
            new
            if new.type is old.type
            else tensor_build.create_collapse_shape(
                rw, new, self.get_groups(input_count + old.index), old.type
            )
            for old, new in zip(op.op.results, expanded.results, strict=True)
        ]


def _can_expand(op: LinalgOp, operand_index: int, groups: Reassociation, shape: Sequence[int]) -> bool:
    """Return whether every operand of `op` has an expanded form if that at `operand_index` gets `shape`."""
    maps = op.indexing_maps
    if not op.is_on_tensors or not groups or not all(map.is_projected_permutation() for map in maps):
        return False
    sizes = op.get_static_loop_ranges()
    for loop, size in zip(maps[operand_index].get_dim_positions(), compute_collapsed_shape(shape, groups)):
        sizes[loop] = size
    return all(
        tuple(map.permute(sizes)) == get_indexed_shape(operand.type)
        for map, operand in zip(maps, op.op.operands)
    )


def _collect_ops_to_hoist(value: Value, anchor: Operation, hoisted: dict[Operation, None]) -> bool:
    """Add the ops that must move before `anchor` for `value` to dominate it. Return whether all can."""
    block, op = value.parent_block, value.defining_op
    ancestor = None if block is None else block.find_ancestor_op(anchor)
    if op in hoisted or (ancestor is not None and (op is None or op.is_before(ancestor))):
        return True
    if op is None or op is anchor or op.regions or not op.has_trait(Trait.NO_MEMORY_EFFECT):
        return False
    if ancestor is None and not op.has_trait(Trait.SPECULATABLE):
        return False
    if not all(_collect_ops_to_hoist(operand, anchor, hoisted) for operand in op.operands):
        return False
    hoisted[op] = None
    return True


@FUSE_RESHAPES_BY_EXPANSION.on(tensor.EXPAND_SHAPE)
def fuse_expand_shape_into_producer(expand: ExpandShape, rw: Rewriter) -> bool:
    source = expand.src
    producer = LinalgOp.defining(source)
    if producer is None or not isinstance(source, Result) or not has_single_use(producer.op):
        return False
    operand_index = len(producer.input_values) + source.index
    if not _can_expand(producer, operand_index, expand.groups, expand.result_type.shape):
        return False
    hoisted: dict[Operation, None] = {}
    if not all(_collect_ops_to_hoist(size, producer.op, hoisted) for size in expand.output_shape):
        return rw.notify_match_failure(expand, "the output shape cannot be computed before the producer")
    rw.move_to(producer)
    for op in hoisted:
        rw.move(op)
    expansion = _Expansion(rw, producer, operand_index, expand.groups, expand.mixed_output_shape)
    results = expansion.apply(rw, {})
    collapse = tensor.COLLAPSE_SHAPE.defining(results[source.index])
    expanded = results[source.index] if collapse is None else collapse.src
    rw.replace(expand, tensor_build.cast_if_needed(rw, expanded, expand.result.type))
    rw.replace(producer, results)
    return True


@FUSE_RESHAPES_BY_EXPANSION.on(*ops.STRUCTURED)
def fuse_collapse_shape_into_consumer(op: LinalgOp, rw: Rewriter) -> bool:
    for index, input in enumerate(op.input_values):
        collapse = tensor.COLLAPSE_SHAPE.defining(input)
        if (
            collapse is not None
            and input.has_one_use
            and _can_expand(op, index, collapse.groups, collapse.src_type.shape)
        ):
            type = collapse.src_type
            sizes = tensor_build.get_mixed_sizes(rw, collapse.src)
            shape = [
                materialize_index(rw, size) if static == DYNAMIC else size
                for size, static in zip(sizes, type.shape)
            ]
            rw.replace(op, _Expansion(rw, op, index, collapse.groups, shape).apply(rw, {index: collapse.src}))
            return True
    return False
