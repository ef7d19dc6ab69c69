"""The ub ops, and the attribute that stands for poison when folding."""

from typing import Final

from pyopt.ir.base import Attribute, DialectAttr, Type
from pyopt.ir.constraints import AttrConstraint
from pyopt.ir.fields import Output, Prop
from pyopt.ir.locations import Location
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.view import View


class PoisonAttr(DialectAttr):
    __slots__ = ()

    def get_mnemonic(self) -> str:
        return "ub.poison"


POISON_ATTR: Final = PoisonAttr()


class Poison(View):
    value = Prop(AttrConstraint(PoisonAttr, "PoisonAttrInterface instance"), default=POISON_ATTR)
    result = Output()


POISON: Final = OpDef(
    "ub.poison",
    Poison,
    traits=Trait.PURE | Trait.CONSTANT,
    syntax="attr-dict (`<` $value^ `>`)? `:` type($result)",
)
UNREACHABLE: Final = OpDef("ub.unreachable", View, traits=Trait.TERMINATOR, syntax="attr-dict")


def materialize_constant(value: Attribute, type: Type, loc: Location) -> Operation | None:
    return POISON.create(loc, (), [type]) if value is POISON_ATTR else None


DIALECT: Final = Dialect("ub", attributes={"poison": lambda _: POISON_ATTR}, constant=materialize_constant)
