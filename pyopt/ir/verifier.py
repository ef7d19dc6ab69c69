"""Checking that IR is well formed.

Each isolated op, such as a function, is checked by itself and stops at its first error; so one run
reports at most one error for each function.
"""

from pyopt.ir.diagnostics import DiagnosticError, create_error_at
from pyopt.ir.dominance import DominanceInfo
from pyopt.ir.fields import VARIADIC, RegionField
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.registry import find_dialect, find_dialect_of_op
from pyopt.ir.signature_checks import check_count, check_signature
from pyopt.ir.symbol_table import SymbolTableCollection, get_symbol_name
from pyopt.ir.traits import Trait
from pyopt.ir.values import BlockArgument, Result, Value
from pyopt.ir.verifier_cache import hash_signature, is_verified, record_verified


def verify(op: Operation) -> None:
    """Raise a `DiagnosticError` if `op` or a nested op is invalid."""
    _Verifier().verify_isolated(op)


class _Scope:
    """The checks that are deferred until an isolated op has been walked completely."""

    __slots__ = ("capturing_op", "inside", "undominated_use", "root")

    def __init__(self, root: Operation) -> None:
        self.root = root
        self.inside: dict[Region, Operation] = {}  # for each region that the walk is in, the op it is at
        self.capturing_op: Operation | None = None  # the first op that uses a value from outside
        self.undominated_use: tuple[Operation, int] | None = None  # the first use that is not dominated


class _Verifier:
    __slots__ = ("dominance", "symbol_users", "tables")

    def __init__(self) -> None:
        self.dominance = DominanceInfo()
        self.tables = SymbolTableCollection()
        self.symbol_users: list[Operation] = []

    def verify_isolated(self, op: Operation) -> None:
        scope = _Scope(op)
        self._verify_op(op, scope)
        if scope.undominated_use is not None:
            raise _create_dominance_error(*scope.undominated_use)

    def _verify_op(self, op: Operation, scope: _Scope) -> None:
        kind = op.kind
        if op.attrs.keys.prefixed:
            _check_dialect_attributes(op)
        attrs, signature, is_new = op.attrs, 0, False
        if kind.traits & Trait.UNREGISTERED:
            _check_unregistered(op)
        else:
            if op.regions or op.successors or kind.has_structure:
                _check_structure(op)
            signature = hash_signature(op)
            is_new = not is_verified(op, signature)
            if is_new:
                check_signature(op)
            if op.regions or kind.traits & (Trait.TERMINATOR | Trait.SYMBOL):
                _check_blocks_and_position(op)
            if kind.verify_context is not None:
                kind.verify_context(kind.get_view(op))
        if kind.verify_symbols is not None:
            self.symbol_users.append(op)
        if op.regions:
            self._verify_regions(op, scope)
        if is_new:
            if kind.verify_late is not None:
                kind.verify_late(kind.get_view(op))
            if op.attrs is attrs:  # a verifier may fill in derived attributes
                record_verified(op, signature)
        if kind.verify_regions is not None:
            kind.verify_regions(kind.get_view(op))

    def _verify_regions(self, op: Operation, scope: _Scope) -> None:
        kind = op.kind
        users = len(self.symbol_users)
        isolated: list[Operation] = []
        for index, region in enumerate(op.regions):
            if kind.traits & Trait.GRAPH_REGIONS and len(region.blocks) > 1:
                raise op.error(f"expects graph region #{index} to have 0 or 1 blocks")
            if region.blocks and region.entry.branches:
                raise create_error_at(op.loc, "entry block of region may not have predecessors")
            for block in region.blocks:
                self._verify_block(op, region, block, scope, isolated)
        if isolated:
            self._verify_isolated_ops(isolated)
        if kind.terminator:
            _check_terminators(op)
        if op is scope.root and scope.capturing_op is not None:
            error = scope.capturing_op.error("using value defined outside the region")
            raise error.attach_note("required by region isolation constraints", op.loc)
        if kind.traits & Trait.SYMBOL_TABLE:
            self._verify_symbol_table(op, users)

    def _verify_isolated_ops(self, ops: list[Operation]) -> None:
        failure: DiagnosticError | None = None
        for op in ops:
            try:
                self.verify_isolated(op)
            except DiagnosticError as error:
                failure = error if failure is None else failure.chain(error)
        if failure is not None:
            raise failure

    def _verify_block(
        self, owner: Operation, region: Region, block: Block, scope: _Scope, isolated: list[Operation]
    ) -> None:
        last = block.last
        needs_terminator = len(region.blocks) > 1 or not owner.kind.traits & (
            Trait.NO_TERMINATOR | Trait.UNREGISTERED
        )
        if last is None:
            if needs_terminator:
                raise create_error_at(owner.loc, "empty block: expect at least a terminator")
            return
        if not block.is_ordered:
            block.recompute_order()
        op = block.first
        while op is not None:
            if op.successors and op is not last:
                raise op.create_error("operation with block successors must terminate its parent block")
            for operand in op.operands:
                if isinstance(operand, Result):
                    if operand.op.parent is block and operand.op.order < op.order:
                        continue
                elif isinstance(operand, BlockArgument) and operand.block is block:
                    continue
                self._check_use(op, operand, block, scope)
            if not op.regions:
                self._verify_op(op, scope)
            elif op.kind.traits & Trait.ISOLATED:
                isolated.append(op)
            else:
                scope.inside[region] = op
                self._verify_op(op, scope)
                del scope.inside[region]
            op = op.next
        for successor in last.successors:
            if successor.parent is not region:
                raise last.error("branching to block of a different region")
        if needs_terminator and not last.kind.traits & (Trait.TERMINATOR | Trait.UNREGISTERED):
            text = last.format_generic()
            raise last.create_error("block with no terminator, has " + ("\n" if "\n" in text else "") + text)

    def _check_use(self, op: Operation, value: Value, block: Block, scope: _Scope) -> None:
        defining_block = value.parent_block
        region = None if defining_block is None else defining_block.parent
        user = op
        if region is not block.parent and region is not None:
            ancestor = scope.inside.get(region)
            if ancestor is not None:
                user = ancestor
            elif scope.root.has_trait(Trait.ISOLATED) and not scope.root.defines(value):
                scope.capturing_op = scope.capturing_op or op
                return
        if not self.dominance.properly_dominates(value, user) and self.dominance.is_reachable(block):
            scope.undominated_use = scope.undominated_use or (op, op.operands.index(value))

    def _verify_symbol_table(self, table: Operation, first_user: int) -> None:
        symbols = self.tables.get_table(table).symbols
        repeated = self.tables.get_table(table).duplicate
        if repeated is not None:
            name = get_symbol_name(repeated) or ""
            error = repeated.create_error(f"redefinition of symbol named '{name}'")
            raise error.attach_note("see existing symbol definition here", symbols[name].loc)
        users = self.symbol_users[first_user:]
        del self.symbol_users[first_user:]
        for user in users:
            assert user.kind.verify_symbols is not None
            user.kind.verify_symbols(user.kind.get_view(user), self.tables)


def is_valid_op(op: Operation) -> bool:
    """Return whether `verify` accepts `op`."""
    try:
        verify(op)
    except DiagnosticError:
        return False
    return True


def _check_dialect_attributes(op: Operation) -> None:
    for name in op.attrs.keys.prefixed:
        dialect = find_dialect(name.partition(".")[0])
        attr = op.attrs.find(name)
        if dialect is not None and dialect.verify_attribute is not None and attr is not None:
            dialect.verify_attribute(op, name, attr)


def _check_unregistered(op: Operation) -> None:
    dialect = find_dialect_of_op(op.name)
    if dialect is not None and not dialect.open:
        raise op.create_error(
            f"unregistered operation '{op.name}' found in dialect ('{dialect.name}') "
            "that does not allow unknown operations"
        )


def _check_structure(op: Operation) -> None:
    layout = op.kind.schema
    if op.regions or layout.regions:
        check_count(op, layout.regions, len(op.regions), "region")
        _check_region_shapes(op)
    if op.successors or layout.successors:
        check_count(op, layout.successors, len(op.successors), "successor")
    if op.kind.parents:
        _check_parent(op)


def _check_blocks_and_position(op: Operation) -> None:
    kind = op.kind
    if op.regions:
        for field in kind.schema.regions:
            _check_block_count(op, field)
    if kind.traits & Trait.TERMINATOR and op.next is not None:
        raise op.error("must be the last operation in the parent block")
    if kind.traits & Trait.SYMBOL:
        parent = op.parent_op
        if (
            parent is not None
            and not parent.kind.traits & (Trait.SYMBOL_TABLE | Trait.UNREGISTERED)
            and get_symbol_name(op) is not None
        ):
            raise op.error("symbol's parent must have the SymbolTable trait")


def _check_parent(op: Operation) -> None:
    parent, names = op.parent_op, op.kind.parents
    if parent is None or parent.kind.name not in names:
        raise op.error(f"expects parent op {'to be one of ' if len(names) > 1 else ''}'{', '.join(names)}'")


def _check_region_shapes(op: Operation) -> None:
    traits = op.kind.traits
    for index, region in enumerate(op.regions):
        if not region.blocks:
            continue
        if traits & Trait.SINGLE_BLOCK:
            if len(region.blocks) > 1:
                raise op.error(f"expects region #{index} to have 0 or 1 blocks")
            if region.entry.first is None and not traits & Trait.NO_TERMINATOR:
                check_count(op, op.kind.schema.operands, len(op.operands), "operand")  # reported first
                raise op.error("expects a non-empty block")
        if traits & Trait.NO_REGION_ARGUMENTS and region.entry.args:
            which = f"region #{index}" if len(op.regions) > 1 else "region"
            raise op.error(f"{which} should have no arguments")


def _check_block_count(op: Operation, field: RegionField) -> None:
    for index in range(field.index, len(op.regions) if field.arity == VARIADIC else field.index + 1):
        count = len(op.regions[index].blocks)
        if field.blocks is not None and count != field.blocks:
            expected = str(field.blocks)
        elif field.max_blocks is not None and count > field.max_blocks:
            expected = f"at most {field.max_blocks}"
        else:
            continue
        raise op.error(
            f"region #{index} ('{field.key}') failed to verify constraint: region with {expected} blocks"
        )


def _check_terminators(op: Operation) -> None:
    expected = op.kind.terminator
    for region in op.regions:
        if region.blocks and (found := region.entry.terminator.name) != expected:
            error = op.error(f"expects regions to end with '{expected}', found '{found}'")
            raise error.attach_note(
                f"in custom textual format, the absence of terminator implies '{expected}'"
            )


def _create_dominance_error(op: Operation, index: int) -> DiagnosticError:
    error = op.create_error(f"operand #{index} does not dominate this use")
    value = op.operands[index]
    defining_block, block = value.parent_block, op.parent
    if defining_block is None or block is None or defining_block.parent is None or block.parent is None:
        return error
    if defining_block.parent is block.parent:
        relation = "in the same region"
    elif defining_block.parent.contains(block.parent):
        relation = "in a parent region"
    elif block.parent.contains(defining_block.parent):
        relation = "in a child region"
    else:
        relation = "is neither in a parent nor in a child region"
    if isinstance(value, BlockArgument):
        owner = defining_block.parent_op
        description = f"block #{defining_block.parent.blocks.index(defining_block)} {relation}"
        return error.attach_note(
            f"operand defined as a block argument ({description})", None if owner is None else owner.loc
        )
    relation = "in the same block" if defining_block is block else relation
    return error.attach_note(f"operand defined here (op {relation})", value.location)
