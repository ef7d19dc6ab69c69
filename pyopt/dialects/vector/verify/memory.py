"""The verifiers of the ops that move vectors from and to memrefs and tensors."""

from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.strided_layout import find_strided_layout, has_unit_last_stride
from pyopt.dialects.vector import shapes
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.verify.shape_ops import get_minor_bit_width
from pyopt.dialects.vector.views import (
    Access,
    CompressStore,
    ExpandLoad,
    Gather,
    Indexed,
    Load,
    MaskedAccess,
    MaskedLoad,
    Transfer,
    TransferRead,
    TransferWrite,
    TypeCast,
)
from pyopt.interfaces.verification import verify_destination_style
from pyopt.ir.affine.expr import ZERO
from pyopt.ir.types import MemRefType, RankedTensorType, VectorType, is_scalar


def _check_index_count(access: Access) -> None:
    rank = access.base_type.rank
    if len(access.indices) != rank:
        raise access.error(f"requires {rank} indices")


# Transfers


def _check_transferred_type(transfer: Transfer) -> None:
    base, vector = transfer.base_type, get_vector_type(transfer.vector)
    element = base.element
    if not isinstance(base, (MemRefType, RankedTensorType)):
        raise transfer.error("requires source to be a memref or ranked tensor type")
    if get_minor_bit_width(vector) % (get_minor_bit_width(element) or 1):
        unit = "minor 1-D vector of the source" if isinstance(element, VectorType) else "source element type"
        raise transfer.error(
            "requires the bitwidth of the minor 1-D vector to be an integral multiple of "
            f"the bitwidth of the {unit}"
        )
    rank = shapes.get_transfer_rank(base, vector)
    if rank < 0:
        raise transfer.error("requires source vector element and vector result ranks to match.")
    if transfer.permutation_map.num_results != rank:
        raise transfer.error(
            "requires a permutation_map with result dims of the same rank as the vector type"
        )
    if isinstance(element, VectorType) and transfer.mask is not None:
        raise transfer.error("does not support masks with vector element type")


def _check_transfer(transfer: Transfer) -> None:
    if transfer.op.attrs.has("masked"):
        raise transfer.error("masked attribute has been removed. Use in_bounds instead.")
    _check_transferred_type(transfer)
    map, mask, flags = transfer.permutation_map, transfer.mask, len(transfer.in_bounds.items)
    if map.num_symbols:
        raise transfer.error("requires permutation_map without symbols")
    if map.num_dims != transfer.base_type.rank:
        raise transfer.error("requires a permutation_map with input dims of the same rank as the source type")
    if mask is not None and mask.type is not transfer.mask_type:
        raise transfer.error(
            f"inferred mask type ('{transfer.mask_type}') and mask operand type ('{mask.type}') don't match"
        )
    if flags != map.num_results:
        raise transfer.error(
            f"expects the in_bounds attr of same rank as permutation_map results: {map} "
            f"vs inBounds of size: {flags}"
        )


def _check_permutation(transfer: Transfer) -> None:
    results = transfer.permutation_map.results
    for index, result in enumerate(results):
        if not result.is_dim and result is not ZERO:
            raise transfer.error(
                "requires a projected permutation_map (at most one dim or the zero constant can appear in "
                "each result)"
            )
        if result.is_dim and result in results[:index]:
            raise transfer.error(
                "requires a permutation_map that is a permutation (found one dim used more than once)"
            )


def verify_transfer_read(read: TransferRead) -> None:
    _check_index_count(read)
    _check_transfer(read)
    element, padding = read.base_type.element, read.padding.type
    if isinstance(element, VectorType):
        if padding is not element:
            raise read.error("requires source element type and padding type to match.")
    elif not is_scalar(padding):
        raise read.error("requires valid padding vector elemental type")
    elif padding is not element:
        raise read.error("requires formal padding and source of the same elemental type")
    _check_permutation(read)


def verify_transfer_write(write: TransferWrite) -> None:
    verify_destination_style(write.op, write.get_init_range())
    _check_index_count(write)
    if write.permutation_map.get_broadcast_results():
        raise write.error("should not have broadcast dimensions")
    _check_transfer(write)
    _check_permutation(write)


# Loads and stores


def _get_vector_operand_name(access: Access) -> str:
    return "result" if isinstance(access, (Load, MaskedLoad, Gather)) else "valueToStore"


def verify_load_or_store(access: Access) -> None:
    base, vector, is_load = access.base_type, get_vector_type(access.vector), isinstance(access, Load)
    assert isinstance(base, MemRefType)
    if (vector.is_scalable or vector.num_elements > 1) and not has_unit_last_stride(base):
        raise access.error("most minor memref dim must have unit stride")
    if base.rank < vector.rank:
        raise access.error(
            "destination memref has lower rank than the result vector"
            if is_load
            else "source memref has lower rank than the vector to store"
        )
    role = _get_vector_operand_name(access)
    if isinstance(base.element, VectorType):
        if base.element is not vector:
            raise access.error(f"base memref and {role} vector types should match")
    elif base.element is not vector.element:
        raise access.error(f"base and {role} element type{'s' if is_load else ''} should match")
    _check_index_count(access)


def _check_base(access: Access) -> None:
    if access.base_type.element is not get_vector_type(access.vector).element:
        raise access.error(f"base and {_get_vector_operand_name(access)} element type should match")
    _check_index_count(access)


def _check_pass_thru(load: MaskedLoad | Gather) -> None:
    if load.pass_thru.type is not load.result.type:
        raise load.error("expected pass_thru of same type as result type")


def verify_masked_access(access: MaskedAccess) -> None:
    _check_base(access)
    vector, mask, role = (
        get_vector_type(access.vector),
        get_vector_type(access.mask),
        _get_vector_operand_name(access),
    )
    if isinstance(access, (ExpandLoad, CompressStore)):
        if vector.shape[0] != mask.shape[0]:
            raise access.error(f"expected {role} dim to match mask dim")
    elif vector.shape != mask.shape:
        raise access.error(f"expected {role} shape to match mask shape")
    if isinstance(access, MaskedLoad):
        _check_pass_thru(access)


def verify_indexed_access(access: Indexed) -> None:
    if not access.base_type.has_rank:
        raise access.error("requires base to be a memref or ranked tensor type")
    _check_base(access)
    for name, operand in (("indices", access.lanes), ("mask", access.mask)):
        if get_vector_type(access.vector).shape != get_vector_type(operand).shape:
            raise access.error(f"expected {_get_vector_operand_name(access)} dim to match {name} dim")
    if isinstance(access, Gather):
        _check_pass_thru(access)


def _get_concatenated_shape(type: MemRefType) -> tuple[int, ...]:
    return type.shape + shapes.get_shape(type.element)


def verify_type_cast(cast: TypeCast) -> None:
    source, result = get_memref_type(cast.source), get_memref_type(cast.result)
    if find_strided_layout(source) is not find_strided_layout(source.with_layout(None)):
        raise cast.error("expects operand to be a memref with identity layout")
    if result.layout is not None:
        raise cast.error("expects result to be a memref with identity layout")
    if result.memory_space is not source.memory_space:
        raise cast.error("expects result in same memory space")
    if source.element.get_element_type_or_self() is not result.element.get_element_type_or_self():
        raise cast.error(f"expects result and operand with same underlying scalar type: '{result}'")
    if _get_concatenated_shape(source) != _get_concatenated_shape(result):
        raise cast.error(f"expects concatenated result and operand shapes to be equal: '{result}'")
