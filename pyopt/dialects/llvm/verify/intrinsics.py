"""The verifiers of intrinsics. They read only types and attributes."""

from typing import Final

from pyopt.dialects.llvm.types import StructType, get_primitive_size_in_bits
from pyopt.dialects.llvm.verify.control_flow import verify_operand_bundles as verify_operand_bundles
from pyopt.ir.types import VectorType, with_element
from pyopt.ir.values import Value
from pyopt.ir.view import View

_MAX_VECTOR_BITS: Final = 1 << 17


def is_scalable(value: Value) -> bool:
    return isinstance(value.type, VectorType) and value.type.is_scalable


def are_vectors_within_size_limit(view: View) -> bool:
    types = view.op.operand_types + view.op.result_types
    return all(get_primitive_size_in_bits(type) <= _MAX_VECTOR_BITS for type in types)


def verify_same_operand_element_type(view: View) -> None:
    if len({type.get_element_type_or_self() for type in view.op.operand_types}) > 1:
        raise view.error("requires the same element type for all operands")


def verify_same_element_type(view: View) -> None:
    if len({type.get_element_type_or_self() for type in view.op.operand_types + view.op.result_types}) > 1:
        raise view.error("requires the same element type for all operands and results")


def verify_pointer_count(view: View, pointers: Value, elements: Value, operand_number: int) -> None:
    """Verify that a gather or scatter has one of `pointers` for each of `elements`."""
    expected = with_element(elements.type, pointers.type.get_element_type_or_self())
    if pointers.type is not expected:
        raise view.error(f"expected operand #{operand_number} type to be '{expected}'")


def verify_sincos(view: View) -> None:
    operand_type, result_type = view.op.operands[0].type, view.op.result.type
    if not isinstance(result_type, StructType) or result_type.body != (operand_type, operand_type):
        raise view.error(
            "expected result type to be an homogeneous struct with two elements matching the operand type, "
            f"but got '{result_type}'"
        )
