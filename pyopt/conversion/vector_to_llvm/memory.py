"""Lowering of the vector ops that access memory."""

from typing import Final

from pyopt.conversion.llvm_common.descriptors import MemRefDescriptor
from pyopt.conversion.llvm_common.memory import get_strided_element_pointer
from pyopt.conversion.llvm_common.patterns import LLVMPatternSet, convert_result_type
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.conversion.vector_to_llvm.elements import build_splat
from pyopt.conversion.vector_to_llvm.options import USE_VECTOR_ALIGNMENT
from pyopt.dialects.llvm import build, intrinsics
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.strided_layout import compute_row_major_strides, has_unit_last_stride
from pyopt.dialects.vector import ops, views
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.ir.attributes import ArrayAttr, IntegerAttr
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.op_fold_result import get_constant_int
from pyopt.ir.operation import Operation
from pyopt.ir.types import I32, IntegerType, MemRefType, VectorType, bit_width, is_scalar
from pyopt.ir.values import Value
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.transforms.vector.utils import has_array_layout

PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()

_CONTIGUOUS_ONLY: Final = (ops.EXPAND_LOAD, ops.COMPRESS_STORE, ops.GATHER, ops.SCATTER)
_MAX_INTEGER_ALIGNMENT: Final = 8  # bytes, in LLVM's default data layout


def _get_alignment(rw: LLVMRewriter, access: views.Access) -> int:
    """Return the `alignment` of `access`, or else the preferred one of its element or vector type."""
    if isinstance(explicit := access.op.get_attr("alignment"), IntegerAttr):
        return explicit.value
    use_vector = rw.converter.options.get(USE_VECTOR_ALIGNMENT)
    type = rw.converter.require_type(access.vector.type if use_vector else access.base_type.element)
    element = type.get_element_type_or_self()
    width = bit_width(element) if is_scalar(element) else rw.converter.get_pointer_width(0)
    byte_count = (width * (type.num_elements if isinstance(type, VectorType) else 1) + 7) // 8
    alignment = 1 << max(byte_count - 1, 0).bit_length()
    return min(alignment, _MAX_INTEGER_ALIGNMENT) if isinstance(type, IntegerType) else alignment


def _get_alignment_attrs(rw: LLVMRewriter, access: views.Access) -> DictionaryAttr:
    return EMPTY.set("alignment", IntegerAttr.get(_get_alignment(rw, access), I32))


def _is_contiguous(base: Value) -> bool:
    """Return whether the type or the producer of the memref `base` proves that its innermost stride is 1."""
    cast = memref.REINTERPRET_CAST.defining(base)
    return has_unit_last_stride(get_memref_type(base)) or (
        cast is not None and get_constant_int(cast.mixed_strides[-1]) == 1
    )


def _build_address(rw: LLVMRewriter, access: views.Access, adaptor: views.Access) -> Value | None:
    """Return the address of the first element of `access`, or None if no intrinsic implements `access`."""
    type = access.base_type
    if not isinstance(type, MemRefType) or get_vector_type(access.vector).rank > 1:
        rw.explain(access, "only a 1-D access to a memref is lowered to the llvm dialect")
        return None
    if access.op.kind in _CONTIGUOUS_ONLY and not _is_contiguous(access.base):
        rw.explain(access, f"the innermost stride of '{type}' may not be 1")
        return None
    return get_strided_element_pointer(rw, type, adaptor.base, adaptor.indices)


def _build_indexed_access(
    rw: LLVMRewriter, access: views.MaskedAccess, adaptor: views.MaskedAccess, address: Value, offsets: Value
) -> Operation:
    """Build the gather or scatter of the elements that lie `offsets` past `address`."""
    element = rw.converter.require_type(access.base_type.element)
    pointers_type = get_vector_type(offsets).with_element(address.type)
    pointers = build.gep(rw, address, element, [offsets], type=pointers_type)
    vector, attrs = adaptor.op.operands[-1], _get_alignment_attrs(rw, access)
    if access.op.results:
        return rw.create(
            intrinsics.INTR_MASKED_GATHER, [pointers, adaptor.mask, vector], [vector.type], attrs
        )
    return rw.create(intrinsics.INTR_MASKED_SCATTER, [vector, pointers, adaptor.mask], (), attrs)


@PATTERNS.on(ops.MASKED_LOAD, ops.MASKED_STORE)
def lower_strided_masked_access(
    access: views.MaskedAccess, adaptor: views.MaskedAccess, rw: LLVMRewriter
) -> bool:
    """Lower to a gather or scatter if the innermost stride of the base may not be 1."""
    address = None if _is_contiguous(access.base) else _build_address(rw, access, adaptor)
    if address is None:
        return False
    stride = MemRefDescriptor(rw, adaptor.base).get_stride(access.base_type.rank - 1)
    type = get_vector_type(access.vector).with_element(stride.type)
    steps = rw.build_value(intrinsics.INTR_STEPVECTOR, [type])
    offsets = build.binary(rw, llvm.MUL, steps, build_splat(rw, stride, type))
    rw.replace(access, _build_indexed_access(rw, access, adaptor, address, offsets))
    return True


@PATTERNS.on(ops.LOAD)
def lower_load(load: views.Load, adaptor: views.Load, rw: LLVMRewriter) -> bool:
    type, address = convert_result_type(rw, load.op), _build_address(rw, load, adaptor)
    if type is None or address is None:
        return False
    rw.replace(load, build.load(rw, address, type, _get_alignment(rw, load), bool(load.nontemporal.value)))
    return True


@PATTERNS.on(ops.STORE)
def lower_store(store: views.Store, adaptor: views.Store, rw: LLVMRewriter) -> bool:
    address = _build_address(rw, store, adaptor)
    if address is None:
        return False
    build.store(rw, adaptor.value, address, _get_alignment(rw, store), bool(store.nontemporal.value))
    rw.erase(store)
    return True


def _get_alignment_arg_attrs(alignment: IntegerAttr | None, pointer_index: int) -> ArrayAttr | None:
    """Return the attributes of the three arguments of an intrinsic whose pointer has `alignment`."""
    if alignment is None or alignment.value == 1:
        return None
    return ArrayAttr.get(
        [EMPTY.set("llvm.align", alignment) if i == pointer_index else EMPTY for i in range(3)]
    )


@PATTERNS.on(ops.MASKED_LOAD, ops.EXPAND_LOAD)
def lower_masked_load(load: views.MaskedLoad, adaptor: views.MaskedLoad, rw: LLVMRewriter) -> bool:
    address = _build_address(rw, load, adaptor)
    if address is None:
        return False
    operands = [address, adaptor.mask, adaptor.pass_thru]
    if load.op.kind is ops.EXPAND_LOAD:
        attrs = EMPTY.set("arg_attrs", _get_alignment_arg_attrs(load.alignment, 0))
        loaded = rw.create(intrinsics.INTR_MASKED_EXPANDLOAD, operands, [operands[2].type], attrs)
    else:
        attrs = _get_alignment_attrs(rw, load)
        loaded = rw.create(intrinsics.INTR_MASKED_LOAD, operands, [operands[2].type], attrs)
    rw.replace(load, loaded)
    return True


@PATTERNS.on(ops.MASKED_STORE, ops.COMPRESS_STORE)
def lower_masked_store(store: views.MaskedStore, adaptor: views.MaskedStore, rw: LLVMRewriter) -> bool:
    address = _build_address(rw, store, adaptor)
    if address is None:
        return False
    operands = [adaptor.value, address, adaptor.mask]
    if store.op.kind is ops.COMPRESS_STORE:
        attrs = EMPTY.set("arg_attrs", _get_alignment_arg_attrs(store.alignment, 1))
        rw.create(intrinsics.INTR_MASKED_COMPRESSSTORE, operands, (), attrs)
    else:
        rw.create(intrinsics.INTR_MASKED_STORE, operands, (), _get_alignment_attrs(rw, store))
    rw.erase(store)
    return True


@PATTERNS.on(ops.GATHER, ops.SCATTER)
def lower_gather_or_scatter(access: views.Indexed, adaptor: views.Indexed, rw: LLVMRewriter) -> bool:
    if views.Mask.match(access.op.parent_op) is not None:
        return rw.notify_match_failure(access, "it is inside 'vector.mask'; run -lower-vector-mask first")
    address = _build_address(rw, access, adaptor)
    if address is None:
        return False
    rw.replace(access, _build_indexed_access(rw, access, adaptor, address, adaptor.lanes))
    return True


def _preserves_layout(cast: views.TypeCast) -> bool:
    """Return False if `cast` views scalars as vectors that LLVM pads or packs."""
    type = get_memref_type(cast.result)
    element = type.element
    if (
        not isinstance(element, VectorType)
        or not element.rank
        or not is_scalar(get_memref_type(cast.source).element)
    ):
        return True
    return has_array_layout(VectorType.get(type.shape + element.shape, element.element))


@PATTERNS.on(ops.TYPE_CAST)
def lower_type_cast(cast: views.TypeCast, adaptor: views.TypeCast, rw: LLVMRewriter) -> bool:
    type, descriptor_type = get_memref_type(cast.result), convert_result_type(rw, cast.op)
    if descriptor_type is None or not type.is_static:
        return False
    if not _preserves_layout(cast):
        return rw.notify_match_failure(cast, f"LLVM lays out '{type}' differently from '{cast.source.type}'")
    source = MemRefDescriptor(rw, adaptor.source)
    result = MemRefDescriptor.create_poison(rw, descriptor_type)
    result.set_allocated_pointer(source.get_allocated_pointer())
    result.set_aligned_pointer(source.get_aligned_pointer())
    result.set_offset(0)
    for dim, stride in enumerate(compute_row_major_strides(type.shape)):
        result.set_size(dim, type.shape[dim])
        result.set_stride(dim, stride)
    rw.replace(cast, result.value)
    return True
