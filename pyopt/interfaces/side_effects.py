"""The memory effects of ops."""

from typing import Final

from pyopt.ir.fields import SINGLE
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value

READ: Final = 1
WRITE: Final = 2
ALLOCATE: Final = 4
FREE: Final = 8


class Effect:
    """`kinds` combines READ, WRITE, ALLOCATE and FREE.

    Without a `value`, the effect may apply to any memory.
    """

    __slots__ = ("kinds", "value")

    def __init__(self, kinds: int, value: Value | None = None) -> None:
        self.kinds = kinds
        self.value = value


def get_effects(op: Operation) -> list[Effect] | None:
    """Return the effects of `op`, excluding those of its nested ops, or None if they are unknown."""
    kind = op.kind
    if kind.effects is not None:
        return kind.effects(kind.get_view(op))
    if kind.effect_fields:
        return [Effect(field.effect, value) for field in kind.effect_fields for value in field.get_values(op)]
    return [] if kind.traits & (Trait.NO_MEMORY_EFFECT | Trait.RECURSIVE_EFFECTS) else None


def get_recursive_effects(op: Operation) -> list[Effect] | None:
    """Return the effects of `op` and its nested ops, or None if any are unknown."""
    effects = get_effects(op)
    if effects is None or not op.kind.traits & Trait.RECURSIVE_EFFECTS:
        return effects
    for region in op.regions:
        for block in region.blocks:
            for nested in block.list_ops():
                inner = get_recursive_effects(nested)
                if inner is None:
                    return None
                effects += inner
    return effects


def get_effect_kinds(op: Operation, cache: dict[Operation, int]) -> int:
    """Return the union of the kinds of `get_recursive_effects(op)`, or every kind if they are unknown.

    `cache` holds the results for ops with regions, so that a deep nest is traversed only once.
    """
    kind = op.kind
    if kind.traits & Trait.NO_MEMORY_EFFECT and not op.regions:
        return 0
    if op in cache:
        return cache[op]
    kinds = 0
    if kind.effect_fields and kind.effects is None:
        for field in kind.effect_fields:
            if field.arity == SINGLE or field.get_values(op):
                kinds |= field.effect
    else:
        effects = get_effects(op)
        if effects is None:
            return READ | WRITE | ALLOCATE | FREE
        for effect in effects:
            kinds |= effect.kinds
    if kind.traits & Trait.RECURSIVE_EFFECTS:
        for region in op.regions:
            for block in region.blocks:
                nested = block.first
                while nested is not None:
                    kinds |= get_effect_kinds(nested, cache)
                    nested = nested.next
        cache[op] = kinds
    return kinds


def _has_only_effects(op: Operation, allowed: int, non_removable: set[Operation] | None) -> bool:
    """Return whether every effect of `op` is in `allowed`, where ALLOCATE permits any effect on a newly
    allocated result.
    """
    kind = op.kind
    if not kind.traits & Trait.NO_MEMORY_EFFECT:
        for field in kind.effect_fields:  # stores are common, and need no list of effects
            if field.effect == WRITE and field.arity == SINGLE and kind.effects is None:
                return False
        effects = get_effects(op)
        if effects is None:
            return False
        for effect in effects:
            value = effect.value
            is_allocated_result = (
                effect.kinds & allowed & ALLOCATE and value is not None and value.defining_op is op
            )
            if not is_allocated_result and effect.kinds & ~(allowed & ~ALLOCATE):
                return False
    if kind.traits & Trait.RECURSIVE_EFFECTS:
        if non_removable is not None and op in non_removable:
            return False
        for region in op.regions:
            for block in region.blocks:
                nested = block.last  # stores tend to come last, which ends the search early
                while nested is not None:
                    if not _has_only_effects(nested, allowed, non_removable):
                        if non_removable is not None:
                            non_removable.add(op)
                        return False
                    nested = nested.previous
    return True


def is_memory_effect_free(op: Operation) -> bool:
    return _has_only_effects(op, 0, None)


def would_be_trivially_dead(op: Operation, non_removable: set[Operation] | None = None) -> bool:
    """Return whether `op` could be erased if its results had no uses.

    `non_removable` caches the ops with a nested side effect, so that a deep nest is traversed only once.
    """
    return not op.kind.traits & (Trait.TERMINATOR | Trait.SYMBOL) and _has_only_effects(
        op, READ | ALLOCATE, non_removable
    )


def is_trivially_dead(op: Operation, non_removable: set[Operation] | None = None) -> bool:
    return not op.is_used and would_be_trivially_dead(op, non_removable)


def has_effect_on(op: Operation, kinds: int, value: Value | None) -> bool:
    """Return whether `op` declares an effect of one of `kinds` on `value`. None stands for any value."""
    return any(
        effect.kinds & kinds and (value is None or effect.value is value) for effect in get_effects(op) or []
    )


def is_allocation(value: Value) -> bool:
    """Return whether the op that defines `value` allocates it, on the heap or on the stack."""
    op = value.defining_op
    return op is not None and has_effect_on(op, ALLOCATE, value)
