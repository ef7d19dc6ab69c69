"""Operations, blocks and regions.

The methods here change the IR without notifying listeners. Passes and patterns go through a `Rewriter`.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Final

from pyopt.ir.base import Attribute, Type
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.locations import UNKNOWN, Location
from pyopt.ir.values import BlockArgument, Result, Use, Value

if TYPE_CHECKING:
    from pyopt.ir.opdef import OpDef
    from pyopt.ir.view import View

_ORDER_GAP: Final = 1 << 20
_COMPACTION_THRESHOLD: Final = 32  # removed blocks
_NO_REGIONS: Final[list[Region]] = []  # shared by most ops, so never changed in place
_NO_BLOCKS: Final[list[Block]] = []
_NO_RESULTS: Final[list[Result]] = []
_NO_OPERANDS: Final[list[Value]] = []
_last_mark: Final = [0]


def allocate_mark() -> int:
    """Return a number that no op has as its `mark`. Marking ops is cheaper than keeping a set of them."""
    _last_mark[0] += 1
    return _last_mark[0]


def _create_results(op: Operation, result_types: list[Type]) -> Result | None:
    """Return the head of a linked list of new results of `op`."""
    result: Result | None = None
    for index in range(len(result_types) - 1, -1, -1):
        result = Result(result_types[index], op, index, result)
    return result


class Operation:
    """An op of any kind. `kind.view(op)` gives its parts their names.

    `attrs` holds inherent and discardable attributes alike. Change `operands`, `regions` and
    `successors` only through the methods here.
    """

    __slots__ = (
        "_results", "attrs", "cached_view", "first_result", "kind", "last_use", "loc", "mark", "next",
        "operands", "order", "parent", "previous", "regions", "verified_signature", "successors",
    )  # fmt: skip

    def __init__(
        self,
        kind: OpDef[View],
        loc: Location,
        operands: list[Value],
        result_types: list[Type],
        attrs: DictionaryAttr = EMPTY,
    ) -> None:
        """Takes over the list `operands`. `OpDef.create` also fills in default attributes."""
        self.kind = kind
        self.loc = loc
        self.attrs = attrs
        self.operands = operands or _NO_OPERANDS
        self.regions = _NO_REGIONS
        self.successors = _NO_BLOCKS
        self.parent: Block | None = None
        self.previous: Operation | None = None
        self.next: Operation | None = None
        self.order = 0  # grows along the block while `Block.is_ordered`
        self.last_use: Use | None = None
        self.cached_view: Any = None
        self.mark = 0  # scratch for a walk; see `allocate_mark`
        self.verified_signature = -1  # the fingerprint with which it last verified
        self.first_result = _create_results(self, result_types)
        self._results = _NO_RESULTS
        self._link_operands()

    def __str__(self) -> str:
        return _printers[0](self, False)

    def __repr__(self) -> str:
        return str(self).rstrip("\n")

    def format_generic(self) -> str:
        """The op as diagnostics show it. `str` also uses the generic form if the op does not verify."""
        return _printers[0](self, True)

    # Contents

    @property
    def name(self) -> str:
        return self.kind.name

    @property
    def result(self) -> Result:
        """The first result."""
        result = self.first_result
        if result is None:
            raise IndexError(f"'{self.name}' has no result")
        return result

    @property
    def results(self) -> list[Result]:
        """The results. The list is built on first use, so hot paths follow `first_result` instead."""
        result = self.first_result
        if self._results is _NO_RESULTS and result is not None:
            self._results = [result]
            while (result := result.next) is not None:
                self._results.append(result)
        return self._results

    @property
    def result_values(self) -> list[Value]:
        """A copy of `results`, typed for use as operands."""
        return [*self.results]

    @property
    def operand_types(self) -> list[Type]:
        return [operand.type for operand in self.operands]

    @property
    def result_types(self) -> list[Type]:
        types = []
        result = self.first_result
        while result is not None:
            types.append(result.type)
            result = result.next
        return types

    @property
    def is_used(self) -> bool:
        result = self.first_result
        while result is not None and result.first_use is None:
            result = result.next
        return result is not None

    def has_trait(self, traits: int) -> bool:
        return self.kind.traits & traits == traits

    def get_attr(self, name: str) -> Attribute | None:
        return self.attrs.find(name)

    @property
    def discardable_attrs(self) -> DictionaryAttr:
        return self.attrs.exclude(self.kind.inherent)

    # Position

    @property
    def parent_region(self) -> Region | None:
        block = self.parent
        return None if block is None else block.parent

    @property
    def parent_op(self) -> Operation | None:
        block = self.parent
        return None if block is None or block.parent is None else block.parent.parent

    def get_parent_with_trait(self, traits: int) -> Operation | None:
        """Return the nearest ancestor op that has any of `traits`."""
        op = self.parent_op
        while op is not None and not op.kind.traits & traits:
            op = op.parent_op
        return op

    def contains(self, other: Operation | None) -> bool:
        """Whether `other` is this op or lies inside it."""
        while other is not None and other is not self:
            other = other.parent_op
        return other is self

    def defines(self, value: Value) -> bool:
        """Whether `value` is defined in one of this op's regions, at any depth."""
        block = value.parent_block
        return block is not None and self.contains(block.parent_op)

    def is_before(self, other: Operation) -> bool:
        """Whether this op precedes `other`, which is in the same block."""
        block = self.parent
        if block is not None and not block.is_ordered:
            block.recompute_order()
        return self.order < other.order

    def list_children(self) -> list[Operation]:
        """Return the ops that are directly in the regions of this op."""
        return [child for region in self.regions for child in region.list_ops()]

    def list_defined_values(self) -> list[Value]:
        """Return the results of this op, then the arguments of the blocks of its regions."""
        values = list(self.result_values)
        for region in self.regions:
            for block in region.blocks:
                values += block.args
        return values

    def walk(self) -> list[Operation]:
        """Return this op and all nested ops, in pre-order."""
        ops = [self]
        for region in self.regions:
            region.collect(ops, True)
        return ops

    def walk_post_order(self) -> list[Operation]:
        """Return this op and all nested ops, in post-order."""
        ops: list[Operation] = []
        for region in self.regions:
            region.collect(ops, False)
        ops.append(self)
        return ops

    # Diagnostics

    def error(self, message: str) -> DiagnosticError:
        """Return an error to raise, with the prefix `'name' op`."""
        return self.create_error(f"'{self.kind.name}' op {message}")

    def create_error(self, message: str) -> DiagnosticError:
        """Return an error to raise, without the prefix `'name' op`."""
        return DiagnosticError(Diagnostic("error", self.loc, message, op=self))

    # Changes

    def _link_operands(self) -> None:
        use: Use | None = None
        for index, operand in enumerate(self.operands):
            use = Use(self, index, use)
            use.link(operand)
        self.last_use = use

    def _unlink_operands(self) -> None:
        use = self.last_use
        while use is not None:
            use.unlink(self.operands[use.index])
            use = use.sibling
        self.last_use = None

    def get_operand_uses(self) -> list[Use]:
        uses = []
        use = self.last_use
        while use is not None:
            uses.append(use)
            use = use.sibling
        uses.reverse()
        return uses

    def create_results(self, result_types: list[Type]) -> None:
        """Give results to an op that was constructed without any."""
        assert self.first_result is None, "the op already has results"
        self.first_result = _create_results(self, result_types)

    def set_operand(self, index: int, value: Value) -> None:
        use = self.last_use
        while use is not None:
            if use.index == index:
                use.set(value)
                return
            use = use.sibling
        raise IndexError(index)

    def set_operands(self, values: Sequence[Value]) -> None:
        self._unlink_operands()
        self.operands = list(values)
        self._link_operands()

    def set_attr(self, name: str, value: Attribute | None) -> None:
        """Set the attribute `name`, or remove it if `value` is None."""
        self.attrs = self.attrs.set(name, value)

    def set_regions(self, regions: Sequence[Region]) -> None:
        self.regions = list(regions)
        for region in self.regions:
            region.parent = self

    def set_successors(self, blocks: Sequence[Block]) -> None:
        for block in self.successors:
            block.branches.pop(self, None)
        self.successors = list(blocks)
        for block in self.successors:
            block.branches[self] = None

    def detach(self) -> None:
        """Take the op out of its block, to be inserted elsewhere."""
        block = self.parent
        if block is None:
            return
        previous, following = self.previous, self.next
        if previous is None:
            block.first = following
        else:
            previous.next = following
        if following is None:
            block.last = previous
        else:
            following.previous = previous
        self.parent = self.previous = self.next = None

    def drop_references(self) -> None:
        """Drop all uses of values and blocks by this op and its nested ops."""
        self._unlink_operands()
        if self.successors:
            self.set_successors(())
        for region in self.regions:
            for block in region.blocks:
                for op in block.list_ops():
                    op.drop_references()

    def erase(self) -> None:
        """Detach the op and drop its uses. Its operands and attributes stay readable."""
        self.drop_references()
        self.detach()


_printers: Final[list[Callable[[Operation, bool], str]]] = []


def install_printer(printer: Callable[[Operation, bool], str]) -> None:
    """Give ops their `str`. The printer lives a layer above, and calls this when imported."""
    _printers[:] = [printer]


class Block:
    __slots__ = ("args", "branches", "first", "hint", "is_ordered", "last", "name", "parent")

    def __init__(self, arg_types: Sequence[Type] = (), loc: Location = UNKNOWN) -> None:
        self.args: list[BlockArgument] = []
        self.parent: Region | None = None
        self.first: Operation | None = None
        self.last: Operation | None = None
        self.branches: dict[Operation, None] = {}  # the ops that have this block as a successor
        self.is_ordered = True
        self.name = "^INVALIDBLOCK"  # as for values
        self.hint = ""
        if arg_types:
            self.args = [BlockArgument(type, self, index, loc) for index, type in enumerate(arg_types)]

    def __repr__(self) -> str:
        # Printing the ops assigns the names that the header uses.
        lines = [f"  {line}" for op in self.list_ops() for line in str(op).splitlines()]
        arguments = ", ".join([f"{argument.name}: {argument.type}" for argument in self.args])
        return "\n".join([f"{self.name}({arguments}):" if arguments else f"{self.name}:", *lines])

    @property
    def parent_op(self) -> Operation | None:
        region = self.parent
        return None if region is None else region.parent

    @property
    def terminator(self) -> Operation:
        """The last op of a block that has one."""
        last = self.last
        assert last is not None, "the block is empty"
        return last

    @property
    def arg_values(self) -> list[Value]:
        """A copy of `args`, typed for use as operands."""
        return [*self.args]

    @property
    def arg_types(self) -> list[Type]:
        return [arg.type for arg in self.args]

    @property
    def successors(self) -> list[Block]:
        last = self.last
        return _NO_BLOCKS if last is None else last.successors

    def get_predecessors(self) -> list[Block]:
        """Return the source block of each incoming edge, newest first; a block may appear twice."""
        predecessors = []
        for branch in self.branches:
            source = branch.parent
            for successor in branch.successors:
                if successor is self and source is not None:
                    predecessors.append(source)
        predecessors.reverse()
        return predecessors

    def list_ops(self) -> list[Operation]:
        """Return a snapshot of the ops, so that the block may change during iteration."""
        ops = []
        op = self.first
        while op is not None:
            ops.append(op)
            op = op.next
        return ops

    def find_ancestor_op(self, op: Operation | None) -> Operation | None:
        """Return the op in this block that is or contains `op`."""
        while op is not None and op.parent is not self:
            op = op.parent_op
        return op

    def add_argument(self, type: Type, loc: Location = UNKNOWN) -> BlockArgument:
        argument = BlockArgument(type, self, len(self.args), loc)
        self.args.append(argument)
        return argument

    def set_arguments(self, arguments: Sequence[BlockArgument]) -> None:
        """Drop, reorder or adopt arguments."""
        self.args = list(arguments)
        for index, argument in enumerate(self.args):
            argument.block = self
            argument.index = index

    def append(self, op: Operation) -> None:
        self.insert(op, None)

    def insert(self, op: Operation, before: Operation | None) -> None:
        """Put a detached op in front of `before`, or at the end if that is None."""
        previous = self.last if before is None else before.previous
        op.parent = self
        op.previous = previous
        op.next = before
        if previous is None:
            self.first = op
        else:
            previous.next = op
        if before is None:
            self.last = op
            op.order = 0 if previous is None else previous.order + _ORDER_GAP
            return
        before.previous = op
        if previous is None:
            op.order = before.order - _ORDER_GAP
        else:
            op.order = (previous.order + before.order) >> 1
            if op.order == previous.order:
                self.is_ordered = False

    def redirect_predecessors(self, target: Block) -> None:
        """Make every branch to this block a branch to `target`."""
        for branch in list(self.branches):
            branch.set_successors([target if block is self else block for block in branch.successors])

    def recompute_order(self) -> None:
        for index, op in enumerate(self.list_ops()):
            op.order = index * _ORDER_GAP
        self.is_ordered = True


class Region:
    __slots__ = ("_blocks", "_last_position", "_removed", "parent")

    def __init__(self, *blocks: Block) -> None:
        self._blocks: list[Block] = []
        self._removed: list[Block] = _NO_BLOCKS  # those that are still to be taken out of `_blocks`
        self._last_position = 0
        self.parent: Operation | None = None
        for block in blocks:
            self.append(block)

    @property
    def blocks(self) -> list[Block]:
        if self._removed is not _NO_BLOCKS:
            removed, self._removed = self._removed, _NO_BLOCKS
            if len(removed) > _COMPACTION_THRESHOLD:
                self._blocks[:] = [block for block in self._blocks if block.parent is self]
            else:
                for block in removed:
                    del self._blocks[self.get_block_index(block)]
        return self._blocks

    @property
    def entry(self) -> Block:
        return self.blocks[0]

    def get_block_index(self, block: Block) -> int:
        """Return the index of `block`. Edits are clustered, so the search widens from the previous result."""
        blocks, radius = self.blocks, 4
        while True:
            start = max(0, self._last_position - radius)
            nearby = blocks[start : self._last_position + radius]
            if block in nearby or len(nearby) == len(blocks):
                self._last_position = start + nearby.index(block)
                return self._last_position
            radius *= 4

    def append(self, block: Block) -> None:
        self.blocks.append(block)
        block.parent = self

    def insert(self, position: int, blocks: Sequence[Block]) -> None:
        self.blocks[position:position] = blocks
        for block in blocks:
            block.parent = self

    def remove(self, block: Block) -> None:
        """Remove `block` in constant time; the list is compacted when it is next read."""
        block.parent = None
        if self._removed is _NO_BLOCKS:
            self._removed = []
        self._removed.append(block)

    def set_blocks(self, blocks: Sequence[Block]) -> None:
        """Drop, reorder or adopt blocks."""
        for block in self.blocks:
            if block.parent is self:
                block.parent = None
        self._blocks = list(blocks)
        for block in self._blocks:
            block.parent = self

    def extract_blocks(self) -> Region:
        """Move the blocks into a new region, leaving this one empty."""
        taken = Region()
        taken.set_blocks(self.blocks)
        self._blocks = []
        return taken

    def contains(self, other: Region | None) -> bool:
        """Whether `other` is this region or lies inside it."""
        while other is not None and other is not self:
            owner = other.parent
            other = None if owner is None else owner.parent_region
        return other is self

    def list_ops(self) -> list[Operation]:
        """Return a snapshot of the ops that are directly in the blocks of this region."""
        return [op for block in self.blocks for op in block.list_ops()]

    def walk(self) -> list[Operation]:
        """Return all nested ops, in pre-order."""
        ops: list[Operation] = []
        self.collect(ops, True)
        return ops

    def walk_post_order(self) -> list[Operation]:
        """Return all nested ops, in post-order."""
        ops: list[Operation] = []
        self.collect(ops, False)
        return ops

    def collect(self, ops: list[Operation], pre_order: bool) -> None:
        for block in self.blocks:
            op = block.first
            while op is not None:
                if pre_order:
                    ops.append(op)
                for region in op.regions:
                    region.collect(ops, pre_order)
                if not pre_order:
                    ops.append(op)
                op = op.next
