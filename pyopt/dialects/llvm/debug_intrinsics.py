"""The intrinsics that relate values and code positions to debug information."""

from typing import Final

from pyopt.dialects.llvm import constraints as c
from pyopt.dialects.llvm.debug_attributes import DIExpressionAttr
from pyopt.dialects.llvm.intrinsics import define_intrinsic
from pyopt.ir.fields import Operand, Prop
from pyopt.ir.view import View


class DebugVariable(View):
    var_info = Prop(c.require_llvm_attr("di_local_variable"), "varInfo")
    location_expr = Prop(c.require_llvm_attr("di_expression"), "locationExpr", default=DIExpressionAttr.get())


class DebugDeclare(DebugVariable):
    addr = Operand(c.POINTER)


class DebugValue(DebugVariable):
    value = Operand(c.LLVM_TYPE)


class DebugLabel(View):
    label = Prop(c.require_llvm_attr("di_label"))


_VARIABLE_SYNTAX: Final = "qualified($var_info) (qualified($location_expr)^)? `=`"

INTR_DBG_DECLARE: Final = define_intrinsic(
    "dbg.declare", DebugDeclare, syntax=f"{_VARIABLE_SYNTAX} $addr `:` type($addr) attr-dict"
)
INTR_DBG_VALUE: Final = define_intrinsic(
    "dbg.value", DebugValue, syntax=f"{_VARIABLE_SYNTAX} $value `:` type($value) attr-dict"
)
INTR_DBG_LABEL: Final = define_intrinsic("dbg.label", DebugLabel, syntax="$label attr-dict")
