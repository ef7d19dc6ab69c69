"""The strides and offset of a memref type."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.utils.shapes import multiply_sizes
from pyopt.ir.affine.expr import (
    ADD,
    MUL,
    ONE,
    ZERO,
    AffineExpr,
    get_constant_expr,
    get_dim_expr,
    get_symbol_expr,
)
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.affine.simplify import simplify_expr
from pyopt.ir.attributes import StridedLayoutAttr
from pyopt.ir.base import Type
from pyopt.ir.constraints import TypeConstraint
from pyopt.ir.types import DYNAMIC, MemRefType
from pyopt.support.lifetime import register_cache

_LAYOUTS: Final[dict[MemRefType, StridedLayoutAttr | None]] = register_cache({})


def compute_row_major_strides(shape: Sequence[int]) -> list[int]:
    """Return the strides of the identity layout. Those outside an empty dimension are dynamic."""
    strides = [1] * len(shape)
    for inner in range(len(shape) - 1, 0, -1):
        strides[inner - 1] = multiply_sizes(strides[inner], shape[inner] or DYNAMIC)
    return strides


def find_strided_layout(type: MemRefType) -> StridedLayoutAttr | None:
    """Return the strides and offset of `type`, whatever the form of its layout; None if it is not strided."""
    layout = type.layout
    if isinstance(layout, StridedLayoutAttr):
        return layout
    if type not in _LAYOUTS:
        if isinstance(layout, AffineMap):
            _LAYOUTS[type] = _convert_map_to_strides(layout)
        else:
            _LAYOUTS[type] = (
                StridedLayoutAttr.get(compute_row_major_strides(type.shape)) if layout is None else None
            )
    return _LAYOUTS[type]


def get_strided_layout(type: MemRefType) -> StridedLayoutAttr:
    """Return the strides and offset of `type`, which must be strided."""
    layout = find_strided_layout(type)
    assert layout is not None, f"'{type}' is not strided"
    return layout


def _convert_map_to_strides(map: AffineMap) -> StridedLayoutAttr | None:
    terms = [ZERO] * (map.num_dims + 1)
    if len(map.results) != 1 or not _gather_terms(simplify_expr(map.results[0]), ONE, terms):
        return None
    sizes = [term.value if term.is_constant else DYNAMIC for term in [simplify_expr(term) for term in terms]]
    return StridedLayoutAttr.get(sizes[:-1], sizes[-1])


def _gather_terms(expr: AffineExpr, factor: AffineExpr, terms: list[AffineExpr]) -> bool:
    """Add `expr * factor` to the coefficient of each dimension, and the rest to the last term."""
    if expr.is_dim:
        terms[expr.value] += factor
    elif not expr.is_binary:
        terms[-1] += expr * factor
    elif expr.kind == ADD:
        return _gather_terms(expr.lhs, factor, terms) and _gather_terms(expr.rhs, factor, terms)
    elif expr.kind != MUL:
        return False
    elif expr.lhs.is_symbolic:
        return _gather_terms(expr.rhs, factor * expr.lhs, terms)
    else:
        return _gather_terms(expr.lhs, factor * expr.rhs, terms)
    return True


def has_identity_layout(type: MemRefType) -> bool:
    """Whether it has no layout, or the only strided one whose map is an identity: `strided<[1]>`."""
    return type.layout is None or type.layout is StridedLayoutAttr.get((1,))


def is_strided(type: Type) -> bool:
    return isinstance(type, MemRefType) and find_strided_layout(type) is not None


def has_unit_last_stride(type: MemRefType) -> bool:
    layout = find_strided_layout(type)
    return layout is not None and (not layout.strides or layout.strides[-1] == 1)


STRIDED_MEMREF: Final = TypeConstraint("strided memref of any type values", is_strided, kind=MemRefType)


def convert_strides_to_map(layout: StridedLayoutAttr) -> AffineMap:
    """Return `layout` as a map, with a symbol for the offset and for each stride that is dynamic."""
    factors = []
    symbols = 0
    for size in (layout.offset, *layout.strides):
        factors.append(get_symbol_expr(symbols) if size == DYNAMIC else get_constant_expr(size))
        symbols += size == DYNAMIC
    expr = factors[0]
    for position, stride in enumerate(factors[1:]):
        expr += get_dim_expr(position) * stride
    return AffineMap.get(len(layout.strides), symbols, (expr,))


def with_canonical_layout(type: MemRefType) -> MemRefType:
    """Return `type` with its layout as a simplified map, or with none if that is row-major."""
    layout = type.layout
    map = convert_strides_to_map(layout) if isinstance(layout, StridedLayoutAttr) else layout
    if not isinstance(map, AffineMap) or len(map.results) != 1:
        return type
    row_major = convert_strides_to_map(StridedLayoutAttr.get(compute_row_major_strides(type.shape)))
    is_row_major = simplify_expr(map.results[0]) is simplify_expr(row_major.results[0])
    return type.with_layout(None if is_row_major else map.simplify())
