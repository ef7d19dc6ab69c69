"""The canonicalization patterns of the cf dialect."""

from pyopt.dialects.cf import ops
from pyopt.dialects.cf.ops import Assert, Br, CondBr, SuccessorEdge, Switch
from pyopt.dialects.utils.constants import replace_uses_with_bool
from pyopt.dialects.utils.uses import find_uses_in_block
from pyopt.interfaces.control_flow import Branch
from pyopt.ir.operation import Block, Operation
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


def _get_edge(branch: Branch, index: int) -> SuccessorEdge:
    return SuccessorEdge(branch.op.successors[index], branch.get_successor_operands()[index])


def _replace_with_br(rw: Rewriter, branch: Branch, edge: SuccessorEdge) -> bool:
    rw.replace(branch, ops.build_br(rw, edge))
    return True


def _get_single_predecessor_branch(block: Block | None) -> Operation | None:
    """Return the op with the only edge into `block`, or None."""
    if block is None or len(block.branches) != 1:
        return None
    (branch,) = block.branches
    return branch if branch.successors.count(block) == 1 else None


def _is_infinite_branch_chain(block: Block) -> bool:
    """Return whether the unconditional branches from `block` reach a cycle."""
    visited: set[Block] = set()
    while block not in visited:
        visited.add(block)
        if block.terminator.kind is not ops.BR:
            return False
        block = block.successors[0]
    return True


def _is_forwarding_block(block: Block) -> bool:
    return block.first is not None and block.first.kind is ops.BR


def _collapse_edge(edge: SuccessorEdge) -> SuccessorEdge:
    """Return the edge that bypasses `edge.target` if that block contains only a `cf.br`, or else `edge`."""
    block = edge.target
    if not _is_forwarding_block(block):
        return edge
    next_branch = ops.BR.get_view(block.terminator)
    if any(
        user is not next_branch.op for arg in block.args for user in arg.users()
    ) or _is_infinite_branch_chain(block):
        return edge
    argument_mapping: dict[Value, Value] = dict(zip(block.args, edge.values, strict=True))
    return SuccessorEdge(
        next_branch.target, [argument_mapping.get(value, value) for value in next_branch.values]
    )


@CANONICAL.on(ops.ASSERT)
def erase_true_assertion(assertion: Assert, rw: Rewriter) -> bool:
    if not assertion.condition.as_int:
        return False
    rw.erase(assertion)
    return True


# cf.br


def _has_escaping_value(block: Block) -> bool:
    """Return whether an argument of `block`, or a result of one of its ops, has a user in another block."""
    values = block.arg_values + [result for op in block.list_ops() for result in op.result_values]
    return any(user.parent is not block for value in values for user in value.users())


def _is_reachable(block: Block) -> bool:
    """Return whether a path leads from the entry of the region to `block`."""
    pending, visited = [block], {block}
    while pending:
        current = pending.pop()
        if current.parent is not None and current is current.parent.entry:
            return True
        for branch in current.branches:
            if branch.parent is not None and branch.parent not in visited:
                visited.add(branch.parent)
                pending.append(branch.parent)
    return False


@CANONICAL.on(ops.BR)
def merge_single_predecessor_block(branch: Br, rw: Rewriter) -> bool:
    """Merge the target of `branch` into its block, if `branch` is the target's only predecessor."""
    block, target, values = branch.op.parent, branch.target, branch.values
    if block is None or target is block or len(target.branches) > 1:
        return False
    if values and _has_escaping_value(target) and not _is_reachable(block):
        # In an unreachable loop, `values` may depend on the arguments that they would replace.
        return False
    rw.erase(branch)
    rw.move_to_end(block)
    rw.inline_block(target, values)
    return True


@CANONICAL.on(ops.BR)
def skip_forwarding_block(branch: Br, rw: Rewriter) -> bool:
    edge = _get_edge(branch, 0)
    collapsed_edge = _collapse_edge(edge)
    return collapsed_edge is not edge and _replace_with_br(rw, branch, collapsed_edge)


# cf.cond_br


@CANONICAL.on(ops.COND_BR)
def fold_constant_cond_br(branch: CondBr, rw: Rewriter) -> bool:
    condition = branch.condition.as_int
    return condition is not None and _replace_with_br(rw, branch, _get_edge(branch, 0 if condition else 1))


@CANONICAL.on(ops.COND_BR)
def skip_forwarding_branches(branch: CondBr, rw: Rewriter) -> bool:
    if not any(_is_forwarding_block(target) for target in branch.op.successors):
        return False
    edges = [_get_edge(branch, 0), _get_edge(branch, 1)]
    collapsed_edges = [_collapse_edge(edge) for edge in edges]
    if collapsed_edges == edges:
        return False
    rw.replace(
        branch,
        ops.build_cond_br(
            rw, branch.condition, collapsed_edges[0], collapsed_edges[1], branch.branch_weights
        ),
    )
    return True


@CANONICAL.on(ops.COND_BR)
def fold_identical_successors(branch: CondBr, rw: Rewriter) -> bool:
    """cond_br c, ^b(x), ^b(y) -> br ^b(select(c, x, y)); differing operands need ^b to have no other
    predecessor.
    """
    target, values = branch.true_target, branch.true_values
    if target is not branch.false_target:
        return False
    if values != branch.false_values:
        if len(target.branches) > 1:
            return False
        from pyopt.dialects.arith.build import select

        pairs = zip(branch.true_values, branch.false_values, strict=True)
        values = [a if a is b else select(rw, branch.condition, a, b) for a, b in pairs]
    return _replace_with_br(rw, branch, SuccessorEdge(target, values))


@CANONICAL.on(ops.COND_BR)
def fold_cond_br_on_same_condition(branch: CondBr, rw: Rewriter) -> bool:
    """Replace `branch` with `cf.br` if its only predecessor branches on the same condition."""
    predecessor = ops.COND_BR.match(_get_single_predecessor_branch(branch.op.parent))
    if predecessor is None or predecessor.condition is not branch.condition:
        return False
    return _replace_with_br(
        rw, branch, _get_edge(branch, 0 if predecessor.true_target is branch.op.parent else 1)
    )


@CANONICAL.on(ops.COND_BR)
def propagate_branch_condition(branch: CondBr, rw: Rewriter) -> bool:
    """Replace the condition with a constant in each successor that has no other incoming edge."""
    changed = False
    for target, outcome in ((branch.true_target, True), (branch.false_target, False)):
        if _get_single_predecessor_branch(target) is None:
            continue
        uses = [use for use in find_uses_in_block(branch.condition, target) if use.owner.parent is target]
        changed |= replace_uses_with_bool(rw, uses, outcome)
    return changed


@CANONICAL.on(ops.COND_BR)
def drop_unreachable_successor(branch: CondBr, rw: Rewriter) -> bool:
    for index, target in enumerate(branch.op.successors):
        if target.first is not None and target.first.name == "ub.unreachable":
            return _replace_with_br(rw, branch, _get_edge(branch, 1 - index))
    return False


# cf.switch


def _replace_cases(
    rw: Rewriter, switch: Switch, default: SuccessorEdge, cases: list[tuple[int, SuccessorEdge]]
) -> bool:
    rw.replace(switch, ops.build_switch(rw, switch.flag, default, cases))
    return True


def _filter_cases(rw: Rewriter, switch: Switch, kept: list[tuple[int, SuccessorEdge]]) -> bool:
    return len(kept) < len(switch.case_targets) and _replace_cases(rw, switch, switch.default, kept)


def _replace_with_case(rw: Rewriter, switch: Switch, flag: int) -> bool:
    matching = [edge for number, edge in switch.cases if number == flag]
    return _replace_with_br(rw, switch, matching[0] if matching else switch.default)


@CANONICAL.on(ops.SWITCH)
def fold_switch_with_only_default(switch: Switch, rw: Rewriter) -> bool:
    return not switch.case_targets and _replace_with_br(rw, switch, switch.default)


@CANONICAL.on(ops.SWITCH)
def drop_cases_matching_default(switch: Switch, rw: Rewriter) -> bool:
    target, values = switch.default_target, switch.default_values
    kept = [(number, edge) for number, edge in switch.cases if (edge.target, edge.values) != (target, values)]
    return _filter_cases(rw, switch, kept)


@CANONICAL.on(ops.SWITCH)
def fold_constant_switch(switch: Switch, rw: Rewriter) -> bool:
    flag = switch.flag.as_int
    return flag is not None and _replace_with_case(rw, switch, flag)


@CANONICAL.on(ops.SWITCH)
def skip_forwarding_cases(switch: Switch, rw: Rewriter) -> bool:
    default, cases = switch.default, switch.cases
    new_default, new_cases = (
        _collapse_edge(default),
        [(number, _collapse_edge(edge)) for number, edge in cases],
    )
    return (new_default, new_cases) != (default, cases) and _replace_cases(rw, switch, new_default, new_cases)


@CANONICAL.on(ops.SWITCH)
def simplify_switch_on_same_flag(switch: Switch, rw: Rewriter) -> bool:
    """Fold `switch` or drop its impossible cases, if its only predecessor switches on the same flag."""
    block = switch.op.parent
    predecessor = ops.SWITCH.match(_get_single_predecessor_branch(block))
    if predecessor is None or predecessor.flag is not switch.flag:
        return False
    excluded_values = set()
    for number, edge in predecessor.cases:
        if edge.target is block:
            return _replace_with_case(rw, switch, number)
        excluded_values.add(number)
    return _filter_cases(rw, switch, [case for case in switch.cases if case[0] not in excluded_values])
