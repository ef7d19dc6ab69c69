"""The `{-# ... #-}` file metadata, which holds dialect resources and external resources."""

from typing import TYPE_CHECKING, Final

from pyopt.ir.base import AttributePrinter, format_keyword_or_string, quote_string
from pyopt.ir.elements import Resource
from pyopt.ir.operation import Operation
from pyopt.ir.registry import find_dialect
from pyopt.syntax.cursor import is_bare_identifier, is_string

if TYPE_CHECKING:
    from pyopt.syntax.attribute_parser import AttributeParser

ResourceGroups = dict[str, list[Resource]]

EXTERNAL_RESOURCES: Final[dict[Operation, ResourceGroups]] = {}
"""The `external_resources` of each file that has some, by its top-level op. They print back unchanged."""

HEX_PREFIX: Final = '"0x'

_EMPTY_BLOB: Final = '"0x00000000"'
_HEX_CHUNK_SIZE: Final = 1 << 16  # validating this many digits at a time keeps the copies in the CPU cache


def normalize_hex_literal(token: str) -> str | None:
    """Return `token` with upper-case digits if it is a `0x` string of complete bytes, or else None."""
    if not (token.startswith(HEX_PREFIX) and token.isascii() and len(token) % 2 == 0):
        return None
    from binascii import a2b_hex

    end = len(token) - 1
    for start in range(len(HEX_PREFIX), end, _HEX_CHUNK_SIZE):
        try:
            a2b_hex(token[start : min(start + _HEX_CHUNK_SIZE, end)])
        except ValueError:
            return None
    is_upper = not any(letter in token for letter in "abcdef")
    return token if is_upper else HEX_PREFIX + token[len(HEX_PREFIX) :].upper()


def _parse_key(parser: AttributeParser, section: str) -> str:
    name = parser.parse_optional_keyword_or_string()
    if name is None:
        raise parser.create_error(f"expected identifier key for '{section}' entry")
    return name


def parse_resource_key(parser: AttributeParser) -> Resource:
    """Parse a resource key, and return the file's resource for it."""
    name = _parse_key(parser, "resource")
    return parser.resources.setdefault(name, Resource(name))


def _parse_blob(parser: AttributeParser, key: str) -> str:
    """Parse a hexadecimal string whose first four bytes encode the alignment of the data."""
    error_message = f"expected hex string blob for key '{key}'"
    literal = normalize_hex_literal(parser.token)
    if literal is None:
        raise parser.create_error(error_message)
    error_message += " to encode alignment in first 4 bytes"
    if len(literal) < len(_EMPTY_BLOB):
        raise parser.create_error(error_message)
    alignment = int.from_bytes(bytes.fromhex(literal[len(HEX_PREFIX) : len(_EMPTY_BLOB) - 1]), "little")
    if alignment & (alignment - 1):
        raise parser.create_error(f"{error_message}, but got non-power-of-2 value: {alignment}")
    parser.advance()
    return literal if len(literal) > len(_EMPTY_BLOB) else _EMPTY_BLOB


def _parse_dialect_entry(parser: AttributeParser) -> None:
    resource = parse_resource_key(parser)
    parser.expect(":")
    resource.literal = _parse_blob(parser, resource.name)


def _parse_external_entry(parser: AttributeParser) -> Resource:
    resource = Resource(_parse_key(parser, "external_resources"))
    parser.expect(":")
    if parser.token == "true" or parser.token == "false":
        resource.literal = parser.advance()
    elif parser.token.startswith(HEX_PREFIX):
        resource.literal = _parse_blob(parser, resource.name)
    elif is_string(parser.token):
        resource.literal = quote_string(parser.parse_string())
    else:
        raise parser.create_error(f"expected string value for key '{resource.name}'")
    return resource


def _parse_group(parser: AttributeParser, is_external: bool) -> None:
    start = parser.position
    if not is_bare_identifier(parser.token):
        raise parser.create_error("expected identifier key for 'resource' entry")
    name = parser.advance()
    parser.expect(":")
    parser.expect("{")
    if is_external:
        entries = parser.parse_comma_separated_list_until("}", lambda: _parse_external_entry(parser))
        parser.external_resources.setdefault(name, []).extend(entries)
    elif name == "builtin":
        parser.parse_comma_separated_list_until("}", lambda: _parse_dialect_entry(parser))
    elif (dialect := find_dialect(name)) is None:
        raise parser.create_error(f"dialect '{name}' is unknown", start)
    else:
        error = parser.create_error(f"unexpected 'resource' section for dialect '{name}'")
        if dialect.open:  # mlir-opt's test dialect has blobs, so a malformed one is reported first
            parser.parse_comma_separated_list_until("}", lambda: _parse_dialect_entry(parser))
        raise error


def _parse_section(parser: AttributeParser) -> None:
    start = parser.position
    if not is_bare_identifier(parser.token):
        raise parser.create_error("expected identifier key in file metadata dictionary")
    key = parser.advance()
    parser.expect(":")
    if key not in ("dialect_resources", "external_resources"):
        raise parser.create_error(f"unknown key '{key}' in file metadata dictionary", start)
    parser.expect("{")
    parser.parse_comma_separated_list_until("}", lambda: _parse_group(parser, key == "external_resources"))


def parse_file_metadata(parser: AttributeParser) -> None:
    parser.advance()
    parser.parse_comma_separated_list_until("#-}", lambda: _parse_section(parser))


def _add_entry(chunks: list[str], indent: str, name: str, value: list[str]) -> None:
    chunks += [",\n" if chunks else "", f"{indent}{name}: ", *value]


def _format_groups(groups: ResourceGroups, limit: int | None) -> list[str]:
    chunks: list[str] = []
    for name, resources in groups.items():
        entries: list[str] = []
        for resource in resources:
            if resource.is_defined and (limit is None or resource.get_literal_length() <= limit):
                _add_entry(entries, "      ", format_keyword_or_string(resource.name), [resource.literal])
        if entries:
            _add_entry(chunks, "    ", name, ["{\n", *entries, "\n    }"])
    return chunks


def format_file_metadata(printer: AttributePrinter, root: Operation) -> list[str]:
    """Return the file metadata for the resources printed so far, as chunks, since blobs may be large."""
    blobs = [blob for blob in dict.fromkeys(printer.resources) if isinstance(blob, Resource)]
    sections = {
        "dialect_resources": {"builtin": blobs},
        "external_resources": EXTERNAL_RESOURCES.get(root, {}),
    }
    chunks: list[str] = []
    for name, groups in sections.items():
        body = _format_groups(groups, printer.options.elide_resources)
        if body:
            _add_entry(chunks, "  ", name, ["{\n", *body, "\n  }"])
    return ["\n{-#\n", *chunks, "\n#-}\n"] if chunks else []
