"""Types of the transform dialect: handles to payload ops or values, and parameters."""

from typing import Final

from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import IntegerAttr, TypeAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.constraints import TypeConstraint
from pyopt.ir.types import IntegerType
from pyopt.syntax.format.parameters import (
    STRING,
    TYPE,
    Parameter,
    create_attribute_kind,
)
from pyopt.syntax.format.parametrized import ParametrizedAttr, ParametrizedType

OPS: Final = "ops"
VALUES: Final = "values"
PARAMETERS: Final = "parameters"


class TransformType(ParametrizedType):
    """A handle or parameter type. `payload_kind` is OPS, VALUES or PARAMETERS."""

    payload_kind = PARAMETERS


class AnyOpType(TransformType, name="transform.any_op"):
    payload_kind = OPS


class AnyValueType(TransformType, name="transform.any_value"):
    payload_kind = VALUES


class NamedOpType(
    TransformType, name="transform.op", syntax="`<` $op_name `>`", record="Transform_OperationType"
):
    """A handle to ops of one kind."""

    payload_kind = OPS
    op_name = Parameter(STRING, key="operation_name")


class AnyParamType(TransformType, name="transform.any_param"):
    pass


class AffineMapParamType(TransformType, name="transform.affine_map"):
    pass


class TypeParamType(TransformType, name="transform.type"):
    pass


class ParamType(TransformType, name="transform.param", syntax="`<` $element `>`"):
    """Integers of one type."""

    element = Parameter(TYPE)

    def verify(self) -> None:
        if not isinstance(self.element, IntegerType) or self.element.width > 64:
            raise ValueError("only supports integer types with width <=64")


class ParamOperandAttr(ParametrizedAttr, name="transform.param_operand", syntax="`<` `index` `=` $index `>`"):
    """In the options of `transform.apply_registered_pass`, stands for the dynamic option `index`."""

    index = Parameter(create_attribute_kind(IntegerAttr))

    @property
    def position(self) -> int:
        return self.index.value


DEFINITIONS: Final = (
    ParamOperandAttr,
    AnyOpType,
    AnyValueType,
    NamedOpType,
    AnyParamType,
    AffineMapParamType,
    TypeParamType,
    ParamType,
)


def get_payload_kind(type: Type) -> str:
    """Return OPS, VALUES or PARAMETERS for `type`, or "" if it is not a transform type."""
    return type.payload_kind if isinstance(type, TransformType) else ""


def find_parameter_error(type: Type, parameter: Attribute) -> str:
    """Return why a handle of `type` cannot hold `parameter`, or "" if it can."""
    if isinstance(type, ParamType):
        if not isinstance(parameter, IntegerAttr):
            return f"expected parameter to be an integer attribute, got {parameter}"
        if parameter.type is not type.element:
            return (
                f"expected the type of the parameter attribute ('{parameter.type}') "
                f"to match the parameter type ('{type.element}')"
            )
    elif isinstance(type, AffineMapParamType) and not isinstance(parameter, AffineMap):
        return f"expected affine map attribute, got {parameter}"
    elif isinstance(type, TypeParamType) and not isinstance(parameter, TypeAttr):
        return f"expected type attribute, got {parameter}"
    return ""


def require_handle_to(op_name: str) -> TypeConstraint:
    """Return the constraint that admits only `!transform.op<"op_name">`."""
    return TypeConstraint(
        f"Transform IR handle to {op_name} operations",
        lambda type: isinstance(type, NamedOpType) and type.op_name == op_name,
    )


OP_HANDLE: Final = TypeConstraint(
    "TransformHandleTypeInterface instance", lambda type: get_payload_kind(type) == OPS
)
VALUE_HANDLE: Final = TypeConstraint(
    "TransformValueHandleTypeInterface instance", lambda type: get_payload_kind(type) == VALUES
)
PARAMETER: Final = TypeConstraint(
    "TransformParamTypeInterface instance", lambda type: get_payload_kind(type) == PARAMETERS
)
OP_OR_VALUE_HANDLE: Final = TypeConstraint(
    "any transform handle", lambda type: get_payload_kind(type) in (OPS, VALUES)
)
ANY_HANDLE: Final = TypeConstraint(
    "any transform handle or parameter", lambda type: get_payload_kind(type) != ""
)
SIZE_HANDLE: Final = TypeConstraint(
    "transform any param type or any handle type", lambda type: get_payload_kind(type) in (OPS, PARAMETERS)
)
