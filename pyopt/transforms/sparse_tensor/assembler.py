"""Wrapping public functions so that their callers pass and receive the buffers of sparse tensors."""

from itertools import islice

from pyopt.dialects.func import ops as func
from pyopt.dialects.sparse_tensor import build as sparse
from pyopt.dialects.sparse_tensor import storage
from pyopt.dialects.sparse_tensor.encoding import get_sparse_encoding, get_tensor_and_encoding
from pyopt.dialects.sparse_tensor.storage_layout import POSITIONS, VALUES, get_buffer_fields
from pyopt.ir.attributes import UNIT, StringAttr
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTable, get_symbol_visibility
from pyopt.ir.types import DYNAMIC, INDEX, FunctionType, RankedTensorType
from pyopt.ir.values import Value, get_types
from pyopt.rewrite.rewriter import Rewriter

_C_INTERFACE = "llvm.emit_c_interface"


def _get_buffer_tensor_types(type: Type) -> list[Type]:
    """Return the dense tensors that hold the buffers of the sparse `type`."""
    types: list[Type] = []
    for field in get_buffer_fields(type):
        shape = [*field.type.shape[:-1], DYNAMIC, field.stride] if field.stride > 1 else field.type.shape
        types.append(RankedTensorType.get(shape, field.type.element))
    return types


def _expose_buffers(rw: Rewriter, tensor: Value) -> list[Value]:
    buffers = []
    for field in get_buffer_fields(tensor.type):
        if field.kind == VALUES:
            buffers.append(sparse.create_values(rw, tensor))
        elif field.kind == POSITIONS:
            buffers.append(sparse.create_positions(rw, tensor, field.level))
        elif field.stride > 1:
            buffers.append(rw.build_value(storage.COORDINATES_BUFFER, tensor=tensor))
        else:
            buffers.append(sparse.create_coordinates(rw, tensor, field.level))
    return buffers


def _disassemble(rw: Rewriter, tensor: Value, outputs: list[Value]) -> list[Value]:
    types = [*get_types(outputs), *[INDEX] * len(outputs)]
    op = rw.build(
        storage.DISASSEMBLE, types, tensor=tensor, out_levels=outputs[:-1], out_values=outputs[-1]
    ).op
    return op.result_values[: len(outputs)]


def _create_wrapper(rw: Rewriter, function: func.Func, name: str, returns_buffers: bool) -> func.Func:
    """Create the function `name`, which calls `function`."""
    signature = function.type
    inputs: list[Type] = []
    for type in signature.inputs:
        inputs += _get_buffer_tensor_types(type) if get_sparse_encoding(type) else [type]
    for type in () if returns_buffers else signature.results:
        inputs += _get_buffer_tensor_types(type) if get_sparse_encoding(type) else []
    wrapper = func.build_function(rw, name, FunctionType.get(inputs, []))
    rw.move_to_end(wrapper.body.entry)
    remaining = iter(wrapper.body.entry.arg_values)

    def take_buffers(type: Type) -> list[Value]:
        return list(islice(remaining, len(get_buffer_fields(type))))

    arguments = []
    for type in signature.inputs:
        if get_sparse_encoding(type) is None:
            arguments.append(next(remaining))
        else:
            *levels, values = take_buffers(type)
            arguments.append(rw.build_value(storage.ASSEMBLE, [type], levels=levels, values=values))
    results: list[Value] = []
    for result in func.build_call(rw, function.name, arguments, signature.results).op.results:
        if get_sparse_encoding(result.type) is None:
            results.append(result)
        else:
            results += (
                _expose_buffers(rw, result)
                if returns_buffers
                else _disassemble(rw, result, take_buffers(result.type))
            )
    rw.create(func.RETURN, results)
    rw.update(wrapper, function_type=FunctionType.get(inputs, get_types(results)))
    return wrapper


def wrap_public_functions(rw: Rewriter, module: Operation, returns_buffers: bool) -> None:
    """Make each public function with a sparse signature private, and give its name to a wrapper.

    A wrapper returns the buffers of a sparse result themselves if `returns_buffers`, and otherwise copies
    them into further arguments.
    """
    table = SymbolTable(module)
    functions = [
        view for op in module.regions[0].entry.list_ops() if (view := func.FUNC.match(op)) is not None
    ]
    functions = [
        function
        for function in functions
        if get_symbol_visibility(function.op) != "private"
        and any(get_sparse_encoding(type) for type in function.type.inputs + function.type.results)
    ]
    for function in functions:
        for type in function.type.inputs:
            if get_sparse_encoding(type) and not get_tensor_and_encoding(type)[0].is_static:
                raise function.error(
                    f"cannot assemble an argument of type '{type}', whose shape is not static"
                )
    new_names = {function.name: table.get_unique_name(f"_internal_{function.name}") for function in functions}
    table.replace_all_uses(rw, new_names)
    for function in functions:
        name = function.name
        rw.update(function, sym_name=new_names[name], sym_visibility=StringAttr.get("private"))
        rw.move_to(function)
        wrapper = _create_wrapper(rw, function, name, returns_buffers)
        if function.op.attrs.has(_C_INTERFACE):
            rw.set_attr(wrapper, _C_INTERFACE, UNIT)
            rw.set_attr(function, _C_INTERFACE, None)
