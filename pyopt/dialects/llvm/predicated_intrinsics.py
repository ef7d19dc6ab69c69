"""The vector-predicated intrinsics, `llvm.intr.vp.*`. Find their records by name, with `find_op`."""

from typing import Any, Final

from pyopt.dialects.llvm import constraints as c
from pyopt.dialects.llvm.intrinsics import define_intrinsic
from pyopt.dialects.llvm.views import HasResult
from pyopt.ir.constraints import ANY_FLOAT, I32_TYPE, SIGNLESS_INTEGER, TypeConstraint
from pyopt.ir.fields import Operand
from pyopt.ir.traits import Trait
from pyopt.ir.view import View

_INTEGERS: Final = c.INTEGER_VECTOR
_FLOATS: Final = c.FLOAT_VECTOR


def _define_family(
    names: str, traits: int = Trait.PURE, base: type[View] = HasResult, **operands: TypeConstraint
) -> None:
    """Define intrinsics that take `operands` and then an explicit vector length."""
    fields = {name: Operand(constraint) for name, constraint in (operands | {"evl": I32_TYPE}).items()}
    metaclass: Any = type(View)
    view = metaclass("PredicatedOp", (base,), fields)
    for name in names.split():
        define_intrinsic(
            f"experimental.vp.{name}" if name.startswith("strided") else f"vp.{name}", view, traits
        )


_define_family(
    "add sub mul sdiv udiv srem urem ashr lshr shl or and xor smax smin umax umin",
    lhs=_INTEGERS,
    rhs=_INTEGERS,
    mask=c.MASK,
)
_define_family("fadd fsub fmul fdiv frem", lhs=_FLOATS, rhs=_FLOATS, mask=c.MASK)
_define_family("fma fmuladd", op1=_FLOATS, op2=_FLOATS, op3=_FLOATS, mask=c.MASK)
_define_family("fneg fpext fptrunc fptosi fptoui", src=_FLOATS, mask=c.MASK)
_define_family("inttoptr sext zext trunc sitofp uitofp", src=_INTEGERS, mask=c.MASK)
_define_family("ptrtoint", src=c.POINTER_VECTOR, mask=c.MASK)
_define_family("merge select", cond=c.MASK, true_val=c.VECTOR, false_val=c.VECTOR)
_define_family(
    "reduce.add reduce.mul reduce.and reduce.or reduce.xor reduce.smax reduce.smin reduce.umax reduce.umin",
    start_value=SIGNLESS_INTEGER,
    val=_INTEGERS,
    mask=c.MASK,
)
_define_family(
    "reduce.fadd reduce.fmul reduce.fmax reduce.fmin", start_value=ANY_FLOAT, val=_FLOATS, mask=c.MASK
)
_define_family("load", Trait.NONE, ptr=c.POINTER, mask=c.MASK)
_define_family("store", Trait.NONE, View, val=c.VECTOR, ptr=c.POINTER, mask=c.MASK)
_define_family("strided.load", Trait.NONE, ptr=c.POINTER, stride=SIGNLESS_INTEGER, mask=c.MASK)
_define_family(
    "strided.store", Trait.NONE, View, val=c.VECTOR, ptr=c.POINTER, stride=SIGNLESS_INTEGER, mask=c.MASK
)
