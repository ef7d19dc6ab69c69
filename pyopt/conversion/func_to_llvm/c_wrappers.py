"""The C interface of a function, `_mlir_ciface_NAME`, which takes pointers to memref descriptors.

A result that is a struct is returned through a pointer, which is the first argument.
"""

from itertools import islice
from typing import Final

from pyopt.conversion.llvm_common.descriptors import (
    build_index_constant,
    pack_descriptor,
    store_on_stack,
    unpack_descriptor,
)
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.dialects.func import ops as func
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.types import PTR, VOID, LLVMFunctionType, StructType
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.base import Type
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.operation import Operation
from pyopt.ir.types import BaseMemRefType
from pyopt.ir.values import Value, get_types

_PREFIX: Final = "_mlir_ciface_"


def build_c_wrapper(rw: LLVMRewriter, function: func.Func, lowered: Operation, attrs: DictionaryAttr) -> None:
    """Add the C interface of `function`, with `attrs`. `lowered` is the `llvm.func` that replaces it.

    If `lowered` has a body, the C interface calls it. Otherwise it gets a body that calls the C interface.
    """
    converter = rw.converter
    result = converter.pack_result_types(function.type.results) or VOID
    inputs = [
        PTR if isinstance(type, BaseMemRefType) else converter.require_type(type)
        for type in function.type.inputs
    ]
    argument_attrs, result_attrs = function.arg_attrs, function.res_attrs
    if isinstance(result, StructType):
        signature = LLVMFunctionType.get(VOID, [PTR, *inputs])
        argument_attrs, result_attrs = argument_attrs and ArrayAttr.get([EMPTY, *argument_attrs.items]), None
    else:
        signature = LLVMFunctionType.get(result, inputs)
    wrapper = build.function(rw, _PREFIX + function.name, signature).op
    rw.add_attributes(wrapper, attrs.set("arg_attrs", argument_attrs).set("res_attrs", result_attrs))
    lowered_type = llvm.FUNC.get_view(lowered).llvm_type
    with rw.guard_insertion_point():
        if lowered.regions[0].blocks:
            arguments = rw.create_block(wrapper.regions[0], signature.params).arg_values
            _forward_from_c(rw, function, arguments, lowered_type)
        else:
            rw.set_attr(wrapper, "sym_visibility", function.sym_visibility)
            rw.update(lowered, linkage="private")
            arguments = rw.create_block(lowered.regions[0], lowered_type.params).arg_values
            _forward_to_c(rw, function, arguments, result)


def _forward_from_c(
    rw: LLVMRewriter, function: func.Func, arguments: list[Value], callee_type: LLVMFunctionType
) -> None:
    """Build the body of the C interface, whose `arguments` are passed on to `function`."""
    is_indirect = isinstance(callee_type.return_type, StructType)
    operands: list[Value] = []
    for type, argument in zip(function.type.inputs, arguments[is_indirect:]):
        if isinstance(type, BaseMemRefType):
            operands += unpack_descriptor(rw, build.load(rw, argument, rw.converter.require_type(type)))
        else:
            operands.append(argument)
    results = build.call(rw, function.name, callee_type, operands).op.result_values
    if is_indirect:
        build.store(rw, results.pop(), arguments[0])
    rw.create(llvm.RETURN, results)


def _forward_to_c(rw: LLVMRewriter, function: func.Func, arguments: list[Value], result: Type) -> None:
    """Build the body of the lowered `function`, whose `arguments` are passed on to the C interface."""
    converter, is_indirect = rw.converter, isinstance(result, StructType)
    operands: list[Value] = []
    if is_indirect:
        operands.append(build.alloca(rw, result, build_index_constant(rw, 1, converter.index_type)))
    remaining = iter(arguments)
    for type in function.type.inputs:
        if isinstance(type, BaseMemRefType):
            fields = list(islice(remaining, len(converter.get_descriptor_field_types(type))))
            descriptor = pack_descriptor(rw, converter.require_type(type), fields)
            operands.append(store_on_stack(rw, descriptor, converter.index_type))
        else:
            operands.append(next(remaining))
    callee_type = LLVMFunctionType.get(VOID if is_indirect else result, get_types(operands))
    call = build.call(rw, _PREFIX + function.name, callee_type, operands).op
    rw.create(llvm.RETURN, [build.load(rw, operands[0], result)] if is_indirect else call.result_values)
