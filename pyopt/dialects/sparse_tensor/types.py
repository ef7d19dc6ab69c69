"""The types of the sparse_tensor dialect, and the constraints that its ops share."""

from collections.abc import Sequence
from typing import Any, Final

from pyopt.dialects.sparse_tensor.encoding import SOA, Encoding, Level, get_sparse_encoding
from pyopt.dialects.sparse_tensor.encoding_syntax import create_error_at_mnemonic
from pyopt.ir.base import AttributePrinter, DialectType, get_unique
from pyopt.ir.constraints import TypeConstraint, require_integer_attr, require_type_class
from pyopt.ir.types import INDEX, RankedTensorType
from pyopt.syntax.attribute_parser import AttributeParser

EMPTY_RANGE: Final = "expect larger level upper bound than lower bound"


class StorageSpecifierType(DialectType):
    """The sizes of a sparse tensor's levels and buffers."""

    __slots__ = ("encoding",)

    def __init__(self, encoding: Encoding) -> None:
        self.encoding = encoding

    @staticmethod
    def get(encoding: Encoding) -> StorageSpecifierType:
        """Return the type for `encoding`, normalized to the properties that determine its buffers."""
        levels = [Level.get(old.format, old.properties & SOA, old.kept, old.block) for old in encoding.levels]
        return get_unique(StorageSpecifierType, Encoding.get(levels, slices=encoding.slices))

    def get_mnemonic(self) -> str:
        return "sparse_tensor.storage_specifier"

    def format_body(self, printer: AttributePrinter) -> str:
        return f"<{printer.format(self.encoding)}>"

    def get_parameters(self) -> tuple[object, ...]:
        return (self.encoding,)

    def with_parameters(self, parameters: Sequence[Any]) -> StorageSpecifierType:
        return StorageSpecifierType.get(*parameters)


def format_level_range(low: int, high: int) -> str:
    return str(low) if low + 1 == high else f"{low} to {high}"


def parse_level_range(parser: AttributeParser) -> tuple[int, int]:
    """Parse `1` or `0 to 2`. The caller rejects an empty range."""
    low = parser.parse_integer()
    return low, parser.parse_integer() if parser.consume_if("to") else low + 1


class LevelRangeType(DialectType):
    """A type that refers to the levels in the half-open range [`low`, `high`)."""

    __slots__ = ("encoding", "high", "low")

    def __init__(self, encoding: Encoding, low: int, high: int) -> None:
        self.encoding = encoding
        self.low = low
        self.high = high

    def format_body(self, printer: AttributePrinter) -> str:
        return f"<{self.encoding.format_stripped(printer)}, lvls = {format_level_range(self.low, self.high)}>"

    def get_parameters(self) -> tuple[object, ...]:
        return self.encoding, self.low, self.high


class IteratorType(LevelRangeType):
    __slots__ = ()

    def get_mnemonic(self) -> str:
        return "sparse_tensor.iterator"


class IterSpaceType(LevelRangeType):
    __slots__ = ()

    @staticmethod
    def get(encoding: Encoding, low: int, high: int) -> IterSpaceType:
        return get_unique(IterSpaceType, encoding, low, high)

    @property
    def iterator(self) -> IteratorType:
        return get_unique(IteratorType, self.encoding, self.low, self.high)

    def get_mnemonic(self) -> str:
        return "sparse_tensor.iter_space"


def _parse_leading_encoding(parser: AttributeParser) -> Encoding:
    parser.expect("<")
    return parser.parse_parameter_of_kind(Encoding, "sparse_tensor.encoding")


def parse_storage_specifier(parser: AttributeParser) -> StorageSpecifierType:
    encoding = _parse_leading_encoding(parser)
    parser.expect(">")
    return StorageSpecifierType.get(encoding)


def parse_iter_space(parser: AttributeParser) -> IterSpaceType:
    name = parser.position - 1
    encoding = _parse_leading_encoding(parser)
    for token in (",", "lvls", "="):
        parser.expect(token)
    low, high = parse_level_range(parser)
    if high <= low:
        raise create_error_at_mnemonic(parser, name, EMPTY_RANGE)
    parser.expect(">")
    return IterSpaceType.get(encoding, low, high)


def parse_iterator(parser: AttributeParser) -> IteratorType:
    return parse_iter_space(parser).iterator


SPARSE_TENSOR: Final = TypeConstraint(
    "sparse tensor of any type values",
    lambda type: get_sparse_encoding(type) is not None,
    kind=RankedTensorType,
)
SPECIFIER: Final = require_type_class(StorageSpecifierType, "metadata")
ITER_SPACE: Final = require_type_class(IterSpaceType, "sparse iteration space")
ITERATOR: Final = require_type_class(IteratorType, "sparse iterator")
LEVEL_ATTR: Final = require_integer_attr(INDEX, "level attribute")
