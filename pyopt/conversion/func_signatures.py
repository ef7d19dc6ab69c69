"""Type conversion of function signatures, calls and returns, for any type converter."""

from itertools import islice
from typing import Final

from pyopt.dialects.func import ops as func
from pyopt.interfaces.function import FunctionLike
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import FunctionType
from pyopt.rewrite.conversion_patterns import ConversionPatternSet, OneToNAdaptor
from pyopt.rewrite.conversion_rewriter import ConversionRewriter
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.type_converter import TypeConverter

FUNC_SIGNATURE_PATTERNS: Final = ConversionPatternSet()


def add_func_signature_legality(target: ConversionTarget, converter: TypeConverter) -> None:
    """Make `func.func`, `func.call` and `func.return` legal exactly if their types are."""

    def has_legal_signature(op: Operation) -> bool:
        return converter.is_legal_signature(func.FUNC.get_view(op).type)

    target.add_dynamically_legal(func.FUNC, when=has_legal_signature)
    target.add_dynamically_legal(func.CALL, func.RETURN, when=converter.is_legal_op)


@FUNC_SIGNATURE_PATTERNS.on_one_to_n(func.FUNC)
def convert_function_signature(
    function: FunctionLike, adaptor: OneToNAdaptor, rw: ConversionRewriter
) -> bool:
    """Convert the type and the entry block of `function` in place."""
    inputs = rw.converter.expand_types(function.type.inputs)
    results = rw.converter.expand_types(function.type.results)
    if inputs is None or results is None:
        return rw.notify_match_failure(function, f"the signature '{function.type}' is unconvertible")
    if function.body.blocks:
        rw.apply_signature_conversion(function.body.entry, inputs)
    rw.update(
        function,
        function_type=FunctionType.get(_flatten_types(inputs), _flatten_types(results)),
        arg_attrs=_expand_attributes(function.arg_attrs, inputs),
        res_attrs=_expand_attributes(function.res_attrs, results),
    )
    return True


@FUNC_SIGNATURE_PATTERNS.on_one_to_n(func.CALL)
def convert_call_signature(call: func.Call, adaptor: OneToNAdaptor, rw: ConversionRewriter) -> bool:
    """Rebuild `call` with converted operands and result types."""
    groups = rw.converter.expand_types(call.op.result_types)
    if groups is None:
        return rw.notify_match_failure(call, "a result type is unconvertible")
    arguments = adaptor.flatten(call.arguments)
    new_call = rw.build(func.CALL, _flatten_types(groups), callee=call.callee, arguments=arguments)
    results = iter(new_call.op.results)
    rw.replace_with_multiple(call, [list(islice(results, len(group))) for group in groups])
    return True


@FUNC_SIGNATURE_PATTERNS.on_one_to_n(func.RETURN)
def convert_return_operands(terminator: func.Return, adaptor: OneToNAdaptor, rw: ConversionRewriter) -> bool:
    """Rebuild `terminator` with converted operands."""
    rw.replace(terminator, rw.build(func.RETURN, values=adaptor.flatten(terminator.values)))
    return True


def _flatten_types(groups: list[list[Type]]) -> list[Type]:
    return [type for group in groups for type in group]


def _expand_attributes(attrs: ArrayAttr | None, groups: list[list[Type]]) -> ArrayAttr | None:
    """Repeat each entry of `attrs` once for each type in its group."""
    if attrs is None:
        return None
    return ArrayAttr.get([entry for entry, group in zip(attrs.items, groups) for _ in group])
