"""The gpu ops that hold device code: modules, binaries and functions."""

from typing import Final

from pyopt.dialects.gpu.attributions import (
    WORKGROUP_COUNT,
    format_attributions,
    get_attributions,
    get_workgroup_attribution_count,
    parse_attributions,
    verify_attributions,
)
from pyopt.dialects.gpu.objects import FIRST_OBJECT, ObjectAttr, SelectObjectAttr, is_target
from pyopt.dialects.utils.functions import (
    FUNCTION_TRAITS,
    format_signature,
    get_attribute_list,
    parse_signature,
    verify_attribute_lists,
)
from pyopt.interfaces.function import FunctionLike
from pyopt.ir.attributes import UNIT, OpaqueAttr, StringAttr
from pyopt.ir.base import Attribute, format_symbol_name
from pyopt.ir.constraints import (
    DENSE_I32_ARRAY_ATTR,
    DICTIONARY_ARRAY_ATTR,
    SYMBOL_NAME_ATTR,
    AttrConstraint,
    require_array_of,
)
from pyopt.ir.fields import Operands, OptionalProp, Prop, RegionDef
from pyopt.ir.opdef import OpDef
from pyopt.ir.symbol_table import SYMBOL_NAME, get_symbol_name
from pyopt.ir.traits import Trait
from pyopt.ir.view import View
from pyopt.syntax.format.definition import Custom, Directive, Format
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser

KERNEL: Final = "gpu.kernel"
CONTAINER_MODULE: Final = "gpu.container_module"

_NOT_EMPTY: Final = "with at least 1 elements"
_HANDLER: Final = AttrConstraint(
    Attribute,
    "any attribute with the `OffloadingTranslationAttrTrait` trait.",
    lambda attr: isinstance(attr, (SelectObjectAttr, OpaqueAttr)),
)
_TARGETS: Final = require_array_of(AttrConstraint(Attribute, "", is_target), "array of GPU target attributes")
_OBJECTS: Final = require_array_of(AttrConstraint(ObjectAttr, ""), "an array of GPU object attributes")
_SIZES: Final = DENSE_I32_ARRAY_ATTR.with_predicate(
    "with 3 elements (if present)", lambda a: len(a.values) == 3
)


class Module(View):
    sym_name = Prop(SYMBOL_NAME_ATTR)
    targets = OptionalProp(_TARGETS.with_predicate(_NOT_EMPTY, lambda array: len(array.items) > 0))
    handler = OptionalProp(_HANDLER, "offloadingHandler")
    body = RegionDef(blocks=1, key="bodyRegion")


MODULE: Final = OpDef(
    "gpu.module",
    Module,
    traits=Trait.ISOLATED
    | Trait.SYMBOL
    | Trait.SYMBOL_TABLE
    | Trait.GRAPH_REGIONS
    | Trait.SINGLE_BLOCK
    | Trait.NO_TERMINATOR
    | Trait.NO_REGION_ARGUMENTS,
    syntax="$sym_name (`<` $handler^ `>`)? ($targets^)? attr-dict-with-keyword $body",
)


class Binary(View):
    sym_name = Prop(SYMBOL_NAME_ATTR)
    handler = OptionalProp(_HANDLER, "offloadingHandler")
    objects = Prop(_OBJECTS.with_predicate(_NOT_EMPTY, lambda array: len(array.items) > 0))


def _parse_handler(parser: Parser) -> Attribute:
    if not parser.consume_if("<"):
        return FIRST_OBJECT
    handler = parser.parse_attribute()
    parser.expect(">")
    return handler


def _print_handler(printer: Printer, handler: Attribute | None) -> None:
    if handler is not None and handler is not FIRST_OBJECT:
        printer.write(f"<{printer.format(handler)}>")


BINARY: Final = OpDef(
    "gpu.binary",
    Binary,
    traits=Trait.SYMBOL,
    syntax=Format(
        "$sym_name custom<Handler>($handler) attr-dict $objects",
        Directive("Handler", _parse_handler, _print_handler),
    ),
)


class Func(FunctionLike):
    """The body takes the function's inputs, and then its attributions."""

    workgroup_attrib_attrs = OptionalProp(DICTIONARY_ARRAY_ATTR)
    private_attrib_attrs = OptionalProp(DICTIONARY_ARRAY_ATTR)
    known_block_size = OptionalProp(_SIZES)
    known_grid_size = OptionalProp(_SIZES)
    known_cluster_size = OptionalProp(_SIZES)

    @property
    def is_kernel(self) -> bool:
        return self.op.get_attr(KERNEL) is UNIT


_ELIDED_ATTRS: Final = (
    SYMBOL_NAME,
    KERNEL,
    WORKGROUP_COUNT,
    "function_type",
    "arg_attrs",
    "res_attrs",
    "workgroup_attrib_attrs",
    "private_attrib_attrs",
)


def _parse_func(parser: Parser, state: OpState) -> None:
    state.set(SYMBOL_NAME, StringAttr.get(parser.parse_symbol_name()))
    start = parser.position
    arguments = parse_signature(parser, state)
    if arguments and not arguments[0].name:
        raise parser.create_op_error("gpu.func requires named arguments", start)
    shared, private = parse_attributions(parser, state, True)
    state.set("workgroup_attrib_attrs", get_attribute_list([buffer.attrs for buffer in shared]))
    state.set("private_attrib_attrs", get_attribute_list([buffer.attrs for buffer in private]))
    if parser.consume_if("kernel"):
        state.set(KERNEL, UNIT)
    state.merge(parser.parse_optional_attr_dict_with_keyword())
    state.regions = [parser.parse_region(arguments + shared + private)]


def _print_func(printer: Printer, func: Func) -> None:
    shared, private = get_attributions(func.op, len(func.type.inputs))
    printer.write(f" {format_symbol_name(func.name)}{format_signature(printer, func)}")
    printer.write(format_attributions(printer, "workgroup", shared, func.workgroup_attrib_attrs))
    printer.write(format_attributions(printer, "private", private, func.private_attrib_attrs))
    printer.write(
        (" kernel" if func.is_kernel else "")
        + printer.format_optional_attr_dict(func.op.attrs, _ELIDED_ATTRS, True)
        + " "
    )
    printer.print_region(func.body, arguments=False)


def _verify_func(func: Func) -> None:
    if get_symbol_name(func.op) is None:
        raise func.error(f"requires string attribute '{SYMBOL_NAME}'")
    verify_attribute_lists(func.op)
    if func.is_kernel and func.type.results:
        raise func.error("expected void return type for kernel function")
    if not func.body.blocks:
        raise func.error("expected body with at least one block")
    inputs, arguments = func.type.inputs, func.body.entry.args
    min_count = len(inputs) + get_workgroup_attribution_count(func.op)
    if len(arguments) < min_count:
        raise func.error(f"expected at least {min_count} arguments to body region")
    for index, type in enumerate(inputs):
        if arguments[index].type is not type:
            raise func.error(
                f"expected body region argument #{index} to be of type '{type}', "
                f"got '{arguments[index].type}'"
            )
    verify_attributions(func.op, len(inputs))


FUNC: Final = OpDef(
    "gpu.func",
    Func,
    traits=FUNCTION_TRAITS | Trait.ALLOCATION_SCOPE | Trait.AFFINE_SCOPE | Trait.UNROLL_SCOPE,
    syntax=Custom(_parse_func, _print_func),
    parents=[MODULE.name],
    verify_context=_verify_func,
)


class Return(View):
    values = Operands()


def _verify_return(terminator: Return) -> None:
    func = FUNC.get_enclosing(terminator.op)
    assert func is not None
    results = func.type.results
    if len(results) != len(terminator.values):
        error = terminator.error(f"expected {len(results)} result operands")
        raise error.attach_note("return type declared here", func.op.loc)
    for index, value in enumerate(terminator.values):
        if value.type is not results[index]:
            raise terminator.error(f"unexpected type `'{value.type}'' for operand #{index}")


YIELDING: Final = "attr-dict ($values^ `:` type($values))?"

RETURN: Final = OpDef(
    "gpu.return",
    Return,
    traits=Trait.PURE | Trait.TERMINATOR,
    syntax=YIELDING,
    parents=[FUNC.name],
    verify_context=_verify_return,
)
