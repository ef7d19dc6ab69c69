"""Constraints on an op's types and attributes. Their descriptions appear in verifier messages."""

from collections.abc import Callable
from typing import Any, Final

from pyopt.ir import types
from pyopt.ir.affine.maps import AffineMap, IntegerSet
from pyopt.ir.attributes import (
    ArrayAttr,
    DenseArrayAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    UnitAttr,
)
from pyopt.ir.base import Attribute, Type
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.enums import Enum, EnumAttr
from pyopt.support.native import Generic, TypeVar

A = TypeVar("A", bound=Attribute, covariant=True)


class TypeConstraint:
    """A predicate on types.

    `only` is the single type that satisfies it, if there is one; a format may then omit that type. `kind` is
    the class of all types that satisfy it, if the parser is to reject any other.
    """

    __slots__ = ("description", "is_satisfied_by", "kind", "only")

    def __init__(
        self,
        description: str,
        is_satisfied: Callable[[Type], bool],
        only: Type | None = None,
        kind: type[Type] | None = None,
    ) -> None:
        self.description = description
        self.is_satisfied_by = is_satisfied
        self.only = only
        self.kind = kind

    def with_description(self, description: str) -> TypeConstraint:
        return TypeConstraint(description, self.is_satisfied_by, self.only, self.kind)


def require_type(type: Type, description: str) -> TypeConstraint:
    return TypeConstraint(description, lambda other: other is type, type, type.__class__)


def require_type_class(cls: type[Type], description: str) -> TypeConstraint:
    return TypeConstraint(description, lambda type: isinstance(type, cls), kind=cls)


def require_any_of(*choices: TypeConstraint) -> TypeConstraint:
    description = " or ".join([choice.description for choice in choices])
    return TypeConstraint(description, lambda type: any(choice.is_satisfied_by(type) for choice in choices))


def require_container_of(cls: type[types.ShapedType], label: str, element: TypeConstraint) -> TypeConstraint:
    def is_satisfied(type: Type) -> bool:
        return isinstance(type, cls) and (
            element is ANY_TYPE or element.is_satisfied_by(type.get_element_type_or_self())
        )

    return TypeConstraint(f"{label} of {element.description} values", is_satisfied, kind=cls)


def require_scalar_or_container_of(element: TypeConstraint, description: str) -> TypeConstraint:
    """Return a constraint for `element`, or a vector or tensor of it."""

    def is_satisfied(type: Type) -> bool:
        return not isinstance(type, types.BaseMemRefType) and element.is_satisfied_by(
            type.get_element_type_or_self()
        )

    return TypeConstraint(description, is_satisfied)


ANY_TYPE: Final = TypeConstraint("any type", lambda _: True)
INDEX_TYPE: Final = require_type(types.INDEX, "index")
I1_TYPE: Final = require_type(types.I1, "1-bit signless integer")
I32_TYPE: Final = require_type(types.I32, "32-bit signless integer")
I64_TYPE: Final = require_type(types.I64, "64-bit signless integer")
ANY_INTEGER: Final = require_type_class(types.IntegerType, "integer")
SIGNLESS_INTEGER: Final = TypeConstraint("signless integer", types.is_signless_integer)
SIGNLESS_INTEGER_OR_INDEX: Final = require_any_of(SIGNLESS_INTEGER, INDEX_TYPE)
ANY_FLOAT: Final = require_type_class(types.FloatType, "floating-point")
ANY_SHAPED: Final = require_container_of(types.ShapedType, "shaped", ANY_TYPE)
ANY_TENSOR: Final = require_container_of(types.TensorType, "tensor", ANY_TYPE)
RANKED_TENSOR: Final = require_container_of(types.RankedTensorType, "ranked tensor", ANY_TYPE)
ANY_MEMREF: Final = require_container_of(types.MemRefType, "memref", ANY_TYPE)
RANKED_OR_UNRANKED_MEMREF: Final = require_container_of(
    types.BaseMemRefType, "ranked or unranked memref", ANY_TYPE
)
ANY_VECTOR: Final = require_container_of(types.VectorType, "vector", ANY_TYPE)
BOOL_LIKE: Final = require_scalar_or_container_of(I1_TYPE, "bool-like")
FLOAT_LIKE: Final = require_scalar_or_container_of(ANY_FLOAT, "floating-point-like")


class Form:
    """How a declarative format prints an attribute."""

    FULL: Final = 0  # as anywhere else
    UNTYPED: Final = 1  # without `: type`, which is the constraint's `type`
    SYMBOL_NAME: Final = 2  # a string, as `@name`
    DENSE_ARRAY: Final = 3  # `[1, 2]`, of the constraint's `type`
    KEYWORD: Final = 4  # an integer of the constraint's `type`, as a case of its `enum`
    STRIPPED: Final = 5  # a dialect's attribute, without the constraint's `mnemonic`


class AttrConstraint(Generic[A]):
    __slots__ = ("cls", "description", "enum", "form", "mnemonic", "predicate", "type")

    def __init__(
        self,
        cls: type[A],
        description: str,
        predicate: Callable[[Any], bool] | None = None,
        *,
        form: int = Form.FULL,
        type: Type | None = None,
        enum: Enum | None = None,
        mnemonic: str = "",
    ) -> None:
        self.cls: Final = cls
        self.description = description
        self.predicate = predicate
        self.form = form
        self.type = type
        self.enum = enum
        self.mnemonic = mnemonic

    def is_satisfied_by(self, attr: Attribute) -> bool:
        return isinstance(attr, self.cls) and (self.predicate is None or self.predicate(attr))

    def with_predicate(self, clause: str, predicate: Callable[[A], bool]) -> AttrConstraint[A]:
        """Return this constraint narrowed by `predicate`, with `clause` appended to its description."""

        def is_satisfied(attr: Any) -> bool:
            return self.is_satisfied_by(attr) and predicate(attr)

        return AttrConstraint(
            self.cls,
            f"{self.description} {clause}",
            is_satisfied,
            form=self.form,
            type=self.type,
            enum=self.enum,
            mnemonic=self.mnemonic,
        )


def require_integer_attr(type: Type, description: str) -> AttrConstraint[IntegerAttr]:
    return AttrConstraint(IntegerAttr, description, lambda a: a.type is type, form=Form.UNTYPED, type=type)


def require_dense_array(element: Type) -> AttrConstraint[DenseArrayAttr]:
    description = f"{element} dense array attribute"
    return AttrConstraint(
        DenseArrayAttr, description, lambda a: a.element is element, form=Form.DENSE_ARRAY, type=element
    )


def require_array_of(item: AttrConstraint[Attribute], description: str) -> AttrConstraint[ArrayAttr]:
    return AttrConstraint(
        ArrayAttr, description, lambda array: all(item.is_satisfied_by(a) for a in array.items)
    )


def require_type_attr(value: TypeConstraint, description: str) -> AttrConstraint[TypeAttr]:
    return AttrConstraint(TypeAttr, description, lambda attr: value.is_satisfied_by(attr.value))


def require_enum_attr(enum: Enum, description: str) -> AttrConstraint[EnumAttr]:
    """Return a constraint for a case of `enum`, stored as the dialect's own attribute."""
    return AttrConstraint(
        EnumAttr, description, lambda a: a.enum is enum, form=Form.STRIPPED, enum=enum, mnemonic=enum.name
    )


def require_integer_enum(
    enum: Enum, description: str = "", type: Type = types.I64
) -> AttrConstraint[IntegerAttr]:
    """Return a constraint for a case of `enum`, stored as an integer of `type`."""
    values = list(enum.cases.values())
    listed = ", ".join([str(value) for value in values])
    return AttrConstraint(
        IntegerAttr,
        description or f"allowed {types.bit_width(type)}-bit signless integer cases: {listed}",
        lambda attr: attr.type is type and attr.value in values,
        form=Form.KEYWORD,
        type=type,
        enum=enum,
    )


ANY_ATTR: Final = AttrConstraint(Attribute, "any attribute")
TYPED_ATTR: Final = AttrConstraint(Attribute, "TypedAttr instance", lambda a: a.get_value_type() is not None)
UNIT_ATTR: Final = AttrConstraint(UnitAttr, "unit attribute")
BOOL_ATTR: Final = require_integer_attr(types.I1, "bool attribute")
I32_ATTR: Final = require_integer_attr(types.I32, "32-bit signless integer attribute")
I64_ATTR: Final = require_integer_attr(types.I64, "64-bit signless integer attribute")
INDEX_ATTR: Final = require_integer_attr(types.INDEX, "index attribute")
STRING_ATTR: Final = AttrConstraint(StringAttr, "string attribute", form=Form.UNTYPED, type=types.NONE)
SYMBOL_NAME_ATTR: Final = AttrConstraint(StringAttr, "string attribute", form=Form.SYMBOL_NAME)
SYMBOL_REF_ATTR: Final = AttrConstraint(SymbolRefAttr, "symbol reference attribute")
FLAT_SYMBOL_REF_ATTR: Final = AttrConstraint(
    SymbolRefAttr, "flat symbol reference attribute", lambda ref: not ref.nested
)
TYPE_ATTR: Final = require_type_attr(ANY_TYPE, "any type attribute")
FUNCTION_TYPE_ATTR: Final = require_type_attr(
    require_type_class(types.FunctionType, ""), "type attribute of function type"
)
ARRAY_ATTR: Final = AttrConstraint(ArrayAttr, "array attribute")
DICTIONARY_ATTR: Final = AttrConstraint(DictionaryAttr, "dictionary of named attribute values")
AFFINE_MAP_ATTR: Final = AttrConstraint(AffineMap, "AffineMap attribute")
INTEGER_SET_ATTR: Final = AttrConstraint(IntegerSet, "IntegerSet attribute")
I64_ARRAY_ATTR: Final = require_array_of(I64_ATTR, "64-bit integer array attribute")
BOOL_ARRAY_ATTR: Final = require_array_of(BOOL_ATTR, "1-bit boolean array attribute")
DICTIONARY_ARRAY_ATTR: Final = require_array_of(DICTIONARY_ATTR, "Array of dictionary attributes")
AFFINE_MAP_ARRAY_ATTR: Final = require_array_of(AFFINE_MAP_ATTR, "AffineMap array attribute")
DENSE_BOOL_ARRAY_ATTR: Final = require_dense_array(types.I1)
DENSE_I32_ARRAY_ATTR: Final = require_dense_array(types.I32)
DENSE_I64_ARRAY_ATTR: Final = require_dense_array(types.I64)
