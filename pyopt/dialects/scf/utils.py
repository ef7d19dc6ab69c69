"""Helpers that several scf patterns and transforms share."""

from collections.abc import Sequence

from pyopt.dialects.scf.build import build_yield
from pyopt.ir.base import Type
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.operation import Block, Operation
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter


def has_only_terminator(block: Block | None) -> bool:
    """Whether the block is absent, or holds nothing but its terminator."""
    return block is None or block.first is block.last


def replace_by_body(rw: Rewriter, view: View, block: Block, arguments: Sequence[Value] = ()) -> None:
    """Replace the op of `view` by the contents of its `block`."""
    terminator = block.terminator
    rw.inline_block(block, arguments)
    rw.replace(view, terminator.operands)
    rw.erase(terminator)


def rebuild_with_result_types(
    rw: Rewriter, op: Operation, result_types: Sequence[Type], attrs: DictionaryAttr
) -> Operation:
    """Build an op with the kind and operands of `op`, and move the blocks of `op` into it."""
    return rw.create(
        op.kind, op.operands, result_types, attrs, [rw.take_region(region) for region in op.regions]
    )


def replace_yield(rw: Rewriter, block: Block, values: Sequence[Value]) -> None:
    terminator = block.terminator
    with rw.at(terminator):
        build_yield(rw, values)
    rw.erase(terminator)


def replace_arguments(rw: Rewriter, block: Block, replacements: dict[Value, Value]) -> None:
    """Drop some of a block's arguments, giving their users other values."""
    for argument, value in replacements.items():
        rw.replace_uses(argument, value)
    rw.erase_arguments(block, replacements)


def get_tensor_cast_source(value: Value) -> Value | None:
    """Return the source of the `tensor.cast` that defines `value`, if the cast only erases static sizes."""
    if not isinstance(value, Result) or value.op.name != "tensor.cast":
        return None
    from pyopt.dialects.tensor.casts import get_foldable_cast_source

    return get_foldable_cast_source(value)
