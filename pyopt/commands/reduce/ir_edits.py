"""The ways to shrink a module.

An edit need not keep the behavior, nor even validity: the search checks both.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from pyopt.dialects.cf import ops as cf
from pyopt.dialects.utils.constants import build_constant
from pyopt.interfaces.call import CALL_LIKE
from pyopt.interfaces.control_flow import BRANCH
from pyopt.interfaces.function import FUNCTION_LIKE, FunctionLike
from pyopt.interfaces.loop_like import LOOP_LIKE
from pyopt.ir.attributes import TypeAttr
from pyopt.ir.elements import get_scalar_or_splat_attr
from pyopt.ir.operation import Block, Operation
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.traits import Trait
from pyopt.ir.types import FloatType, FunctionType, RankedTensorType, VectorType, is_scalar
from pyopt.ir.values import BlockArgument, Value
from pyopt.rewrite.dead_code import erase_unreachable_blocks
from pyopt.rewrite.rewriter import Rewriter

type Edit = Callable[[], object]
type Strategy = Callable[[Rewriter, Operation], Iterator[Edit]]
"""Yields the edits that are possible in a module, in a deterministic order, without applying any."""

_SIGNATURE_ATTRIBUTES: Final = ("arg_attrs", "res_attrs")


def _list_erasable_ops(root: Operation) -> list[Operation]:
    """Return the ops below `root` but terminators, users before definitions and inner ops
    before outer ones.
    """
    return [op for op in reversed(root.walk()[1:]) if not op.has_trait(Trait.TERMINATOR)]


def _build_small_constant(rw: Rewriter, value: Value, number: int) -> Value | None:
    """Build the constant `number` in the type of `value`, if that type has constants."""
    type = value.type
    element = type.get_element_type_or_self()
    is_static = type is element or (isinstance(type, (RankedTensorType, VectorType)) and type.is_static)
    if not is_static or not is_scalar(element):
        return None
    bits = element.format.from_int(number) if isinstance(element, FloatType) else number
    return build_constant(rw, get_scalar_or_splat_attr(bits, type))


def _find_earlier_value(op: Operation, value: Value) -> Value | None:
    """Return an operand of `op`, or else the nearest value defined before it, of the type of `value`."""
    candidates = list(op.operands)
    ancestor: Operation | None = op
    while ancestor is not None and ancestor.parent is not None and not ancestor.has_trait(Trait.ISOLATED):
        previous = ancestor.previous
        while previous is not None:
            candidates += previous.results
            previous = previous.previous
        candidates += ancestor.parent.args
        ancestor = ancestor.parent_op
    return next((candidate for candidate in candidates if candidate.type is value.type), None)


def _update_signature(rw: Rewriter, function: FunctionLike) -> None:
    """Give `function` the type of its entry block's arguments and its last terminator's operands."""
    blocks = function.op.regions[0].blocks
    returns = [block.terminator for block in blocks if block.terminator.has_trait(Trait.RETURN_LIKE)]
    results = returns[-1].operand_types if returns else function.type.results
    rw.set_attr(function.op, "function_type", TypeAttr.get(FunctionType.get(blocks[0].arg_types, results)))
    for name in _SIGNATURE_ATTRIBUTES:
        rw.set_attr(function.op, name, None)


def _add_function_argument(rw: Rewriter, op: Operation, value: Value) -> Value | None:
    function = FUNCTION_LIKE.enclosing(op)
    if function is None:
        return None
    argument = rw.add_argument(function.op.regions[0].entry, value.type)
    _update_signature(rw, function)
    return argument


def _erase_op(
    rw: Rewriter, op: Operation, get_replacement: Callable[[Operation, Value], Value | None]
) -> None:
    """Erase `op`, if `get_replacement` has a value for each result that is used."""
    if op.parent is None:
        return
    rw.move_to(op)
    for result in op.results:
        if result.is_used and (replacement := get_replacement(op, result)) is not None:
            rw.replace_uses(result, replacement)
    if not op.is_used:
        rw.erase(op)


def erase_symbols(rw: Rewriter, root: Operation) -> Iterator[Edit]:
    for op in _list_erasable_ops(root):
        if op.has_trait(Trait.SYMBOL) or op.parent_op is root:
            yield partial(_erase_op, rw, op, lambda *_: None)


def erase_unused_ops(rw: Rewriter, root: Operation) -> Iterator[Edit]:
    for op in _list_erasable_ops(root):
        if not op.has_trait(Trait.SYMBOL):
            yield partial(_erase_op, rw, op, lambda *_: None)


def replace_ops(rw: Rewriter, root: Operation) -> Iterator[Edit]:
    """Replace each used op by an earlier value, by a constant, or by a new argument of its function."""
    ops = [op for op in _list_erasable_ops(root) if op.is_used]
    yield from (partial(_erase_op, rw, op, _find_earlier_value) for op in ops)
    for op in ops:
        if not op.has_trait(Trait.CONSTANT):
            yield partial(_erase_op, rw, op, lambda _, value: _build_small_constant(rw, value, 1))
    yield from (partial(_erase_op, rw, op, partial(_add_function_argument, rw)) for op in ops)


def inline_regions(rw: Rewriter, root: Operation) -> Iterator[Edit]:
    """Replace each loop or conditional by one execution of one of its regions."""

    def inline_region(op: Operation, block: Block) -> None:
        if op.parent is None:
            return
        rw.move_to(op)
        loop = LOOP_LIKE.match(op)
        inits = dict(zip(loop.get_region_iter_args(), loop.get_inits())) if loop else {}
        arguments = [
            inits.get(argument) or _build_small_constant(rw, argument, 0) or _find_earlier_value(op, argument)
            for argument in block.args
        ]
        if None not in arguments and len(block.terminator.operands) == len(op.results):
            rw.replace(op, rw.inline_body(block, list(filter(None, arguments))))

    for op in _list_erasable_ops(root):
        for region in op.regions:
            if len(region.blocks) == 1 and region.entry.last and not op.has_trait(Trait.ISOLATED):
                yield partial(inline_region, op, region.entry)


def remove_branches(rw: Rewriter, root: Operation) -> Iterator[Edit]:
    """Keep one successor of each branch, and merge it into its predecessor if it has no other."""

    def keep_successor(op: Operation, successor: Block, operands: list[Value]) -> None:
        block, region = op.parent, op.parent_region
        if block is None or region is None or successor.parent is None:
            return
        rw.move_to(op)
        rw.replace(op, rw.create(cf.BR, operands, successors=[successor]))
        erase_unreachable_blocks(rw, [region])
        if successor.get_predecessors() == [block] and successor is not block:
            rw.erase(block.terminator)
            rw.merge_blocks(successor, block, operands)

    for branch in BRANCH.walk(root):
        for successor, operands in zip(branch.op.successors, branch.get_successor_operands()):
            yield partial(keep_successor, branch.op, successor, list(operands))


def shrink_signatures(rw: Rewriter, root: Operation) -> Iterator[Edit]:
    """Drop each result of an uncalled function, and each unused argument together with the
    calls' operands.
    """
    tables = SymbolTableCollection()
    calls: dict[Operation | None, list[Operation]] = {}
    for call in CALL_LIKE.walk(root):
        calls.setdefault(call.resolve_callee(tables), []).append(call.op)

    def drop_operand(ops: list[Operation], index: int) -> None:
        for op in ops:
            rw.set_operands(op, op.operands[:index] + op.operands[index + 1 :])

    def drop_argument(function: FunctionLike, argument: BlockArgument) -> None:
        drop_operand(calls.get(function.op, []), argument.index)
        rw.erase_arguments(argument.block, [argument])
        _update_signature(rw, function)

    def drop_result(function: FunctionLike, index: int) -> None:
        terminators = [block.terminator for block in function.op.regions[0].blocks]
        drop_operand([op for op in terminators if op.has_trait(Trait.RETURN_LIKE)], index)
        _update_signature(rw, function)

    for function in FUNCTION_LIKE.walk(root):
        for block in function.op.regions[0].blocks[:1]:
            yield from (
                partial(drop_argument, function, argument) for argument in block.args if not argument.is_used
            )
            if function.op not in calls:
                yield from (
                    partial(drop_result, function, i) for i in reversed(range(len(function.type.results)))
                )


def drop_attributes(rw: Rewriter, root: Operation) -> Iterator[Edit]:
    for op in root.walk():
        yield from (partial(rw.set_attr, op, name, None) for name in op.discardable_attrs.names)
