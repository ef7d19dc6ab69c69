"""Relations among an op's types. The verifier checks them, and formats infer omitted types from them."""

from collections.abc import Callable
from typing import Any

from pyopt.ir.base import Type
from pyopt.ir.fields import PropField
from pyopt.ir.operation import Operation


def get_field_types(op: Operation, name: str) -> list[Type]:
    """Return the types of the operands, results or typed attribute in the field `name` of `op`."""
    layout = op.kind.schema
    field = layout.fields[name]
    if isinstance(field, PropField):
        attr = op.attrs.find(field.key)
        type = None if attr is None else attr.get_value_type()
        return [] if type is None else [type]
    return [value.type for value in layout.get_value_field(name).get_values(op)]


class Rule:
    """A broken rule reports "failed to verify that `message`"."""

    __slots__ = ("message",)

    def __init__(self, message: str) -> None:
        self.message = message

    def is_satisfied_by(self, op: Operation) -> bool:
        raise NotImplementedError


class SameType(Rule):
    """The named operands, results and typed attributes all have one type."""

    __slots__ = ("names",)

    def __init__(self, *names: str, message: str = "") -> None:
        super().__init__(message or f"all of {{{', '.join(names)}}} have same type")
        self.names = list(names)

    def is_satisfied_by(self, op: Operation) -> bool:
        return len({type for name in self.names for type in get_field_types(op, name)}) <= 1


class TypesMatchWith(Rule):
    """The type of `target` is `derive(type of source)`.

    `derive` is only given a type that meets the source's constraint. For a variadic target it may
    return a list. An absent optional source or target satisfies the rule.
    """

    __slots__ = ("derive", "source", "target")

    def __init__(self, target: str, source: str, derive: Callable[[Any], Any], message: str) -> None:
        super().__init__(message)
        self.target = target
        self.source = source
        self.derive = derive

    def is_satisfied_by(self, op: Operation) -> bool:
        sources = get_field_types(op, self.source)
        if not sources:
            return True
        expected = self.derive(sources[0])
        actual = get_field_types(op, self.target)
        return actual == expected if isinstance(expected, list) else all(type is expected for type in actual)


class OpPredicate(Rule):
    """Any predicate on the op's view that looks only at types and attributes."""

    __slots__ = ("predicate",)

    def __init__(self, message: str, predicate: Callable[[Any], bool]) -> None:
        super().__init__(message)
        self.predicate = predicate

    def is_satisfied_by(self, op: Operation) -> bool:
        return self.predicate(op.kind.get_view(op))
