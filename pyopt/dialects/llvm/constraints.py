"""The constraints on the types and attributes of llvm ops."""

from typing import Final

from pyopt.dialects.llvm import enums, types
from pyopt.dialects.llvm.types import LLVMFunctionType, PointerType, StructType, is_compatible_vector_type
from pyopt.ir import constraints
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.base import DialectAttr, Type
from pyopt.ir.constraints import (
    I1_TYPE,
    SIGNLESS_INTEGER,
    AttrConstraint,
    Form,
    TypeConstraint,
    require_any_of,
    require_array_of,
    require_enum_attr,
    require_integer_attr,
    require_integer_enum,
    require_type,
    require_type_class,
)
from pyopt.ir.enums import Enum
from pyopt.ir.types import I1, I8, I32


def require_vector_of(element: TypeConstraint) -> TypeConstraint:
    def is_satisfied(type: Type) -> bool:
        return is_compatible_vector_type(type) and element.is_satisfied_by(type.get_element_type_or_self())

    return TypeConstraint(f"LLVM dialect-compatible vector of {element.description}", is_satisfied)


def require_scalar_or_vector_of(element: TypeConstraint) -> TypeConstraint:
    return require_any_of(element, require_vector_of(element))


def _is_primitive_type(type: Type) -> bool:
    return (
        types.is_compatible_outer_type(type)
        and type is not types.VOID
        and not isinstance(type, LLVMFunctionType)
    )


LLVM_TYPE: Final = TypeConstraint("LLVM dialect-compatible type", types.is_compatible_outer_type)
PRIMITIVE: Final = TypeConstraint("primitive LLVM type", _is_primitive_type)
LOADABLE: Final = TypeConstraint("LLVM type with size", types.is_loadable_type)
AGGREGATE: Final = TypeConstraint("LLVM aggregate type", types.is_aggregate_type)
NON_AGGREGATE: Final = TypeConstraint(
    "LLVM-compatible non-aggregate type",
    lambda type: types.is_compatible_outer_type(type) and not types.is_aggregate_type(type),
)
STRUCT: Final = TypeConstraint("LLVM structure type", lambda type: isinstance(type, StructType))
POINTER: Final = TypeConstraint("LLVM pointer type", lambda type: isinstance(type, PointerType))
DEFAULT_POINTER: Final = require_type(types.PTR, "LLVM pointer in address space 0")
TOKEN_TYPE: Final = require_type(types.TOKEN, "LLVM token type")
FLOAT: Final = TypeConstraint("floating point LLVM type", types.is_compatible_float_type)
VECTOR: Final = TypeConstraint("LLVM dialect-compatible vector type", is_compatible_vector_type)
I8_TYPE: Final = require_type(I8, "8-bit signless integer")
BOOL_OR_VECTOR: Final = require_scalar_or_vector_of(I1_TYPE)
INTEGER_OR_VECTOR: Final = require_scalar_or_vector_of(SIGNLESS_INTEGER)
FLOAT_OR_VECTOR: Final = require_scalar_or_vector_of(FLOAT)
POINTER_OR_VECTOR: Final = require_scalar_or_vector_of(POINTER)
MASK: Final = require_vector_of(I1_TYPE)
INTEGER_VECTOR: Final = require_vector_of(SIGNLESS_INTEGER)
FLOAT_VECTOR: Final = require_vector_of(constraints.ANY_FLOAT)
POINTER_VECTOR: Final = require_vector_of(POINTER)


def require_llvm_attr(mnemonic: str, description: str = "") -> AttrConstraint[DialectAttr]:
    """Return a constraint for `#llvm.<mnemonic>` that does not load the class of that attribute."""
    name = f"llvm.{mnemonic}"
    return AttrConstraint(
        DialectAttr, description, lambda attr: attr.get_mnemonic() == name, form=Form.STRIPPED, mnemonic=name
    )


def _require_flags(enum: Enum) -> AttrConstraint[IntegerAttr]:
    return AttrConstraint(
        IntegerAttr, "32-bit signless integer attribute", lambda attr: attr.type is I32, type=I32, enum=enum
    )


ZERO_I32: Final = IntegerAttr.get(0, I32)
ZERO_I64: Final = IntegerAttr.get(0)

I1_ATTR: Final = require_integer_attr(I1, "1-bit signless integer attribute")
ADDRESS_SPACE_ATTR: Final = constraints.I32_ATTR.with_predicate(
    "whose value is non-negative", lambda attr: attr.value >= 0
)
FUNCTION_TYPE_ATTR: Final = constraints.require_type_attr(
    require_type_class(LLVMFunctionType, ""), "type attribute of LLVM function type"
)
OVERFLOW_FLAGS_ATTR: Final = _require_flags(enums.OVERFLOW)
NO_WRAP_FLAGS_ATTR: Final = _require_flags(enums.GEP_NO_WRAP)
FASTMATH_ATTR: Final = require_enum_attr(enums.FASTMATH, "LLVM fastmath flags")
LINKAGE_ATTR: Final = require_enum_attr(enums.LINKAGE, "LLVM Linkage specification")
CALLING_CONVENTION_ATTR: Final = require_enum_attr(
    enums.CALLING_CONVENTION, "LLVM Calling Convention specification"
)
TAIL_CALL_KIND_ATTR: Final = require_enum_attr(enums.TAIL_CALL_KIND, "LLVM Calling Convention specification")
ORDERING_ATTR: Final = require_integer_enum(enums.ATOMIC_ORDERING, "Atomic ordering for LLVM's memory model")
VISIBILITY_ATTR: Final = require_integer_enum(enums.VISIBILITY, "LLVM GlobalValue Visibility")
UNNAMED_ADDR_ATTR: Final = require_integer_enum(enums.UNNAMED_ADDR, "LLVM GlobalValue UnnamedAddr")
LOOP_ANNOTATION_ATTR: Final = require_llvm_attr("loop_annotation")
MEMORY_EFFECTS_ATTR: Final = require_llvm_attr("memory_effects")
DEREFERENCEABLE_ATTR: Final = require_llvm_attr("dereferenceable", "LLVM dereferenceable attribute")
ALIAS_SCOPE_ATTR: Final = require_llvm_attr("alias_scope", "LLVM dialect alias scope")
ALIAS_SCOPE_ARRAY_ATTR: Final = require_array_of(ALIAS_SCOPE_ATTR, "LLVM dialect alias scope array")
ACCESS_GROUP_ARRAY_ATTR: Final = require_array_of(
    require_llvm_attr("access_group"), "LLVM dialect access group metadata array"
)
TBAA_TAG_ARRAY_ATTR: Final = require_array_of(
    require_llvm_attr("tbaa_tag"), "LLVM dialect TBAA tag metadata array"
)
