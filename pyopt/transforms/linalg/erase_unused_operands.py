"""Patterns that remove the unused and duplicate operands and results of `linalg.generic`."""

from typing import Final

from pyopt.dialects.linalg import ops
from pyopt.dialects.linalg.views import Generic
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.generic_utils import can_drop_operands, rebuild_generic

ERASE_UNUSED_OPERANDS: Final = PatternSet()
ERASE_UNUSED_INPUTS: Final = PatternSet()


def _is_result_dead(op: Generic, position: int) -> bool:
    if op.op.results[position].is_used:
        return False
    argument = op.body.args[len(op.inputs) + position]
    return not argument.is_used or (argument.has_one_use and op.yielded[position] is argument)


def _find_redundant_operands(op: Generic) -> dict[int, int | None]:
    """Map the index of each operand to drop to that of the operand that it repeats, or to None if unused."""
    redundant: dict[int, int | None] = {}
    originals: dict[tuple[object, ...], int] = {}
    inputs, arguments, maps = op.inputs, op.body.args, op.indexing_maps
    input_count = len(inputs)
    for index, operand in enumerate(op.op.operands if op.is_on_tensors else inputs):
        is_read = arguments[index].is_used
        key: tuple[object, ...] = (operand, maps[index])
        is_dead = not is_read if index < input_count else _is_result_dead(op, index - input_count)
        if is_dead and can_drop_operands(op, [*redundant, index]):
            redundant[index] = None
            continue
        if index >= input_count:
            key = (*key, op.yielded[index - input_count])
        if key in originals and (index < input_count or not is_read):
            redundant[index] = originals[key]
        else:
            originals[key] = index
    return redundant


@ERASE_UNUSED_OPERANDS.on(ops.GENERIC)
def erase_redundant_operands(op: Generic, rw: Rewriter) -> bool:
    return _erase_operands(rw, op, _find_redundant_operands(op))


@ERASE_UNUSED_INPUTS.on(ops.GENERIC)
def erase_redundant_inputs(op: Generic, rw: Rewriter) -> bool:
    redundant = _find_redundant_operands(op)
    return _erase_operands(rw, op, {index: redundant[index] for index in redundant if not op.is_init(index)})


def _erase_operands(rw: Rewriter, op: Generic, redundant: dict[int, int | None]) -> bool:
    if not redundant:
        return False
    arguments, input_count, terminator = op.body.args, len(op.inputs), op.body.terminator
    kept = [index for index in range(len(arguments)) if index not in redundant]
    kept_inits = [index for index in kept if index >= input_count]
    rw.set_operands(terminator, [terminator.operands[index - input_count] for index in kept_inits])
    for index, original in redundant.items():
        if original is not None:
            rw.replace_uses(arguments[index], arguments[original])
    new = rebuild_generic(rw, op, kept)
    rw.update(new, doc=op.doc, library_call=op.library_call)
    rw.add_attributes(new, op.op.discardable_attrs)
    results: dict[int | None, Value] = dict(zip(kept_inits, new.op.results))
    for result in op.op.results:
        if result.is_used:
            index = input_count + result.index
            rw.replace_uses(result, results[redundant.get(index, index)])
    rw.erase(op)
    return True


@ERASE_UNUSED_OPERANDS.on(ops.GENERIC)
def erase_unused_accumulation(op: Generic, rw: Rewriter) -> bool:
    """Yield an init unchanged if its result is unused and one op in the body only updates it."""
    changed = False
    for result in op.op.results:
        if result.is_used or not op.is_on_tensors:
            continue
        argument = op.body.args[len(op.inputs) + result.index]
        if not argument.has_one_use:
            continue
        update = argument.users()[0]
        if (
            update.result_values == [op.yielded[result.index]]
            and update.result.has_one_use
            and is_memory_effect_free(update)
        ):
            rw.replace(update, argument)
            rw.notify_modified(op)
            changed = True
    return changed
