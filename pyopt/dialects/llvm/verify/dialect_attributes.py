"""The verifiers of `llvm.`-prefixed attributes on ops, function arguments and function results."""

from typing import Final
lazy import re

from pyopt.dialects.llvm.types import PointerType, is_compatible_type
from pyopt.ir.attributes import IntegerAttr, StringAttr, TypeAttr, UnitAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import IntegerType

_ATTRIBUTE_LABELS: Final[dict[type[Attribute], str]] = {
    UnitAttr: "a unit",
    TypeAttr: "a type",
    IntegerAttr: "an integer",
}

PARAMETER_ATTRIBUTES: Final[dict[str, tuple[type[Attribute], type[Type]]]] = {
    f"llvm.{name}": (attribute_class, type_class)
    for names, attribute_class, type_class in (
        ("noalias readonly readnone writeonly nest nocapture nofree nonnull", UnitAttr, PointerType),
        ("sret byval byref elementtype inalloca preallocated", TypeAttr, PointerType),
        ("signext zeroext", UnitAttr, IntegerType),
        ("align dereferenceable dereferenceable_or_null", IntegerAttr, PointerType),
        ("noundef inreg returned", UnitAttr, Type),
        ("alignstack", IntegerAttr, Type),
    )
    for name in names.split()
}
"""For each parameter attribute, its class and the class of the types that it applies to."""

_ARGUMENT_ONLY: Final = frozenset(
    f"llvm.{name}"
    for name in ("allocalign", "allocptr", "byval", "byref", "inalloca", "nest", "nocapture", "nofree",
                 "preallocated", "readnone", "readonly", "returned", "alignstack", "sret", "writeonly")
)  # fmt: skip
_DATA_LAYOUT_SPECIFICATION: Final = (
    r"[eE]|m:[elmoxaw]|[SPAG]\d+|F[in]\d+|[sv]\d+(:\d+)*|[if]\d+(:\d+){1,2}|a0?(:\d+){1,2}|p[ue]*\d*(:\d+){2,4}"
    r"|n\d+(:\d+)*|ni(:\d+)+"
)


def verify_parameter_attribute(
    function: Operation, name: str, attr: Attribute, type: Type, is_result: bool
) -> None:
    if is_result and name in _ARGUMENT_ONLY:
        raise function.create_error(f'"{name}" is not a valid result attribute')
    if name not in PARAMETER_ATTRIBUTES:
        return
    attribute_class, type_class = PARAMETER_ATTRIBUTES[name]
    if not isinstance(attr, attribute_class):
        raise function.create_error(f'"{name}" should be {_ATTRIBUTE_LABELS[attribute_class]} attribute')
    # Before a conversion, the parameter may have a type such as a memref.
    if is_compatible_type(type) and not isinstance(type, type_class):
        label = "pointer" if type_class is PointerType else "integer"
        raise function.create_error(f'"{name}" attribute attached to non-{label} LLVM type')


def verify_op_attribute(op: Operation, name: str, attr: Attribute) -> None:
    if name != "llvm.data_layout":
        return
    if not isinstance(attr, StringAttr):
        raise op.error(f"expected '{name}' to be a string attributes")
    for specification in attr.value.split("-") if attr.value else ():
        if not re.fullmatch(_DATA_LAYOUT_SPECIFICATION, specification):
            raise op.error(f"invalid data layout descriptor: malformed specification '{specification}'")
