"""The debug extension of the transform dialect: remarks, printing and verification of the payload."""

from typing import Final

from pyopt.dialects.transform.types import OP_HANDLE, OP_OR_VALUE_HANDLE, PARAMETER
from pyopt.dialects.transform.views import Matcher
from pyopt.interfaces.side_effects import READ, WRITE, Effect
from pyopt.ir.constraints import STRING_ATTR, UNIT_ATTR
from pyopt.ir.fields import Operand, OptionalOperand, OptionalProp, Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.view import View


class EmitRemark(Matcher):
    at = Operand(OP_OR_VALUE_HANDLE, READ)
    message = Prop(STRING_ATTR)


class EmitParam(Matcher):
    param = Operand(PARAMETER, READ)
    anchor = OptionalOperand(OP_HANDLE, READ)
    message = OptionalProp(STRING_ATTR)


class Print(Matcher):
    target = OptionalOperand(OP_HANDLE)
    name = OptionalProp(STRING_ATTR)
    assume_verified = OptionalProp(UNIT_ATTR)
    use_local_scope = OptionalProp(UNIT_ATTR)
    skip_regions = OptionalProp(UNIT_ATTR)


class Verify(View):
    target = Operand(OP_HANDLE, READ)


EMIT_REMARK_AT: Final = OpDef(
    "transform.debug.emit_remark_at", EmitRemark, syntax="$at `,` $message attr-dict `:` type($at)"
)
EMIT_PARAM_AS_REMARK: Final = OpDef(
    "transform.debug.emit_param_as_remark",
    EmitParam,
    syntax="$param (`,` $message^)? (`at` $anchor^)? attr-dict `:` type($param) (`,` type($anchor)^)?",
)
PRINT: Final = OpDef(
    "transform.print",
    Print,
    syntax="$target attr-dict (`:` type($target)^)?",
    effects=lambda _: [Effect(WRITE)],
)
VERIFY: Final = OpDef("transform.verify", Verify, syntax="$target attr-dict `:` type($target)")
