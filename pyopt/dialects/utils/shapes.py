"""The types of shaped values, and arithmetic on sizes that may be `DYNAMIC`."""

from collections.abc import Sequence
from typing import Final

from pyopt.ir.base import DialectAttr, Type
from pyopt.ir.constraints import I64_ATTR, TypeConstraint
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, MemRefType, RankedTensorType, ShapedType
from pyopt.ir.values import Value
from pyopt.support.limits import MAX_RESULTS

ALIGNMENT_ATTR: Final = I64_ATTR.with_predicate(
    "whose value is positive and whose value is a power of two > 0",
    lambda attr: attr.value > 0 and attr.value.bit_count() == 1,
)


def get_shaped_type(value: Value) -> ShapedType:
    type = value.type
    assert isinstance(type, ShapedType)
    return type


def repeat_element_type(type: ShapedType) -> list[Type]:
    """Return the element type once for each element. No valid op has more than MAX_RESULTS."""
    return [type.element] * min(type.num_elements, MAX_RESULTS)


def get_tensor_type(value: Value) -> RankedTensorType:
    type = value.type
    assert isinstance(type, RankedTensorType)
    return type


def get_memref_type(value: Value) -> MemRefType:
    type = value.type
    assert isinstance(type, MemRefType)
    return type


def get_element_type(type: Type) -> Type:
    return type.get_element_type_or_self()


def require_rank(base: TypeConstraint, rank: int, description: str) -> TypeConstraint:
    def is_satisfied(type: Type) -> bool:
        return (
            base.is_satisfied_by(type)
            and isinstance(type, ShapedType)
            and type.has_rank
            and type.rank == rank
        )

    return TypeConstraint(description, is_satisfied, kind=base.kind)


def require_static_shape(base: TypeConstraint, description: str) -> TypeConstraint:
    def is_satisfied(type: Type) -> bool:
        return base.is_satisfied_by(type) and isinstance(type, ShapedType) and type.is_static

    return TypeConstraint(description, is_satisfied, kind=base.kind)


def require_nonzero_rank(base: TypeConstraint, description: str) -> TypeConstraint:
    """Return `base` restricted to types that are unranked or of rank 1 or more."""

    def is_satisfied(type: Type) -> bool:
        return (
            base.is_satisfied_by(type)
            and isinstance(type, ShapedType)
            and (type.rank > 0 or not type.has_rank)
        )

    return TypeConstraint(description, is_satisfied)


def _make_dynamic_on_overflow(size: int) -> int:
    return size if DYNAMIC < size < -DYNAMIC else DYNAMIC


def add_sizes(left: int, right: int) -> int:
    return DYNAMIC if DYNAMIC in (left, right) else _make_dynamic_on_overflow(left + right)


def multiply_sizes(left: int, right: int) -> int:
    """Multiply two sizes that may be `DYNAMIC`. A zero factor gives zero."""
    if left == 0 or right == 0:
        return 0
    return DYNAMIC if DYNAMIC in (left, right) else _make_dynamic_on_overflow(left * right)


def is_compatible_size(left: int, right: int) -> bool:
    """Whether two sizes could be equal at run time."""
    return left == right or DYNAMIC in (left, right)


def are_sizes_at_least_as_static(sizes: Sequence[int], others: Sequence[int]) -> bool:
    """Whether `sizes` is static wherever `others` is."""
    return all(size != DYNAMIC or other == DYNAMIC for size, other in zip(sizes, others))


def merge_static_sizes(left: Sequence[int], right: Sequence[int]) -> list[int]:
    """Return each size from whichever of `left` and `right` has it static."""
    return [b if a == DYNAMIC else a for a, b in zip(left, right)]


def linearize_position(indices: Sequence[int], shape: Sequence[int]) -> int | None:
    """Return the row-major position of `indices` in `shape`, or None if it is out of bounds."""
    position = 0
    for index, size in zip(indices, shape):
        if not 0 <= index < size:
            return None
        position = position * size + index
    return position


def verify_dynamic_sizes(op: Operation, type: ShapedType, sizes: Sequence[Value]) -> None:
    if len(sizes) != type.dynamic_dims:
        raise op.error(f"incorrect number of dynamic sizes, has {len(sizes)}, expected {type.dynamic_dims}")


def verify_cast(op: Operation, is_compatible: bool) -> None:
    if not is_compatible:
        source, result = op.operands[0].type, op.result.type
        raise op.error(f"operand type '{source}' and result type '{result}' are cast incompatible")


def is_sparse(type: Type) -> bool:
    """Whether it is a sparse tensor type. This does not load the sparse_tensor dialect."""
    encoding = type.encoding if isinstance(type, RankedTensorType) else None
    return isinstance(encoding, DialectAttr) and encoding.get_mnemonic() == "sparse_tensor.encoding"
