"""Attributes that choose among named cases, or combine named flags."""

from collections.abc import Mapping

from pyopt.ir.base import AttributePrinter, DialectAttr, format_keyword_or_string


class Enum:
    """A set of keywords, each standing for a number.

    `name` is the mnemonic of its attribute, such as "gpu.dim", and `label` and `record` are what
    mlir-opt's messages call the enum and the attribute.
    `cases` is a string of keywords numbered from 0, or a mapping. With a `separator` the cases are
    flags: a case worth 0 spells the empty set, and one worth several bits abbreviates them.
    A `bracketed` attribute is written `#d.name<case>`, and any other `#d<name case>`.
    A `summary` selects the other wording that mlir-opt has for an unknown keyword, and names it there.
    """

    __slots__ = ("attrs", "bracketed", "cases", "label", "name", "record", "separator", "summary")

    def __init__(
        self,
        name: str,
        cases: str | Mapping[str, int],
        *,
        label: str = "",
        record: str = "",
        separator: str = "",
        bracketed: bool = True,
        summary: str = "",
    ) -> None:
        self.name = name
        self.cases = (
            {word: n for n, word in enumerate(cases.split())} if isinstance(cases, str) else dict(cases)
        )
        self.label = label or name
        self.record = record
        self.separator = separator
        self.bracketed = bracketed
        self.summary = summary
        self.attrs: dict[int, EnumAttr] = {}

    def get(self, value: int) -> EnumAttr:
        attr = self.attrs.get(value)
        if attr is None:
            attr = self.attrs[value] = EnumAttr(self, value)
        return attr

    def from_keyword(self, keyword: str) -> EnumAttr:
        return self.get(self.cases[keyword])

    def format_value(self, value: int) -> str:
        for word, bits in self.cases.items():
            if bits == value:
                return word
        words = []
        for word, bits in sorted(self.cases.items(), key=lambda case: case[1].bit_count() < 2):
            if bits and value & bits == bits:
                words.append(word)
                value &= ~bits
        return self.separator.join(words)


class EnumAttr(DialectAttr):
    __slots__ = ("enum", "keyword", "value")

    def __init__(self, enum: Enum, value: int) -> None:
        self.enum = enum
        self.value = value
        self.keyword = enum.format_value(value)

    def has(self, flag: str) -> bool:
        bits = self.enum.cases[flag]
        return self.value & bits == bits

    def get_mnemonic(self) -> str:
        return self.enum.name

    def format_body(self, printer: AttributePrinter) -> str:
        text = self.keyword if self.enum.separator else format_keyword_or_string(self.keyword)
        return f"<{text}>" if self.enum.bracketed else f" {text}"
