"""Conversion of elementwise ops on ranked tensors to `linalg.generic`."""

from typing import Final

from pyopt.dialects.linalg.attributes import PARALLEL
from pyopt.dialects.linalg.build import create_generic, create_yield
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import RankedTensorType, ShapedType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

PATTERNS: Final = PatternSet()


def _is_elementwise_on_tensors(op: Operation) -> bool:
    if not op.has_trait(Trait.ELEMENTWISE):
        return False
    shaped = [type for type in op.operand_types if isinstance(type, ShapedType)]
    return bool(shaped) and all(isinstance(type, RankedTensorType) for type in shaped)


def _create_init(rw: Rewriter, tensors: list[Value], type: RankedTensorType) -> Value:
    """Return one of `tensors` that has `type`, or else a `tensor.empty` of their sizes."""
    for value in tensors:
        if value.type is type:
            return value
    return tensor.create_empty(rw, tensor.get_mixed_sizes(rw, tensors[0]), type.element, type.encoding)


@PATTERNS.on_trait(Trait.ELEMENTWISE)
def convert_elementwise_op(view: View, rw: Rewriter) -> bool:
    op = view.op
    if not _is_elementwise_on_tensors(op):
        return False
    tensors = [operand for operand in op.operands if isinstance(operand.type, RankedTensorType)]
    types, rank = [get_tensor_type(result) for result in op.results], get_tensor_type(tensors[0]).rank
    inits = [_create_init(rw, tensors, type) for type in types]
    maps = [
        AffineMap.get_minor_identity(rank, rank if isinstance(value.type, RankedTensorType) else 0)
        for value in [*op.operands, *inits]
    ]
    generic = create_generic(rw, op.operands, inits, maps, [PARALLEL] * rank)
    with rw.inside(generic.body):
        scalar = rw.create(
            op.kind, generic.body.args[: len(op.operands)], [type.element for type in types], op.attrs
        )
        create_yield(rw, scalar.results)
    rw.replace(
        op, [tensor.cast_if_needed(rw, result, type) for result, type in zip(generic.op.results, types)]
    )
    return True


def convert_elementwise_to_linalg(rw: Rewriter, root: Operation) -> None:
    """Replace each elementwise op on ranked tensors in `root` with a `linalg.generic`."""
    target = ConversionTarget()
    target.mark_unknown_ops_legal(lambda op: not _is_elementwise_on_tensors(op))
    apply_partial_conversion(rw, root, target, PATTERNS)
