"""Parser for the body of `loc(...)`."""

from typing import TYPE_CHECKING

from pyopt.ir.locations import UNKNOWN, CallSiteLoc, FileLoc, FusedLoc, Location, NameLoc
from pyopt.syntax.cursor import is_integer, is_string, parse_integer_token

if TYPE_CHECKING:
    from pyopt.syntax.attribute_parser import AttributeParser


def parse_location(parser: AttributeParser) -> Location:
    parser.increment_nesting()
    location = _parse_location_instance(parser)
    parser.nesting -= 1
    return location


def _parse_location_instance(parser: AttributeParser) -> Location:
    if parser.token.startswith("#"):
        attr = parser.parse_attribute()
        if not isinstance(attr, Location):
            raise parser.create_error(f"expected location attribute, but got{attr}")
        return attr
    if is_string(parser.token):
        return _parse_file_or_name_location(parser)
    if parser.consume_if("unknown"):
        return UNKNOWN
    if parser.consume_if("callsite"):
        parser.expect("(", " in callsite location")
        callee = parse_location(parser)
        parser.parse_token("at", "expected 'at' in callsite location")
        caller = parse_location(parser)
        parser.expect(")", " in callsite location")
        return CallSiteLoc.get(callee, caller)
    parser.parse_token("fused", "expected location instance")
    metadata = None
    if parser.consume_if("<"):
        metadata = parser.parse_attribute()
        parser.expect(">", " after fused location metadata")
    return FusedLoc.get(
        parser.parse_comma_separated_list(lambda: parse_location(parser), "[", " in fused location"), metadata
    )


def _parse_line_or_column(parser: AttributeParser, label: str) -> int:
    if not is_integer(parser.token) or parse_integer_token(parser.token) >= 1 << 32:
        raise parser.create_wrong_token_error(f"expected integer {label} number in FileLineColRange")
    return parse_integer_token(parser.advance())


def _parse_file_or_name_location(parser: AttributeParser) -> Location:
    name = parser.parse_string()
    if parser.consume_if(":"):
        line = _parse_line_or_column(parser, "line")
        if not parser.consume_if(":"):
            return FileLoc.get(name, line, 0)
        column = _parse_line_or_column(parser, "column")
        if not parser.consume_if("to"):
            return FileLoc.get(name, line, column)
        end_line = _parse_line_or_column(parser, "line") if is_integer(parser.token) else line
        parser.parse_token(":", "expected either integer or `:` post `to` in FileLineColRange")
        return FileLoc.get(name, line, column, (end_line, _parse_line_or_column(parser, "column")))
    if not parser.consume_if("("):
        return NameLoc.get(name)
    child = parse_location(parser)
    parser.expect(")", " after child location of NameLoc")
    return NameLoc.get(name, child)
