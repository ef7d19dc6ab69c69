"""Reshapes that merge or split adjacent dimensions.

A *reassociation* has a group for each dimension of the collapsed shape, which lists the dimensions of the
expanded shape that it stands for.
"""

from collections.abc import Sequence
from math import prod
from typing import Final

from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr
from pyopt.ir.constraints import DENSE_I64_ARRAY_ATTR, I64_ARRAY_ATTR, require_array_of
from pyopt.ir.fields import Operand, Operands, Output, Prop
from pyopt.ir.op_fold_result import OpFoldResult, get_mixed_values, split_mixed_values
from pyopt.ir.types import DYNAMIC, ShapedType
from pyopt.ir.view import View

type Reassociation = list[list[int]]

REASSOCIATION_ATTR: Final = require_array_of(I64_ARRAY_ATTR, "Array of 64-bit integer array attributes")

COLLAPSE_FORMAT: Final = "$src $reassociation attr-dict `:` type($src) `into` type($result)"
EXPAND_FORMAT: Final = (
    "$src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape) "
    "attr-dict `:` type($src) `into` type($result)"
)


class ReassociativeReshape(View):
    """The base view of `collapse_shape` and `expand_shape`, on tensors and on memrefs."""

    src: Operand
    result: Output
    reassociation = Prop(REASSOCIATION_ATTR)

    @property
    def groups(self) -> Reassociation:
        return [group.to_ints() for group in self.reassociation.items if isinstance(group, ArrayAttr)]

    @property
    def src_type(self) -> ShapedType:
        return get_shaped_type(self.src)

    @property
    def result_type(self) -> ShapedType:
        return get_shaped_type(self.result)


class ExpandShapeLike(ReassociativeReshape):
    output_shape: Operands
    static_output_shape = Prop(DENSE_I64_ARRAY_ATTR)

    @property
    def mixed_output_shape(self) -> list[OpFoldResult]:
        return get_mixed_values(self.static_output_shape.values, self.output_shape)


def get_reassociation_attr(groups: Sequence[Sequence[int]]) -> ArrayAttr:
    return ArrayAttr.get([ArrayAttr.from_ints(group) for group in groups])


def get_output_shape_fields(sizes: Sequence[OpFoldResult]) -> dict[str, object]:
    """Return the fields of an `expand_shape` whose result has `sizes`."""
    static, dynamic = split_mixed_values(sizes)
    return {"output_shape": dynamic, "static_output_shape": DenseArrayAttr.get(static)}


def create_groups_from_lengths(lengths: Sequence[int]) -> Reassociation:
    groups = []
    start = 0
    for length in lengths:
        groups.append(list(range(start, start + length)))
        start += length
    return groups


def compute_collapsed_shape(shape: Sequence[int], groups: Reassociation) -> list[int]:
    parts = [[shape[dim] for dim in group] for group in groups]
    return [DYNAMIC if DYNAMIC in sizes else prod(sizes) for sizes in parts]


def compose_groups(coarse: Reassociation, fine: Reassociation) -> Reassociation:
    """Compose two reassociations: `fine` groups the expanded shape, and `coarse` groups those groups."""
    return [[dim for index in group for dim in fine[index]] for group in coarse]


def infer_collapse_groups(expanded: Sequence[int], collapsed: Sequence[int]) -> Reassociation | None:
    """Return the reassociation from `expanded` to the lower-rank `collapsed`, if the sizes determine it."""
    if len(expanded) <= len(collapsed):
        return None
    if not collapsed:
        return [] if all(size in (1, DYNAMIC) for size in expanded) else None
    forward = _infer_group_lengths(list(expanded), list(collapsed))
    backward = _infer_group_lengths(list(reversed(expanded)), list(reversed(collapsed)))
    if forward is None or backward is None:
        return None
    groups = create_groups_from_lengths(forward)
    for group, other in zip(groups, create_groups_from_lengths(backward[::-1]), strict=True):
        if any(expanded[dim] != 1 for dim in set(group) ^ set(other)):
            return None  # only dimensions of size 1 may belong to either of two groups
    return groups


def _infer_group_lengths(expanded: list[int], collapsed: list[int]) -> list[int] | None:
    """Return the group lengths of a greedy left-to-right match, with each group as short as possible."""
    starts: list[int] = []
    position = 0
    for index, size in enumerate(collapsed):
        follows_dynamic = index > 0 and collapsed[index - 1] == DYNAMIC
        if size == DYNAMIC:
            if DYNAMIC not in expanded[position:]:
                return None
            starts.append(position)
            position = expanded.index(DYNAMIC, position) + 1
            continue
        run = _find_range_with_product(expanded, position, size)
        if run is None or (run[0] > position and not follows_dynamic):
            return None
        starts.append(run[0])
        position = run[1]
    if collapsed[-1] != DYNAMIC and any(size != 1 for size in expanded[position:]):
        return None
    return [stop - start for start, stop in zip(starts, [*starts[1:], len(expanded)], strict=True)]


def _find_range_with_product(sizes: list[int], first: int, expected: int) -> tuple[int, int] | None:
    """Return the first range of static `sizes`, from `first` on, whose product is `expected`."""
    for start in range(first, len(sizes)):
        product = 1
        for stop in range(start, len(sizes)):
            if sizes[stop] == DYNAMIC:
                break
            product *= sizes[stop]
            if product == expected:
                return start, stop + 1
    return None


def verify_output_shape(expand: ExpandShapeLike, label: str) -> None:
    """Verify the output shape of `expand`. `label` is the dialect's term for its entries."""
    static, rank = expand.static_output_shape.values, expand.result_type.rank
    if len(static) != rank:
        raise expand.error(
            f"expected number of static shape {label} to be equal to the output rank ({rank}) "
            f"but found {len(static)} inputs instead"
        )
    if static.count(DYNAMIC) != len(expand.output_shape):
        raise expand.error(
            "mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has "
            f"{static.count(DYNAMIC)} dynamic dims while output_shape has {len(expand.output_shape)} values"
        )
