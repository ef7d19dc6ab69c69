"""Conversion patterns, and the adaptors through which they read their converted operands."""

from collections.abc import Callable, Sequence
from typing import Any

from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_rewriter import ConversionRewriter
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.type_converter import TypeConverter
from pyopt.support.native import Generic, TypeVar

C = TypeVar("C", bound=TypeConverter, default=TypeConverter)

type ConversionFunction = Callable[[Any, Any, Any], bool]


class OneToNAdaptor:
    """The converted values of each operand of an op: `adaptor[op.source]` is a list."""

    __slots__ = ("_by_operand", "groups")

    def __init__(self, operands: list[Value], groups: list[list[Value]]) -> None:
        self.groups = groups
        self._by_operand = dict(zip(operands, groups))

    def __getitem__(self, operand: Value) -> list[Value]:
        return list(self._by_operand[operand])

    def flatten(self, operands: Sequence[Value]) -> list[Value]:
        """Return the concatenated converted values of `operands`."""
        return [value for operand in operands for value in self._by_operand[operand]]


class ConversionPattern:
    """A function `(op, adaptor, rw)` that returns whether it converted `op`."""

    __slots__ = ("benefit", "convert_operands", "is_one_to_n", "name", "rewrite")

    def __init__(
        self, name: str, rewrite: ConversionFunction, benefit: int, is_one_to_n: bool, convert_operands: bool
    ) -> None:
        self.name = name
        self.rewrite = rewrite
        self.benefit = benefit
        self.is_one_to_n = is_one_to_n
        self.convert_operands = convert_operands

    def apply(self, op: Operation, rw: ConversionRewriter[Any]) -> bool:
        """Build the adaptor of `op`, which may insert casts, and call the pattern."""
        try:
            return self._apply_one_to_n(op, rw) if self.is_one_to_n else self._apply_one_to_one(op, rw)
        except MatchFailure as failure:
            return rw.notify_match_failure(op, str(failure))

    def _remap_operand(self, operand: Value, rw: ConversionRewriter[Any]) -> list[Value]:
        if not self.convert_operands:
            return rw.mapping.lookup_latest(operand, True)
        group = rw.get_remapped_values(operand)
        if group is None:
            raise MatchFailure(f"operand type '{operand.type}' is unconvertible")
        return group

    def _apply_one_to_n(self, op: Operation, rw: ConversionRewriter[Any]) -> bool:
        groups = [self._remap_operand(operand, rw) for operand in op.operands]
        return self.rewrite(op.kind.get_view(op), OneToNAdaptor(op.operands, groups), rw)

    def _apply_one_to_one(self, op: Operation, rw: ConversionRewriter[Any]) -> bool:
        operands: list[Value] = []
        for operand in op.operands:
            group = self._remap_operand(operand, rw)
            if len(group) != 1:
                return rw.notify_match_failure(op, f"pattern '{self.name}' does not support 1:N conversion")
            operands.append(group[0])
        view = op.kind.get_view(op)
        return self.rewrite(view, view if operands == op.operands else _create_adaptor(op, operands), rw)


def _create_adaptor(op: Operation, operands: list[Value]) -> Any:
    """Return a read-only view of `op` with `operands` in place of its own. It is not a user of them."""
    adapted = Operation(op.kind, op.loc, [], [], op.attrs)
    adapted.operands, adapted.first_result = operands, op.first_result
    adapted.regions, adapted.successors, adapted.parent = op.regions, op.successors, op.parent
    return op.kind.view_class(adapted)


class ConversionPatternSet(Generic[C]):
    """Conversion patterns by root op. `C` is the class of `rw.converter`.

    A pattern checks, then rewrites: once it has edited existing IR, it must return True. The ops that it
    created before returning False, or raising MatchFailure, are erased.
    """

    def __init__(self) -> None:
        self.by_name: dict[str, list[ConversionPattern]] = {}

    def on[V: View](
        self, *kinds: OpDef[V] | str, benefit: int = 1, convert_operands: bool = True
    ) -> Callable[
        [Callable[[V, V, ConversionRewriter[C]], bool]], Callable[[V, V, ConversionRewriter[C]], bool]
    ]:
        """Register `(op, adaptor, rw)`, where `adaptor` is a view of the op with converted operands.

        Without `convert_operands`, the adaptor has the latest replacement of each operand, of any type.
        """
        return self._create_decorator(kinds, benefit, False, convert_operands)

    def on_one_to_n[V: View](
        self, *kinds: OpDef[V] | str, benefit: int = 1
    ) -> Callable[
        [Callable[[V, OneToNAdaptor, ConversionRewriter[C]], bool]],
        Callable[[V, OneToNAdaptor, ConversionRewriter[C]], bool],
    ]:
        """Register `(op, adaptor, rw)` for ops whose operands may convert to any number of values."""
        return self._create_decorator(kinds, benefit, True, True)

    def _create_decorator(
        self, kinds: Sequence[OpDef[View] | str], benefit: int, is_one_to_n: bool, convert_operands: bool
    ) -> Callable[[ConversionFunction], ConversionFunction]:
        def register(rewrite: ConversionFunction) -> ConversionFunction:
            pattern = ConversionPattern(rewrite.__name__, rewrite, benefit, is_one_to_n, convert_operands)
            for kind in kinds:
                self.by_name.setdefault(kind if isinstance(kind, str) else kind.name, []).append(pattern)
            return rewrite

        return register


type AnyPatternSet = ConversionPatternSet[Any] | PatternSet
"""A conversion also applies ordinary patterns, which see only the original operands."""
