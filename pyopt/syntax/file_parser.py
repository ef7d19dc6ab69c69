"""Parser for a file: alias definitions, ops and resources."""

from collections.abc import Callable

from pyopt.ir.base import Attribute, Type
from pyopt.ir.diagnostics import DiagnosticEngine, create_error_at
from pyopt.ir.locations import FileLoc, Location
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.registry import get_op_def
from pyopt.ir.view import View
from pyopt.support.limits import MAX_ALIAS_DEPTH, MAX_ALIAS_TOKENS
from pyopt.support.source import Source
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.format.compiler import get_compiled_syntax
from pyopt.syntax.lexer import END
from pyopt.syntax.parser import ParsableSyntax, Parser
from pyopt.syntax.resources import EXTERNAL_RESOURCES, parse_file_metadata
from pyopt.syntax.type_parser import AliasDefinition


class _FileParser(Parser):
    def get_syntax(self, kind: OpDef[View]) -> ParsableSyntax | None:
        return get_compiled_syntax(kind)

    def parse_top_level(self) -> Block:
        block = self.block
        while self.token != END:
            if self.token == "{-#":
                parse_file_metadata(self)
            elif self.token[0] in "#!" and len(self.token) > 1:
                self._parse_alias_definition()
            else:
                block.append(self.parse_operation())
        self.scopes.finish()
        self._resolve_locations()
        return block

    def _parse_alias_definition(self) -> None:
        name = self.token
        is_type = name.startswith("!")
        label = "type" if is_type else "attribute"
        if "." in name:
            raise self.create_error(f"{label} names with a '.' are reserved for dialect-defined names")
        if name in self.aliases:
            raise self.create_error(f"redefinition of {label} alias id '{name[1:]}'")
        start = self.position
        self.advance()
        self.parse_token("=", f"expected '=' in {label} alias definition")
        # Bypass the caches, so that the size of every referenced alias is counted.
        caches = self.type_cache, self.attribute_cache, self.dictionary_cache
        self.type_cache, self.attribute_cache, self.dictionary_cache = {}, {}, {}
        self.max_nesting = self.aliased_tokens = 0
        aliasee = self.parse_type() if is_type else self.parse_attribute()
        self.type_cache, self.attribute_cache, self.dictionary_cache = caches
        tokens = self.position - start + self.aliased_tokens
        if self.aliased_tokens > MAX_ALIAS_TOKENS:
            raise self.create_error(
                f"'{name}' stands for more than the limit of {MAX_ALIAS_TOKENS} tokens", start
            )
        if self.max_nesting > MAX_ALIAS_DEPTH:
            raise self.create_error(
                f"'{name}' stands for more than the limit of {MAX_ALIAS_DEPTH} levels", start
            )
        self.aliases[name] = AliasDefinition(aliasee, self.max_nesting, tokens)
        if isinstance(aliasee, Type):
            self.type_cache[name] = aliasee
        else:
            self.attribute_cache[name] = aliasee

    def _resolve_locations(self) -> None:
        for name, pending in self.pending_locations.items():
            target = self.attribute_cache.get(name)
            if target is None:
                raise create_error_at(pending.use, "operation location alias was never defined")
            if not isinstance(target, Location):
                raise create_error_at(pending.use, f"expected location, but found '{target}'")
            pending.target = target


def parse_source(
    source: Source,
    diagnostics: DiagnosticEngine,
    allow_unregistered: bool = False,
    implicit_module: bool = True,
    keep_names: bool = False,
    unknown_op_hook: Callable[[Parser], Operation | None] | None = None,
) -> Operation:
    """Return the unverified top-level op of `source`. Anything but a single module is wrapped in one."""
    parser = _FileParser(source, diagnostics, allow_unregistered, keep_names)
    parser.unknown_op_hook = unknown_op_hook
    root = get_or_create_root(parser.parse_top_level(), source, implicit_module)
    if parser.external_resources:
        EXTERNAL_RESOURCES[root] = parser.external_resources
    return root


def get_or_create_root(block: Block, source: Source, implicit_module: bool) -> Operation:
    """Return the one op in the top-level `block`, or a module around its ops if `implicit_module` asks so."""
    module = get_op_def("builtin.module")
    line, column = source.locate(source.start) if source.start else (0, 0)
    loc = FileLoc.get(source.name, line, column)
    single_op = block.first if block.first is block.last else None
    if single_op is not None and (single_op.kind is module or not implicit_module):
        single_op.detach()
        return single_op
    if not implicit_module:
        count = len(block.list_ops())
        raise create_error_at(loc, f"source must contain a single top-level operation, found: {count}")
    return module.create(loc, regions=[Region(block)])


def _create_fragment_parser(text: str) -> AttributeParser:
    return AttributeParser(Source("<string>", text), True)


def expect_end(parser: AttributeParser) -> None:
    """Raise an error unless `parser` has consumed all its text."""
    if parser.token != END:
        raise parser.create_error(f"found trailing characters: '{parser.token}'")


def parse_type(text: str) -> Type:
    parser = _create_fragment_parser(text)
    type = parser.parse_type()
    expect_end(parser)
    return type


def parse_attribute(text: str) -> Attribute:
    parser = _create_fragment_parser(text)
    attr = parser.parse_attribute()
    expect_end(parser)
    return attr
