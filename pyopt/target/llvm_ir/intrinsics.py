"""The call for each `llvm.intr.*` op."""

from fnmatch import fnmatchcase
from functools import cache
from typing import Final

from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm.control_flow_views import HasOperandBundles
from pyopt.dialects.llvm.types import METADATA, StructType
from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.fields import OperandField
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.view import View
from pyopt.target.llvm_ir.attributes import format_parameter_attributes
from pyopt.target.llvm_ir.constants import format_constant
from pyopt.target.llvm_ir.context import ExportContext
from pyopt.target.llvm_ir.instructions import format_bundles, format_flags, format_result_type
from pyopt.target.llvm_ir.metadata import format_metadata_string
from pyopt.target.llvm_ir.types import DEBUG_INFO_MESSAGE, ExportError, format_symbol, mangle_type

PREFIX: Final = "llvm.intr."

_OVERLOADS: Final = {
    "": "assume *trap coro.[bf]* coro.end coro.id coro.promise coro.resume coro.save coro.suspend "
    "*.scope.decl",
    "0": "*.with.overflow sincos is.* vector.deinterleave2 masked.compressstore prefetch stackrestore "
    "lifetime.* vastart vaend vacopy eh.typeid.for",
    "1": "invariant.start vector.reduce.fadd vector.reduce.fmul vp.reduce.*",
    "2": "invariant.end",
    "01": "masked.store masked.scatter vp.store var.annotation",
    "02": "matrix.column.major.store memset*",
    "012": "memcpy* memmove *.strided.store",
    "r0": "lr* llr* ?cmp masked.load masked.gather get.active.lane.mask vector.extract *.constrained.* "
    "vp.load vp.*ext vp.*trunc vp.*to*",
    "r1": "powi ldexp matrix.column.major.load vector.insert ptrmask annotation ptr.annotation",
    "r01": "matrix.multiply *.strided.load",
    "e": "frexp",
}
"""The types in an intrinsic's name, with the patterns of the intrinsics that have them.

`r` is the result, `e` its elements, and a digit an argument. The default is `r`, or `0` for a reduction.
"""

_ARGUMENTS: Final = {
    "masked.load": "data alignment mask pass_thru",
    "masked.store": "value data alignment mask",
    "masked.gather": "ptrs alignment mask pass_thru",
    "masked.scatter": "value ptrs alignment mask",
    "matrix.column.major.load": "data stride is_volatile rows columns",
    "matrix.column.major.store": "matrix data stride is_volatile rows columns",
    "memcpy.inline": "dst src len is_volatile",
    "memset.inline": "dst val len is_volatile",
    "invariant.start": "size ptr",
    "invariant.end": "start size ptr",
    "assume": "cond",
    "experimental.noalias.scope.decl": "scope",
}
"""The fields that give the arguments, where those are not the operands and then the required attributes."""

_LLVM_NAMES: Final = {"vastart": "va_start", "vaend": "va_end", "vacopy": "va_copy"}


@cache
def _get_signature(kind: OpDef[View]) -> tuple[str, list[str]]:
    """Return the overloaded types and the argument fields of the intrinsic `kind`."""
    name, schema = kind.name.removeprefix(PREFIX), kind.schema
    matches = (
        overloads
        for overloads, patterns in _OVERLOADS.items()
        if any(fnmatchcase(name, pattern) for pattern in patterns.split())
    )
    overloads = next(matches, "0" if ".reduce." in name else "r")
    if name in _ARGUMENTS:
        return overloads, _ARGUMENTS[name].split()
    immediates = [prop.name for prop in schema.props if prop.key in schema.required]
    immediates.sort(key=lambda field: field == "fp_exception_behavior")
    return overloads, [field.name for field in schema.operands] + immediates


def _format_argument(context: ExportContext, op: Operation, name: str) -> tuple[Type, str]:
    """Return the type and the text of the argument that the field `name` of `op` gives."""
    field = op.kind.schema.fields[name]
    if isinstance(field, OperandField):
        values = field.get_values(op)
        return (values[0].type, context.values[values[0]]) if values else (op.result.type, "poison")
    attr = getattr(op.kind.get_view(op), name)
    if name == "scope":
        return METADATA, context.metadata.get_node([context.metadata.convert(attr)])
    if name == "roundingmode":
        return METADATA, format_metadata_string(f"round.{enums.ROUNDING_MODE.format_value(attr.value)}")
    if name == "fp_exception_behavior":
        return METADATA, format_metadata_string(
            f"fpexcept.{enums.FP_EXCEPTION_BEHAVIOR.format_value(attr.value)}"
        )
    assert isinstance(attr, (IntegerAttr, FloatAttr))
    return attr.type, format_constant(context.types, attr, attr.type)


def export_intrinsic(context: ExportContext, view: View) -> str:
    """Return the call for `view`, and declare its callee."""
    op = view.op
    name = op.name.removeprefix(PREFIX)
    if name.startswith("dbg."):
        raise ExportError(DEBUG_INFO_MESSAGE)
    overloads, fields = _get_signature(op.kind)
    arguments = [_format_argument(context, op, field) for field in fields]
    overloaded_types: list[Type] = []
    for code in overloads:
        type = arguments[int(code)][0] if code.isdigit() else op.result.type
        overloaded_types += type.body if code == "e" and isinstance(type, StructType) else [type]
    callee = format_symbol(
        ".".join(["llvm", _LLVM_NAMES.get(name, name), *map(mangle_type, overloaded_types)])
    )
    result, attrs = format_result_type(context, op), op.attrs.find("arg_attrs")
    if name == "coro.end":  # the op has a result, but LLVM 22's intrinsic has none
        if op.is_used:
            raise ExportError("its result has no counterpart in LLVM IR")
        result = "void"
    parameters = ", ".join([context.types[type] for type, _ in arguments])
    context.declarations.setdefault(callee, f"declare {result} {callee}({parameters})")
    texts = [
        f"{context.types[type]} {format_parameter_attributes(context.types, attrs, index)}{text}"
        for index, (type, text) in enumerate(arguments)
    ]
    bundles = format_bundles(context, view) if isinstance(view, HasOperandBundles) else ""
    strict = " strictfp" if ".constrained." in name else ""
    return f"call{format_flags(op)} {result} {callee}({', '.join(texts)}){strict}{bundles}"
