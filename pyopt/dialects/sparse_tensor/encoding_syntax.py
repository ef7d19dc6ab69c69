"""Parser and verifier for the sparse tensor encoding."""

from typing import Final

from pyopt.dialects.sparse_tensor.encoding import (
    BATCH,
    DENSE,
    FORMATS,
    PROPERTIES,
    SINGLETON,
    SOA,
    STRUCTURED,
    DimSlice,
    Encoding,
    Level,
    get_block_sizes,
    infer_lvl_to_dim,
)
from pyopt.ir.affine.expr import AffineExpr, get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.base import Attribute, DialectAttr
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.types import DYNAMIC
from pyopt.syntax.affine import AffineExprParser
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.cursor import is_bare_identifier
from pyopt.syntax.renamed_ops import get_encoding_key_hint

_WIDTHS: Final = (0, 8, 16, 32, 64)
_WIDTH_LABELS: Final = {"posWidth": "position", "crdWidth": "index"}
_VALUE_KEYS: Final = ("explicitVal", "implicitVal")


def create_error_at_mnemonic(parser: AttributeParser, position: int, message: str) -> DiagnosticError:
    """Return an error located at the mnemonic of the attribute or type whose name is at `position`."""
    is_qualified = "." in parser.stream.get_token(position).partition("<")[0]
    return (
        parser.create_symbol_error(message, "sparse_tensor", position)
        if is_qualified
        else parser.create_error(message, position)
    )


def _parse_slice_part(parser: AttributeParser) -> int:
    value = parser.parse_optional_integer()
    if value is None:
        parser.expect("?")
        return DYNAMIC
    if value < 0:
        raise parser.create_error("expect positive value or ? for slice offset/size/stride")
    return value


def parse_slice(parser: AttributeParser) -> DimSlice:
    """Parse `(offset, size, stride)`."""
    name = parser.position - 1
    parts = []
    for opener in "(,,":
        parser.expect(opener)
        parts.append(_parse_slice_part(parser))
    parser.expect(")")
    if 0 in parts[1:]:
        label = "size" if parts[1] == 0 else "stride"
        raise create_error_at_mnemonic(parser, name, f"expect positive value or ? for slice {label}")
    return DimSlice.get(parts[0], parts[1], parts[2])


def _format_ordinal(number: int) -> str:
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    return f"{number}{('st', 'nd', 'rd')[last - 1] if 1 <= last <= 3 else 'th'}"


class _DimLvlMapParser:
    """`[s] {l0, l1} (i = l0 : slice, j) -> (l0 = i : dense, l1 = j : compressed)`"""

    def __init__(self, parser: AttributeParser) -> None:
        self.parser = parser
        self.inputs: dict[str, AffineExpr] = {}  # the dimensions and symbols
        self.level_names: dict[str, AffineExpr] = {}
        self.num_symbols = 0
        self.slices: list[DimSlice | None] = []
        self.dim_exprs: list[AffineExpr] = []
        self.level_exprs: list[AffineExpr] = []
        self.levels: list[Level] = []

    def parse(self) -> None:
        parser = self.parser
        if parser.token == "[":
            self.num_symbols = len(
                parser.parse_comma_separated_list(self._parse_symbol_binding, "[", " in symbol binding list")
            )
        if parser.token == "{":
            parser.parse_comma_separated_list(
                self._parse_level_declaration, "{", " in level declaration list"
            )
        parser.parse_comma_separated_list(
            self._parse_dimension_specifier, "(", " in dimension-specifier list"
        )
        parser.expect("->")
        start = parser.position
        parser.parse_comma_separated_list(self._parse_level_specifier, "(", " in level-specifier list")
        if self.level_names and len(self.level_names) != len(self.levels):
            raise parser.create_error(
                "Level-rank mismatch between forward-declarations and specifiers. Declared "
                f"{len(self.level_names)} level-variables; but got {len(self.levels)} level-specifiers.",
                start,
            )

    def _parse_new_name(self) -> str:
        parser = self.parser
        if not is_bare_identifier(parser.token):
            raise parser.create_error("expected bare identifier")
        if parser.token in self.inputs or parser.token in self.level_names:
            raise parser.create_error(f"redefinition of identifier '{parser.token}'")
        return parser.advance()

    def _parse_symbol_binding(self) -> None:
        self.inputs[self._parse_new_name()] = get_symbol_expr(len(self.inputs))

    def _parse_level_declaration(self) -> None:
        self.level_names[self._parse_new_name()] = get_dim_expr(len(self.level_names))

    def _parse_dimension_specifier(self) -> None:
        parser = self.parser
        self.inputs[self._parse_new_name()] = get_dim_expr(len(self.slices))
        if parser.consume_if("="):
            symbols = {name: expr for name, expr in self.inputs.items() if expr.is_symbol}
            self.dim_exprs.append(AffineExprParser(parser, self.level_names | symbols).parse_expression())
        slice: DimSlice | None = None
        if parser.consume_if(":"):
            start = parser.position
            attr = parser.parse_attribute()
            if not isinstance(attr, DimSlice):
                raise parser.create_error("expected SparseTensorDimSliceAttr", start)
            slice = attr
        self.slices.append(slice)

    def _parse_level_specifier(self) -> None:
        parser = self.parser
        if self.level_names:
            self._bind_level()
        self.level_exprs.append(AffineExprParser(parser, self.inputs).parse_expression())
        parser.expect(":")
        self.levels.append(self._parse_level_format())

    def _bind_level(self) -> None:
        parser = self.parser
        name = parser.token
        if not is_bare_identifier(name):
            raise parser.create_error("expected bare identifier")
        if name not in self.level_names:
            raise parser.create_error(f"use of undeclared identifier '{name}'")
        declared = self.level_names[name].value
        if declared != len(self.levels):
            raise parser.create_error(
                f"Level-variable ordering mismatch. The variable '{name}' was forward-declared as the "
                f"{_format_ordinal(declared)} level; but is bound by "
                f"the {_format_ordinal(len(self.levels))} specification."
            )
        parser.advance()
        parser.expect("=")

    def _parse_level_format(self) -> Level:
        parser = self.parser
        start = parser.position
        if not is_bare_identifier(parser.token):
            raise parser.create_error("expected valid level format (e.g. dense, compressed or singleton)")
        format = parser.advance()
        sizes = [0, 0]
        if format == STRUCTURED:
            sizes = []
            if parser.token == "[":
                sizes = parser.parse_comma_separated_list(
                    self._parse_structured_size, "[", " in structured n out of m"
                )
            if len(sizes) != 2:
                raise parser.create_error("expected exactly 2 structured sizes", start)
            if sizes[0] > sizes[1]:
                raise parser.create_error("expected n <= m in n_out_of_m", start)
        properties = 0
        if parser.token == "(":
            for bit in parser.parse_comma_separated_list(
                self._parse_level_property, "(", " in level property list"
            ):
                properties |= bit
        if format not in FORMATS:
            raise parser.create_error(f"unknown level format: {format}", start)
        if properties and format in (DENSE, BATCH, STRUCTURED):
            raise parser.create_error(
                "invalid level type: level format doesn't support the properties", start
            )
        return Level.get(format, properties, sizes[0], sizes[1])

    def _parse_structured_size(self) -> int:
        parser = self.parser
        start = parser.position
        size = parser.parse_optional_integer()
        if size is None:
            raise parser.create_error("expected valid integer for structured size")
        if size < 0:
            raise parser.create_error("expected structured size to be >= 0", start)
        return size

    def _parse_level_property(self) -> int:
        parser = self.parser
        if not is_bare_identifier(parser.token):
            raise parser.create_error("expected valid level property (e.g. nonordered, nonunique or high)")
        if parser.token not in PROPERTIES:
            raise parser.create_error(f"unknown level property: {parser.token}")
        return PROPERTIES[parser.advance()]


def _is_number(attr: Attribute) -> bool:
    if isinstance(attr, DialectAttr):
        return attr.get_mnemonic() == "complex.number"
    return isinstance(attr, (IntegerAttr, FloatAttr))


def parse_encoding(parser: AttributeParser) -> Encoding:
    """Parse `<{ map = ..., posWidth = 32, ... }>`."""
    name = parser.position - 1
    map = _DimLvlMapParser(parser)
    widths: dict[str, int] = {}
    values: dict[str, Attribute] = {}
    parser.expect("<")
    parser.expect("{")
    while is_bare_identifier(parser.token):
        key = parser.advance()
        if key != "map" and key not in _WIDTH_LABELS and key not in _VALUE_KEYS:
            raise create_error_at_mnemonic(parser, name, f"unexpected key: {key}{get_encoding_key_hint(key)}")
        parser.expect("=")
        if key == "map":
            map = _DimLvlMapParser(parser)
            map.parse()
        elif key in _WIDTH_LABELS:
            width = parser.parse_attribute()
            if not isinstance(width, IntegerAttr):
                raise create_error_at_mnemonic(
                    parser, name, f"expected an integral {_WIDTH_LABELS[key]} bitwidth"
                )
            widths[key] = width.value
        else:
            values[key] = parser.parse_attribute()
            if not _is_number(values[key]):
                raise create_error_at_mnemonic(parser, name, f"expected a numeric value for {key}")
        if not parser.consume_if(","):
            break
    parser.expect("}")
    parser.expect(">")
    is_slice = any(slice is not None for slice in map.slices)
    encoding = Encoding.get(
        map.levels,
        AffineMap.get(len(map.slices), map.num_symbols, tuple(map.level_exprs)),
        widths.get("posWidth", 0),
        widths.get("crdWidth", 0),
        values.get("explicitVal"),
        values.get("implicitVal"),
        [slice or DimSlice.get() for slice in map.slices] if is_slice else [],
    )
    error_message = _get_storage_error(encoding) or _get_map_error(encoding, map.dim_exprs)
    if error_message is not None:
        raise create_error_at_mnemonic(parser, name, error_message)
    return encoding


def _get_storage_error(encoding: Encoding) -> str | None:
    if encoding.pos_width not in _WIDTHS:
        return f"unexpected position bitwidth: {encoding.pos_width}"
    if encoding.crd_width not in _WIDTHS:
        return f"unexpected coordinate bitwidth: {encoding.crd_width}"
    levels = encoding.levels
    for index, level in enumerate(levels):
        if level.format != SINGLETON or (index and levels[index - 1].has_positions):
            continue
        if not index or levels[index - 1].format != SINGLETON:
            return "expected compressed or loose_compressed level before singleton level"
        if (level.properties ^ levels[index - 1].properties) & SOA:
            return "expected all singleton lvlTypes stored in the same memory layout (SoA vs AoS)."
    formats = [level.format for level in levels]
    if BATCH in formats[formats.count(BATCH) :]:
        return "Batch lvlType can only be leading levels."
    if any(level.properties & SOA and level.format != SINGLETON for level in levels):
        return "SoA is only applicable to singleton lvlTypes."
    if STRUCTURED in formats:
        return _get_structured_level_error(encoding, formats)
    return None if levels else "expected a non-empty array for lvlTypes"


def _get_structured_level_error(encoding: Encoding, formats: list[str]) -> str | None:
    if STRUCTURED in formats[:-1]:
        return "expected n_out_of_m to be the last level type"
    if formats.count(DENSE) != len(formats) - 1:
        return "expected all dense lvlTypes before a n_out_of_m level"
    if encoding.dim_rank == encoding.lvl_rank:
        return None
    sizes = get_block_sizes(encoding.dim_to_lvl)
    if sizes is None:
        return "expected 1xm block structure for n_out_of_m level"
    if len(set(sizes.values())) > 1:
        return "expected only one blocked level with the same coefficients"
    if encoding.levels[-1].block not in sizes.values():
        return "expected coeffiencts of Affine expressions to be equal to m of n_out_of_m level"
    return None


def _get_map_error(encoding: Encoding, dim_exprs: list[AffineExpr]) -> str | None:
    """Return an error message if the map of `encoding` is invalid. `dim_exprs` is its explicit inverse, if
    any.
    """
    map, dim_rank, lvl_rank = encoding.dim_to_lvl, encoding.dim_rank, encoding.lvl_rank
    inverse = infer_lvl_to_dim(map)
    if inverse is None and not map.num_symbols:
        return "failed to infer lvlToDim from dimToLvl"
    explicit_inverse = AffineMap.get(lvl_rank, map.num_symbols, tuple(dim_exprs))
    if dim_exprs and not explicit_inverse.is_identity and explicit_inverse is not inverse:
        return "expected lvlToDim to be an inverse of dimToLvl"
    if dim_rank > lvl_rank:
        return f"unexpected dimToLvl mapping from {dim_rank} to {lvl_rank}"
    if encoding.slices and dim_rank != lvl_rank:
        return f"dimSlices expected dimension-rank to match level-rank: {dim_rank} != {lvl_rank}"
    return None
