"""SSA values, and their uses."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from pyopt.ir.base import Attribute, Type
from pyopt.ir.locations import UNKNOWN, Location
from pyopt.ir.traits import Trait

if TYPE_CHECKING:
    from pyopt.ir.opdef import OpDef
    from pyopt.ir.operation import Block, Operation
    from pyopt.ir.view import View


class Use:
    """Operand `index` of `owner`: a link in the list of a value's uses, newest first."""

    __slots__ = ("index", "next", "owner", "previous", "sibling")

    def __init__(self, owner: Operation, index: int, sibling: Use | None) -> None:
        self.owner = owner
        self.index = index
        self.sibling = sibling  # the use that is the owner's previous operand
        self.previous: Use | None = None
        self.next: Use | None = None

    @property
    def value(self) -> Value:
        return self.owner.operands[self.index]

    def set(self, value: Value) -> None:
        self.unlink(self.owner.operands[self.index])
        self.owner.operands[self.index] = value
        self.link(value)

    def link(self, value: Value) -> None:
        first = value.first_use
        self.previous = None
        self.next = first
        if first is not None:
            first.previous = self
        value.first_use = self

    def unlink(self, value: Value) -> None:
        previous, following = self.previous, self.next
        if previous is None:
            value.first_use = following
        else:
            previous.next = following
        if following is not None:
            following.previous = previous
        self.previous = self.next = None


class Value:
    """An SSA value: a `Result` or a `BlockArgument`."""

    __slots__ = ("first_use", "hint", "name", "type")

    def __init__(self, type: Type) -> None:
        self.type = type
        self.first_use: Use | None = None
        self.name = "<<UNKNOWN SSA VALUE>>"  # such as "%0"; the printer assigns it before it prints
        self.hint = ""  # the name that the input gave it, if the reader was asked to keep names

    @property
    def defining_op(self) -> Operation | None:
        return None

    @property
    def parent_block(self) -> Block | None:
        return None

    @property
    def location(self) -> Location:
        return UNKNOWN

    @property
    def constant(self) -> Attribute | None:
        """The attribute that this value holds, if a constant op defines it."""
        return None

    @property
    def as_int(self) -> int | None:
        """The value of a constant integer or integer splat."""
        constant = self.constant
        return None if constant is None else constant.get_int_value()

    @property
    def is_used(self) -> bool:
        return self.first_use is not None

    @property
    def has_one_use(self) -> bool:
        first = self.first_use
        return first is not None and first.next is None

    def list_uses(self) -> list[Use]:
        """Return a snapshot of the uses, newest first."""
        uses = []
        use = self.first_use
        while use is not None:
            uses.append(use)
            use = use.next
        return uses

    def users(self) -> list[Operation]:
        """Return the owner of each use; an op appears once for each of its uses."""
        return [use.owner for use in self.list_uses()]

    def replace_all_uses_with(self, other: Value) -> None:
        if other is not self:
            while (use := self.first_use) is not None:
                use.set(other)


class Result(Value):
    __slots__ = ("index", "next", "op")
    __match_args__: ClassVar = ("kind", "operands")

    def __init__(self, type: Type, op: Operation, index: int, next: Result | None) -> None:
        Value.__init__(self, type)
        self.op = op
        self.index = index
        self.next = next  # of the same op

    def __repr__(self) -> str:
        return repr(self.op) if self.op.result.next is None else f"result #{self.index} of {self.op!r}"

    @property
    def kind(self) -> OpDef[View]:
        return self.op.kind

    @property
    def operands(self) -> list[Value]:
        return self.op.operands

    @property
    def defining_op(self) -> Operation | None:
        return self.op

    @property
    def parent_block(self) -> Block | None:
        return self.op.parent

    @property
    def location(self) -> Location:
        return self.op.loc

    @property
    def constant(self) -> Attribute | None:
        op = self.op
        kind = op.kind
        if not kind.traits & Trait.CONSTANT:
            return None
        return (
            op.attrs.find("value") if kind.constant_value is None else kind.constant_value(kind.get_view(op))
        )


class BlockArgument(Value):
    __slots__ = ("block", "index", "loc")

    def __init__(self, type: Type, block: Block, index: int, loc: Location) -> None:
        Value.__init__(self, type)
        self.block = block
        self.index = index
        self.loc = loc

    def __repr__(self) -> str:
        return f"<block argument> of type '{self.type}' at index: {self.index}"

    @property
    def parent_block(self) -> Block | None:
        return self.block

    @property
    def location(self) -> Location:
        return self.loc


def get_types(values: Sequence[Value]) -> list[Type]:
    return [value.type for value in values]
