"""The ops of the bufferization dialect."""

from typing import Final

from pyopt.dialects.bufferization import verify, views
from pyopt.dialects.utils.constants import materialize_arith_constant
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.interfaces.side_effects import WRITE, Effect
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.base import Type
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.fields import SEGMENT_SIZES
from pyopt.ir.opdef import OpDef
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import OpPredicate
from pyopt.ir.types import I1, INDEX, BaseMemRefType, TensorType
from pyopt.ir.values import Value
from pyopt.syntax.format.definition import Custom
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser

DIALECT: Final = Dialect(
    "bufferization",
    constant=materialize_arith_constant,
    verify_attribute=verify.verify_op_attribute,
    verify_parameter_attribute=verify.verify_parameter_attribute,
)


def _parse_alloc_tensor(parser: Parser, state: OpState) -> None:
    parser.expect("(")
    sizes = parser.parse_operand_list()
    parser.expect(")")
    copy: list[Value] = []
    hint: list[Value] = []
    if parser.consume_if("copy"):
        parser.expect("(")
        copy.append(parser.parse_operand())
        parser.expect(")")
    if parser.consume_if("size_hint"):
        parser.expect("=")
        hint.append(parser.parse_operand())
    state.merge(parser.parse_optional_attr_dict())
    parser.expect(":")
    type = parser.parse_type_of_kind(TensorType)
    state.result_types = [type]
    state.set_operand_groups(
        parser.check_common_type(sizes, INDEX),
        parser.check_common_type(copy, type),
        parser.check_common_type(hint, INDEX),
    )


def _print_alloc_tensor(printer: Printer, alloc: views.AllocTensor) -> None:
    copy, hint = alloc.copy, alloc.size_hint
    printer.write(f"({printer.format_operands(alloc.dynamic_sizes)})")
    printer.write("" if copy is None else f" copy({copy.name})")
    printer.write("" if hint is None else f" size_hint={hint.name}")
    printer.write(
        f"{printer.format_optional_attr_dict(alloc.op.attrs, (SEGMENT_SIZES,))} "
        f": {printer.format(alloc.result.type)}"
    )


def _infer_updated_condition_types(operands: list[Value], attrs: DictionaryAttr) -> list[Type]:
    segments = attrs.find(SEGMENT_SIZES)
    assert isinstance(segments, DenseArrayAttr)
    return [I1 for _ in range(segments.values[2])]


def _get_materialization_effects(op: views.MaterializeInDestination) -> list[Effect]:
    return [Effect(WRITE, op.dest)] if isinstance(op.dest.type, BaseMemRefType) else []


def _has_one_element_type(op: views.MaterializeInDestination) -> bool:
    return get_shaped_type(op.source).element is get_shaped_type(op.dest).element


ALLOC_TENSOR: Final = OpDef(
    "bufferization.alloc_tensor",
    views.AllocTensor,
    syntax=Custom(_parse_alloc_tensor, _print_alloc_tensor),
    verify=verify.verify_alloc_tensor,
)
DEALLOC_TENSOR: Final = OpDef(
    "bufferization.dealloc_tensor", views.DeallocTensor, syntax="$tensor attr-dict `:` type($tensor)"
)
CLONE: Final = OpDef(
    "bufferization.clone", views.Clone, syntax="$input attr-dict `:` type($input) `to` type($output)"
)
DEALLOC: Final = OpDef(
    "bufferization.dealloc",
    views.Dealloc,
    syntax="(` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)? "
    "(`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict",
    infer=_infer_updated_condition_types,
    verify=verify.verify_dealloc,
)
MATERIALIZE_IN_DESTINATION: Final = OpDef(
    "bufferization.materialize_in_destination",
    views.MaterializeInDestination,
    syntax="$source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest "
    "attr-dict `:` functional-type(operands, results)",
    rules=[OpPredicate("all of {source, dest} have same element type", _has_one_element_type)],
    verify=verify.verify_materialize_in_destination,
    effects=_get_materialization_effects,
)
TO_TENSOR: Final = OpDef(
    "bufferization.to_tensor",
    views.ToTensor,
    syntax="$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` "
    "type($buffer) `to` type($tensor)",
    verify=verify.verify_conversion,
)
TO_BUFFER: Final = OpDef(
    "bufferization.to_buffer",
    views.ToBuffer,
    traits=Trait.PURE,
    syntax="$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)",
    verify=verify.verify_conversion,
)
