"""Printer for operations, blocks and regions, and the API for custom op syntax."""

from collections.abc import Container, Sequence
from typing import Final

from pyopt.ir.base import Attribute, PrintOptions, Type, TypeOrAttribute, quote_string
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.opdef import OPAQUE_PROPERTIES, OpDef
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.values import BlockArgument, Value
from pyopt.ir.view import View
from pyopt.syntax.aliases import AliasPrinter
from pyopt.syntax.parser import ParsableSyntax
from pyopt.syntax.ssa_names import SSANameState
from pyopt.syntax.value_users import format_argument_comment, format_op_comment

_FRAGMENTS_PER_CHUNK: Final = 1 << 13
_LARGE_TEXT_LENGTH: Final = 1 << 16


class Syntax(ParsableSyntax):
    """The parser and printer of an op's custom syntax."""

    __slots__ = ()

    def print(self, printer: Printer, op: Operation) -> None:
        """Print the text after the name of `op`, including the leading space."""
        raise NotImplementedError


class Printer(AliasPrinter):
    """The op printer. `write` and the `print_` methods append to the output; the `format_` methods return
    text.

    Aliases are numbered as they are formatted, so format types and attributes in output order.
    """

    __slots__ = (
        "chunks",
        "default_dialect",
        "has_large_fragment",
        "indent",
        "name_state",
        "op_ids",
        "fragments",
    )

    def __init__(self, options: PrintOptions, uses_aliases: bool, names: dict[TypeOrAttribute, str]) -> None:
        super().__init__(options, uses_aliases, names)
        self.chunks: list[str] = []
        self.fragments: list[str] = []
        self.has_large_fragment = False
        self.indent = "\n"  # a newline and the current indentation
        self.default_dialect = "builtin"
        self.name_state: SSANameState | None = (
            None  # names each top-level op's values just before printing it
        )
        self.op_ids: dict[Operation, str] | None = None  # set to print the users of each value

    def get_syntax(self, kind: OpDef[View]) -> Syntax | None:
        raise NotImplementedError

    def format_uncached(self, item: TypeOrAttribute) -> str:
        text = super().format_uncached(item)
        self.has_large_fragment = self.has_large_fragment or len(text) > _LARGE_TEXT_LENGTH
        return text

    # Output

    def write(self, text: str) -> None:
        if text:
            self.fragments.append(text)

    def print_attribute(self, attr: Attribute) -> None:
        """Print `attr` without copying large dense data."""
        if (
            isinstance(attr, DenseElementsAttr)
            and not attr.is_elided(self)
            and len(attr.digits) > _LARGE_TEXT_LENGTH
        ):
            self.fragments += attr.format_fragments(self)
            self.has_large_fragment = True
        else:
            self.write(self.format(attr))

    def print_newline(self) -> None:
        self.fragments.append(self.indent)

    def adjust_indent(self, levels: int) -> None:
        self.indent = "\n" + " " * (len(self.indent) - 1 + 2 * levels)

    def flush(self) -> None:
        if self.has_large_fragment:  # avoid copying it
            self.chunks += self.fragments
        else:
            self.chunks.append("".join(self.fragments))
        self.has_large_fragment = False
        self.fragments.clear()

    # Text

    def format_operands(self, values: Sequence[Value]) -> str:
        """Format `%a, %b`."""
        if len(values) == 1:
            return values[0].name
        return ", ".join([value.name for value in values])

    def format_value_types(self, values: Sequence[Value]) -> str:
        """Format `i32, f32`."""
        if len(values) == 1:
            return self.format(values[0].type)
        return ", ".join([self.format(value.type) for value in values])

    def format_typed_operands(self, values: Sequence[Value]) -> str:
        """Format `%a, %b : i32, f32`."""
        return f"{self.format_operands(values)} : {self.format_value_types(values)}"

    def format_optional_arrow_type_list(self, types: Sequence[Type]) -> str:
        """Format ` -> i32`, or return an empty string if `types` is empty."""
        return f" -> {self.format_result_types(types)}" if types else ""

    def format_functional_type(self, op: Operation) -> str:
        return self.format_signature(op.operand_types, op.result_types)

    def format_optional_attr_dict(
        self, attrs: DictionaryAttr, elided: Container[str] = (), keyword: bool = False
    ) -> str:
        """Format ` {a = 1}`, or ` attributes {a = 1}` if `keyword`. Return an empty string if every entry is
        `elided`.
        """
        if attrs is not EMPTY:
            attrs = attrs.exclude(elided)
        if attrs is EMPTY:
            return ""
        return (" attributes " if keyword else " ") + self.format(attrs)

    def format_region_argument(
        self, argument: BlockArgument, attrs: DictionaryAttr = EMPTY, typed: bool = True
    ) -> str:
        """Format `%a: i32 {attrs} loc(...)`."""
        text = f"{argument.name}: {self.format(argument.type)}" if typed else argument.name
        if attrs is not EMPTY:
            text += " " + self.format_without_new_aliases(attrs)
        return f"{text} {self.format_argument_location(argument.loc)}" if self.options.debug_info else text

    def format_assignment_list(self, arguments: Sequence[Value], values: Sequence[Value]) -> str:
        """Format `%a = %x, %b = %y`."""
        return ", ".join([f"{a.name} = {value.name}" for a, value in zip(arguments, values)])

    def format_successor(self, block: Block, operands: Sequence[Value] = ()) -> str:
        """Format `^bb1(%a : i32)`."""
        return f"{block.name}({self.format_typed_operands(operands)})" if operands else block.name

    # Regions and blocks

    def print_region(
        self, region: Region, arguments: bool = True, terminators: bool = True, empty_block: bool = False
    ) -> None:
        """Print `{...}`. The flags select whether to print entry block `arguments`, `terminators` and an
        `empty_block`.
        """
        if self.options.skip_regions:
            self.write("{...}")
            return
        self.write("{")
        outer_indent, outer_dialect = self.indent, self.default_dialect
        inner_indent = outer_indent + "  "
        owner = region.parent
        self.default_dialect = "" if owner is None else owner.kind.default_dialect
        order = (
            {block: index for index, block in enumerate(region.blocks)} if len(region.blocks) > 1 else None
        )
        name_state = self.name_state if owner is not None and owner.parent is None else None
        is_entry = True
        for block in region.blocks:
            if not is_entry or (arguments and block.args) or (empty_block and block.first is None):
                self.write(outer_indent + self._format_block_header(block, is_entry, order))
            self.indent = inner_indent
            if self.op_ids is not None:
                for argument in block.args:
                    self.write(inner_indent + format_argument_comment(argument, self.op_ids))
            op = block.first
            while op is not None:
                if op.next is None and is_entry and not terminators and op.kind.traits & Trait.TERMINATOR:
                    break
                if name_state is not None and op.regions:
                    name_state.assign_nested_names(op)
                self.fragments.append(inner_indent)
                self.print_operation(op)
                op = op.next
            is_entry = False
        self.indent, self.default_dialect = outer_indent, outer_dialect
        self.write(outer_indent)
        self.write("}")

    def _format_block_header(self, block: Block, is_entry: bool, order: dict[Block, int] | None) -> str:
        arguments = ", ".join([self.format_region_argument(argument) for argument in block.args])
        header = f"{block.name}({arguments}):" if arguments else f"{block.name}:"
        predecessors = block.get_predecessors()
        if not predecessors:
            return header if is_entry else header + "  // no predecessors"
        if len(predecessors) == 1:
            return f"{header}  // pred: {predecessors[0].name}"
        predecessors.sort(key=lambda source: order.get(source, 0) if order else 0)
        return (
            f"{header}  // {len(predecessors)} preds: {', '.join([source.name for source in predecessors])}"
        )

    # Operations

    def print_operation(self, op: Operation) -> None:
        first = op.first_result
        if first is not None:
            self.fragments.append(first.name if first.next is None else _format_result_groups(op))
            self.fragments.append(" = ")
        location = self.format_op_location(op.loc) if self.options.debug_info else ""
        self.print_custom_or_generic_op(op)
        if location:
            self.write(" " + location)
        if self.op_ids is not None:
            self.write(format_op_comment(op, self.op_ids))
        if len(self.fragments) > _FRAGMENTS_PER_CHUNK:
            self.flush()

    def print_custom_or_generic_op(self, op: Operation) -> None:
        """Print `op` without its result names and location."""
        kind = op.kind
        syntax = kind.syntax
        if self.options.generic or syntax is None:
            self._print_generic_op(op)
            return
        custom_syntax = syntax if isinstance(syntax, Syntax) else self.get_syntax(kind)
        assert custom_syntax is not None
        self.fragments.append(kind.short_name if kind.dialect == self.default_dialect else kind.name)
        custom_syntax.print(self, op)

    def _print_generic_op(self, op: Operation) -> None:
        self.write(f"{quote_string(op.name)}({self.format_operands(op.operands)})")
        if op.successors:
            self.write(f"[{', '.join([block.name for block in op.successors])}]")
        # Aliases are numbered as if the regions came first, then the types, then all the attributes.
        properties_index = -1
        if op.regions:
            self.flush()
            properties_index = len(self.chunks)
            self.chunks.append("")
            for index, region in enumerate(op.regions):
                self.write(", " if index else " (")
                self.print_region(region, True, True, True)
            self.write(")")
        signature = self.format_functional_type(op)
        opaque = op.attrs.find(OPAQUE_PROPERTIES)
        discardable = op.discardable_attrs
        inherent = op.attrs.exclude(discardable.names)
        if opaque is not None:
            properties = f" <{self.format_without_new_aliases(opaque)}>"
        elif inherent is EMPTY:
            properties = ""
        else:
            for attr in op.attrs.values:
                self.format(attr)
            properties = f" <{self.format(inherent)}>"
        if properties_index < 0:
            self.write(properties)
        else:
            self.chunks[properties_index] = properties
        self.write(f"{self.format_optional_attr_dict(discardable)} : {signature}")


def _format_result_groups(op: Operation) -> str:
    """Format `%a, %b:2`."""
    sizes: dict[str, int] = {}
    for result in op.results:
        name = result.name.partition("#")[0]
        sizes[name] = sizes.get(name, 0) + 1
    return ", ".join([name if size == 1 else f"{name}:{size}" for name, size in sizes.items()])
