"""The transform op that runs a registered pass or pipeline."""

from collections.abc import Iterator
from typing import Final

from pyopt.dialects.transform.syntax import SIGNATURE
from pyopt.dialects.transform.types import OP_HANDLE, PARAMETER, ParamOperandAttr
from pyopt.interfaces.side_effects import ALLOCATE, FREE, READ
from pyopt.ir.attributes import ArrayAttr, IntegerAttr, StringAttr
from pyopt.ir.base import Attribute
from pyopt.ir.constraints import DICTIONARY_ATTR, STRING_ATTR
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.fields import Operand, Operands, Output, Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.syntax.format.definition import Directive, Format
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import Parser


class ApplyRegisteredPass(View):
    target = Operand(OP_HANDLE, FREE)
    pass_name = Prop(STRING_ATTR)
    options = Prop(DICTIONARY_ATTR, default=EMPTY)
    dynamic_options = Operands(PARAMETER, READ)
    result = Output(OP_HANDLE, ALLOCATE)


def _parse_options(parser: Parser) -> tuple[DictionaryAttr, list[Value]]:
    operands: list[Value] = []

    def parse_value() -> Attribute:
        if parser.consume_if("["):
            return ArrayAttr.get(parser.parse_comma_separated_list_until("]", parse_value))
        if parser.is_at_value():
            operands.append(parser.parse_operand())
            return ParamOperandAttr.get(IntegerAttr.get(len(operands) - 1))
        value = parser.parse_attribute()
        if isinstance(value, ParamOperandAttr):
            raise parser.create_op_error(
                "the param_operand attribute is a marker reserved for indicating a value will be passed via "
                "params and is only used in the generic print format"
            )
        return value

    def parse_option() -> tuple[str, Attribute]:
        key = parser.parse_optional_keyword_or_string()
        if not key:
            raise parser.create_op_error("expected key to either be an identifier or a string")
        parser.expect("=")
        return key, parse_value()

    entries = parser.parse_comma_separated_list(parse_option, "{", " in options dictionary")
    if len(dict(entries)) != len(entries):
        raise parser.create_op_error("duplicate keys found in options dictionary")
    return DictionaryAttr.get(dict(entries)), operands


def _print_options(printer: Printer, options: DictionaryAttr, operands: list[Value]) -> None:
    def format_value(value: Attribute) -> str:
        if isinstance(value, ArrayAttr):
            return f"[{', '.join(map(format_value, value.items))}]"
        return operands[value.position].name if isinstance(value, ParamOperandAttr) else printer.format(value)

    entries = [f"{StringAttr.get(key)} = {format_value(value)}" for key, value in options.items()]
    printer.write(f"{{{', '.join(entries)}}}")


def iterate_option_elements(value: Attribute) -> Iterator[Attribute]:
    """Yield the elements of the option `value`, flattening nested arrays."""
    if isinstance(value, ArrayAttr):
        for item in value.items:
            yield from iterate_option_elements(item)
    else:
        yield value


def _verify_options(apply: ApplyRegisteredPass) -> None:
    count, used = len(apply.dynamic_options), set()
    for element in iterate_option_elements(ArrayAttr.get(apply.options.values)):
        if isinstance(element, ParamOperandAttr):
            position = element.position
            if not 0 <= position < count:
                raise apply.error(
                    f"dynamic option index {position} is out of bounds for the number of "
                    f"dynamic options: {count}"
                )
            if position in used:
                raise apply.error(f"dynamic option index {position} is already used in options")
            used.add(position)
    if len(used) != count:
        raise apply.error(
            "a param operand does not have a corresponding param_operand attr in the options dict"
        )


APPLY_REGISTERED_PASS: Final = OpDef(
    "transform.apply_registered_pass",
    ApplyRegisteredPass,
    syntax=Format(
        f"$pass_name (`with` `options` `=` custom<Options>($options, $dynamic_options)^)? "
        f"`to` $target {SIGNATURE}",
        Directive("Options", _parse_options, _print_options),
    ),
    verify=_verify_options,
)
