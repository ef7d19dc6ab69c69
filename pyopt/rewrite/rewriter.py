"""The one way in which passes and patterns change IR."""

from collections.abc import Callable, Iterable, Sequence

from pyopt.ir.base import Attribute, Type
from pyopt.ir.diagnostics import Diagnostic, DiagnosticEngine
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.fields import OpViewBase
from pyopt.ir.locations import UNKNOWN, Location
from pyopt.ir.mapping import IRMapping
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.values import BlockArgument, Result, Use, Value
from pyopt.ir.view import View
from pyopt.support.native import mypyc_attr


def get_operation(op: Operation | OpViewBase) -> Operation:
    return op if isinstance(op, Operation) else op.op


@mypyc_attr(allow_interpreted_subclasses=True)
class Listener:
    """Receives a notification of each change."""

    __slots__ = ()

    def notify_inserted(self, op: Operation) -> None:
        """`op` is new, or has moved."""

    def notify_modified(self, op: Operation) -> None:
        """The operands, attributes or types of `op` have changed."""

    def notify_replaced(self, op: Operation, values: list[Value]) -> None:
        """The uses of the results of `op` are about to be replaced with `values`; then `op` is erased."""

    def notify_erased(self, op: Operation) -> None:
        """`op` is about to be erased. The ops inside it have been announced already."""


class InsertionGuard:
    """Restores a rewriter's insertion point and location when a `with` block ends."""

    __slots__ = ("before", "block", "loc", "rw")

    def __init__(self, rw: Rewriter) -> None:
        self.rw = rw
        self.block = rw.block
        self.before = rw.before
        self.loc = rw.loc

    def __enter__(self) -> None:
        return None

    def __exit__(self, *exception: object) -> None:
        self.rw.block = self.block
        self.rw.before = self.before
        self.rw.loc = self.loc


@mypyc_attr(allow_interpreted_subclasses=True)
class Rewriter:
    """Builds ops at an insertion point, at the location `loc`, and edits existing ones.

    A pattern starts just before its op, at that op's location. `move_to...` moves the insertion point
    for good; `with rw.inside(block):` and `with rw.at(op):` move it for a while.
    """

    def __init__(self, diagnostics: DiagnosticEngine | None = None) -> None:
        self.diagnostics = diagnostics
        self.listener: Listener | None = None
        self.block: Block | None = None
        self.before: Operation | None = None
        self.loc: Location = UNKNOWN
        self.changed = False

    # Reporting

    @property
    def explaining(self) -> bool:
        """Whether `--explain` is on; check it before building an expensive message."""
        return self.diagnostics is not None and self.diagnostics.explain

    def explain(self, op: Operation | View, message: str) -> None:
        """Emit a remark on what was changed, or why it was not, under `--explain`."""
        if self.explaining:
            self._report("remark", op, message)

    def notify_match_failure(self, op: Operation | View, reason: str) -> bool:
        """Report under `--explain` why a pattern does not apply to `op`, and return False."""
        self.explain(op, reason)
        return False

    def warn(self, op: Operation | View, message: str) -> None:
        self._report("warning", op, message)

    def _report(self, severity: str, op: Operation | View, message: str) -> None:
        if self.diagnostics is not None:
            self.diagnostics.emit(Diagnostic(severity, get_operation(op).loc, message))

    # The insertion point

    def move_to(self, op: Operation | View) -> None:
        """Insert before `op`, at its location."""
        anchor = get_operation(op)
        self.block, self.before, self.loc = anchor.parent, anchor, anchor.loc

    def move_after(self, op: Operation | View) -> None:
        """Insert after `op`, at its location."""
        anchor = get_operation(op)
        self.block, self.before, self.loc = anchor.parent, anchor.next, anchor.loc

    def move_to_start(self, block: Block) -> None:
        self.block, self.before = block, block.first

    def move_to_end(self, block: Block) -> None:
        self.block, self.before = block, None

    def guard_insertion_point(self) -> InsertionGuard:
        return InsertionGuard(self)

    def at(self, op: Operation | View) -> InsertionGuard:
        saved = self.guard_insertion_point()
        self.move_to(op)
        return saved

    def inside(self, block: Block) -> InsertionGuard:
        """Insert at the end of `block` until the `with` block ends."""
        saved = self.guard_insertion_point()
        self.move_to_end(block)
        return saved

    # Building

    def insert(self, op: Operation) -> Operation:
        """Insert the new, detached `op` at the insertion point."""
        self._link(op)
        return op

    def _link(self, op: Operation) -> None:
        assert self.block is not None, "the rewriter has no insertion point"
        self.block.insert(op, self.before)
        self.changed = True
        if self.listener is not None:
            self.listener.notify_inserted(op)

    def build[V: View](self, op_kind: OpDef[V], result_types: Sequence[Type] = (), /, **fields: object) -> V:
        """Insert a new op, given its parts by the names that its view has for them.

        Omitted `result_types` are inferred. An attribute may be a Python bool, number, string, list or type.
        """
        # Not `kind`: compiled code would take a field of that name for this parameter.
        return op_kind.get_view(self.insert(op_kind.build(self.loc, result_types, fields)))

    def build_value(
        self, op_kind: OpDef[View], result_types: Sequence[Type] = (), /, **fields: object
    ) -> Value:
        """Insert a new op as `build` does, and return its first result."""
        return self.insert(op_kind.build(self.loc, result_types, fields)).result

    def create_or_fold(
        self, op_kind: OpDef[View], result_types: Sequence[Type] = (), /, **fields: object
    ) -> Value:
        """Insert a new op as `build_value` does, unless it folds to an existing value or to a constant."""
        return self.insert_or_fold(op_kind.build(self.loc, result_types, fields))[0]

    def insert_or_fold(self, op: Operation) -> list[Value]:
        """Insert the detached `op` unless it folds, and return the values of its results."""
        from pyopt.rewrite.folding import try_fold  # folds are defined in terms of this class

        values = try_fold(self, self.insert(op))
        if values is None:
            return op.result_values
        self.erase_unchecked(op)
        return values

    def create(
        self,
        kind: OpDef[View],
        operands: Sequence[Value] = (),
        result_types: Sequence[Type] = (),
        attrs: DictionaryAttr = EMPTY,
        regions: Sequence[Region] = (),
        successors: Sequence[Block] = (),
    ) -> Operation:
        """Insert a new op, given flat lists of its parts."""
        return self.insert(kind.create(self.loc, operands, result_types, attrs, regions, successors))

    def clone(self, op: Operation | View, mapping: IRMapping | None = None) -> Operation:
        """Insert a deep copy."""
        copy = self.insert((mapping or IRMapping()).clone_op(get_operation(op)))
        for region in copy.regions:
            for nested in region.walk():
                self._notify_cloned(nested)
        return copy

    def _notify_cloned(self, op: Operation) -> None:
        """Announce an op that was created inside a cloned region."""
        if self.listener is not None:
            self.listener.notify_inserted(op)

    # Editing in place

    def notify_modified(self, op: Operation | View) -> None:
        """Notify the listener of an in-place change to `op`."""
        self.changed = True
        if self.listener is not None:
            self.listener.notify_modified(get_operation(op))

    def set_use(self, use: Use, value: Value) -> None:
        use.set(value)
        self.notify_modified(use.owner)

    def set_operand(self, op: Operation | View, index: int, value: Value) -> None:
        get_operation(op).set_operand(index, value)
        self.notify_modified(op)

    def set_operands(self, op: Operation | View, values: Sequence[Value]) -> None:
        get_operation(op).set_operands(values)
        self.notify_modified(op)

    def set_attr(self, op: Operation | View, name: str, value: Attribute | None) -> None:
        get_operation(op).set_attr(name, value)
        self.notify_modified(op)

    def update(self, op: Operation | View, /, **fields: object) -> None:
        """Replace operand groups and attributes, by the names that the op's view has for them."""
        target = get_operation(op)
        target.kind.assign(target, fields)
        self.notify_modified(target)

    def set_type(self, value: Value, type: Type) -> None:
        """Change the type of `value` in place. The caller keeps its users valid."""
        value.type = type
        if isinstance(value, BlockArgument):
            self._notify_block_modified(value.block)
        elif isinstance(value, Result):
            self.notify_modified(value.op)

    def set_successors(self, op: Operation | View, blocks: Sequence[Block]) -> None:
        get_operation(op).set_successors(blocks)
        self.notify_modified(op)

    def add_attributes(self, op: Operation | View, attrs: DictionaryAttr) -> None:
        """Set every entry of `attrs` on `op`."""
        target = get_operation(op)
        target.attrs = target.attrs.merge(attrs)
        self.notify_modified(target)

    # Replacing and erasing

    def replace_uses(self, old: Value, new: Value, except_in: Operation | None = None) -> None:
        use = None if old is new else old.first_use
        while use is not None:
            following = use.next
            if use.owner is not except_in:
                self.set_use(use, new)
            use = following

    def replace_uses_if(self, old: Value, new: Value, predicate: Callable[[Use], bool]) -> None:
        """Replace the uses of `old` for which `predicate` holds."""
        for use in old.list_uses():
            if predicate(use):
                self.set_use(use, new)

    def replace(self, op: Operation | View, new: Value | Sequence[Value] | Operation | View) -> None:
        """Erase `op`, giving its users the new values, or the results of the new op."""
        old = get_operation(op)
        if isinstance(new, Value):
            values = [new]
        else:
            values = (
                get_operation(new).result_values if isinstance(new, (Operation, OpViewBase)) else list(new)
            )
        result, result_count = old.first_result, 0
        while result is not None:
            result, result_count = result.next, result_count + 1
        if len(values) != result_count:
            raise ValueError(
                f"cannot replace {result_count} results of '{old.name}' with {len(values)} values"
            )
        self._replace_results(old, values)

    def _replace_results(self, op: Operation, values: list[Value]) -> None:
        if self.listener is not None:
            self.listener.notify_replaced(op, values)
        result = op.first_result
        while result is not None:
            self.replace_uses(result, values[result.index])
            result = result.next
        self.erase(op)

    def erase(self, op: Operation | View) -> None:
        """Erase `op` and its regions. Raise ValueError if another op uses one of its results."""
        target = get_operation(op)
        if target.is_used:
            _check_no_external_uses(target, {target})
        self.erase_unchecked(target)

    def erase_ops(self, ops: Sequence[Operation]) -> None:
        """Erase `ops` in order. They may use each other's results, also in cycles; no other op may."""
        erased = set(ops)
        for op in ops:
            _check_no_external_uses(op, erased)
        for op in ops:
            self.erase_unchecked(op)

    def erase_unchecked(self, op: Operation) -> None:
        """Erase `op` at once, even if it has uses. For drivers, which erase those users too."""
        if self.before is op:
            self.before = op.next
        if self.listener is not None:
            for region in reversed(op.regions):
                for block in reversed(region.blocks):
                    self._clear_block(block)
            self.listener.notify_erased(op)
        op.erase()
        self.changed = True

    def _clear_block(self, block: Block) -> None:
        while (last := block.last) is not None:
            self.erase_unchecked(last)

    # Moving

    def move(self, op: Operation | View) -> None:
        """Move an existing op to the insertion point."""
        target = get_operation(op)
        if self.before is target:
            self.before = target.next
        target.detach()
        self._link(target)

    def inline_block(self, block: Block, arguments: Sequence[Value] = ()) -> None:
        """Bring all of a block's ops to the insertion point, and erase the block."""
        if len(arguments) != len(block.args):
            raise ValueError(f"cannot replace {len(block.args)} block arguments with {len(arguments)} values")
        for argument, value in zip(block.args, arguments):
            self.replace_uses(argument, value)
        for op in block.list_ops():
            self.move(op)
        self.erase_block(block)

    def inline_body(self, block: Block, arguments: Sequence[Value] = ()) -> list[Value]:
        """As `inline_block`, but erase the terminator and return what it yielded."""
        terminator = block.terminator
        self.inline_block(block, arguments)
        yielded = list(terminator.operands)
        self.erase(terminator)
        return yielded

    # Blocks. A `position` is a region, meaning its end, or the block before which to insert.

    def create_block(
        self, position: Region | Block, arg_types: Sequence[Type] = (), locs: Sequence[Location] = ()
    ) -> Block:
        """Insert a new block at `position`, and set the insertion point to it. `locs` default to `loc`."""
        block = Block(arg_types, self.loc)
        for argument, loc in zip(block.args, locs):
            argument.loc = loc
        self._insert_blocks(position, [block])
        self.move_to_end(block)
        return block

    def move_block(self, block: Block, position: Region | Block) -> None:
        if block is not position:
            if (region := block.parent) is not None:
                region.set_blocks([other for other in region.blocks if other is not block])
            self._insert_blocks(position, [block])

    def erase_block(self, block: Block) -> None:
        """Erase `block` and its ops. Only blocks that are also being erased may use its values."""
        self._clear_block(block)
        if block.parent is not None:
            block.parent.remove(block)
        self.changed = True

    def merge_blocks(self, source: Block, destination: Block, arguments: Sequence[Value] = ()) -> None:
        """Move the ops of `source` to the end of `destination`, and erase `source`."""
        with self.inside(destination):
            self.inline_block(source, arguments)

    def split_block(self, first: Operation) -> Block:
        """Move `first`, and the ops after it, into a new block that follows their old one."""
        old = first.parent
        assert old is not None and old.parent is not None
        new = Block()
        old.parent.insert(old.parent.get_block_index(old) + 1, [new])
        self._move_range(first, None, new)
        if self.before is not None:
            self.block = self.before.parent
        return new

    def split_block_prefix(self, op: Operation) -> Block:
        """Move the ops before `op` into a new block that precedes their old one, and return the new block.

        It takes over the arguments and predecessors. The IR is that of `split_block(op)`, but the cost is
        that of the prefix, so splitting one block at many ops in program order takes linear time.
        """
        old = op.parent
        assert old is not None
        new = Block()
        self._insert_blocks(old, [new])
        new.set_arguments(old.args)
        old.set_arguments(())
        new.hint, old.hint = old.hint, ""
        old.redirect_predecessors(new)
        self._move_range(old.first, op, new)
        if self.before is not None:
            self.block = self.before.parent
        return new

    def _move_range(self, first: Operation | None, stop: Operation | None, destination: Block) -> None:
        op = first
        while op is not None and op is not stop:
            following = op.next
            op.detach()
            destination.append(op)
            if self.listener is not None:
                self.listener.notify_inserted(op)
            op = following
        self.changed = True

    def add_argument(self, block: Block, type: Type, loc: Location | None = None) -> BlockArgument:
        """Append an argument to `block`. The caller updates the predecessors."""
        self.changed = True
        return block.add_argument(type, self.loc if loc is None else loc)

    def set_arguments(self, block: Block, arguments: Sequence[BlockArgument]) -> None:
        """Reorder, drop or adopt the arguments of `block`. The caller removes the uses of dropped ones."""
        block.set_arguments(arguments)
        self.changed = True

    def erase_arguments(self, block: Block, arguments: Iterable[Value]) -> None:
        """Remove `arguments` from `block`. Raise ValueError if one has uses."""
        erased = set(arguments)
        for argument in block.args:
            if argument.is_used and argument in erased:
                raise ValueError(f"cannot erase block argument #{argument.index}: it still has uses")
        self.set_arguments(block, [argument for argument in block.args if argument not in erased])

    def _notify_block_modified(self, block: Block) -> None:
        self.changed = True
        if (owner := block.parent_op) is not None:
            self.notify_modified(owner)

    # Regions

    def take_region(self, region: Region) -> Region:
        """Move the blocks of `region` into a detached region, to be given to a new op."""
        self.changed = True
        return region.extract_blocks()

    def inline_region(self, region: Region, position: Region | Block) -> None:
        """Move the blocks of `region` to `position`."""
        self._insert_blocks(position, region.extract_blocks().blocks)

    def clone_region(
        self, region: Region, position: Region | Block, mapping: IRMapping | None = None
    ) -> list[Block]:
        """Insert copies of the blocks of `region` at `position`, and return them."""
        copy = (mapping or IRMapping()).clone_region(region)
        ops, blocks = copy.walk(), list(copy.blocks)
        self._insert_blocks(position, blocks)
        for op in ops:
            self._notify_cloned(op)
        return blocks

    def _insert_blocks(self, position: Region | Block, blocks: list[Block]) -> None:
        if isinstance(position, Region):
            position.insert(len(position.blocks), blocks)
        else:
            region = position.parent
            assert region is not None, "the block at the insertion position is detached"
            region.insert(region.get_block_index(position), blocks)
        self.changed = True


def _check_no_external_uses(op: Operation, erased: set[Operation]) -> None:
    """Raise ValueError if a result of `op` has a user outside the ops in `erased` and their regions."""
    for result in op.results:
        for user in result.users():
            ancestor: Operation | None = user
            while ancestor is not None and ancestor not in erased:
                ancestor = ancestor.parent_op
            if ancestor is None:
                raise ValueError(f"cannot erase '{op.name}': result #{result.index} is used by '{user.name}'")
