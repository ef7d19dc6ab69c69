"""The affine ops, and builders for them. `compose` has builders that also simplify."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.affine import syntax, verify
from pyopt.dialects.affine.views import (
    Apply,
    Delinearize,
    Dma,
    For,
    If,
    Linearize,
    Load,
    MinMax,
    Parallel,
    Prefetch,
    Store,
    VectorLoad,
    VectorStore,
    Yield,
)
from pyopt.dialects.utils.constants import materialize_arith_constant
from pyopt.interfaces.side_effects import READ, WRITE, Effect
from pyopt.interfaces.verification import verify_region_branch
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import FALSE, UNIT, DenseArrayAttr
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.op_fold_result import OpFoldResult, split_mixed_values
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.types import INDEX
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter

DIALECT: Final = Dialect("affine", constant=materialize_arith_constant)

_LOOP: Final = Trait.RECURSIVE_EFFECTS | Trait.ALLOCATION_SCOPE


def _get_dma_effects(dma: Dma) -> list[Effect]:
    source, destination, tag = [buffer for buffer, _ in dma.get_buffers()]
    return [Effect(READ, source), Effect(WRITE, destination), Effect(READ | WRITE, tag)]


APPLY: Final = OpDef(
    "affine.apply",
    Apply,
    traits=Trait.PURE,
    syntax=syntax.APPLICATION,
    verify=verify.verify_apply,
    verify_context=verify.verify_apply_symbols,
)
MIN: Final = OpDef(
    "affine.min", MinMax, traits=Trait.PURE, syntax=syntax.APPLICATION, verify=verify.verify_min_max
)
MAX: Final = OpDef(
    "affine.max", MinMax, traits=Trait.PURE, syntax=syntax.APPLICATION, verify=verify.verify_min_max
)
DELINEARIZE: Final = OpDef(
    "affine.delinearize_index",
    Delinearize,
    traits=Trait.PURE,
    syntax=syntax.DELINEARIZE,
    verify=verify.verify_delinearize,
)
LINEARIZE: Final = OpDef(
    "affine.linearize_index",
    Linearize,
    traits=Trait.PURE,
    syntax=syntax.LINEARIZE,
    verify=verify.verify_linearize,
)

LOAD: Final = OpDef(
    "affine.load",
    Load,
    syntax=syntax.LOAD,
    verify=verify.verify_load,
    verify_context=verify.verify_load_indices,
)
STORE: Final = OpDef(
    "affine.store",
    Store,
    syntax=syntax.STORE,
    verify=verify.verify_store,
    verify_context=verify.verify_store_indices,
)
VECTOR_LOAD: Final = OpDef(
    "affine.vector_load",
    VectorLoad,
    syntax=syntax.LOAD,
    verify=verify.verify_vector_access,
    verify_context=verify.verify_load_indices,
)
VECTOR_STORE: Final = OpDef(
    "affine.vector_store",
    VectorStore,
    syntax=syntax.STORE,
    verify=verify.verify_vector_access,
    verify_context=verify.verify_store_indices,
)
PREFETCH: Final = OpDef(
    "affine.prefetch", Prefetch, syntax=syntax.PREFETCH, verify_context=verify.verify_prefetch
)
DMA_START: Final = OpDef(
    "affine.dma_start", Dma, syntax=syntax.DMA, verify_context=verify.verify_dma, effects=_get_dma_effects
)
DMA_WAIT: Final = OpDef("affine.dma_wait", Dma, syntax=syntax.DMA, verify_context=verify.verify_dma)

YIELD: Final = OpDef(
    "affine.yield",
    Yield,
    traits=Trait.PURE | Trait.TERMINATOR | Trait.RETURN_LIKE,
    syntax="attr-dict ($values^ `:` type($values))?",
    verify_context=verify.verify_yield,
)
FOR: Final = OpDef(
    "affine.for",
    For,
    traits=_LOOP,
    syntax=syntax.FOR,
    terminator=YIELD.name,
    verify=verify.verify_for_bounds,
    verify_regions=verify.verify_for_body,
)
PARALLEL: Final = OpDef(
    "affine.parallel",
    Parallel,
    traits=_LOOP,
    syntax=syntax.PARALLEL,
    terminator=YIELD.name,
    verify_context=verify.verify_parallel,
)
IF: Final = OpDef(
    "affine.if",
    If,
    traits=Trait.RECURSIVE_EFFECTS | Trait.NO_REGION_ARGUMENTS,
    syntax=syntax.IF,
    terminator=YIELD.name,
    verify_context=verify.verify_if_condition,
    verify_regions=verify_region_branch,
)


def build_apply(rw: Rewriter, map: AffineMap, operands: Sequence[Value]) -> Value:
    return rw.insert(Operation(APPLY, rw.loc, list(operands), [INDEX], EMPTY.set("map", map))).results[0]


def build_min_max(rw: Rewriter, kind: OpDef[MinMax], map: AffineMap, operands: Sequence[Value]) -> Value:
    """Build an `affine.min` or `affine.max`, as `kind` says."""
    return rw.build(kind, [INDEX], map=map, indices=operands).result


def get_basis_fields(extents: Sequence[OpFoldResult | None]) -> dict[str, object]:
    static, dynamic = split_mixed_values([extent for extent in extents if extent is not None])
    return {"static_basis": DenseArrayAttr.get(static), "dynamic_basis": dynamic}


def build_delinearize(rw: Rewriter, index: Value, extents: Sequence[OpFoldResult | None]) -> list[Value]:
    """Build a delinearization of `index` with one result for each extent. The first may be None, for no
    bound.
    """
    return rw.build(
        DELINEARIZE, [INDEX] * len(extents), linear_index=index, **get_basis_fields(extents)
    ).multi_index


def build_linearize(
    rw: Rewriter, indices: Sequence[Value], extents: Sequence[OpFoldResult | None], disjoint: bool = False
) -> Value:
    """Build the row-major linearization of `indices`. The first extent may be None or omitted."""
    flag = UNIT if disjoint else FALSE
    return rw.build(
        LINEARIZE, [INDEX], multi_index=indices, disjoint=flag, **get_basis_fields(extents)
    ).linear_index
