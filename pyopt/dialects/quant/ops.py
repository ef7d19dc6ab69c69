"""The casts between quantized types, their expressed types and their storage types."""

from typing import Final

from pyopt.dialects.quant.types import TYPE_PARSERS, QuantizedType, UniformQuantizedType
from pyopt.ir.base import Type
from pyopt.ir.constraints import (
    ANY_FLOAT,
    SIGNLESS_INTEGER,
    TypeConstraint,
    require_any_of,
    require_type_class,
)
from pyopt.ir.fields import Operand, Output
from pyopt.ir.opdef import OpDef
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import OpPredicate, Rule
from pyopt.ir.types import DYNAMIC, IntegerType, RankedTensorType, TensorType, with_element
from pyopt.ir.view import View

DIALECT: Final = Dialect("quant", types=TYPE_PARSERS, unknown_type="unknown quantized type {}")


def _require_scalar_or_tensor(element: TypeConstraint) -> TypeConstraint:
    return TypeConstraint(
        f"scalar or tensor of {element.description}",
        lambda type: element.is_satisfied_by(type.element if isinstance(type, TensorType) else type),
    )


_QUANTIZED_TYPE: Final = require_type_class(QuantizedType, "quantized type")
_QUANTIZED: Final = _require_scalar_or_tensor(_QUANTIZED_TYPE)
_FLOAT: Final = _require_scalar_or_tensor(ANY_FLOAT)
_INTEGER_OR_QUANTIZED: Final = _require_scalar_or_tensor(require_any_of(SIGNLESS_INTEGER, _QUANTIZED_TYPE))


class Cast(View):
    input = Operand(_INTEGER_OR_QUANTIZED)
    result = Output(_INTEGER_OR_QUANTIZED)


class QuantizeCast(Cast):
    input = Operand(_FLOAT)
    result = Output(_QUANTIZED)


class DequantizeCast(Cast):
    input = Operand(_QUANTIZED)
    result = Output(_FLOAT)


def _verify_per_axis(cast: Cast, axis: int, scale_count: int, container: Type) -> None:
    if not isinstance(container, TensorType):
        raise cast.op.create_error("scalar types may not use per-axis quantization")
    if container.has_rank and axis >= container.rank:
        raise cast.op.create_error("quantized dimension must be less than tensor rank")
    if container.has_rank and container.shape[axis] not in (DYNAMIC, scale_count):
        raise cast.op.create_error("quantized dimension size does not match number of scales")


def _find_sub_channel_error(quantized: UniformQuantizedType, container: Type) -> str | None:
    if not isinstance(container, TensorType):
        return "scalar types may not use sub-channel quantization"
    if not isinstance(container, RankedTensorType):
        return "tensor containing the sub-channel quantized type must be ranked"
    expected = [1] * container.rank
    for axis, block_size in quantized.blocks or ():
        if axis >= container.rank:
            return f"quantized dimension {axis} must be less than tensor rank {container.rank}"
        size = container.shape[axis]
        if size != DYNAMIC and size % block_size:
            return (
                f"tensor dimension size {size} at axis {axis} must be divisible by the corresponding "
                f"block size {block_size}"
            )
        expected[axis] = size if size == DYNAMIC else size // block_size
    if 0 in container.shape:
        return "tensor dimension size of zero is not allowed with sub-channel quantization"
    actual = quantized.parameter_shape
    if len(actual) != container.rank:
        return f"Rank of scales {len(actual)} must match the rank of the tensor {container.rank}"
    for axis, (size, expected_size) in enumerate(zip(actual, expected)):
        if expected_size not in (DYNAMIC, size):
            return (
                f"dimension size {expected_size} of scales tensor at axis {axis} should match "
                f"(tensor dimension at axis / block sizes at axis) = {expected_size}"
            )
    return None


def _verify_cast(cast: Cast) -> None:
    container = cast.input.type
    quantized, other = container.get_element_type_or_self(), cast.result.type.get_element_type_or_self()
    if isinstance(other, QuantizedType):
        quantized, other = other, quantized
    assert isinstance(quantized, QuantizedType)
    if isinstance(other, IntegerType):
        if other.width != quantized.width:
            raise cast.op.create_error("storage type in quantized type expected to match integer type")
    elif other is not quantized.expressed:
        raise cast.op.create_error("expressed type in quantized type expected to match float type")
    if isinstance(quantized, UniformQuantizedType):
        if quantized.axis is not None:
            _verify_per_axis(cast, quantized.axis, len(quantized.parameters), container)
        elif quantized.blocks is not None and (message := _find_sub_channel_error(quantized, container)):
            raise cast.op.create_error(message)


def _has_matching_shapes(cast: Cast) -> bool:
    source, target = cast.input.type, cast.result.type
    if isinstance(source, RankedTensorType) and isinstance(target, RankedTensorType):
        return source.shape == target.shape
    return with_element(source, target.get_element_type_or_self()) is target


def _define_cast[V: Cast](name: str, view: type[V], *rules: Rule) -> OpDef[V]:
    message = "input and result are both scalars or both tensors with matching shape"
    return OpDef(
        f"quant.{name}",
        view,
        traits=Trait.PURE,
        syntax="$input attr-dict `:` type($input) `to` type($result)",
        rules=[OpPredicate(message, _has_matching_shapes), *rules],
        verify=_verify_cast,
    )


QCAST: Final = _define_cast("qcast", QuantizeCast)
DCAST: Final = _define_cast("dcast", DequantizeCast)
SCAST: Final = _define_cast(
    "scast",
    Cast,
    OpPredicate(
        "input must be integer and result must be quantized, or vice versa",
        lambda cast: (
            _QUANTIZED.is_satisfied_by(cast.input.type) != _QUANTIZED.is_satisfied_by(cast.result.type)
        ),
    ),
)
