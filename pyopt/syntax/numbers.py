"""Conversion of number tokens to values of a type."""

from pyopt.ir.attributes import FloatAttr
from pyopt.ir.base import Type
from pyopt.ir.types import F64, INDEX, FloatType, IntegerType, bit_width
from pyopt.scalar.float_text import parse_decimal
from pyopt.scalar.ints import wrap_signed
from pyopt.support.limits import MAX_INTEGER_BITS
from pyopt.syntax.cursor import Cursor, is_number, parse_integer_token


def convert_integer_literal(token: str, negative: bool, type: Type) -> int | None:
    """Return the value as `IntegerAttr` stores it, or None if it is out of range for `type`."""
    magnitude = parse_integer_token(token)
    width = bit_width(type)
    sign = type.sign if isinstance(type, IntegerType) else ""
    if magnitude.bit_length() > MAX_INTEGER_BITS:
        return None
    if negative:
        return -magnitude if magnitude and (magnitude - 1).bit_length() < width else None
    if magnitude.bit_length() < width or magnitude == 0:
        return magnitude
    if magnitude.bit_length() > width or sign == "s" or type is INDEX:
        return None
    return magnitude if sign == "u" else wrap_signed(width, magnitude)


def format_out_of_range_error(suffix: str, type: Type) -> str:
    """Return the message for a literal that `convert_integer_literal` rejects."""
    limit = f"; the limit is {MAX_INTEGER_BITS} bits" if bit_width(type) > MAX_INTEGER_BITS else ""
    return f"integer constant out of range{suffix}{limit}"


def convert_float_literal(cursor: Cursor, token: str, negative: bool, type: FloatType, at: int) -> int:
    """Return the bits of `token`, a decimal float or a hexadecimal bit pattern."""
    if "." in token:
        return parse_decimal(type.format, token, negative)
    if not token.startswith("0x"):
        error = cursor.create_error("unexpected decimal integer literal for a floating point value", at)
        raise error.attach_note("add a trailing dot to make the literal a float")
    if negative:
        raise cursor.create_error("hexadecimal float literal should not have a leading minus", at)
    bits = int(token, 16)
    if bits.bit_length() > type.width:
        raise cursor.create_error("hexadecimal float constant out of range for type", at)
    return bits


def parse_f64_attr(cursor: Cursor) -> FloatAttr:
    """Parse an optionally negated number, without a type."""
    is_negative = cursor.consume_if("-")
    start = cursor.position
    if not is_number(cursor.token):
        raise cursor.create_error("expected floating point literal")
    return FloatAttr.from_bits(convert_float_literal(cursor, cursor.advance(), is_negative, F64, start), F64)
