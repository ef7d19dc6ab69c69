"""Merging identical blocks, and dropping block arguments that always receive the same value."""

from pyopt.interfaces.control_flow import BRANCH
from pyopt.interfaces.edges import get_incoming_operands
from pyopt.ir.operation import Block, Region
from pyopt.ir.values import BlockArgument, Use, Value
from pyopt.rewrite.dead_code import drop_arguments
from pyopt.rewrite.rewriter import Rewriter


def _is_used_outside_block(value: Value, block: Block) -> bool:
    return any(user.parent is not block for user in value.users())


def _compute_block_key(block: Block) -> tuple[object, ...] | None:
    """A key that is equal for blocks that differ only in the outside values that they use.

    None if the block cannot be merged: it has nested blocks, or its values are used elsewhere.
    """
    key: list[object] = [*block.arg_types]
    numbers: dict[Value, int] = {argument: argument.index for argument in block.args}
    for op in block.list_ops():
        if any(region.blocks for region in op.regions):
            return None
        operands = tuple([numbers.get(operand, operand.type) for operand in op.operands])
        key.append((op.kind, op.attrs, operands, tuple(op.result_types), len(op.regions), *op.successors))
        for result in op.results:
            numbers[result] = len(numbers)
    return None if any(_is_used_outside_block(value, block) for value in numbers) else tuple(key)


def _list_captured_uses(block: Block) -> list[Use]:
    return [
        use for op in block.list_ops() for use in op.get_operand_uses() if use.value.parent_block is not block
    ]


def _add_arguments_for_differences(blocks: list[Block]) -> bool:
    """Give the first block an argument for each way in which the blocks differ, if that can be done."""
    uses = [_list_captured_uses(block) for block in blocks]
    differences: dict[tuple[Value, ...], list[Use]] = {}
    for position, use in enumerate(uses[0]):
        values = tuple([others[position].value for others in uses])
        if values.count(values[0]) < len(values):
            differences.setdefault(values, []).append(use)
    if not differences:
        return True
    sources = dict.fromkeys([op for block in blocks for op in block.branches])
    branches = [branch for op in sources if (branch := BRANCH.match(op)) is not None]
    definers = [value.defining_op for values in differences for value in values]
    if len(branches) < len(sources) or any(op is not None and op.successors for op in definers):
        return False
    for values, differing in differences.items():
        argument = blocks[0].add_argument(values[0].type, values[0].location)
        for use in differing:
            use.set(argument)
    extra = {block: [values[number] for values in differences] for number, block in enumerate(blocks)}
    for branch in branches:
        edges = zip(branch.op.successors, branch.get_successor_operands(), strict=True)
        branch.set_successor_operands([passed + extra.get(block, []) for block, passed in edges])
    return True


def _merge_once(rw: Rewriter, region: Region) -> bool:
    groups: dict[tuple[object, ...], list[Block]] = {}
    for block in region.blocks[1:]:
        key = _compute_block_key(block)
        if key is not None:
            groups.setdefault(key, []).append(block)
    merged: list[Block] = []
    for blocks in groups.values():
        # An earlier merge may have given some of these blocks' branches more operands.
        if (
            len(blocks) > 1
            and len({_compute_block_key(block) for block in blocks}) == 1
            and _add_arguments_for_differences(blocks)
        ):
            copies = set(blocks[1:])
            for op in dict.fromkeys([op for block in blocks[1:] for op in block.branches]):
                op.set_successors([blocks[0] if block in copies else block for block in op.successors])
            merged += blocks[1:]
    for block in merged:
        rw.erase_block(block)
    return bool(merged)


def merge_identical_blocks(rw: Rewriter, region: Region) -> bool:
    changed = False
    while _merge_once(rw, region):
        changed = True
    return changed


def drop_redundant_arguments(rw: Rewriter, region: Region) -> bool:
    replaced: dict[Value, Value] = {}
    redundant: list[BlockArgument] = []
    for block, edges in get_incoming_operands(region).items():
        for argument in block.args:
            values = {passed[argument.index] for passed in edges}
            if len(values) == 1:
                replaced[argument] = values.pop()
                redundant.append(argument)
    for argument in redundant:
        value = replaced[argument]
        while value in replaced:  # the chain ends, since every block is reachable from the entry
            value = replaced[value]
        replaced[argument] = value
        rw.replace_uses(argument, value)
    drop_arguments(rw, redundant)
    return bool(redundant)
