"""Reading the binary encodings of quantized types. Each is converted to text, so that the parser checks it.

They are written as text, which every reader accepts.
"""

from collections.abc import Sequence
from typing import Final

from pyopt.bytecode.dialect_encoding import DialectEncoding
from pyopt.bytecode.entry_reader import EntryReader
from pyopt.ir.base import Type
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.types import F64, FloatType, IntegerType
from pyopt.support.limits import MAX_FOLDED_ELEMENTS

_ANY: Final = 1  # 2 adds an expressed type
_CALIBRATED: Final = 3
_UNIFORM: Final = 4
_PER_AXIS: Final = 5
_SUB_CHANNEL: Final = 6

_SIGNED_FLAG: Final = 1


def _read_double(reader: EntryReader) -> str:
    return hex(reader.read_bits(F64.width))


def _read_float_type(reader: EntryReader) -> FloatType:
    return reader.check_class(reader.read_type(), FloatType)


def _format_parameters(
    reader: EntryReader, scales: list[str], zero_points: list[int], shape: Sequence[int]
) -> str:
    """Return `{{scale:zero_point, ...}, ...}`, nested as `shape`."""
    if len(scales) != len(zero_points) or not scales:
        raise reader.create_error(
            f"a quantized type has {len(scales)} scales and {len(zero_points)} zero points"
        )
    texts = [f"{scale}:{zero_point}" for scale, zero_point in zip(scales, zero_points)]
    for size in reversed(shape):
        texts = ["{" + ", ".join(texts[start : start + size]) + "}" for start in range(0, len(texts), size)]
    return texts[0]


def _read_parameter_tensor(reader: EntryReader) -> DenseElementsAttr:
    attr = reader.check_class(reader.read_attribute(), DenseElementsAttr)
    if attr.is_splat and attr.type.num_elements * attr.type.rank > MAX_FOLDED_ELEMENTS:
        raise reader.create_error(
            f"a quantized type expands past the limit of {MAX_FOLDED_ELEMENTS} elements"
        )
    return attr


def _read_block_parameters(reader: EntryReader) -> str:
    axes, sizes = reader.read_signed_varints(), reader.read_signed_varints()
    if len(axes) != len(sizes):
        raise reader.create_error(f"a quantized type has {len(axes)} axes and {len(sizes)} block sizes")
    blocks = ", ".join([f"{axis}:{size}" for axis, size in zip(axes, sizes)])
    scales, zero_points = _read_parameter_tensor(reader), _read_parameter_tensor(reader)
    format = reader.check_class(scales.type.element, FloatType).format
    doubles = [hex(F64.format.from_float(format.to_float(bits))) for bits in scales.get_values()]
    return (
        f":{{{blocks}}}, {_format_parameters(reader, doubles, zero_points.get_values(), scales.type.shape)}"
    )


def _read_body(reader: EntryReader, code: int) -> str:
    """Read the type that `code` selects, and return its text after `!quant.`."""
    if code == _CALIBRATED:
        return f"calibrated<{_read_float_type(reader)}<{_read_double(reader)}:{_read_double(reader)}>>"
    sign = "i" if reader.read_varint() & _SIGNED_FLAG else "u"
    width = reader.check_class(reader.read_type(), IntegerType).width
    expressed = "" if code == _ANY else f":{_read_float_type(reader)}"
    suffix = ""
    if code == _UNIFORM:
        suffix = f", {_read_double(reader)}:{reader.read_signed_varint()}"
    elif code == _PER_AXIS:
        suffix = f":{reader.read_varint()}, "
    bounds = f"<{reader.read_signed_varint()}:{reader.read_signed_varint()}>"
    if code == _PER_AXIS:
        scales = [_read_double(reader) for _ in range(reader.read_count())]
        suffix += _format_parameters(reader, scales, reader.read_signed_varints(), [len(scales)])
    elif code == _SUB_CHANNEL:
        suffix = _read_block_parameters(reader)
    return f"{'uniform' if suffix else 'any'}<{sign}{width}{bounds}{expressed}{suffix}>"


def _read_type(reader: EntryReader, code: int) -> Type | None:
    if not _ANY <= code <= _SUB_CHANNEL:
        return None
    return reader.check_class(reader.parse_text(f"!quant.{_read_body(reader, code)}", True), Type)


ENCODING: Final = DialectEncoding("quant", read_type=_read_type)
