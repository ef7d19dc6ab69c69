"""Patterns that replace an op with one llvm op, unrolling n-D vectors into their 1-D rows."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import Final

from pyopt.conversion.llvm_common.type_converter import LLVMRewriter, LLVMTypeConverter
from pyopt.dialects.llvm import build
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.enums import FASTMATH
from pyopt.dialects.llvm.types import ArrayType, is_compatible_float_type
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.enums import EnumAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import I32, FloatType, bit_width
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.support.lifetime import register_cache

type LLVMPatternSet = ConversionPatternSet[LLVMTypeConverter]

type RowBuilder = Callable[[Type, list[Value]], Value]
"""`(result_type, operands)` -> the result, where all are scalars or 1-D vectors."""

_CONVERTED_ATTRS: Final[dict[DictionaryAttr, DictionaryAttr]] = register_cache({})
_ONE_TO_ONE: Final[dict[OpDef[View], OpDef[View]]] = {}


def convert_flag_attributes(attrs: DictionaryAttr) -> DictionaryAttr:
    """Return `attrs` with the fast-math and overflow flags of arith replaced by those of llvm."""
    converted = _CONVERTED_ATTRS.get(attrs)
    if converted is None:
        converted = attrs
        fastmath, overflow = attrs.find("fastmath"), attrs.find("overflowFlags")
        if isinstance(fastmath, EnumAttr):
            converted = converted.set("fastmath", None).set("fastmathFlags", convert_fastmath(fastmath))
        if isinstance(overflow, EnumAttr):
            converted = converted.merge(get_overflow_attrs(overflow.value))
        _CONVERTED_ATTRS[attrs] = converted
    return converted


def convert_fastmath(flags: EnumAttr) -> EnumAttr:
    """Return the llvm fast-math flags that have the names of the arith `flags`."""
    return FASTMATH.get(sum([FASTMATH.cases[name] for name in flags.keyword.split(",")]))


def get_overflow_attrs(bits: int) -> DictionaryAttr:
    """Return the attributes of an llvm op that has the overflow flags `bits`."""
    return EMPTY.set("overflowFlags", IntegerAttr.get(bits, I32))


def get_fastmath_attrs(flags: EnumAttr) -> DictionaryAttr:
    """Return the attributes of an llvm op that has the arith fast-math `flags`."""
    return convert_flag_attributes(EMPTY.set("fastmath", flags))


def has_unsupported_float(rw: LLVMRewriter, op: Operation) -> bool:
    """Return whether `op` computes on a float type for which LLVM has no arithmetic, and explain if so."""
    return _is_unsupported_float(rw, op, op.result) or (
        len(op.operands) > 0 and _is_unsupported_float(rw, op, op.operands[0])
    )


def _is_unsupported_float(rw: LLVMRewriter, op: Operation, value: Value) -> bool:
    element = value.type.get_element_type_or_self()
    if not isinstance(element, FloatType) or is_compatible_float_type(element):
        return False
    rw.explain(op, f"LLVM has no arithmetic on '{element}'")
    return True


def unroll_vector(rw: LLVMRewriter, type: Type, operands: Sequence[Value], build_row: RowBuilder) -> Value:
    """Return a value of the converted `type`, calling `build_row` once for each 1-D row of an n-D vector.

    If `type` is a scalar or a 1-D vector, this is one call on `operands` themselves.
    """
    if not isinstance(type, ArrayType):
        return build_row(type, list(operands))
    ranges: list[range] = []
    row_type: Type = type
    while isinstance(row_type, ArrayType):
        ranges.append(range(row_type.size))
        row_type = row_type.element
    result = build.poison(rw, type)
    for position in product(*ranges):
        row = build_row(row_type, [build.extract_value(rw, operand, position) for operand in operands])
        result = build.insert_value(rw, result, row, position)
    return result


def convert_result_type(rw: LLVMRewriter, op: Operation) -> Type | None:
    """Return the converted type of the first result of `op`, or None, with an explanation."""
    type = rw.converter.convert_type(op.result.type)
    if type is None:
        rw.explain(op, f"result type '{op.result.type}' has no equivalent in the llvm dialect")
    return type


def replace_elementwise(
    rw: LLVMRewriter, op: Operation, operands: Sequence[Value], build_row: RowBuilder
) -> bool:
    """Replace the elementwise `op` with what `build_row` builds from its converted `operands`."""
    type = convert_result_type(rw, op)
    if type is not None:
        rw.replace(op, unroll_vector(rw, type, operands, build_row))
    return type is not None


def replace_one_to_one(
    rw: LLVMRewriter, op: Operation, kind: OpDef[View], operands: list[Value], attrs: DictionaryAttr = EMPTY
) -> bool:
    """Replace the single-result `op` with an op of `kind`, or with one for each row of an n-D vector."""
    type = convert_result_type(rw, op)
    if type is None:
        return False
    if operands and isinstance(operands[0].type, ArrayType):
        result = unroll_vector(
            rw, type, operands, lambda row_type, rows: rw.create(kind, rows, [row_type], attrs).result
        )
    else:
        result = rw.create(kind, operands, [type], attrs).result
    rw.replace(op, result)
    return True


def add_one_to_one_patterns(patterns: LLVMPatternSet, table: Mapping[OpDef[View], OpDef[View]]) -> None:
    """Add a pattern that replaces each key of `table` with its value, keeping the attributes and flags.

    The pattern does not apply to ops that compute on floats for which LLVM has no arithmetic.
    """
    _ONE_TO_ONE.update(table)
    patterns.on(*table)(lower_one_to_one)


def lower_one_to_one(view: View, adaptor: View, rw: LLVMRewriter) -> bool:
    op = view.op
    if has_unsupported_float(rw, op):
        return False
    return replace_one_to_one(
        rw, op, _ONE_TO_ONE[op.kind], adaptor.op.operands, convert_flag_attributes(op.attrs)
    )


def resize_integer(rw: LLVMRewriter, value: Value, type: Type, is_signed: bool) -> Value:
    """Truncate or extend the integer or 1-D vector `value` to `type`, unless it has that width."""
    source_width, width = bit_width(value.type), bit_width(type)
    if source_width == width:
        return value
    extension = llvm.SEXT if is_signed else llvm.ZEXT
    return build.cast(rw, llvm.TRUNC if width < source_width else extension, value, type)


def extract_members(rw: LLVMRewriter, struct: Value, count: int) -> list[Value]:
    """Extract the first `count` members of `struct`."""
    return [build.extract_value(rw, struct, (index,)) for index in range(count)]


def can_split_block(rw: LLVMRewriter, op: Operation) -> bool:
    """Return whether the region of `op` may have several blocks, and explain if it may not."""
    parent = op.parent_op
    if parent is None or parent.has_trait(Trait.SINGLE_BLOCK):
        return rw.notify_match_failure(op, "the enclosing op allows only one block; lower that op first")
    return True


def report_match_error(rw: LLVMRewriter, error: DiagnosticError) -> MatchFailure:
    """Emit `error` without ending the conversion, and return an exception that makes the pattern fail."""
    if rw.diagnostics is not None:
        rw.diagnostics.emit(error.diagnostics[0])
    return MatchFailure(error.diagnostics[0].message)
