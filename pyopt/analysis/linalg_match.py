"""Matching a `linalg.generic` against the named ops.

A generic matches a named op if generalizing that op gives the same computation, up to the numbering of the
loops, the order of the inputs and the order of commutative operands. Each op's `NamedOpSpec` defines that
computation.
"""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.linalg_bodies import OPAQUE, compute_body_number, compute_template_number
from pyopt.dialects.linalg import named, ops
from pyopt.dialects.linalg.named_op_spec import NamedOpFamily, NamedOpSpec
from pyopt.dialects.linalg.operands import get_argument_type, get_indexed_shape
from pyopt.dialects.linalg.region_builders import RegionTemplate, UnsupportedTypes
from pyopt.dialects.linalg.verify import check_operand_shapes
from pyopt.dialects.linalg.views import NAMED_OP_SPECS, Generic, Named, Strided
from pyopt.ir.affine.expr import MUL, AffineExpr, has_constant_operand
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.types import FloatType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.support.lifetime import register_cache

_CONVOLUTIONS: Final = (NamedOpFamily.CONVOLUTION, NamedOpFamily.STRIDED)

# Beyond convolutions, only the ops that mlir-opt recovers: users' tests expect the others to stay generic.
_MATMULS: Final = (named.MATMUL, named.BATCH_MATMUL)
_ELEMENTWISE: Final = (named.COPY, named.EXP, named.ADD, named.SUB, named.MUL, named.DIV)


class NamedOpMatch:
    """The op `kind`, applied to `inputs` and `init`, computes the same as the op that was asked about.

    `strides` and `dilations` have an entry for each spatial dimension of a convolution or pooling op.
    `maps` are the `indexing_maps` of a matmul that needs its own. `dims` is the permutation of a transpose,
    or the dimensions of a broadcast.
    """

    __slots__ = ("casts_unsigned", "dilations", "dims", "init", "inputs", "kind", "maps", "strides")

    def __init__(self, kind: OpDef[View], inputs: list[Value], init: Value) -> None:
        self.kind = kind
        self.inputs = inputs
        self.init = init
        self.strides: list[int] = []
        self.dilations: list[int] = []
        self.maps: list[AffineMap] = []
        self.dims: list[int] = []
        self.casts_unsigned = False

    @property
    def name(self) -> str:
        return self.kind.name


# Comparison of a generic with one spec


class _MismatchStage:
    """The stage at which a comparison failed, in the order of the checks."""

    MAPS: Final = 0
    ITERATORS: Final = 1
    STEPS: Final = 2
    TYPES: Final = 3
    BODY: Final = 4
    NONE: Final = 5


class _Candidate:
    """A named op whose operand `i` is the generic's operand `order[i]`, indexed by `indices[i]`."""

    __slots__ = ("casts_unsigned", "indices", "kind", "order", "spec")

    def __init__(
        self, kind: OpDef[View], indices: list[list[list[int]]], order: tuple[int, ...], casts_unsigned: bool
    ) -> None:
        self.kind = kind
        self.spec = NAMED_OP_SPECS[kind]
        self.indices = indices
        self.order = order
        self.casts_unsigned = casts_unsigned

    def get_region_template(self, arg_types: Sequence[Type]) -> RegionTemplate | None:
        try:
            template = self.spec.get_region_template(
                [arg_types[operand] for operand in self.order], self.casts_unsigned
            )
        except UnsupportedTypes:
            return None
        return template if template.is_valid else None


class _Comparison:
    """The outcome of comparing a generic with a candidate."""

    __slots__ = ("candidate", "dilations", "mismatch_stage", "strides")

    def __init__(self, candidate: _Candidate, generic: Generic, body: int) -> None:
        self.candidate = candidate
        self.strides: list[int] = []
        self.dilations: list[int] = []
        self.mismatch_stage: int = self._compare(generic, body)

    def _compare(self, generic: Generic, body: int) -> int:
        candidate, all_maps, iterators = self.candidate, generic.indexing_maps, generic.iterator_types
        spec = candidate.spec
        indexed = [
            (loops, expr)
            for operand, indices in zip(candidate.order, candidate.indices)
            for loops, expr in zip(indices, all_maps[operand].results)
        ]
        renumbered: dict[int, int] = {}  # from the spec's loops to the generic's
        for loops, expr in indexed:
            if len(loops) == 1 and not (
                expr.is_dim and renumbered.setdefault(loops[0], expr.value) == expr.value
            ):
                return _MismatchStage.MAPS
        if sorted(renumbered.values()) != list(range(len(iterators))):
            return _MismatchStage.MAPS
        for loops, expr in indexed:
            if len(loops) == 2 and not self._match_window(expr, renumbered[loops[0]], renumbered[loops[1]]):
                return _MismatchStage.MAPS
        if spec.get_iterator_types() != [iterators[renumbered[loop]] for loop in range(len(iterators))]:
            return _MismatchStage.ITERATORS
        if spec.family == NamedOpFamily.CONVOLUTION and set(self.strides + self.dilations) != {1}:
            return _MismatchStage.STEPS
        template = candidate.get_region_template(generic.body.arg_types)
        if template is None:
            return _MismatchStage.TYPES
        return (
            _MismatchStage.NONE
            if compute_template_number(template, candidate.order) == body
            else _MismatchStage.BODY
        )

    def _match_window(self, expr: AffineExpr, position: int, tap: int) -> bool:
        """Return whether `expr` is `position * stride + tap * dilation`, and record both factors if so."""
        factors: dict[int, int] = {}
        for term in expr.list_summands():
            loop, factor = (term.lhs, term.rhs.value) if has_constant_operand(term, MUL) else (term, 1)
            if not loop.is_dim or loop.value in factors:
                return False
            factors[loop.value] = factor
        if set(factors) != {position, tap}:
            return False
        self.strides.append(factors[position])
        self.dilations.append(factors[tap])
        return True

    def describe_mismatch(self, generic: Generic) -> str:
        candidate = self.candidate
        if self.mismatch_stage == _MismatchStage.MAPS:
            return f"its operands are indexed as `{candidate.spec.access.strip()}`"
        if self.mismatch_stage == _MismatchStage.ITERATORS:
            return "its reductions are exactly the loops that do not index the init"
        if self.mismatch_stage == _MismatchStage.STEPS:
            return f"it cannot express strides {self.strides} and dilations {self.dilations}"
        template = candidate.get_region_template(generic.body.arg_types)
        if template is None:
            return "it is not defined on these element types"
        expected = [step.kind.name for step in template.template_ops]
        actual = [op.name for op in generic.body.list_ops()[:-1]]
        if sorted(expected) == sorted(actual):
            return "the ops in its body have different operands"
        return f"its body is [{', '.join(expected)}], not [{', '.join(actual)}]"


_CANDIDATES: Final[dict[tuple[int, ...], list[_Candidate]]] = {}
"""By the ranks of the generic's operands, in the order of preference."""


def _transpose_indices(indices: list[list[int]]) -> list[list[int]]:
    return [*indices[:-2], indices[-1], indices[-2]]


def _create_candidates(kind: OpDef[View], spec: NamedOpSpec) -> list[_Candidate]:
    if spec.family in _CONVOLUTIONS:
        is_quantized = spec.operand_count == 5
        orders = [(0, 1, 2, 3, 4), (0, 1, 3, 2, 4), (1, 0, 2, 3, 4), (1, 0, 3, 2, 4)]
        return [
            _Candidate(kind, spec.indices, o, False)
            for o in (orders if is_quantized else [(0, 1, 2), (1, 0, 2)])
        ]
    if kind not in _MATMULS:
        return []
    left, right, init = spec.indices
    return [
        _Candidate(kind, [lhs, rhs, init], (0, 1, 2), casts_unsigned)
        for lhs, rhs in ((left, right), (_transpose_indices(left), right), (left, _transpose_indices(right)))
        for casts_unsigned in (False, True)
    ]


def _compare_candidates(generic: Generic, body: int) -> list[_Comparison]:
    if not _CANDIDATES:
        candidates = [
            candidate for kind, spec in NAMED_OP_SPECS.items() for candidate in _create_candidates(kind, spec)
        ]
        for candidate in sorted(candidates, key=lambda candidate: candidate.order):
            ranks = [len(indices) for _, indices in sorted(zip(candidate.order, candidate.indices))]
            _CANDIDATES.setdefault(tuple(ranks), []).append(candidate)
    comparisons = []
    for candidate in _CANDIDATES.get(tuple([map.num_results for map in generic.indexing_maps]), []):
        comparisons.append(_Comparison(candidate, generic, body))
        if comparisons[-1].mismatch_stage == _MismatchStage.NONE:
            break
    return comparisons


_COMPARISON_CACHE: Final[dict[tuple[object, ...], _Comparison | None]] = register_cache({})
"""A model repeats its kernels, and sizes do not matter here."""


def _match_spec(generic: Generic, body: int) -> NamedOpMatch | None:
    key = (generic.maps_attr, generic.iterators_attr, body, *generic.body.arg_types)
    if key not in _COMPARISON_CACHE:
        _COMPARISON_CACHE[key] = next(
            (
                comparison
                for comparison in _compare_candidates(generic, body)
                if comparison.mismatch_stage == _MismatchStage.NONE
            ),
            None,
        )
    comparison = _COMPARISON_CACHE[key]
    match = (
        None
        if comparison is None
        else _match_in_operand_order(generic, comparison.candidate.kind, comparison.candidate.order)
    )
    if comparison is not None and match is not None:
        candidate = comparison.candidate
        match.strides, match.dilations = list(comparison.strides), list(comparison.dilations)
        match.casts_unsigned = candidate.casts_unsigned
        if candidate.indices != candidate.spec.indices:
            loops = generic.num_loops
            match.maps = [
                AffineMap.get_projection(loops, [loop for (loop,) in part]) for part in candidate.indices
            ]
    return match


def _match_in_operand_order(
    generic: Generic, kind: OpDef[View], order: tuple[int, ...]
) -> NamedOpMatch | None:
    """Return the match with operands in `order`, unless the loop ranges that they imply conflict."""
    operands = [generic.op.operands[operand] for operand in order]
    if order[0] != 0 and check_operand_shapes(
        [generic.indexing_maps[operand] for operand in order], operands
    ):
        return None
    return NamedOpMatch(kind, operands[:-1], operands[-1])


# Ops of any rank, whose loops are all parallel


def _match_elementwise(generic: Generic, body: int) -> NamedOpMatch | None:
    """Match a body of one op without casts. The inputs follow the operand order of that op."""
    block = generic.body
    element = block.args[-1].type
    if any(arg.type is not element for arg in block.args):
        return None
    yielded_op = generic.yielded[0].defining_op
    is_swapped = (
        len(block.args) == 3
        and yielded_op is not None
        and yielded_op.operands == [block.args[1], block.args[0]]
    )
    order = (1, 0, 2) if is_swapped else tuple(range(len(block.args)))
    for kind in _ELEMENTWISE if generic.num_loops and isinstance(element, FloatType) else [named.COPY]:
        spec = NAMED_OP_SPECS[kind]
        if (
            spec.operand_count == len(order)
            and compute_template_number(spec.get_region_template(block.arg_types), order) == body
        ):
            return _match_in_operand_order(generic, kind, order)
    return None


def _match_fill(generic: Generic) -> NamedOpMatch | None:
    *inputs, init = generic.op.operands
    value = generic.yielded[0]
    if not inputs and value.constant is not None and not generic.op.defines(value):
        source = value
    elif len(inputs) == 1 and value is generic.body.args[0]:
        source = inputs[0]
    else:
        return None
    is_scalar = get_argument_type(source.type) is source.type
    return (
        NamedOpMatch(named.FILL, [source], init)
        if is_scalar and generic.indexing_maps[-1].is_permutation
        else None
    )


def _match_rearrangement(generic: Generic) -> NamedOpMatch | None:
    if len(generic.op.operands) != 2 or generic.yielded[0] is not generic.body.args[0]:
        return None
    (input, init), map = generic.op.operands, generic.indexing_maps[0]
    if not map.is_projected_permutation() or tuple(
        map.permute(get_indexed_shape(init.type))
    ) != get_indexed_shape(input.type):
        return None
    loops = map.get_dim_positions()
    if map.is_permutation:
        match = NamedOpMatch(ops.TRANSPOSE, [input], init)
        match.dims = map.invert_with_broadcast().get_dim_positions()
    else:
        match = NamedOpMatch(ops.BROADCAST, [input], init)
        match.dims = map.get_unused_dims()
    return match if map.is_permutation or loops == sorted(loops) else None


def _match_parallel(generic: Generic, body: int) -> NamedOpMatch | None:
    maps = generic.indexing_maps
    if all(map.is_identity for map in maps) and len(maps) > 1:
        return _match_elementwise(generic, body)
    return _match_fill(generic) or (_match_rearrangement(generic) if maps[-1].is_identity else None)


# Entry points


def match_generic(generic: Generic) -> NamedOpMatch | None:
    """Return the named op that is equivalent to `generic`, or None."""
    body = compute_body_number(generic.body)
    if body == OPAQUE:
        return None
    return _match_spec(generic, body) if generic.reduction_loops else _match_parallel(generic, body)


def match_convolution(op: Operation) -> NamedOpMatch | None:
    """Return the convolution or pooling op that `op` is, as a named op or a `linalg.generic`, or None."""
    generic = ops.GENERIC.match(op)
    if generic is not None:
        match = match_generic(generic)
        return match if match is not None and match.strides else None
    view = Named.match(op)
    if view is None or view.spec.family not in _CONVOLUTIONS:
        return None
    match = NamedOpMatch(op.kind, view.inputs, view.outputs[0])
    ones = [1] * view.spec.window_rank
    match.strides, match.dilations = (
        (view.strides, view.dilations) if isinstance(view, Strided) else (ones, ones)
    )
    return match


def explain_mismatch(generic: Generic) -> str:
    """Describe the named op nearest to the unmatched `generic`, and how they differ."""
    if len(generic.outputs) != 1:
        return "a named op requires exactly one init"
    nearest = max(
        _compare_candidates(generic, compute_body_number(generic.body)),
        key=lambda comparison: comparison.mismatch_stage,
        default=None,
    )
    if nearest is None or (nearest.mismatch_stage == _MismatchStage.MAPS and not generic.reduction_loops):
        if generic.reduction_loops:
            return "no matmul, convolution or pooling op has operands of these ranks"
        names = ", ".join([NAMED_OP_SPECS[kind].name for kind in _ELEMENTWISE])
        return f"the op is not a fill, broadcast, transpose or elementwise op ({names})"
    if nearest.mismatch_stage == _MismatchStage.NONE:
        return f"it is '{nearest.candidate.kind.name}' with swapped inputs, but the shapes conflict"
    return f"the nearest op is '{nearest.candidate.kind.name}', but {nearest.describe_mismatch(generic)}"
