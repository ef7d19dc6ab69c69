"""Builders and queries that the vector pattern sets share."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from math import prod

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.ub.build import create_poison
from pyopt.dialects.vector import shapes
from pyopt.dialects.vector.attributes import get_combining_op_name
from pyopt.dialects.vector.build import create_extract, create_insert
from pyopt.dialects.vector.views import Maskable
from pyopt.ir.base import Type
from pyopt.ir.enums import EnumAttr
from pyopt.ir.operation import Operation
from pyopt.ir.registry import get_op_def
from pyopt.ir.traits import Trait
from pyopt.ir.types import IntegerType, VectorType, bit_width, is_scalar, with_element
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.limits import MAX_UNROLLED_VECTOR_POSITIONS


def create_zero(rw: Rewriter, type: Type) -> Value:
    """Create a zero constant, or poison if `arith.constant` cannot have `type`."""
    return arith_build.constant(rw, 0, type) if supports_arith(type) else create_poison(rw, type)


def supports_arith(type: Type) -> bool:
    """Return whether arith ops accept the element type of `type`."""
    element = type.get_element_type_or_self()
    return is_scalar(element) and not (isinstance(element, IntegerType) and element.sign)


def drop_leading_dims(type: VectorType, count: int = 1) -> VectorType:
    return shapes.select_dims(type, range(count, type.rank))


def get_interleave_mask(result_type: VectorType) -> list[int]:
    """Return the shuffle mask that interleaves two vectors into the 1-D `result_type`."""
    size = result_type.shape[0] // 2
    return [start + index for index in range(size) for start in (0, size)]


def extract_optional(rw: Rewriter, vector: Value | None, index: int) -> Value | None:
    return None if vector is None else create_extract(rw, vector, [index])


def check_unroll_count(op: View, count: int) -> int:
    """Return `count`. Raise DiagnosticError if unrolling `op` that many times exceeds the limit."""
    if count > MAX_UNROLLED_VECTOR_POSITIONS:
        raise op.error(f"needs {count} unrolled copies, but the limit is {MAX_UNROLLED_VECTOR_POSITIONS}")
    return count


def enumerate_positions(op: View, shape: Sequence[int]) -> Iterable[tuple[int, ...]]:
    """Return every position in `shape` in row-major order, for unrolling `op`."""
    check_unroll_count(op, prod(shape))
    return product(*map(range, shape))


def can_unroll(rw: Rewriter, op: View, type: VectorType, dim: int = 0) -> bool:
    """Return whether dimension `dim` of `type` has a fixed size, over which `op` can be unrolled."""
    if type.scalable[dim]:
        return rw.notify_match_failure(op, f"cannot unroll scalable dimension {dim} of '{type}'")
    check_unroll_count(op, type.shape[dim] * prod(type.shape[:-1][dim + 1 :]))
    return True


def insert_rows(rw: Rewriter, dest: Value, create_row: Callable[[int], Value]) -> Value:
    """Insert `create_row(index)` at each index of the leading dimension of `dest`, and return the result."""
    for index in range(shapes.get_vector_type(dest).shape[0]):
        dest = create_insert(rw, create_row(index), dest, [index])
    return dest


def create_combining_op(
    rw: Rewriter, kind: EnumAttr, value: Value, acc: Value, mask: Value | None = None
) -> Value:
    """Combine `value` with `acc` as `kind` specifies. Where `mask` is false, the result is `acc`."""
    name = get_combining_op_name(kind, value.type.get_element_type_or_self())
    assert name is not None, f"kind '{kind.keyword}' does not apply to '{value.type}'"
    combined = fold_new_value(rw, arith_build.binary(rw, get_op_def(name), value, acc))
    return combined if mask is None else arith_build.select(rw, mask, combined, acc)


def rewrite_maskable[V: Maskable](
    lower: Callable[[V, Value | None, Rewriter], Value | None],
) -> Callable[[V, Rewriter], bool]:
    """Turn `lower(op, mask, rw)`, which returns the replacement or None, into a pattern.

    If a `vector.mask` encloses the op, new ops are inserted before it and the replacement is for its result.
    """

    def rewrite_op(op: V, rw: Rewriter) -> bool:
        masking = op.masking_op
        if masking is not None:
            rw.move_to(masking)
            rw.loc = op.op.loc
        replacement = lower(op, None if masking is None else masking.mask, rw)
        if replacement is not None:
            rw.replace(masking or op, replacement)
        return replacement is not None

    rewrite_op.__name__, rewrite_op.__module__ = lower.__name__, lower.__module__
    return rewrite_op


def get_elementwise_vector_type(op: Operation) -> VectorType | None:
    """Return the result type of `op`, if it is elementwise and has one result, which is a vector."""
    if not op.has_trait(Trait.ELEMENTWISE) or op.regions or len(op.results) != 1:
        return None
    return op.result.type if isinstance(op.result.type, VectorType) else None


def recreate_elementwise(rw: Rewriter, op: Operation, operands: Sequence[Value], shaped_like: Type) -> Value:
    """Create a copy of the elementwise `op` on `operands`, whose result has the shape of `shaped_like`."""
    type = with_element(shaped_like, op.result.type.get_element_type_or_self())
    return rw.create(op.kind, operands, [type], op.attrs).result


def is_defined_before(value: Value, op: Operation) -> bool:
    """Return whether `value`, which dominates a later op in or under the block of `op`, dominates `op`."""
    block, value_block = op.parent, value.parent_block
    if block is None or value_block is None:
        return False
    if value_block is block:
        return value.defining_op is None or value.defining_op.is_before(op)
    return value_block.find_ancestor_op(op) is not None


def has_array_layout(type: VectorType) -> bool:
    """Return whether LLVM stores `type` as it stores an array of its elements.

    It packs sub-byte elements, and pads each row of an n-D vector to a size that is a power of two.
    """
    is_padded = type.rank > 1 and type.shape[-1].bit_count() != 1 and type.num_elements > type.shape[-1]
    return not is_padded and not (is_scalar(type.element) and bit_width(type) not in (8, 16, 32, 64, 128))
