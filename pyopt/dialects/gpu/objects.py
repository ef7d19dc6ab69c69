"""The attributes that describe compiled kernels."""

from typing import Final

from pyopt.ir.attributes import ArrayAttr, IntegerAttr, OpaqueAttr, StringAttr
from pyopt.ir.base import Attribute, AttributePrinter, DialectAttr, get_unique
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.cursor import is_bare_identifier
from pyopt.syntax.format.parameters import (
    ATTRIBUTE,
    TYPE,
    OptionalParameter,
    Parameter,
    create_attribute_kind,
)
from pyopt.syntax.format.parametrized import ParametrizedAttr

_DEFAULT_FORMAT: Final = "fatbin"
_FORMATS: Final = ("offload", "assembly", "bin", _DEFAULT_FORMAT)


def is_target(attr: Attribute) -> bool:
    """Return whether `attr` may be a target.

    Targets such as `#nvvm.target` belong to unregistered dialects.
    """
    return isinstance(attr, OpaqueAttr)


class KernelMetadataAttr(
    ParametrizedAttr,
    name="gpu.kernel_metadata",
    syntax="`<` $name `,` $type (`,` struct($arg_attrs, $metadata)^)? `>`",
):
    name = Parameter(create_attribute_kind(StringAttr))
    type = Parameter(TYPE)
    arg_attrs = OptionalParameter(create_attribute_kind(ArrayAttr))
    metadata = OptionalParameter(create_attribute_kind(DictionaryAttr))

    def verify(self) -> None:
        if not self.name.value:
            raise ValueError("the kernel name can't be empty")
        if self.arg_attrs and not all(isinstance(item, DictionaryAttr) for item in self.arg_attrs.items):
            raise ValueError("all attributes in the array must be a dictionary attribute")


class KernelTableAttr(DialectAttr):
    """`kernels` is sorted by name."""

    __slots__ = ("kernels",)

    def __init__(self, kernels: tuple[KernelMetadataAttr, ...]) -> None:
        self.kernels = kernels

    def get_mnemonic(self) -> str:
        return "gpu.kernel_table"

    def format_body(self, printer: AttributePrinter) -> str:
        return f"<[{printer.join(self.kernels)}]>" if self.kernels else "<>"

    def get_parameters(self) -> tuple[object, ...]:
        return (self.kernels,)


def parse_kernel_table(parser: AttributeParser) -> Attribute:
    start = parser.position - 1
    parser.expect("<")
    kernels: list[KernelMetadataAttr] = []
    if parser.token == "[":
        kernels = parser.parse_comma_separated_list(
            lambda: parser.parse_parameter_of_kind(KernelMetadataAttr, "gpu.kernel_metadata"), "["
        )
    parser.expect(">")
    if len({kernel.name for kernel in kernels}) != len(kernels):
        raise parser.create_error("expected all kernels to be uniquely named", start)
    return get_unique(KernelTableAttr, tuple(sorted(kernels, key=lambda kernel: kernel.name.value)))


class ObjectAttr(DialectAttr):
    """The code of a module, compiled for one target."""

    __slots__ = ("code", "format", "kernels", "properties", "target")

    def __init__(
        self,
        target: Attribute,
        properties: DictionaryAttr | None,
        kernels: KernelTableAttr | None,
        format: str,
        code: StringAttr,
    ) -> None:
        self.target = target
        self.properties = properties
        self.kernels = kernels
        self.format = format
        self.code = code

    def get_mnemonic(self) -> str:
        return "gpu.object"

    def format_body(self, printer: AttributePrinter) -> str:
        parts = [printer.format(self.target)]
        if self.properties is not None:
            parts.append(f"properties = {printer.format(self.properties)}")
        if self.kernels is not None:
            parts.append(f"kernels = {self.kernels.format_body(printer)}")
        parts.append(
            ("" if self.format == _DEFAULT_FORMAT else f"{self.format} = ") + printer.format(self.code)
        )
        return f"<{', '.join(parts)}>"

    def get_parameters(self) -> tuple[object, ...]:
        return self.target, self.properties, self.kernels, self.format, self.code


def _parse_optional_clause[A: Attribute](
    parser: AttributeParser, keyword: str, kind: type[A], mnemonic: str = ""
) -> A | None:
    """`keyword = attribute,` or nothing."""
    if not parser.consume_if(keyword):
        return None
    parser.expect("=")
    attr = parser.parse_parameter_of_kind(kind, mnemonic)
    parser.expect(",")
    return attr


def parse_object(parser: AttributeParser) -> Attribute:
    start = parser.position - 1
    parser.expect("<")
    target = parser.parse_attribute()
    parser.expect(",")
    properties = _parse_optional_clause(parser, "properties", DictionaryAttr)
    kernels = _parse_optional_clause(parser, "kernels", KernelTableAttr, "gpu.kernel_table")
    format = _DEFAULT_FORMAT
    if is_bare_identifier(parser.token):
        if parser.token not in _FORMATS:
            raise parser.create_error("expected keyword for GPU object format")
        format = parser.advance()
        parser.expect("=")
    code = parser.parse_parameter_of_kind(StringAttr)
    parser.expect(">")
    if not is_target(target):
        error_message = "the target attribute must implement or promise the `gpu::TargetAttrInterface`"
        raise parser.create_error(error_message, start)
    return get_unique(ObjectAttr, target, properties, kernels, format, code)


class SelectObjectAttr(ParametrizedAttr, name="gpu.select_object", syntax="(`<` $choice^ `>`)?"):
    """Embeds one object of a binary: by default the first, else by position or by target."""

    choice = OptionalParameter(ATTRIBUTE)

    def verify(self) -> None:
        if isinstance(self.choice, IntegerAttr):
            if self.choice.value < 0:
                raise ValueError("the object index must be positive")
        elif self.choice is not None and not is_target(self.choice):
            raise ValueError("the target attribute must be a GPU Target attribute")


FIRST_OBJECT: Final = SelectObjectAttr.get()
