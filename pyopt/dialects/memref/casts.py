"""Folding `memref.cast` ops into their users."""

from pyopt.dialects.memref.ops import CAST
from pyopt.dialects.utils.shapes import are_sizes_at_least_as_static
from pyopt.dialects.utils.strided_layout import find_strided_layout
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.signature_checks import check_signature
from pyopt.ir.types import MemRefType
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import IN_PLACE, InPlace


def get_ranked_cast_source(value: Value) -> Value | None:
    """Return the source of the `memref.cast` that defines `value`, if that source is ranked."""
    if isinstance(value, Result) and value.op.kind is CAST:
        source = value.op.operands[0]
        if isinstance(source.type, MemRefType):
            return source
    return None


def get_foldable_cast_source(value: Value) -> Value | None:
    """Return the source of the `memref.cast` that defines `value`, if its sizes, strides and offset are at
    least as static.
    """
    source = get_ranked_cast_source(value)
    if source is None or not isinstance(source.type, MemRefType) or not isinstance(value.type, MemRefType):
        return None
    source_layout, result_layout = find_strided_layout(source.type), find_strided_layout(value.type)
    if source_layout is None or result_layout is None:
        return None
    source_metadata = [*source.type.shape, source_layout.offset, *source_layout.strides]
    return (
        source
        if are_sizes_at_least_as_static(
            source_metadata, [*value.type.shape, result_layout.offset, *result_layout.strides]
        )
        else None
    )


def fold_operand_casts(view: View, excluded_index: int = -1) -> InPlace | None:
    """Replace each operand of `view` by its `get_ranked_cast_source`, except the one at `excluded_index`.

    Nothing changes if the op would not verify with the source types, which is possible in code that never
    executes.
    """
    op = view.op
    if all(get_ranked_cast_source(operand) is None for operand in op.operands):
        return None
    original_operands = list(op.operands)
    for index, operand in enumerate(original_operands):
        source = get_ranked_cast_source(operand)
        if source is not None and index != excluded_index:
            op.set_operand(index, source)
    if op.operands == original_operands:
        return None
    try:
        check_signature(op)
    except DiagnosticError:
        op.set_operands(original_operands)
        return None
    return IN_PLACE
