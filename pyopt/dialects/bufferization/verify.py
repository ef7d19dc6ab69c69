"""The verifiers of the bufferization ops and attributes."""

from typing import Final

from pyopt.dialects.bufferization import views
from pyopt.dialects.utils.shapes import get_shaped_type, verify_dynamic_sizes
from pyopt.interfaces.side_effects import ALLOCATE, FREE, get_effects
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import IntegerAttr, StridedLayoutAttr, StringAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import I1, BaseMemRefType, TensorType, are_sizes_compatible

_ACCESSES: Final = ("none", "read", "write", "read-write")


def verify_alloc_tensor(op: views.AllocTensor) -> None:
    copy = op.copy
    if copy is None:
        verify_dynamic_sizes(op.op, get_shaped_type(op.result), op.dynamic_sizes)
    elif op.dynamic_sizes:
        raise op.op.create_error("dynamic sizes not needed when copying a tensor")
    elif copy.type is not op.result.type:
        raise op.op.create_error("expected that `copy` and return type match")


def verify_dealloc(op: views.Dealloc) -> None:
    if len(op.memrefs) != len(op.conditions):
        raise op.error("must have the same number of conditions as memrefs to deallocate")
    if len(op.retained) != len(op.updated_conditions):
        raise op.error("must have the same number of updated conditions (results) as retained operands")


def verify_materialize_in_destination(op: views.MaterializeInDestination) -> None:
    source, dest, result = get_shaped_type(op.source), get_shaped_type(op.dest), op.result
    is_buffer = isinstance(dest, BaseMemRefType)
    if not is_buffer and not isinstance(dest, TensorType):
        raise op.error("'dest' must be a tensor or a memref")
    if is_buffer:
        if result is not None:
            raise op.error("memref 'dest' implies zero results")
    elif result is None:
        raise op.error("tensor 'dest' implies exactly one tensor result")
    elif result.type is not dest:
        raise op.error("result and 'dest' types must match")
    if op.restrict is not None and not is_buffer:
        raise op.error("'restrict' is valid only for memref destinations")
    if (op.writable is not None) != is_buffer:
        raise op.error("'writable' must be specified if and only if the destination is of memref type")
    if source.has_rank != dest.has_rank:
        raise op.error("source/destination shapes are incompatible")
    if source.rank != dest.rank:
        raise op.error("rank mismatch between source and destination shape")
    if not are_sizes_compatible(source.shape, dest.shape):
        raise op.error("source/destination shapes are incompatible")


def verify_conversion(view: views.ToTensor | views.ToBuffer) -> None:
    tensor, buffer = get_shaped_type(view.tensor), get_shaped_type(view.buffer)
    if tensor.shape != buffer.shape:
        mismatch = "shapes"
    elif tensor.element is not buffer.element:
        mismatch = "element types"
    else:
        return
    error = view.op.create_error(f"{mismatch} do not match")
    raise error.chain(view.error("failed to verify that specified tensor and buffer types match"))


def verify_op_attribute(op: Operation, name: str, attr: Attribute) -> None:
    if name != "bufferization.manual_deallocation":
        raise op.create_error(
            f"attribute '\"{name}\"' not supported as an op attribute by the bufferization dialect"
        )
    if not any(effect.kinds & (ALLOCATE | FREE) for effect in get_effects(op) or []):
        raise op.error(
            f"attribute '{name}' can be used only on ops that have an allocation and/or free side effect"
        )


def verify_parameter_attribute(
    op: Operation, name: str, attr: Attribute, type: Type, is_result: bool
) -> None:
    if is_result:
        return
    create_error = op.create_error
    if name == "bufferization.writable":
        if not isinstance(attr, IntegerAttr) or attr.type is not I1:
            raise create_error(f"'{name}' is expected to be a boolean attribute")
        if op.has_trait(Trait.FUNCTION) and not op.regions[0].blocks:
            raise create_error(f"'{name}' is invalid on external functions")
    elif name == "bufferization.access":
        if not isinstance(attr, StringAttr):
            raise create_error(f"'{name}' is expected to be a string attribute")
        if attr.value not in _ACCESSES:
            raise create_error(f"invalid value for '{name}'")
    elif name == "bufferization.buffer_layout":
        if not isinstance(attr, (AffineMap, StridedLayoutAttr)):
            raise create_error(f"'{name}' is expected to be a memref layout attribute")
    else:
        raise create_error(
            f"attribute '{name}' not supported as a region arg attribute by the bufferization dialect"
        )
