"""Parser for the types of the llvm dialect."""

from collections.abc import Callable
from typing import Final

from pyopt.dialects.llvm import types
from pyopt.dialects.llvm.types import ArrayType, LLVMFunctionType, PointerType, StructType
from pyopt.ir.base import Type
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.cursor import is_bare_identifier, is_integer, is_string

UNKNOWN_TYPE_MESSAGE: Final = "unknown LLVM type: {}"

_enclosing_structs: Final[list[StructType]] = []


def parse_nested_type(parser: AttributeParser) -> Type:
    """Parse any type, or an llvm type without its `!llvm.` prefix."""
    if parser.is_at_type():
        return parser.parse_type()
    outer_state = parser.enter_compound() if parser.is_at_compound() else None
    start = parser.position
    keyword = parser.parse_keyword()
    if keyword not in TYPE_PARSERS:
        raise parser.create_error(UNKNOWN_TYPE_MESSAGE.format(keyword), start)
    parser.increment_nesting()
    type = TYPE_PARSERS[keyword](parser)
    parser.nesting -= 1
    if outer_state is not None:
        parser.exit_compound(outer_state)
    return type


def _parse_unsigned(parser: AttributeParser, width: int) -> int:
    start = parser.position
    value = parser.parse_optional_integer()
    if value is None:
        raise parser.create_error("expected integer value")
    if not -(1 << (width - 1)) <= value < 1 << width:
        raise parser.create_error("integer value too large", start)
    return value % (1 << width)


def _parse_pointer(parser: AttributeParser) -> Type:
    if not parser.consume_if("<"):
        return types.PTR
    address_space = _parse_unsigned(parser, 32)
    parser.expect(">")
    return PointerType.get(address_space)


def _parse_array(parser: AttributeParser) -> Type:
    start = parser.position
    parser.expect("<")
    size = _parse_unsigned(parser, 64)
    parser.expect("x")
    element = parse_nested_type(parser)
    parser.expect(">")
    if not types.is_valid_element_type(element):
        raise parser.create_error(f"invalid array element type: '{element}'", start)
    return ArrayType.get(element, size)


def _parse_function(parser: AttributeParser) -> Type:
    start = parser.position
    parser.expect("<")
    return_type = parse_nested_type(parser)
    parser.expect("(")
    params: list[Type] = []
    is_variadic = False
    has_next = parser.token != ")"
    while has_next and not (is_variadic := parser.consume_if("...")):
        params.append(parse_nested_type(parser))
        has_next = parser.consume_if(",")
    parser.expect(")")
    parser.expect(">")
    if isinstance(return_type, LLVMFunctionType) or return_type in (types.METADATA, types.LABEL):
        raise parser.create_error(f"invalid function result type: '{return_type}'", start)
    for param in params:
        if isinstance(param, LLVMFunctionType) or param is types.VOID:
            raise parser.create_error(f"invalid function argument type: '{param}'", start)
    return LLVMFunctionType.get(return_type, params, is_variadic)


def _parse_struct_body(parser: AttributeParser) -> tuple[list[Type], bool]:
    """Parse `packed (a, b)>`."""
    is_packed = parser.consume_if("packed")
    start = parser.position
    body = parser.parse_comma_separated_list(lambda: parse_nested_type(parser), "(")
    parser.expect(">")
    for element in body:
        if not types.is_valid_element_type(element):
            raise parser.create_error(f"invalid LLVM structure element type: '{element}'", start)
    return body, is_packed


def _parse_struct(parser: AttributeParser) -> Type:
    parser.expect("<")
    if not is_string(parser.token):
        if parser.token == "opaque":
            raise parser.create_error("only identified structs can be opaque")
        return StructType.get(*_parse_struct_body(parser))
    struct = StructType.get_identified(parser.parse_string(), parser.stream.source)
    if parser.token == ">":
        if struct not in _enclosing_structs:
            raise parser.create_error("struct without a body only allowed in a recursive struct")
        parser.advance()
        return struct
    parser.expect(",")
    start = parser.position
    if parser.consume_if("opaque"):
        parser.expect(">")
        if not struct.set_body(None):
            raise parser.create_error("redeclaring defined struct as opaque", start)
        return struct
    if struct in _enclosing_structs:
        raise parser.create_error("identifier already used for an enclosing struct")
    _enclosing_structs.append(struct)
    try:
        body, is_packed = _parse_struct_body(parser)
    finally:
        _enclosing_structs.pop()
    if not struct.set_body(body, is_packed):
        raise parser.create_error("identified type already used with a different body", start)
    return struct


def _parse_target_extension(parser: AttributeParser) -> Type:
    parser.expect("<")
    name = parser.parse_string()
    type_params: list[Type] = []
    int_params: list[int] = []
    while parser.consume_if(","):
        if is_integer(parser.token) or parser.token == "-":
            int_params.append(_parse_unsigned(parser, 32))
        elif not int_params and (
            parser.is_at_type() or is_bare_identifier(parser.token.partition("<")[0] or "<")
        ):
            type_params.append(parse_nested_type(parser))
        else:
            raise parser.create_error("failed to parse parameter list for target extension type")
    parser.expect(">")
    return types.TargetExtensionType.get(name, type_params, int_params)


TYPE_PARSERS: Final[dict[str, Callable[[AttributeParser], Type]]] = {
    "void": lambda _: types.VOID,
    "token": lambda _: types.TOKEN,
    "label": lambda _: types.LABEL,
    "metadata": lambda _: types.METADATA,
    "ppc_fp128": lambda _: types.PPC_FP128,
    "x86_amx": lambda _: types.X86_AMX,
    "ptr": _parse_pointer,
    "array": _parse_array,
    "func": _parse_function,
    "struct": _parse_struct,
    "target": _parse_target_extension,
}
"""The parser of what follows each keyword."""
