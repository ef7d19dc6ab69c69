"""The pending value replacements of a dialect conversion, and the casts between their types."""

from pyopt.ir.base import Type
from pyopt.ir.dominance import DominanceInfo
from pyopt.ir.locations import Location
from pyopt.ir.operation import Block, Operation
from pyopt.ir.values import Value, get_types
from pyopt.rewrite.unrealized_casts import create_unrealized_cast


class Materialization:
    """A cast that the conversion inserted.

    A target materialization has the `original_type` of the value that it converts; a source
    materialization has None. One without inputs stands for a value that was dropped.
    """

    __slots__ = ("cast", "inputs", "original_type")

    def __init__(self, cast: Operation, inputs: list[Value], original_type: Type | None) -> None:
        self.cast = cast
        self.inputs = inputs
        self.original_type = original_type


class ConversionMapping:
    """Maps values to their replacements, and replacements to their casts, so that lookups follow chains."""

    __slots__ = ("_by_group", "_by_value", "_type_casts", "materializations", "replacement_values")

    def __init__(self) -> None:
        self._by_value: dict[Value, list[Value]] = {}
        self._by_group: dict[tuple[Value, ...], list[Value]] = {}
        self._type_casts: set[Value] = set()  # the first result of each materialization that has inputs
        self.replacement_values: set[Value] = set()
        self.materializations: list[Materialization] = []

    def map_value(self, old: Value, new: list[Value]) -> None:
        self._by_value[old] = new
        for value in new:
            self.replacement_values.add(value)

    def is_mapped(self, value: Value) -> bool:
        return value in self._by_value

    def _get_next(self, values: list[Value]) -> list[Value] | None:
        """Return the successor of `values` in its chain, or None at the end."""
        if len(values) == 1:
            return self._by_value.get(values[0])
        if not any(value in self._by_value for value in values):
            return self._by_group.get(tuple(values))
        return [new for value in values for new in self._by_value.get(value, [value])]

    def lookup_with_types(self, value: Value, types: list[Type]) -> list[Value] | None:
        """Return the last values in the chain of `value` that have `types`, if any do."""
        found = None
        current: list[Value] | None = [value]
        while current is not None:
            if _have_types(current, types):
                found = current
            current = self._get_next(current)
        return found

    def lookup_latest(self, value: Value, skip_casts: bool) -> list[Value]:
        """Return the last values in the chain of `value`; with `skip_casts`, the last that are no cast."""
        found = [value]
        current = self._get_next(found)
        while current is not None:
            if not (skip_casts and current[0] in self._type_casts):
                found = current
            current = self._get_next(current)
        return found

    def materialize(
        self, inputs: list[Value], types: list[Type], loc: Location, original_type: Type | None
    ) -> list[Value]:
        """Cast `inputs` to `types` directly after their definition, and map them to the results."""
        results = self._insert_cast(inputs, types, loc, original_type)
        self._type_casts.add(results[0])
        return results

    def _insert_cast(
        self, inputs: list[Value], types: list[Type], loc: Location, original_type: Type | None
    ) -> list[Value]:
        cast = create_unrealized_cast(loc, inputs, types)
        _insert_after_definitions(cast, inputs)
        self.materializations.append(Materialization(cast, inputs, original_type))
        results = cast.result_values
        self._link_cast(inputs, results)
        return results

    def _link_cast(self, inputs: list[Value], results: list[Value]) -> None:
        if len(inputs) == 1:
            self._by_value[inputs[0]] = results
        else:
            self._by_group[tuple(inputs)] = results

    def materialize_dropped(self, value: Value) -> Value:
        """Return a placeholder for `value`, which has no replacement: a cast without inputs."""
        cast = create_unrealized_cast(value.location, [], [value.type])
        _insert_after_definitions(cast, [value])
        self.materializations.append(Materialization(cast, [], None))
        return cast.result

    def discard_materializations(self, kept_count: int) -> None:
        """Erase all materializations but the first `kept_count`."""
        while len(self.materializations) > kept_count:
            discarded = self.materializations.pop()
            discarded.cast.erase()
            if len(discarded.inputs) == 1:
                self._by_value.pop(discarded.inputs[0], None)
            else:
                self._by_group.pop(tuple(discarded.inputs), None)


class CastChainMapping(ConversionMapping):
    """The mapping when replacements are immediate: a chain leads from the results of a cast to its inputs."""

    __slots__ = ("_cast_results",)

    def __init__(self) -> None:
        super().__init__()
        self._cast_results: set[Value] = set()

    def _link_cast(self, inputs: list[Value], results: list[Value]) -> None:
        self._cast_results.add(results[0])

    def _get_next(self, values: list[Value]) -> list[Value] | None:
        cast = values[0].defining_op if values[0] in self._cast_results else None
        return list(cast.operands) if cast is not None and cast.result_values == values else None

    def materialize_replacement(self, inputs: list[Value], old: Value) -> Value:
        """Cast `inputs`, which replace `old`, to the type of `old`."""
        return self._insert_cast(inputs, [old.type], old.location, None)[0]


def _have_types(values: list[Value], types: list[Type]) -> bool:
    if len(values) == 1:
        return len(types) == 1 and values[0].type is types[0]
    return get_types(values) == types


def _insert_after_definitions(op: Operation, values: list[Value]) -> None:
    """Insert `op` at the first point at which all of `values` are defined."""
    last = values[0]
    for value in values[1:]:
        if _is_defined_after(value, last):
            last = value
    block, producer = _get_block(last), last.defining_op
    block.insert(op, block.first if producer is None else producer.next)


def _is_defined_after(value: Value, other: Value) -> bool:
    """Compare two values of which one dominates the other."""
    block, producer = _get_block(value), value.defining_op
    if block is other.parent_block:
        other_producer = other.defining_op
        return producer is not None and (other_producer is None or other_producer.is_before(producer))
    anchor = block.first if producer is None else producer
    return anchor is not None and DominanceInfo().properly_dominates(other, anchor)


def _get_block(value: Value) -> Block:
    block = value.parent_block
    assert block is not None, "a replacement value belongs to a detached op"
    return block
