"""Value numbering of the bodies of linalg ops.

Equivalent expressions get the same number: the operands of a commutative op may be in either order, and a
constant may be defined inside or outside the body.
"""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.linalg.region_builders import RegionTemplate
from pyopt.interfaces.side_effects import would_be_trivially_dead
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.support.lifetime import register_cache

OPAQUE: Final = -1
"""The number of a body that does more than yield one expression of its arguments."""

# These flags only permit additional results, so an op without them may replace one with them.
_OPTIMIZATION_FLAGS: Final = ("fastmath", "overflowFlags")
_EXTRA_COMMUTATIVE_OPS: Final = ("complex.add", "complex.mul")

_NUMBERS: Final[dict[tuple[object, ...], int]] = {}
_SEMANTIC_ATTRS_CACHE: Final[dict[tuple[OpDef[View], DictionaryAttr], DictionaryAttr]] = register_cache({})
_TEMPLATE_NUMBERS: Final[dict[tuple[RegionTemplate, tuple[int, ...]], int]] = {}


def _intern_key(key: tuple[object, ...]) -> int:
    return _NUMBERS.setdefault(key, len(_NUMBERS))


def _get_semantic_attrs(op: Operation) -> DictionaryAttr:
    key = (op.kind, op.attrs)
    if key not in _SEMANTIC_ATTRS_CACHE:
        _SEMANTIC_ATTRS_CACHE[key] = op.attrs.exclude([*_OPTIMIZATION_FLAGS, *op.discardable_attrs.names])
    return _SEMANTIC_ATTRS_CACHE[key]


def _get_value_number(value: Value, value_numbers: dict[Value, int]) -> int:
    number = value_numbers.get(value)
    if number is not None:
        return number
    constant = value.constant
    return OPAQUE if constant is None else _intern_key((constant, value.type))


def compute_body_number(block: Block, order: Sequence[int] = ()) -> int:
    """Return the value number of what `block` yields.

    With `order`, argument `i` is numbered as `order[i]`.
    """
    value_numbers: dict[Value, int] = {}
    for arg in block.args:
        value_numbers[arg] = _intern_key((order[arg.index] if order else arg.index, arg.type))
    *ops, terminator = block.list_ops()
    for op in ops:
        kind = op.kind
        if not kind.traits & Trait.NO_MEMORY_EFFECT and not would_be_trivially_dead(op):
            return OPAQUE
        operands = [_get_value_number(operand, value_numbers) for operand in op.operands]
        if len(op.results) == 1 and not (op.regions or kind.traits & Trait.CONSTANT or OPAQUE in operands):
            if kind.traits & Trait.COMMUTATIVE or kind.name in _EXTRA_COMMUTATIVE_OPS:
                operands.sort()
            value_numbers[op.results[0]] = _intern_key(
                (kind, _get_semantic_attrs(op), op.results[0].type, *operands)
            )
    return (
        _get_value_number(terminator.operands[0], value_numbers) if len(terminator.operands) == 1 else OPAQUE
    )


def compute_template_number(template: RegionTemplate, order: tuple[int, ...]) -> int:
    """Return `compute_body_number` for the body of a named op."""
    key = (template, order)
    if key not in _TEMPLATE_NUMBERS:
        _TEMPLATE_NUMBERS[key] = compute_body_number(template.create_region().entry, order)
    return _TEMPLATE_NUMBERS[key]
