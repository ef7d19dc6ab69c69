"""The base class of the declarative llvm attributes, and the kinds of parameters that they share."""

from typing import Final

from pyopt.dialects.llvm.ops import DIALECT
from pyopt.ir.attributes import DistinctAttr, IntegerAttr, StringAttr, SymbolRefAttr, TypeAttr
from pyopt.ir.enums import Enum
from pyopt.syntax.format.parameters import ParameterKind, create_attribute_kind
from pyopt.syntax.format.parametrized import ParametrizedAttr


class LLVMAttr(ParametrizedAttr):
    """A subclass with a `mnemonic` is registered as `#llvm.<mnemonic>`, which `has_alias` makes its alias."""

    def __init_subclass__(
        cls,
        *,
        mnemonic: str = "",
        syntax: str = "`<` struct(params) `>`",
        has_alias: bool = False,
        record: str = "",
    ) -> None:
        name = f"llvm.{mnemonic}" if mnemonic else ""
        super().__init_subclass__(
            name=name, syntax=syntax, alias=mnemonic if has_alias else "", record=record
        )
        if mnemonic:
            DIALECT.add_definitions([cls])


def create_keyword_kind(keywords: str, summary: str, label: str) -> ParameterKind[str]:
    """Return the kind of one of the space-separated `keywords`. `summary` and `label` appear in errors."""
    enum = Enum(label, keywords, summary=summary, bracketed=False)
    return ParameterKind(
        lambda parser: parser.parse_enum_body(enum).keyword,
        lambda _, keyword: keyword,
        lambda parser: parser.token in enum.cases,
        label,
    )


STRING_ATTR: Final = create_attribute_kind(StringAttr)
INTEGER_ATTR: Final = create_attribute_kind(IntegerAttr)
BOOL_ATTR: Final = create_attribute_kind(IntegerAttr, label="BoolAttr")
TYPE_ATTR: Final = create_attribute_kind(TypeAttr)
DISTINCT_ATTR: Final = create_attribute_kind(DistinctAttr)
SYMBOL_REF_ATTR: Final = create_attribute_kind(SymbolRefAttr, label="FlatSymbolRefAttr")
