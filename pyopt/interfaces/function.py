"""Callable symbols with a signature, argument attributes and a body."""

from typing import Final

from pyopt.interfaces.call import CallableLike
from pyopt.interfaces.interface import Interface
from pyopt.ir.attributes import TypeAttr
from pyopt.ir.base import Type
from pyopt.ir.constraints import DICTIONARY_ARRAY_ATTR, FUNCTION_TYPE_ATTR, STRING_ATTR, SYMBOL_NAME_ATTR
from pyopt.ir.fields import OptionalProp, Prop, RegionDef
from pyopt.ir.symbol_table import get_symbol_name
from pyopt.ir.types import FunctionType


class FunctionLike(CallableLike):
    """An op with a signature and a body, which is empty if the op only declares a function."""

    function_type = Prop(FUNCTION_TYPE_ATTR)
    arg_attrs = OptionalProp(DICTIONARY_ARRAY_ATTR)
    res_attrs = OptionalProp(DICTIONARY_ARRAY_ATTR)
    body = RegionDef()

    @property
    def name(self) -> str:
        return get_symbol_name(self.op) or ""

    @property
    def type(self) -> FunctionType:
        type = self.function_type.value
        assert isinstance(type, FunctionType)
        return type

    def get_signature(self) -> FunctionType:
        return self.type

    def is_variadic(self) -> bool:
        return False

    def set_signature(self, inputs: list[Type], results: list[Type]) -> None:
        """Set the function type alone. The caller updates the body and notifies its rewriter."""
        self.op.set_attr("function_type", TypeAttr.get(FunctionType.get(inputs, results)))


class Function(FunctionLike):
    """A function whose name and visibility are inherent attributes."""

    sym_name = Prop(SYMBOL_NAME_ATTR)
    sym_visibility = OptionalProp(STRING_ATTR)


FUNCTION_LIKE: Final = Interface("function", FunctionLike)
