"""Lowering storage specifiers to llvm structs: one array of i64 for each kind of size."""

from typing import Final

from pyopt.conversion.sparse_tensor.common import convert_sparse_types
from pyopt.dialects.llvm import build as llvm
from pyopt.dialects.llvm.types import ArrayType, StructType
from pyopt.dialects.sparse_tensor import storage
from pyopt.dialects.sparse_tensor.encoding import Encoding
from pyopt.dialects.sparse_tensor.storage_layout import get_buffer_index, list_buffer_keys
from pyopt.dialects.sparse_tensor.types import StorageSpecifierType
from pyopt.ir.operation import Operation
from pyopt.ir.types import I64, INDEX
from pyopt.ir.values import Value
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.conversion_rewriter import ConversionRewriter
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.type_converter import TypeConverter
from pyopt.transforms.sparse_tensor.builder import Builder

_BUFFER_SIZES: Final = 1
_ARRAY_INDICES: Final = {"lvl_sz": 0, "dim_offset": 2, "dim_stride": 3}

_PATTERNS: Final = ConversionPatternSet()


def _get_encoding(specifier: Value) -> Encoding:
    assert isinstance(specifier.type, StorageSpecifierType)
    return specifier.type.encoding


def _get_struct_type(encoding: Encoding) -> StructType:
    lengths = [
        encoding.lvl_rank,
        len(list_buffer_keys(encoding)),
        *[len(encoding.slices)] * (2 if encoding.slices else 0),
    ]
    return StructType.get([ArrayType.get(I64, length) for length in lengths])


def _get_position(access: storage.SpecifierAccess) -> list[int]:
    kind, level = access.specifier_kind.keyword, -1 if access.level is None else access.level.value
    if kind in _ARRAY_INDICES:
        return [_ARRAY_INDICES[kind], level]
    index = get_buffer_index(_get_encoding(access.specifier), kind, level)
    if index is None:
        raise access.error(f"accesses '{kind}' of level {level}, which has no such buffer")
    return [_BUFFER_SIZES, index]


@_PATTERNS.on(storage.SPECIFIER_INIT)
def convert_init(init: storage.InitSpecifier, adaptor: storage.InitSpecifier, rw: ConversionRewriter) -> bool:
    encoding = _get_encoding(init.result)
    struct = llvm.poison(rw, _get_struct_type(encoding))
    if adaptor.source is not None:
        struct = llvm.insert_value(
            rw, struct, llvm.extract_value(rw, adaptor.source, [_BUFFER_SIZES]), [_BUFFER_SIZES]
        )
    else:
        zero = Builder(rw).zero(I64)
        for index in range(len(list_buffer_keys(encoding))):
            struct = llvm.insert_value(rw, struct, zero, [_BUFFER_SIZES, index])
    rw.replace(init, struct)
    return True


@_PATTERNS.on(storage.SPECIFIER_GET)
def convert_get(get: storage.GetSpecifier, adaptor: storage.GetSpecifier, rw: ConversionRewriter) -> bool:
    rw.replace(get, Builder(rw).cast(llvm.extract_value(rw, adaptor.specifier, _get_position(get)), INDEX))
    return True


@_PATTERNS.on(storage.SPECIFIER_SET)
def convert_set(set: storage.SetSpecifier, adaptor: storage.SetSpecifier, rw: ConversionRewriter) -> bool:
    rw.replace(
        set,
        llvm.insert_value(rw, adaptor.specifier, Builder(rw).cast(adaptor.value, I64), _get_position(set)),
    )
    return True


def convert_specifiers_to_llvm(rw: Rewriter, root: Operation) -> None:
    """Replace the storage specifiers in `root`, which must have no other sparse_tensor ops."""
    converter, target = TypeConverter(allow_unrealized_casts=False), ConversionTarget()
    converter.add_conversion(StorageSpecifierType, lambda type: _get_struct_type(type.encoding))
    target.add_legal("arith", "llvm")
    convert_sparse_types(rw, root, target, _PATTERNS, converter)
