"""The steps of One-Shot Bufferize that cross function boundaries."""

from typing import Final

from pyopt.dialects.bufferization.analysis_state import FunctionSummary
from pyopt.dialects.func import ops
from pyopt.dialects.func.models.bufferizable import (
    BUFFER_LAYOUT,
    WRITABLE,
    get_return_ops,
    has_tensor_signature,
)
from pyopt.dialects.memref.ops import CAST
from pyopt.dialects.utils.functions import get_argument_attrs, get_attribute_list
from pyopt.interfaces.bufferizable import get_tensor_uses, is_tensor
from pyopt.interfaces.loop_like import LOOP_LIKE
from pyopt.ir.attributes import ArrayAttr, IntegerAttr, StringAttr
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.traits import Trait
from pyopt.ir.types import FunctionType, TensorType
from pyopt.ir.values import Result, Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.bufferization.one_shot_analysis import OneShotAnalysis

_ACCESS: Final = "bufferization.access"
_ACCESS_NAMES: Final = {
    (False, False): "none",
    (True, False): "read",
    (False, True): "write",
    (True, True): "read-write",
}


class FunctionOrder:
    """The functions of a module, and the `callers` of each that has tensors in its signature.

    In `ordered`, callees precede their callers. `recursive` are those that call a cycle or are part of one.
    """

    def __init__(self, module: Operation, tables: SymbolTableCollection) -> None:
        children = module.list_children()
        functions = [op for op in children if op.kind is ops.FUNC]
        self.callers: dict[Operation, list[Operation]] = {function: [] for function in functions}
        callee_counts = dict.fromkeys(functions, 0)
        for function in functions:
            for callee in dict.fromkeys(tables.lookup(c.op, c.callee) for c in ops.CALL.walk(function)):
                if (
                    callee is not None
                    and callee in self.callers
                    and has_tensor_signature(ops.FUNC.get_view(callee))
                ):
                    self.callers[callee].append(function)
                    callee_counts[function] += 1
        self.ordered: list[ops.Func] = []
        worklist = [function for function in functions if not callee_counts[function]]
        while worklist:
            self.ordered.append(ops.FUNC.get_view(worklist.pop()))
            for caller in self.callers[self.ordered[-1].op]:
                callee_counts[caller] -= 1
                if not callee_counts[caller]:
                    worklist.append(caller)
        self.recursive = [ops.FUNC.get_view(function) for function in functions if callee_counts[function]]


def summarize_function(analysis: OneShotAnalysis, function: ops.Func) -> FunctionSummary:
    """Return what callers may assume of the analyzed `function`."""
    summary = FunctionSummary()
    arguments = [index for index, type in enumerate(function.type.inputs) if isinstance(type, TensorType)]
    results = [index for index, type in enumerate(function.type.results) if isinstance(type, TensorType)]
    for index in arguments:
        is_read, is_written = _get_argument_access(analysis, function, index)
        summary.read_arguments.update([index] if is_read else [])
        summary.written_arguments.update([index] if is_written else [])
    if not function.body.blocks:
        summary.aliasing_results = dict.fromkeys(arguments, results)
        return summary
    entry_arguments = [function.body.entry.args[index] for index in arguments]
    return_ops = get_return_ops(function)
    for result in results:
        values = [return_op.op.operands[result] for return_op in return_ops]
        for argument in entry_arguments:
            if any(analysis.are_aliasing(value, argument) for value in values):
                summary.aliasing_results.setdefault(argument.index, []).append(result)
                if all(analysis.are_equivalent(value, argument) for value in values):
                    summary.equivalent_arguments.setdefault(result, argument.index)
        if any(_may_be_constant(analysis, value) for value in values):
            summary.constant_results.add(result)
    for return_op in return_ops:
        first_results: dict[Value, int] = {}
        for result in results:
            first = first_results.setdefault(analysis.get_alias_set(return_op.op.operands[result])[0], result)
            if first != result:
                summary.aliasing_result_pairs.append((first, result))
    return summary


def _find_callee(analysis: OneShotAnalysis, op: Operation) -> Operation | None:
    call = ops.CALL.match(op)
    return None if call is None else analysis.symbol_tables.lookup(op, call.callee)


def _may_be_constant(analysis: OneShotAnalysis, value: Value) -> bool:
    """Return whether `value` may be a read-only buffer that no argument provides, such as a constant."""
    for alias in analysis.get_alias_set(value):
        if isinstance(alias, Result):
            callee = _find_callee(analysis, alias.op)
            summary = None if callee is None else analysis.function_summaries.get(callee)
            if not analysis.is_writable(alias) or (
                summary is not None and alias.index in summary.constant_results
            ):
                return True
    return False


def _may_be_written(analysis: OneShotAnalysis, value: Value) -> bool:
    """Return whether the buffer of `value` is written, or is passed to the next iteration of a loop."""
    return analysis.is_value_written(value) or any(
        user.has_trait(Trait.TERMINATOR) and LOOP_LIKE.match(user.parent_op) is not None
        for alias in analysis.get_alias_set(value)
        for user in alias.users()
    )


def copy_returned_constants(analysis: OneShotAnalysis, order: FunctionOrder) -> None:
    """Make each returned constant out of place if a caller may write to it, as callers assume they can."""
    written: set[tuple[Operation | None, int]] = {
        (function.op, index) for function in order.recursive for index in range(len(function.type.results))
    }
    for function in order.ordered + order.recursive:
        for call in ops.CALL.walk(function.op):
            callee = _find_callee(analysis, call.op)
            summary = None if callee is None else analysis.function_summaries.get(callee)
            for index in () if summary is None else summary.constant_results:
                if _may_be_written(analysis, call.op.results[index]):
                    written.add((callee, index))
    for function in order.ordered + order.recursive:
        for use in [use for view in get_return_ops(function) for use in get_tensor_uses(view.op)]:
            if (function.op, use.index) in written and _may_be_constant(analysis, use.value):
                analysis.in_place_uses.discard(use)


def _get_argument_access(analysis: OneShotAnalysis, function: ops.Func, index: int) -> tuple[bool, bool]:
    """Return whether `function` may read, and whether it may write, its argument `index`."""
    access = get_argument_attrs(function.op, index).find(_ACCESS)
    if isinstance(access, StringAttr):
        return "read" in access.value, "write" in access.value
    if not function.body.blocks:
        return True, True
    argument = function.body.entry.args[index]
    return analysis.is_value_read(argument), analysis.is_value_written(argument)


def annotate_summary(rw: Rewriter, analysis: OneShotAnalysis, function: ops.Func) -> None:
    """Show the summary of `function` as attributes of its arguments and its returns."""
    summary = analysis.function_summaries[function.op]
    attrs = [get_argument_attrs(function.op, index) for index in range(len(function.type.inputs))]
    for index, type in enumerate(function.type.inputs):
        if isinstance(type, TensorType):
            access = _ACCESS_NAMES[index in summary.read_arguments, index in summary.written_arguments]
            attrs[index] = attrs[index].set(_ACCESS, StringAttr.get(access))
    rw.set_attr(function, "arg_attrs", get_attribute_list(attrs))
    arguments = list(filter(is_tensor, function.body.entry.args if function.body.blocks else []))
    for return_op in get_return_ops(function):
        indices = [
            next((argument.index for argument in arguments if analysis.are_equivalent(value, argument)), -1)
            for value in return_op.op.operands
        ]
        if max(indices, default=-1) >= 0:
            rw.set_attr(
                return_op, "__equivalent_func_args__", ArrayAttr.get([*map(IntegerAttr.get, indices)])
            )


def _skip_cast(buffer: Value) -> Value:
    cast = CAST.defining(buffer)
    return buffer if cast is None else cast.source


def infer_result_layouts(rw: Rewriter, function: ops.Func) -> None:
    """Return buffers without their casts, wherever all the returns of `function` then agree on the type."""
    return_ops = [view.op for view in get_return_ops(function)]
    result_types = list(function.type.results)
    for index in range(len(result_types) if return_ops else 0):
        sources = [_skip_cast(op.operands[index]) for op in return_ops]
        if all(source.type is sources[0].type and not is_tensor(source) for source in sources):
            result_types[index] = sources[0].type
            for op, source in zip(return_ops, sources, strict=True):
                if op.operands[index] is not source:
                    rw.set_operand(op, index, source)
    if tuple(result_types) != function.type.results:
        rw.update(function, function_type=FunctionType.get(function.type.inputs, result_types))


def remove_bufferization_attributes(rw: Rewriter, function: ops.Func) -> None:
    """Remove the argument attributes that only bufferization reads from the definition `function`."""
    if function.arg_attrs is not None and function.body.blocks:
        attrs = [
            get_argument_attrs(function.op, index).exclude((WRITABLE, BUFFER_LAYOUT))
            for index in range(len(function.type.inputs))
        ]
        rw.set_attr(function, "arg_attrs", get_attribute_list(attrs))
