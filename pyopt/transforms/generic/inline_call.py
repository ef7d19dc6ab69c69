"""Replacing one call by the body of its callee."""

from pyopt.interfaces.call import CallLike
from pyopt.interfaces.inliner import DialectInliner, find_inliner
from pyopt.ir.locations import UNKNOWN, CallSiteLoc, LazyLoc, Location
from pyopt.ir.mapping import IRMapping
from pyopt.ir.operation import Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value, get_types
from pyopt.rewrite.rewriter import Rewriter


class InlinedLoc(LazyLoc):
    """The location `callee`, inlined at `caller`. The call stack is built only if it is printed."""

    __slots__ = ("callee", "caller")

    def __init__(self, callee: Location, caller: Location) -> None:
        self.callee = callee
        self.caller = caller

    def resolve(self) -> Location:
        frames: list[Location] = []  # the outermost caller first
        worklist: list[Location] = [self]
        while worklist:
            location = worklist.pop()
            if isinstance(location, InlinedLoc):
                worklist += [location.callee, location.caller]
            elif isinstance(resolved := location.resolve(), CallSiteLoc):
                frames += _list_frames(resolved)
            else:
                frames.append(resolved)
        stack = frames[0]
        for frame in frames[1:]:
            stack = CallSiteLoc.get(frame, stack)
        return stack


def _list_frames(location: Location) -> list[Location]:
    """Return the frames of a call stack, the outermost caller first."""
    frames = []
    while isinstance(location, CallSiteLoc):
        frames.append(location.callee)
        location = location.caller
    return [location, *reversed(frames)]


def get_inlining_failure_reason(call: CallLike, callee: Operation, body: Region) -> str:
    """Return why `body`, the region of `callee`, cannot replace `call`, or "" if it can."""
    op, arguments = call.op, call.get_argument_operands()
    destination, parent = op.parent_region, op.parent_op
    assert destination is not None and parent is not None
    if op.kind.traits & Trait.TERMINATOR:
        return "the call is a terminator"
    if body.contains(destination):
        return "the callee contains the call"
    returns = _find_returns(body)
    if get_types(arguments) != body.entry.arg_types or any(
        terminator.operand_types != op.result_types for terminator in returns
    ):
        return "the types of the call and the callee differ"
    inliner = find_inliner(op)
    if inliner is None or not inliner.is_legal_call(op, callee):
        return "the attributes of the call or the callee prevent it"
    if not _is_straight_line(body) and _requires_single_block(destination, parent):
        return f"the callee has control flow, and '{parent.name}' requires a single block"
    inliner = find_inliner(parent)
    if inliner is None or not inliner.is_legal_destination(destination, body, arguments):
        return f"'{parent.name}' does not accept the body of the callee"
    for nested in body.walk():
        inliner = None if nested.kind.traits & Trait.UNREGISTERED else find_inliner(nested)
        if inliner is None or not inliner.is_legal_op(nested, destination):
            return f"'{nested.name}' cannot be inlined into '{parent.name}'"
    return ""


def _find_returns(body: Region) -> list[Operation]:
    return [block.terminator for block in body.blocks if block.terminator.kind.traits & Trait.RETURN_LIKE]


def _is_straight_line(body: Region) -> bool:
    return len(body.blocks) == 1 and body.entry.terminator.has_trait(Trait.RETURN_LIKE)


def _requires_single_block(region: Region, owner: Operation) -> bool:
    if owner.kind.traits & (Trait.SINGLE_BLOCK | Trait.UNREGISTERED):
        return True
    fields = owner.kind.schema.regions
    field = fields[min(owner.regions.index(region), len(fields) - 1)]
    return field.blocks == 1 or field.max_blocks == 1


def _get_inliner(op: Operation) -> DialectInliner:
    inliner = find_inliner(op)
    assert inliner is not None, "the legality check requires an inliner"
    return inliner


def inline_call(
    rw: Rewriter, call: CallLike, callee: Operation, region: Region, should_clone: bool = True
) -> list[Operation]:
    """Replace `call` by `region`, the body of `callee`, and return the inlined ops in pre-order.

    `get_inlining_failure_reason` must have accepted the call. Unless `should_clone`, `region` is left empty.
    """
    op = call.op
    rw.move_to(op)
    inliner = find_inliner(callee) or _get_inliner(op)
    arguments = inliner.build_arguments(rw, op, callee, list(call.get_argument_operands()))
    body = IRMapping().clone_region(region) if should_clone else rw.take_region(region)
    ops = body.walk()
    if op.loc is not UNKNOWN:
        _append_call_site(body, ops, op.loc)
    rw.move_to(op)
    inliner.process_inlined_body(rw, op, callee, body)
    for parameter, argument in zip(body.entry.args, arguments):
        rw.replace_uses(parameter, argument)
    rw.set_arguments(body.entry, [])
    rw.move_to(op)
    if _is_straight_line(body):
        rw.replace(op, rw.inline_body(body.entry))
    else:
        _inline_blocks(rw, op, body)
    return [inlined for inlined in ops if inlined.parent is not None]


def _append_call_site(body: Region, ops: list[Operation], caller: Location) -> None:
    regions = [body]
    for op in ops:
        op.loc = InlinedLoc(op.loc, caller)
        regions += op.regions
    for region in regions:
        for block in region.blocks:
            for argument in block.args:
                argument.loc = InlinedLoc(argument.loc, caller)


def _inline_blocks(rw: Rewriter, call: Operation, body: Region) -> None:
    """Split the block at `call`, and turn each return in `body` into a branch to the second half."""
    continuation = call.parent
    assert continuation is not None
    prefix = rw.split_block_prefix(call)
    results: list[Value] = [rw.add_argument(continuation, type, call.loc) for type in call.result_types]
    for terminator in _find_returns(body):
        rw.move_to(terminator)
        _get_inliner(terminator).build_branch(rw, continuation, list(terminator.operands))
        rw.erase(terminator)
    rw.merge_blocks(body.entry, prefix)
    rw.inline_region(body, continuation)
    rw.replace(call, results)
