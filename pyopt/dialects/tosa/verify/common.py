"""The checks that several families of tosa ops share."""

from collections.abc import Sequence

from pyopt.dialects.quant.types import get_storage_type
from pyopt.dialects.tosa.inference import infer_shapes
from pyopt.dialects.tosa.types import ShapeType
from pyopt.dialects.tosa.utils import get_element, get_tensor_type_for_shape, get_zero_point
from pyopt.dialects.tosa.views import ShapeOp
from pyopt.ir.signature_checks import check_inferred
from pyopt.ir.types import DYNAMIC, IntegerType, format_size
from pyopt.ir.values import Value
from pyopt.ir.view import View


def format_sizes(sizes: Sequence[int], separator: str = ", ") -> str:
    return separator.join(map(format_size, sizes))


def are_different(lhs: int, rhs: int) -> bool:
    """Whether the sizes `lhs` and `rhs` are both static and differ."""
    return lhs != rhs and DYNAMIC not in (lhs, rhs)


def verify_shape_operands(op: View) -> None:
    for operand in op.op.operands:
        if isinstance(operand.type, ShapeType) and ShapeOp.defining(operand) is None:
            raise op.error("shape operand is not compile time resolvable")


def verify_same_element_type(op: View) -> None:
    if len({get_element(value) for value in [*op.op.operands, *op.op.results]}) > 1:
        raise op.error("requires the same element type for all operands and results")


def verify_same_storage_type(op: View, input: Value, output: Value) -> None:
    lhs, rhs = get_element(input), get_element(output)
    if get_storage_type(lhs) is not get_storage_type(rhs):
        raise op.error(f"expect input and output to have same element type, got '{lhs}' and '{rhs}'")


def verify_zero_point_type(op: View, name: str, value: Value, zero_point: Value) -> None:
    """Check that `zero_point` has the storage type of `value`, the operand or result `name`."""
    lhs, rhs = get_storage_type(value.type), get_storage_type(zero_point.type)
    if lhs is not rhs:
        raise op.error(
            f"expect both {name} and its zero point are the same element type, got '{lhs}' and '{rhs}'"
        )


def verify_zero_points(op: View, **zero_points: Value) -> None:
    for name, zero_point in zero_points.items():
        element = get_element(zero_point)
        if get_zero_point(zero_point) and not (isinstance(element, IntegerType) and element.width == 8):
            raise op.error(f"{name} zero point must be zero for non-int8 integer types")


def verify_inferred_type(op: View) -> None:
    """Check the result of `op` against its inferred shape and the element type of its first operand."""
    [shape] = infer_shapes(op.op)
    check_inferred(op.op, [get_tensor_type_for_shape(shape, get_element(op.op.operands[0]))])
