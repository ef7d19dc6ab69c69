"""The `transform.memref` ops, and the memref pattern sets."""

from collections.abc import Callable
from typing import Final

from pyopt.dialects.memref import ops as memref
from pyopt.dialects.transform import memref_ops as ops
from pyopt.dialects.transform import views
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.pattern_selection import CombinedPatternSet
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.transform_interpreter.errors import SilenceableError, create_silenceable_error
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import (
    TransformResults,
    register_pattern_descriptor,
    register_transform,
)
from pyopt.transforms.transform_interpreter.targets import (
    TargetResults,
    apply_to_each,
    register_for_each_target,
)
lazy from pyopt.transforms.memref import (
    allocations,
    dead_stores,
    expand_ops,
    expand_strided_metadata,
    extract_addresses,
    fold_alias_ops,
    resolve_dims,
)
lazy from pyopt.transforms.transform_interpreter.tensor import make_loop_independent

# Each entry is a function, so that a script imports only the modules whose patterns it selects.
_PATTERN_SETS: Final[dict[str, Callable[[object], PatternSet]]] = {
    "expand_ops": lambda _: expand_ops.EXPAND_OPS,
    "expand_strided_metadata": lambda _: CombinedPatternSet(
        expand_strided_metadata.EXPAND_VIEWS, expand_strided_metadata.RESOLVE_METADATA
    ),
    "extract_address_computations": lambda _: extract_addresses.EXTRACT_ADDRESS_COMPUTATIONS,
    "fold_memref_alias_ops": lambda _: fold_alias_ops.FOLD_ALIAS_OPS,
    "resolve_ranked_shaped_type_result_dims": lambda _: resolve_dims.RESOLVE_RESULT_DIMS,
}

for _name, _kind in ops.DESCRIPTORS_WITHOUT_OPTIONS.items():
    register_pattern_descriptor(_kind)(_PATTERN_SETS[_name])


@register_pattern_descriptor(ops.ALLOC_TO_ALLOCA)
def select_alloc_to_alloca(descriptor: ops.AllocToAlloca) -> PatternSet:
    return allocations.create_alloca_patterns(
        0 if descriptor.size_limit is None else descriptor.size_limit.value
    )


@register_transform(ops.ALLOCA_TO_GLOBAL)
def convert_allocas(convert: ops.AllocaToGlobal, state: TransformState, rw: Rewriter) -> TransformResults:
    tables = SymbolTableCollection()

    def convert_target(target: Operation) -> TargetResults:
        try:
            return allocations.convert_alloca_to_global(rw, memref.ALLOCA.get_view(target), tables)
        except MatchFailure as reason:
            raise create_silenceable_error(
                convert, f"cannot create a global: {reason}", "target op", target
            ) from None

    return apply_to_each(convert, state, convert_target)


@register_for_each_target(ops.MULTIBUFFER)
def multibuffer_allocation(
    transform_op: ops.MultiBuffer, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    alloc = memref.ALLOC.get_view(target)
    if not allocations.is_used_only_in_loops(alloc):
        rw.explain(target, "not multibuffered: it has a use outside any loop")
        return [None]
    try:
        return [
            allocations.multibuffer_allocation(
                rw, alloc, transform_op.factor.value, transform_op.skip_analysis is not None
            )
        ]
    except MatchFailure as reason:
        rw.explain(target, f"not multibuffered: {reason}")
        raise SilenceableError(Diagnostic("error", target.loc, "op failed to multibuffer")) from None


@register_for_each_target(ops.ERASE_DEAD_STORES)
def erase_dead_stores(
    erase: views.Cleanup, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    dead_stores.forward_transfers(rw, target)
    dead_stores.erase_unread_allocations(rw, target)
    return []


@register_for_each_target(ops.MAKE_LOOP_INDEPENDENT)
def make_alloca_independent(
    transform_op: views.MakeLoopIndependent, target: Operation, state: TransformState, rw: Rewriter
) -> TargetResults:
    return make_loop_independent(transform_op, target, rw, ["memref.alloca"])
