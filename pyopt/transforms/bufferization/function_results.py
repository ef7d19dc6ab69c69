"""Changes to the memref results of functions, and to their calls."""

from collections.abc import Sequence

from pyopt.dialects.bufferization.analysis_state import get_owner
from pyopt.dialects.func import ops
from pyopt.dialects.func.models.bufferizable import get_return_ops
from pyopt.dialects.memref import build as memrefs
from pyopt.dialects.memref import ops as memref_ops
from pyopt.dialects.utils.functions import get_argument_attrs, get_attribute_list, get_result_attrs
from pyopt.dialects.utils.strided_layout import find_strided_layout, has_identity_layout
from pyopt.ir.attributes import UNIT
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTable, get_symbol_visibility
from pyopt.ir.types import DYNAMIC, FunctionType, MemRefType
from pyopt.ir.values import BlockArgument, Value, get_types
from pyopt.rewrite.rewriter import Rewriter


def _collect_functions(module: Operation) -> list[tuple[ops.Func, list[Operation]]]:
    """Return each function in `module`, with the ops that refer to it."""
    uses = SymbolTable(module).get_uses()
    functions = [ops.FUNC.get_view(op) for op in module.regions[0].entry.list_ops() if op.kind is ops.FUNC]
    return [(function, [use.user for use in uses.get(function.name, [])]) for function in functions]


def _is_only_called(rw: Rewriter, function: ops.Func, users: list[Operation]) -> bool:
    for user in users:
        if user.kind is not ops.CALL:
            return rw.notify_match_failure(
                function, f"kept the results of @{function.name}: '{user.name}' uses it"
            )
    return True


def _keep_results(rw: Rewriter, function: ops.Func, indices: Sequence[int]) -> None:
    """Remove all results but those at `indices` from the signature and the returns of `function`."""
    for return_op in get_return_ops(function):
        rw.set_operands(return_op, [return_op.op.operands[index] for index in indices])
    attrs = get_attribute_list([get_result_attrs(function.op, index) for index in indices])
    type = FunctionType.get(function.type.inputs, [function.type.results[index] for index in indices])
    rw.update(function, function_type=type, res_attrs=attrs)


def _skip_casts(buffer: Value) -> Value:
    while (cast := memref_ops.CAST.defining(buffer)) is not None:
        buffer = cast.source
    return buffer


def drop_equivalent_buffer_results(rw: Rewriter, module: Operation) -> None:
    """Remove each result of a private function that is always one of its arguments, or a cast of one."""
    for function, calls in _collect_functions(module):
        return_ops = get_return_ops(function)
        if not return_ops or get_symbol_visibility(function.op) == "public":
            continue
        arguments: dict[int, int] = {}  # by result
        for index in range(len(function.type.results)):
            first, *others = [_skip_casts(return_op.op.operands[index]) for return_op in return_ops]
            is_argument = isinstance(first, BlockArgument) and first.block is function.body.entry
            if is_argument and all(other is first for other in others):
                arguments[index] = function.body.entry.arg_values.index(first)
        if not arguments or not _is_only_called(rw, function, calls):
            continue
        _keep_results(rw, function, [i for i in range(len(function.type.results)) if i not in arguments])
        for call in calls:
            rw.move_to(call)
            new_results = iter(rw.create(ops.CALL, call.operands, function.type.results, call.attrs).results)
            replacements = [
                memrefs.cast_if_needed(rw, call.operands[arguments[result.index]], result.type)
                if result.index in arguments
                else next(new_results)
                for result in call.results
            ]
            rw.replace(call, replacements)


class OutParameterOptions:
    """The options of `-buffer-results-to-out-params`, which documents them."""

    def __init__(
        self,
        *,
        add_result_attribute: bool = False,
        hoist_static_allocs: bool = False,
        hoist_dynamic_allocs: bool = False,
        modify_public_functions: bool = False,
    ) -> None:
        self.add_result_attribute = add_result_attribute
        self.hoist_static_allocs = hoist_static_allocs
        self.hoist_dynamic_allocs = hoist_dynamic_allocs
        self.modify_public_functions = modify_public_functions


def convert_results_to_out_parameters(rw: Rewriter, module: Operation, options: OutParameterOptions) -> None:
    """Replace the memref results of functions by arguments, which each caller allocates."""
    converted = []
    for function, calls in _collect_functions(module):
        is_public = get_symbol_visibility(function.op) == "public"
        if not function.body.blocks or (is_public and not options.modify_public_functions):
            continue
        indices = [i for i, type in enumerate(function.type.results) if isinstance(type, MemRefType)]
        if indices and _is_only_called(rw, function, calls):
            converted.append((calls, indices, _convert_function(rw, function, indices, options)))
    for calls, indices, size_arguments in converted:
        for call in calls:
            _convert_call(rw, call, indices, size_arguments)


def _is_allocatable_layout(type: Type) -> bool:
    """Return whether a new buffer with the identity layout can be cast to `type`."""
    assert isinstance(type, MemRefType)
    layout = find_strided_layout(type)
    return has_identity_layout(type) or (layout is not None and {layout.offset, *layout.strides} == {DYNAMIC})


def _convert_function(
    rw: Rewriter, function: ops.Func, indices: list[int], options: OutParameterOptions
) -> dict[int, list[int]]:
    """Make the results at `indices` arguments. Return, by result, the arguments that are its
    dynamic sizes.
    """
    inputs, results = function.type.inputs, function.type.results
    types = [results[index] for index in indices]
    if not all(map(_is_allocatable_layout, types)):
        raise function.op.create_error("cannot create out param for result with unsupported layout")
    attrs = [get_argument_attrs(function.op, index) for index in range(len(inputs))]
    marker = UNIT if options.add_result_attribute else None
    attrs += [get_result_attrs(function.op, index).set("bufferize.result", marker) for index in indices]
    parameters = [rw.add_argument(function.body.entry, type, function.op.loc) for type in types]
    size_arguments: dict[int, list[int]] = {}
    return_ops = get_return_ops(function)
    for return_op in return_ops:
        rw.move_to(return_op)
        for index, parameter in zip(indices, parameters, strict=True):
            buffer = return_op.op.operands[index]
            sizes = _find_hoistable_sizes(function, buffer, options) if len(return_ops) == 1 else None
            if sizes is None:
                rw.create(memref_ops.COPY, [buffer, parameter])
            else:
                size_arguments[index] = sizes
                rw.replace(get_owner(buffer), parameter)
    _keep_results(rw, function, [index for index in range(len(results)) if index not in indices])
    type = FunctionType.get([*inputs, *types], function.type.results)
    rw.update(function, function_type=type, arg_attrs=get_attribute_list(attrs))
    return size_arguments


def _find_hoistable_sizes(
    function: ops.Func, buffer: Value, options: OutParameterOptions
) -> list[int] | None:
    """If the caller may allocate `buffer`, return the indices of the arguments that are its dynamic sizes."""
    alloc, arguments = memref_ops.ALLOC.defining(buffer), function.body.entry.arg_values
    if alloc is None or not (
        options.hoist_dynamic_allocs if alloc.dynamic_sizes else options.hoist_static_allocs
    ):
        return None
    if not all(size in arguments for size in alloc.op.operands):
        return None
    return [arguments.index(size) for size in alloc.dynamic_sizes]


def _convert_call(
    rw: Rewriter, call: Operation, indices: list[int], size_arguments: dict[int, list[int]]
) -> None:
    rw.move_to(call)
    buffers: dict[int, Value] = {}
    for index in indices:
        type = call.results[index].type
        assert isinstance(type, MemRefType)
        if not type.is_static and index not in size_arguments:
            raise call.create_error("cannot create out param for dynamically shaped result")
        sizes = [call.operands[argument] for argument in size_arguments.get(index, [])]
        buffers[index] = memrefs.cast_if_needed(
            rw, memrefs.create_alloc(rw, type.with_layout(None), sizes), type
        )
    kept = [result for result in call.results if result.index not in buffers]
    attrs = call.attrs.exclude(("arg_attrs", "res_attrs"))
    new_results = iter(
        rw.create(ops.CALL, [*call.operands, *buffers.values()], get_types(kept), attrs).results
    )
    rw.replace(call, [buffers.get(result.index) or next(new_results) for result in call.results])
