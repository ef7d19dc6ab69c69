"""The rewriter of a conversion that applies each replacement at once, as `allow-pattern-rollback=0` does."""

from collections.abc import Sequence

from pyopt.ir.operation import Block, Operation
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_mapping import CastChainMapping
from pyopt.rewrite.conversion_rewriter import ConversionRewriter
from pyopt.rewrite.rewriter import Rewriter, get_operation
from pyopt.rewrite.type_converter import TypeConverter


class ImmediateConversionRewriter(ConversionRewriter[TypeConverter]):
    """Users of a replaced value see its replacement at once, through a cast if the type differs.

    Each use of an unconverted value gets a cast of its own.
    """

    def __init__(self, outer: Rewriter, converter: TypeConverter) -> None:
        super().__init__(outer, converter)
        self.outer = outer
        self.casts = CastChainMapping()
        self.mapping = self.casts

    def _redirect_uses(self, old: Value, new: Sequence[Value]) -> None:
        if not old.is_used:
            return
        if not new:
            replacement = self.casts.materialize_dropped(old)
        elif len(new) == 1 and new[0].type is old.type:
            replacement = new[0]
        else:
            replacement = self.casts.materialize_replacement(list(new), old)
        self.outer.replace_uses(old, replacement, replacement.defining_op)

    def replace_uses_with_multiple(self, old: Value, new: Sequence[Value]) -> None:
        self._redirect_uses(old, new)

    def _replace_results(self, op: Operation, values: list[Value]) -> None:
        self.replace_with_multiple(op, [[value] for value in values])

    def replace_with_multiple(self, op: Operation | View, groups: Sequence[Sequence[Value]]) -> None:
        old = get_operation(op)
        for result, group in zip(old.results, groups, strict=True):
            self._redirect_uses(result, group)
        self._defer_erasure(old)
        self.erase_unchecked(old)

    def erase_block(self, block: Block) -> None:
        super().erase_block(block)
        self.outer.erase_block(block)

    def commit(self, rw: Rewriter) -> None:
        rw.changed = rw.changed or self.changed
