"""The quantized types, which approximate a float type by an integer type."""

from collections.abc import Callable, Sequence
from math import prod
from typing import Final

from pyopt.ir.attributes import FloatAttr
from pyopt.ir.base import AttributePrinter, DialectType, Type, get_unique
from pyopt.ir.types import F64, FloatType, IntegerType
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.cursor import is_bare_identifier
from pyopt.syntax.numbers import parse_f64_attr

_MAX_STORAGE_WIDTH: Final = 32


def get_integer_range(width: int, is_signed: bool) -> tuple[int, int]:
    """Return the least and the greatest integer of `width` bits."""
    return (-(1 << width - 1), (1 << width - 1) - 1) if is_signed else (0, (1 << width) - 1)


class QuantizedType(DialectType):
    """Stores integers of `width` bits within `bounds`, which stand for values of the type `expressed`."""

    def __init__(
        self, width: int, is_signed: bool, bounds: tuple[int, int], expressed: FloatType | None
    ) -> None:
        self.width = width
        self.is_signed = is_signed
        self.bounds = bounds
        self.expressed = expressed

    @property
    def storage_type(self) -> IntegerType:
        """A signless type if the stored integers are signed, and otherwise an unsigned one."""
        return IntegerType.get(self.width, "" if self.is_signed else "u")

    def format_storage(self, printer: AttributePrinter) -> str:
        """Format `i8<-127:127>:f32`."""
        text = f"{'i' if self.is_signed else 'u'}{self.width}"
        if self.bounds != get_integer_range(self.width, self.is_signed):
            text += f"<{self.bounds[0]}:{self.bounds[1]}>"
        return text if self.expressed is None else f"{text}:{printer.format(self.expressed)}"


class AnyQuantizedType(QuantizedType):
    """`!quant.any<i8:f32>`"""

    def get_mnemonic(self) -> str:
        return "quant.any"

    def format_body(self, printer: AttributePrinter) -> str:
        return f"<{self.format_storage(printer)}>"


class UniformQuantizedType(QuantizedType):
    """`!quant.uniform<i8:f32, 0.5:3>`: a stored integer `q` stands for `(q - zero_point) * scale`.

    `parameters` holds `(scale, zero_point)` pairs in the row-major order of `parameter_shape`: one for the
    whole tensor; one for each index of `axis`; or one for each block, of the `(axis, size)` pairs `blocks`.
    """

    def __init__(
        self,
        width: int,
        is_signed: bool,
        bounds: tuple[int, int],
        expressed: FloatType,
        axis: int | None,
        blocks: tuple[tuple[int, int], ...] | None,
        parameter_shape: tuple[int, ...],
        parameters: tuple[tuple[float, int], ...],
    ) -> None:
        super().__init__(width, is_signed, bounds, expressed)
        self.axis = axis
        self.blocks = blocks
        self.parameter_shape = parameter_shape
        self.parameters = parameters

    def get_mnemonic(self) -> str:
        return "quant.uniform"

    def format_body(self, printer: AttributePrinter) -> str:
        prefix = self.format_storage(printer)
        if self.axis is not None:
            prefix += f":{self.axis}"
        elif self.blocks is not None:
            prefix += ":{" + ", ".join([f"{axis}:{size}" for axis, size in self.blocks]) + "}"
        scale_type = F64 if self.blocks is None or self.expressed is None else self.expressed
        texts = [
            FloatAttr.get(scale, scale_type).format_untyped(printer)
            + (f":{zero_point}" if zero_point else "")
            for scale, zero_point in self.parameters
        ]
        separator = "," if self.blocks is None else ", "
        for size in reversed(self.parameter_shape):
            starts = range(0, len(texts), size)
            texts = ["{" + separator.join(texts[start : start + size]) + "}" for start in starts]
        return f"<{prefix}, {texts[0]}>"


class CalibratedQuantizedType(QuantizedType):
    """`!quant.calibrated<f32<-1.0:1.0>>`: an observed range, for which no storage is chosen yet."""

    def __init__(self, expressed: FloatType, minimum: FloatAttr, maximum: FloatAttr) -> None:
        super().__init__(0, False, (0, 0), expressed)
        self.minimum = minimum
        self.maximum = maximum

    def get_mnemonic(self) -> str:
        return "quant.calibrated"

    def format_body(self, printer: AttributePrinter) -> str:
        assert self.expressed is not None
        bounds = f"{self.minimum.format_untyped(printer)}:{self.maximum.format_untyped(printer)}"
        return f"<{printer.format(self.expressed)}<{bounds}>>"


def get_storage_type(type: Type) -> Type:
    """Return the element type of `type`, or the type that stores it if that is quantized."""
    element = type.get_element_type_or_self()
    return element.storage_type if isinstance(element, QuantizedType) else element


def _parse_storage_type(parser: AttributeParser) -> tuple[int, bool]:
    """Parse `i8` or `u8`. Return the width, and whether the type is signed."""
    start, token = parser.position, parser.token
    if parser.is_at_type():
        type = parser.parse_type_of_kind(IntegerType)
        width, is_signed = type.width, type.sign != "u"
    elif not is_bare_identifier(token):
        raise parser.create_error("expected valid keyword")
    elif not token.startswith("u"):
        raise parser.create_error("illegal storage type prefix")
    elif not token[1:].isdecimal() or len(token) > 10:
        raise parser.create_error("expected storage type width")
    else:
        width, is_signed = int(parser.advance()[1:]), False
    if not 0 < width <= _MAX_STORAGE_WIDTH:
        raise parser.create_error(f"illegal storage type size: {width}", start)
    return width, is_signed


def _parse_storage(parser: AttributeParser) -> tuple[int, bool, tuple[int, int]]:
    """Parse `<i8<-127:127>`. Return the width, whether the type is signed, and the bounds."""
    parser.expect("<")
    start = parser.position
    width, is_signed = _parse_storage_type(parser)
    least, greatest = get_integer_range(width, is_signed)
    if not parser.consume_if("<"):
        return width, is_signed, (least, greatest)
    minimum = parser.parse_integer()
    parser.expect(":")
    maximum = parser.parse_integer()
    parser.expect(">")
    if minimum < least:
        raise parser.create_error(f"illegal storage type minimum: {minimum}", start)
    if maximum > greatest:
        raise parser.create_error(f"illegal storage type maximum: {maximum}", start)
    if minimum >= maximum:
        raise parser.create_error(f"illegal storage min and storage max: ({minimum}:{maximum})", start)
    return width, is_signed, (minimum, maximum)


def _parse_any(parser: AttributeParser) -> Type:
    storage = _parse_storage(parser)
    expressed = parser.parse_type_of_kind(FloatType) if parser.consume_if(":") else None
    parser.expect(">")
    return get_unique(AnyQuantizedType, *storage, expressed)


def _parse_scale_and_zero_point(parser: AttributeParser, expressed: FloatType) -> tuple[float, int]:
    start = parser.position
    scale = parse_f64_attr(parser).value
    format = expressed.format
    least, greatest = format.to_float(1), format.to_float(format.max_magnitude)
    if not least <= scale <= greatest:
        raise parser.create_error(
            f"scale {scale:e} out of expressed type range [{least:e}, {greatest:e}]", start
        )
    return scale, parser.parse_integer() if parser.consume_if(":") else 0


def _parse_nested_list(parser: AttributeParser, parse_element: Callable[[], None]) -> Sequence[int]:
    """Parse an element, or a non-empty list in braces of equally shaped items. Return the shape."""
    if not parser.consume_if("{"):
        parse_element()
        return []
    parser.increment_nesting()
    shapes = parser.parse_comma_separated_list(lambda: _parse_nested_list(parser, parse_element))
    if any(shape != shapes[0] for shape in shapes):
        raise parser.create_error("tensor literal is invalid; ranks are not consistent between elements")
    parser.expect("}")
    parser.nesting -= 1
    return [len(shapes), *shapes[0]]


def _parse_axis(parser: AttributeParser) -> int:
    start = parser.position
    axis = parser.parse_integer()
    if axis < 0:
        raise parser.create_error(f"illegal quantized dimension: {axis}", start)
    return axis


def _parse_block(parser: AttributeParser) -> tuple[int, int]:
    start = parser.position
    axis = _parse_axis(parser)
    parser.expect(":")
    size = parser.parse_integer()
    if size <= 0:
        raise parser.create_error(f"illegal block size: {size}", start)
    return axis, size


def _parse_uniform(parser: AttributeParser) -> Type:
    storage = _parse_storage(parser)
    parser.expect(":")
    expressed = parser.parse_type_of_kind(FloatType)
    axis, blocks = None, None
    if parser.consume_if(":"):
        if parser.token == "{":
            blocks = tuple(parser.parse_comma_separated_list(lambda: _parse_block(parser), "{"))
        else:
            axis = _parse_axis(parser)
    parser.expect(",")
    parameters: list[tuple[float, int]] = []

    def parse_parameter() -> None:
        scale, zero_point = _parse_scale_and_zero_point(parser, expressed)
        parameters.append((scale if blocks is None else FloatAttr.get(scale, expressed).value, zero_point))

    shape: Sequence[int] = ()
    if axis is None and blocks is None:
        parse_parameter()
    elif parser.token != "{":
        parser.expect("{")
    else:
        shape = _parse_nested_list(parser, parse_parameter)
        shape = shape if axis is None else [prod(shape)]
    parser.expect(">")
    return get_unique(
        UniformQuantizedType, *storage, expressed, axis, blocks, tuple(shape), tuple(parameters)
    )


def _parse_calibrated(parser: AttributeParser) -> Type:
    parser.expect("<")
    start = parser.position
    expressed = parser.parse_type()
    if not isinstance(expressed, FloatType):
        error = parser.create_type_kind_error(FloatType, expressed, start)
        raise error.chain(parser.create_error("expecting float expressed type", start))
    parser.expect("<")
    minimum = parse_f64_attr(parser)
    parser.expect(":")
    maximum = parse_f64_attr(parser)
    parser.expect(">")
    parser.expect(">")
    if maximum.value <= minimum.value:
        raise parser.create_error(f"illegal min and max: ({minimum.value:e}:{maximum.value:e})", start)
    return get_unique(CalibratedQuantizedType, expressed, minimum, maximum)


TYPE_PARSERS: Final = {"any": _parse_any, "uniform": _parse_uniform, "calibrated": _parse_calibrated}
