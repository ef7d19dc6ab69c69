"""The binary encodings of the builtin types. Float types other than those listed here are stored as text."""

from typing import Final

from pyopt.bytecode.entry_reader import EntryReader
from pyopt.bytecode.entry_writer import EntryWriter
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import StridedLayoutAttr
from pyopt.ir.base import Attribute, DialectAttr, Type
from pyopt.ir.types import (
    DYNAMIC,
    INDEX,
    MAX_INTEGER_WIDTH,
    NONE,
    ComplexType,
    FloatType,
    FunctionType,
    IntegerType,
    MemRefType,
    RankedTensorType,
    ShapedType,
    TupleType,
    UnrankedMemRefType,
    UnrankedTensorType,
    VectorType,
    is_int_or_float,
    is_memref_element,
)
from pyopt.syntax.type_parser import is_memory_space, is_tensor_element, is_vector_element

_INTEGER: Final = 0
_FUNCTION: Final = 2
_COMPLEX: Final = 9
_MEMREF: Final = 10
_MEMREF_WITH_SPACE: Final = 11
_TENSOR: Final = 13
_TENSOR_WITH_ENCODING: Final = 14
_TUPLE: Final = 15
_UNRANKED_MEMREF: Final = 16
_UNRANKED_MEMREF_WITH_SPACE: Final = 17
_UNRANKED_TENSOR: Final = 18
_VECTOR: Final = 19
_SCALABLE_VECTOR: Final = 20

_SINGLETONS: Final[dict[int, Type]] = {
    1: INDEX,
    3: FloatType.get("bf16"),
    4: FloatType.get("f16"),
    5: FloatType.get("f32"),
    6: FloatType.get("f64"),
    7: FloatType.get("f80"),
    8: FloatType.get("f128"),
    12: NONE,
}
_SINGLETON_CODES: Final[dict[Type, int]] = {type: code for code, type in _SINGLETONS.items()}
_SIGNS: Final = ("", "s", "u")


def read_builtin_type(reader: EntryReader, code: int) -> Type | None:
    """Read the type that `code` selects, and check what the parser checks for it."""
    if code == _INTEGER:
        width, sign = divmod(reader.read_varint(), 4)
        if width > MAX_INTEGER_WIDTH:
            raise reader.create_error(f"integer bitwidth is limited to {MAX_INTEGER_WIDTH} bits")
        return IntegerType.get(width, _SIGNS[reader.check_index(sign, len(_SIGNS), "signedness")])
    if code == _FUNCTION:
        return FunctionType.get(reader.read_types(), reader.read_types())
    if code == _TUPLE:
        return TupleType.get(reader.read_types())
    if code == _COMPLEX:
        element = reader.read_type()
        _check_element(reader, is_int_or_float(element), "complex")
        return ComplexType.get(element)
    if code in (_TENSOR, _TENSOR_WITH_ENCODING, _UNRANKED_TENSOR):
        return _read_tensor_type(reader, code)
    if code in (_MEMREF, _MEMREF_WITH_SPACE, _UNRANKED_MEMREF, _UNRANKED_MEMREF_WITH_SPACE):
        return _read_memref_type(reader, code)
    if code in (_VECTOR, _SCALABLE_VECTOR):
        return _read_vector_type(reader, code)
    return _SINGLETONS.get(code)


def _check_element(reader: EntryReader, is_valid: bool, keyword: str) -> None:
    if not is_valid:
        raise reader.create_error(f"invalid {keyword} element type")


def _read_shape(reader: EntryReader) -> list[int]:
    shape = reader.read_signed_varints()
    for size in shape:
        if size < 0 and size != DYNAMIC:
            raise reader.create_error(f"invalid dimension size {size}")
    return shape


def _read_tensor_type(reader: EntryReader, code: int) -> Type:
    encoding = reader.read_attribute() if code == _TENSOR_WITH_ENCODING else None
    shape = None if code == _UNRANKED_TENSOR else _read_shape(reader)
    element = reader.read_type()
    _check_element(reader, is_tensor_element(element), "tensor")
    if shape is None:
        return UnrankedTensorType.get(element)
    error_message = encoding.verify_encoding(shape, element) if isinstance(encoding, DialectAttr) else None
    if error_message is not None:
        raise reader.create_error(error_message)
    return RankedTensorType.get(shape, element, encoding)


def _read_memref_type(reader: EntryReader, code: int) -> Type:
    space = reader.read_attribute() if code in (_MEMREF_WITH_SPACE, _UNRANKED_MEMREF_WITH_SPACE) else None
    if space is not None and not is_memory_space(space):
        raise reader.create_error("unsupported memory space Attribute")
    shape = _read_shape(reader) if code in (_MEMREF, _MEMREF_WITH_SPACE) else None
    element = reader.read_type()
    _check_element(reader, is_memref_element(element), "memref")
    if shape is None:
        return UnrankedMemRefType.get(element, space)
    layout = reader.read_attribute()
    if isinstance(layout, AffineMap):
        layout_rank = layout.num_dims
    else:
        layout_rank = len(reader.check_class(layout, StridedLayoutAttr).strides)
    if layout_rank != len(shape):
        raise reader.create_error(f"a memref of rank {len(shape)} has a layout of rank {layout_rank}")
    return MemRefType.get(shape, element, layout, space)


def _read_vector_type(reader: EntryReader, code: int) -> Type:
    flag_count = reader.read_count() if code == _SCALABLE_VECTOR else 0
    scalable = [reader.read_byte() != 0 for _ in range(flag_count)]
    shape = _read_shape(reader)
    if scalable and flag_count != len(shape):
        raise reader.create_error(f"a vector of rank {len(shape)} has {flag_count} scalable flags")
    if shape and min(shape) <= 0:
        raise reader.create_error("vector types must have positive constant sizes")
    element = reader.read_type()
    _check_element(reader, is_vector_element(element), "vector")
    return VectorType.get(shape, element, scalable)


def write_builtin_type(writer: EntryWriter, type: Type) -> bool:
    """Write `type`, or return False if it has no binary encoding."""
    if isinstance(type, ShapedType):
        _write_shaped_type(writer, type)
    elif isinstance(type, IntegerType):
        writer.write_varint(_INTEGER)
        writer.write_varint(type.width << 2 | _SIGNS.index(type.sign))
    elif isinstance(type, FunctionType):
        writer.write_varint(_FUNCTION)
        writer.write_types(type.inputs)
        writer.write_types(type.results)
    elif isinstance(type, TupleType):
        writer.write_varint(_TUPLE)
        writer.write_types(type.types)
    elif isinstance(type, ComplexType):
        writer.write_varint(_COMPLEX)
        writer.write_type(type.element)
    elif type in _SINGLETON_CODES:
        writer.write_varint(_SINGLETON_CODES[type])
    else:
        return False
    return True


def _write_variant(writer: EntryWriter, attr: Attribute | None, plain_code: int, attribute_code: int) -> None:
    """Write `attribute_code` and `attr`, or `plain_code` if `attr` is None."""
    writer.write_varint(plain_code if attr is None else attribute_code)
    if attr is not None:
        writer.write_attribute(attr)


def _write_shaped_type(writer: EntryWriter, type: ShapedType) -> None:
    if isinstance(type, RankedTensorType):
        _write_variant(writer, type.encoding, _TENSOR, _TENSOR_WITH_ENCODING)
    elif isinstance(type, MemRefType):
        _write_variant(writer, type.memory_space, _MEMREF, _MEMREF_WITH_SPACE)
    elif isinstance(type, UnrankedMemRefType):
        _write_variant(writer, type.memory_space, _UNRANKED_MEMREF, _UNRANKED_MEMREF_WITH_SPACE)
    elif isinstance(type, VectorType):
        writer.write_varint(_SCALABLE_VECTOR if type.is_scalable else _VECTOR)
        if type.is_scalable:
            writer.write_blob(memoryview(bytes(type.scalable)))
    else:
        writer.write_varint(_UNRANKED_TENSOR)
    if type.has_rank:
        writer.write_signed_varints(type.shape)
    writer.write_type(type.element)
    if isinstance(type, MemRefType):
        writer.write_attribute(type.layout or AffineMap.get_identity(type.rank))
