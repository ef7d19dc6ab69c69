"""The parts of an op, declared on its view: they name a part, constrain it and read it."""

from collections.abc import Sequence
from typing import Any, Final, Self

from pyopt.ir.attributes import DenseArrayAttr, get_segment_sizes_attr
from pyopt.ir.base import Attribute
from pyopt.ir.constraints import ANY_TYPE, AttrConstraint, TypeConstraint
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.values import Result, Value
from pyopt.support.native import Generic, TypeVar, mypyc_attr

A = TypeVar("A", bound=Attribute, covariant=True)

SEGMENT_SIZES: Final = "operandSegmentSizes"

SINGLE: Final = 0
OPTIONAL: Final = 1
VARIADIC: Final = 2


@mypyc_attr(allow_interpreted_subclasses=True)
class OpViewBase:
    """The base of every view, and the part of it that mypyc compiles."""

    __slots__ = ("op",)

    def __init__(self, op: Operation) -> None:
        self.op = op

    @classmethod
    def match(cls, op: Operation | None) -> Self | None:
        """Return a view of `op` if its view class is `cls` or a subclass, otherwise None."""
        if op is None or cls not in op.kind.view_classes:
            return None
        view: Any = op.kind.get_view(op)
        return view  # type: ignore[no-any-return]

    @classmethod
    def defining(cls, value: Value) -> Self | None:
        """As `match`, for the op that defines `value`."""
        return cls.match(value.defining_op)


@mypyc_attr(allow_interpreted_subclasses=True)
class Field:
    """A part of an op. `index` counts the view's fields of the same category; `arity` is SINGLE, OPTIONAL or
    VARIADIC.
    """

    __slots__ = ("arity", "index", "name")

    def __init__(self, arity: int) -> None:
        self.arity = arity
        self.name = ""
        self.index = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class ValueField(Field):
    """A group of operands or of results. `effect` is what the op does to their memory."""

    __slots__ = ("constraint", "effect", "is_fixed")

    def __init__(self, arity: int, constraint: TypeConstraint, effect: int) -> None:
        super().__init__(arity)
        self.constraint = constraint
        self.effect = effect
        self.is_fixed = False  # whether it is the one value at `index`, whatever the op

    def get_span(self, op: Operation) -> tuple[int, int]:
        """Return the start and stop indices of the group among the operands or results of `op`."""
        raise NotImplementedError

    def get_values(self, op: Operation) -> list[Value]:
        raise NotImplementedError

    def get_first_value(self, op: Operation) -> Value:
        """Return the first value of the group, which must not be empty."""
        raise NotImplementedError

    def _get_same_size_span[V: ValueField](self, fields: list[V], total: int) -> tuple[int, int]:
        """Return the span when all variadic groups have the same size."""
        if len(fields) == 1:
            return 0, 1 if self.arity == SINGLE else total
        before = groups = 0
        for field in fields:
            if field.arity != SINGLE:
                groups += 1
                if field.index < self.index:
                    before += 1
        size = (total - len(fields) + groups) // groups if groups else 1
        start = self.index - before + before * size
        return start, start + (1 if self.arity == SINGLE else size)


class OperandField(ValueField):
    __slots__ = ()

    def get_span(self, op: Operation) -> tuple[int, int]:
        if self.is_fixed:
            return self.index, self.index + 1
        kind = op.kind
        if not kind.is_segmented:
            return self._get_same_size_span(kind.schema.operands, len(op.operands))
        sizes = _get_segment_sizes(op)
        start = 0
        for index in range(self.index):
            start += sizes[index]
        return start, start + sizes[self.index]

    def get_values(self, op: Operation) -> list[Value]:
        start, stop = self.get_span(op)
        return op.operands[start:stop]

    def get_first_value(self, op: Operation) -> Value:
        return op.operands[self.index if self.is_fixed else self.get_span(op)[0]]

    def assign(self, op: Operation, values: Sequence[Value]) -> None:
        """Replace the group by `values`, and update `operandSegmentSizes`."""
        start, stop = self.get_span(op)
        op.set_operands([*op.operands[:start], *values, *op.operands[stop:]])
        if op.kind.is_segmented:
            sizes = list(_get_segment_sizes(op))
            sizes[self.index] = len(values)
            op.set_attr(SEGMENT_SIZES, get_segment_sizes_attr(sizes))


def _get_segment_sizes(op: Operation) -> tuple[int, ...]:
    sizes = op.attrs.find(SEGMENT_SIZES)
    assert isinstance(sizes, DenseArrayAttr)
    return sizes.values


class Operand(OperandField):
    __slots__ = ()

    def __init__(self, constraint: TypeConstraint = ANY_TYPE, effect: int = 0) -> None:
        super().__init__(SINGLE, constraint, effect)

    def __get__(self, view: OpViewBase, owner: object) -> Value:
        return self.get_first_value(view.op)


class OptionalOperand(OperandField):
    __slots__ = ()

    def __init__(self, constraint: TypeConstraint = ANY_TYPE, effect: int = 0) -> None:
        super().__init__(OPTIONAL, constraint, effect)

    def __get__(self, view: OpViewBase, owner: object) -> Value | None:
        values = self.get_values(view.op)
        return values[0] if values else None


class Operands(OperandField):
    __slots__ = ()

    def __init__(self, constraint: TypeConstraint = ANY_TYPE, effect: int = 0) -> None:
        super().__init__(VARIADIC, constraint, effect)

    def __get__(self, view: OpViewBase, owner: object) -> list[Value]:
        return self.get_values(view.op)


@mypyc_attr(allow_interpreted_subclasses=True)
class OutputField(ValueField):
    __slots__ = ()

    def get_span(self, op: Operation) -> tuple[int, int]:
        if self.is_fixed:
            return self.index, self.index + 1
        return self._get_same_size_span(op.kind.schema.results, len(op.results))

    def get_values(self, op: Operation) -> list[Value]:
        start, stop = self.get_span(op)
        values: list[Any] = op.results[start:stop]
        return values

    def get_first_value(self, op: Operation) -> Result:
        position = self.index if self.is_fixed else self.get_span(op)[0]
        return op.results[position] if position else op.result


class Output(OutputField):
    __slots__ = ()

    def __init__(self, constraint: TypeConstraint = ANY_TYPE, effect: int = 0) -> None:
        super().__init__(SINGLE, constraint, effect)

    def __get__(self, view: OpViewBase, owner: object) -> Result:
        return self.get_first_value(view.op)


@mypyc_attr(allow_interpreted_subclasses=True)
class OptionalOutput(OutputField):
    __slots__ = ()

    def __init__(self, constraint: TypeConstraint = ANY_TYPE, effect: int = 0) -> None:
        super().__init__(OPTIONAL, constraint, effect)

    def __get__(self, view: OpViewBase, owner: object) -> Value | None:
        values = self.get_values(view.op)
        return values[0] if values else None


@mypyc_attr(allow_interpreted_subclasses=True)
class Outputs(OutputField):
    __slots__ = ()

    def __init__(self, constraint: TypeConstraint = ANY_TYPE, effect: int = 0) -> None:
        super().__init__(VARIADIC, constraint, effect)

    def __get__(self, view: OpViewBase, owner: object) -> list[Value]:
        return self.get_values(view.op)


class PropField(Field):
    """An inherent attribute. `key` is its name in the IR, by default the field's own."""

    __slots__ = ("constraint", "default", "key", "last_keys", "last_position")

    def __init__(
        self, arity: int, constraint: AttrConstraint[Attribute], key: str, default: Attribute | None
    ) -> None:
        super().__init__(arity)
        self.constraint = constraint
        self.key = key
        self.default = default
        self.last_keys = EMPTY.keys  # the ops of one kind tend to have the same attribute names
        self.last_position = -1

    def read(self, op: Operation) -> Any:
        attrs = op.attrs
        if attrs.keys is not self.last_keys:
            self.last_keys, self.last_position = attrs.keys, attrs.keys.positions.get(self.key, -1)
        return self.default if self.last_position < 0 else attrs.values[self.last_position]


class Prop(PropField, Generic[A]):
    """An attribute that always has a value.

    A `default` is stored in each new op, so that the generic form shows it, unless `implicit` is set.
    """

    __slots__ = ()

    def __init__(
        self, constraint: AttrConstraint[A], key: str = "", default: A | None = None, implicit: bool = False
    ) -> None:
        super().__init__(OPTIONAL if implicit else SINGLE, constraint, key, default)

    def __get__(self, view: OpViewBase, owner: object) -> A:
        attr: A = self.read(view.op)
        return attr


class OptionalProp(PropField, Generic[A]):
    __slots__ = ()

    def __init__(self, constraint: AttrConstraint[A], key: str = "") -> None:
        super().__init__(OPTIONAL, constraint, key, None)

    def __get__(self, view: OpViewBase, owner: object) -> A | None:
        attr: A | None = self.read(view.op)
        return attr


class RegionField(Field):
    """`blocks` is how many blocks the region must have, and `max_blocks` how many it may."""

    __slots__ = ("blocks", "key", "max_blocks")

    def __init__(self, arity: int, blocks: int | None, max_blocks: int | None, key: str) -> None:
        super().__init__(arity)
        self.blocks = blocks
        self.max_blocks = max_blocks
        self.key = key  # its name in messages, by default the field's own


class RegionDef(RegionField):
    __slots__ = ()

    def __init__(self, blocks: int | None = None, max_blocks: int | None = None, key: str = "") -> None:
        super().__init__(SINGLE, blocks, max_blocks, key)

    def __get__(self, view: OpViewBase, owner: object) -> Region:
        return view.op.regions[self.index]


class VariadicRegion(RegionField):
    """Any number of trailing regions."""

    __slots__ = ()

    def __init__(self, blocks: int | None = None, max_blocks: int | None = None, key: str = "") -> None:
        super().__init__(VARIADIC, blocks, max_blocks, key)

    def __get__(self, view: OpViewBase, owner: object) -> list[Region]:
        return view.op.regions[self.index :]


class SuccessorField(Field):
    __slots__ = ()


class Successor(SuccessorField):
    __slots__ = ()

    def __init__(self) -> None:
        super().__init__(SINGLE)

    def __get__(self, view: OpViewBase, owner: object) -> Block:
        return view.op.successors[self.index]


class Successors(SuccessorField):
    """Any number of trailing successors."""

    __slots__ = ()

    def __init__(self) -> None:
        super().__init__(VARIADIC)

    def __get__(self, view: OpViewBase, owner: object) -> list[Block]:
        return view.op.successors[self.index :]


class OpSchema:
    """The fields of a view, by name and by category."""

    __slots__ = ("fields", "operands", "props", "regions", "required", "results", "successors")

    def __init__(self, fields: dict[str, Field]) -> None:
        self.fields = fields
        declared = list(fields.values())
        self.operands = [field for field in declared if isinstance(field, OperandField)]
        self.results = [field for field in declared if isinstance(field, OutputField)]
        self.props = [field for field in declared if isinstance(field, PropField)]
        self.regions = [field for field in declared if isinstance(field, RegionField)]
        self.successors = [field for field in declared if isinstance(field, SuccessorField)]
        for name, field in fields.items():
            field.name = name
        for prop in self.props:
            prop.key = prop.key or prop.name
        self.required = sorted([p.key for p in self.props if p.arity == SINGLE and p.default is None])
        for region in self.regions:
            region.key = region.key or region.name
        _assign_field_indices(self.operands)
        _assign_field_indices(self.results)
        _assign_field_indices(self.regions)
        _assign_field_indices(self.successors)

    def get_value_field(self, name: str) -> ValueField:
        field = self.fields[name]
        assert isinstance(field, ValueField), f"'{name}' names no operands or results"
        return field


def _assign_field_indices(fields: Sequence[Field]) -> None:
    is_fixed = True
    for index, field in enumerate(fields):
        is_fixed = is_fixed and field.arity == SINGLE
        if field.index not in (-1, index):
            raise TypeError(f"field '{field.name}' is inherited at another position than its own")
        if isinstance(field, ValueField):
            field.is_fixed = is_fixed and (field.index == -1 or field.is_fixed)
        field.index = index
