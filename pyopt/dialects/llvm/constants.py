"""The attributes that stand for undefined, poison and zero values of any llvm type."""

from typing import Final

from pyopt.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr
from pyopt.ir.base import Attribute, DialectAttr, Type
from pyopt.ir.elements import DenseElementsAttr, get_scalar_or_splat_attr
from pyopt.ir.types import is_int_or_float


class KeywordAttr(DialectAttr):
    """An attribute without parameters, such as `#llvm.zero`."""

    __slots__ = ("keyword",)

    def __init__(self, keyword: str) -> None:
        self.keyword = keyword

    def get_mnemonic(self) -> str:
        return f"llvm.{self.keyword}"


UNDEF_ATTR: Final = KeywordAttr("undef")
POISON_ATTR: Final = KeywordAttr("poison")
ZERO_ATTR: Final = KeywordAttr("zero")


def get_zero_attr(type: Type) -> Attribute:
    """Return the zero of `type`: a builtin attribute for numbers and vectors of them, otherwise ZERO_ATTR."""
    return (
        get_scalar_or_splat_attr(0, type) if is_int_or_float(type.get_element_type_or_self()) else ZERO_ATTR
    )


def is_zero_attribute(attr: Attribute) -> bool:
    """Return whether every bit of the constant `attr` is zero."""
    if isinstance(attr, IntegerAttr):
        return attr.value == 0
    if isinstance(attr, FloatAttr):
        return attr.bits == 0
    if isinstance(attr, DenseElementsAttr):
        return not attr.digits.strip("0")
    if isinstance(attr, ArrayAttr):
        return all(is_zero_attribute(item) for item in attr.items)
    return attr is ZERO_ATTR
