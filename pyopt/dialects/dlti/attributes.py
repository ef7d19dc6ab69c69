"""The dlti attributes. Most are lists of entries, each of which maps a type or a string to an attribute."""

from typing import ClassVar, Self

from pyopt.interfaces.data_layout import DataLayoutSpec, LayoutKey
from pyopt.ir.attributes import StringAttr
from pyopt.ir.base import Attribute, AttributePrinter, Type
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.cursor import is_string
from pyopt.syntax.format.parameters import (
    ATTRIBUTE,
    BOOLEAN,
    UINT64,
    Parameter,
    ParameterKind,
    create_attribute_kind,
    create_list_kind,
)
from pyopt.syntax.format.parametrized import ParametrizedAttr


def _parse_key(parser: AttributeParser) -> LayoutKey:
    if parser.is_at_type():
        return parser.parse_type()
    if not is_string(parser.token):
        raise parser.create_error("expected a type or a quoted string")
    return StringAttr.get(parser.parse_string())


class DataLayoutEntryAttr(ParametrizedAttr, name="dlti.dl_entry", syntax="`<` $key `,` $value `>`"):
    key = Parameter(ParameterKind[LayoutKey](_parse_key, AttributePrinter.format, lambda _: True))
    value = Parameter(ATTRIBUTE)


class EntryListAttr(ParametrizedAttr):
    """`<"key" = value, ...>`, in which an entry may also be written as a `#dlti.dl_entry`."""

    allows_type_keys: ClassVar[bool] = True
    allows_no_entries: ClassVar[bool] = False
    duplicate_key_message: ClassVar[str] = "repeated DLTI key"

    entries = Parameter(create_list_kind(create_attribute_kind(DataLayoutEntryAttr)))

    def get_entries(self) -> dict[LayoutKey, Attribute]:
        return {entry.key: entry.value for entry in self.entries}

    def verify(self) -> None:
        keys = set()
        for entry in self.entries:
            if isinstance(entry.key, Type) and not self.allows_type_keys:
                raise ValueError("type as DLTI key is not allowed")
            if entry.key is StringAttr.get(""):
                raise ValueError("empty string as DLTI key is not allowed")
            if entry.key in keys:
                raise ValueError(f"{self.duplicate_key_message}: {entry.key}")
            keys.add(entry.key)

    @classmethod
    def _parse_entry(cls, parser: AttributeParser) -> DataLayoutEntryAttr:
        if not is_string(parser.token) and not (cls.allows_type_keys and parser.is_at_type()):
            return parser.parse_parameter_of_kind(DataLayoutEntryAttr)
        key = _parse_key(parser)
        parser.expect("=")
        return DataLayoutEntryAttr.get(key, parser.parse_attribute())

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        start = parser.position
        entries = parser.parse_comma_separated_list(lambda: cls._parse_entry(parser), "<")
        if not entries and not cls.allows_no_entries:
            raise parser.create_error("no DLTI entries provided", start)
        try:
            return cls.get(entries)
        except ValueError as error:
            raise parser.create_error(str(error), start) from None

    def format_body(self, printer: AttributePrinter) -> str:
        entries = [f"{printer.format(entry.key)} = {printer.format(entry.value)}" for entry in self.entries]
        return f"<{', '.join(entries)}>"


class DataLayoutSpecAttr(EntryListAttr, DataLayoutSpec, name="dlti.dl_spec"):
    allows_no_entries = True


class MapAttr(EntryListAttr, name="dlti.map"):
    allows_no_entries = True


class TargetDeviceSpecAttr(EntryListAttr, name="dlti.target_device_spec"):
    allows_type_keys = False


class TargetSystemSpecAttr(EntryListAttr, name="dlti.target_system_spec"):
    """Maps each device ID to the specification of that device."""

    allows_type_keys = False
    duplicate_key_message = "repeated device ID in dlti.target_system_spec"

    def verify(self) -> None:
        for entry in self.entries:
            if isinstance(entry.key, Type):
                raise ValueError("non-string key of DLTI system spec")
            if not isinstance(entry.value, TargetDeviceSpecAttr):
                raise ValueError(f"value associated with key {entry.key} is not a DLTI device spec")
        super().verify()


class FunctionPointerAlignmentAttr(
    ParametrizedAttr,
    name="dlti.function_pointer_alignment",
    syntax="`<` $alignment `,` `function_dependent` `=` $function_dependent `>`",
):
    alignment = Parameter(UINT64)
    function_dependent = Parameter(BOOLEAN)
