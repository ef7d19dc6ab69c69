"""Builders of tosa ops."""

from collections.abc import Sequence

from pyopt.dialects.tosa import ops
from pyopt.dialects.tosa.inference import infer_shapes
from pyopt.dialects.tosa.types import ShapeType
from pyopt.dialects.tosa.utils import get_element, get_tensor_type_for_shape
from pyopt.ir.base import Type
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import DYNAMIC, INDEX, RankedTensorType, UnrankedTensorType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter


def create_shape(rw: Rewriter, sizes: Sequence[int]) -> Value:
    """Create a `tosa.const_shape`, in which DYNAMIC becomes -1."""
    type = RankedTensorType.get([len(sizes)], INDEX)
    values = DenseElementsAttr.get(type, [-1 if size == DYNAMIC else size for size in sizes])
    return rw.build_value(ops.CONST_SHAPE, [ShapeType.get(len(sizes))], values=values)


def create_splat(rw: Rewriter, value: int, element: Type, shape: Sequence[int] = (1,)) -> Value:
    """Create a `tosa.const` whose elements all hold the integer, or the float bits, `value`."""
    type = RankedTensorType.get(shape, element)
    return rw.build_value(ops.CONST, [type], values=DenseElementsAttr.get(type, [value]))


def create_inferred(rw: Rewriter, op_kind: OpDef[View], element: Type, /, **fields: object) -> Value:
    """Create an op whose result has the type `element` and the shape that its operands imply."""
    result = rw.build(op_kind, [UnrankedTensorType.get(element)], **fields).op.result
    result.type = get_tensor_type_for_shape(infer_shapes(result.op)[0], element)
    return result


def create_reshape(rw: Rewriter, input: Value, sizes: Sequence[int]) -> Value:
    return create_inferred(rw, ops.RESHAPE, get_element(input), input=input, shape=create_shape(rw, sizes))
