"""The verifiers of llvm casts, aggregate ops and memory ops. They read only types and attributes."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.llvm import enums, views
from pyopt.dialects.llvm.types import (
    ArrayType,
    PointerType,
    StructType,
    TargetExtensionType,
    get_element_type_at,
    is_compatible_float_type,
    is_loadable_type,
)
from pyopt.interfaces.data_layout import DataLayout
from pyopt.ir.base import Type
from pyopt.ir.types import IntegerType, VectorType, bit_width

_ORDERINGS: Final = enums.ATOMIC_ORDERING.cases
_FLOAT_BIN_OPS: Final = ("fadd", "fsub", "fmin", "fmax", "fminimum", "fmaximum")


def verify_extension(cast: views.Cast) -> None:
    source, result, create_error = cast.arg.type, cast.res.type, cast.op.create_error
    if isinstance(source, VectorType):
        if not isinstance(result, VectorType):
            raise create_error("input type is a vector but output type is an integer")
        if (source.shape, source.scalable) != (result.shape, result.scalable):
            raise create_error("input and output vectors are of incompatible shape")
    elif isinstance(result, VectorType):
        raise create_error("input type is an integer but output type is a vector")
    if bit_width(result) <= bit_width(source):
        raise create_error(
            "integer width of the output type is smaller or equal to the integer width of the input type"
        )


def verify_bitcast(cast: views.Cast) -> None:
    source, result = cast.arg.type, cast.res.type
    source_element, result_element = source.get_element_type_or_self(), result.get_element_type_or_self()
    if isinstance(source_element, PointerType) != isinstance(result_element, PointerType):
        raise cast.error("can only cast pointers from and to pointers")
    if not isinstance(result_element, PointerType):
        return
    if isinstance(result, VectorType) and not isinstance(source, VectorType):
        raise cast.error("cannot cast pointer to vector of pointers")
    if isinstance(source, VectorType) and not isinstance(result, VectorType):
        raise cast.error("cannot cast vector of pointers to pointer")
    if source_element is not result_element:
        raise cast.error("cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead")


def _get_accessed_type(access: views.ExtractValue | views.InsertValue) -> Type:
    try:
        return get_element_type_at(access.container.type, access.position.values)
    except ValueError as error:
        raise access.error(str(error)) from None


def verify_extract_value(extract: views.ExtractValue) -> None:
    expected = _get_accessed_type(extract)
    if extract.res.type is not expected:
        raise extract.error(
            f"Type mismatch: extracting from '{extract.container.type}' should produce '{expected}' "
            f"but this op returns '{extract.res.type}'"
        )


def verify_insert_value(insert: views.InsertValue) -> None:
    if insert.value.type is not _get_accessed_type(insert):
        raise insert.error(
            f"Type mismatch: cannot insert '{insert.value.type}' into '{insert.container.type}'"
        )


def verify_shuffle_vector(shuffle: views.ShuffleVector) -> None:
    type = shuffle.v1.type
    if isinstance(type, VectorType) and type.is_scalable and any(shuffle.mask.values):
        raise shuffle.error("expected a splat operation for scalable vectors")


def verify_alloca(alloca: views.Alloca) -> None:
    element = alloca.elem_type.value
    if isinstance(element, TargetExtensionType) and not is_loadable_type(element):
        raise alloca.error("this target extension type cannot be used in alloca")


def verify_get_element_ptr(gep: views.GetElementPtr) -> None:
    raw_indices = gep.raw_constant_indices.values
    if raw_indices.count(views.DYNAMIC_INDEX) != len(gep.dynamic_indices):
        raise gep.error("expected as many dynamic indices as specified in 'rawConstantIndices'")
    if gep.no_wrap_flags.value == enums.GEP_NO_WRAP.cases["inbounds_flag"]:
        raise gep.error("'inbounds_flag' cannot be used directly.")
    type = gep.elem_type.value
    for position, index in enumerate(raw_indices[1:], 1):
        if isinstance(type, (ArrayType, VectorType)):
            type = type.element
        elif not isinstance(type, StructType):
            raise gep.error(f"type '{type}' cannot be indexed (index #{position})")
        elif index == views.DYNAMIC_INDEX:
            raise gep.error(f"expected index {position} indexing a struct to be constant")
        elif not 0 <= index < len(type.body):
            raise gep.error(f"index {position} indexing a struct is out of bounds")
        else:
            type = type.body[index]


def _supports_atomics(access: views.MemoryAccess, type: Type) -> bool:
    if not isinstance(type, (IntegerType, PointerType)) and not is_compatible_float_type(type):
        return False
    width = DataLayout(access.op).get_size_in_bits(type)
    return width >= 8 and width.bit_count() == 1


def _verify_atomic_access(access: views.LoadOrStore, type: Type, unsupported: Sequence[str]) -> None:
    if not access.ordering.value:
        if access.syncscope is not None:
            raise access.error("expected syncscope to be null for non-atomic access")
        return
    if not _supports_atomics(access, type):
        raise access.error(f"unsupported type '{type}' for atomic access")
    ordering = enums.ATOMIC_ORDERING.format_value(access.ordering.value)
    if ordering in unsupported:
        raise access.error(f"unsupported ordering '{ordering}'")
    if access.alignment is None:
        raise access.error("expected alignment for atomic access")


def verify_load(load: views.Load) -> None:
    if load.dereferenceable is not None and not isinstance(load.res.type, PointerType):
        raise load.error("expected op to return a single LLVM pointer type")
    _verify_atomic_access(load, load.res.type, ("release", "acq_rel"))


def verify_store(store: views.Store) -> None:
    _verify_atomic_access(store, store.value.type, ("acquire", "acq_rel"))


def verify_atomic_rmw(rmw: views.AtomicRMW) -> None:
    type, bin_op = rmw.val.type, enums.ATOMIC_BIN_OP.format_value(rmw.bin_op.value)
    if bin_op in _FLOAT_BIN_OPS:
        if not is_compatible_float_type(type.get_element_type_or_self()):
            suffix = " for vector element" if isinstance(type, VectorType) else ""
            raise rmw.error(f"expected LLVM IR floating point type{suffix}")
    elif bin_op == "xchg":
        if not _supports_atomics(rmw, type):
            raise rmw.error("unexpected LLVM IR type for 'xchg' bin_op")
    elif not isinstance(type, IntegerType) or type.width not in (8, 16, 32, 64):
        raise rmw.error("expected LLVM IR integer type")
    if rmw.ordering.value < _ORDERINGS["monotonic"]:
        raise rmw.error("expected at least 'monotonic' ordering")


def verify_compare_exchange(exchange: views.AtomicCmpXchg) -> None:
    if not _supports_atomics(exchange, exchange.val.type):
        raise exchange.error("unexpected LLVM IR type")
    failure = exchange.failure_ordering.value
    if min(exchange.success_ordering.value, failure) < _ORDERINGS["monotonic"]:
        raise exchange.error("ordering must be at least 'monotonic'")
    if failure in (_ORDERINGS["release"], _ORDERINGS["acq_rel"]):
        raise exchange.error("failure ordering cannot be 'release' or 'acq_rel'")
