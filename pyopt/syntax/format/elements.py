"""The elements of a compiled op format. Each parses and prints one part of an op.

While an op is parsed, its operands, types, regions and successors are held in numbered *slots*, because a
format may mention them in any order. Attributes go directly into the op's state.
"""

from itertools import pairwise
from typing import Any

from pyopt.ir.attributes import UNIT, IntegerAttr, StringAttr
from pyopt.ir.base import Attribute, format_keyword_or_string, format_symbol_name
from pyopt.ir.constraints import TYPED_ATTR, Form
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.fields import SINGLE, VARIADIC, Field, PropField, RegionField, ValueField
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.signature_checks import find_attribute_error
from pyopt.ir.traits import Trait
from pyopt.ir.types import I64, FunctionType
from pyopt.syntax.attribute_parser import INVALID_ATTRIBUTE_KIND
from pyopt.syntax.cursor import is_string
from pyopt.syntax.format.definition import Directive
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser

type Slots = list[Any]


class Element:
    """`prefix` is the space, if any, that is printed first.

    `next` is the following element of its sequence.
    """

    __slots__ = ("prefix", "next")

    def __init__(self) -> None:
        self.prefix = ""
        self.next: Element | None = None

    def parse(self, parser: Parser, state: OpState, slots: Slots) -> None:
        raise NotImplementedError

    def print(self, printer: Printer, op: Operation) -> None:
        raise NotImplementedError

    def parse_optional(self, parser: Parser, state: OpState, slots: Slots) -> bool:
        """Parse the element as the start of an optional group, and return whether it was present."""
        if not self.is_next(parser):
            return False
        self.parse(parser, state, slots)
        return True

    def is_next(self, parser: Parser) -> bool:
        raise NotImplementedError

    def is_present(self, op: Operation) -> bool:
        """Return whether this element, as the anchor of an optional group, prints anything for `op`."""
        return False


def link_elements(sequence: list[Element]) -> Element | None:
    """Link `sequence` through `next`, and return its first element. Compiled code traverses links faster than
    a list.
    """
    for element, following in pairwise(sequence):
        element.next = following
        is_text = isinstance(element, Literal) and element.prefix != "\n"
        if is_text and isinstance(following, (OperandGroup, TypeGroup, Signature)):  # one fragment for both
            element.prefix, following.prefix = "", element.prefix + following.prefix
    return sequence[0] if sequence else None


def parse_sequence(element: Element | None, parser: Parser, state: OpState, slots: Slots) -> None:
    while element is not None:
        element.parse(parser, state, slots)
        element = element.next


def print_sequence(element: Element | None, printer: Printer, op: Operation) -> None:
    while element is not None:
        element.print(printer, op)
        element = element.next


class Literal(Element):
    """A keyword or punctuation; or, without a token, white space."""

    __slots__ = ("token",)

    def __init__(self, token: str, text: str) -> None:
        super().__init__()
        self.token = token
        self.prefix = text

    def parse(self, parser: Parser, state: OpState, slots: Slots) -> None:
        if self.token:
            parser.expect(self.token)

    def print(self, printer: Printer, op: Operation) -> None:
        if self.prefix == "\n":
            printer.print_newline()
        else:
            printer.write(self.prefix)

    def is_next(self, parser: Parser) -> bool:
        return parser.token == self.token


class Variable(Element):
    """A part of the op, which a directive may also take as a parameter."""

    __slots__ = ("slot",)

    def __init__(self, slot: int) -> None:
        super().__init__()
        self.slot = slot

    def get_op_value(self, op: Operation) -> Any:
        raise NotImplementedError

    def store_parsed_value(self, state: OpState, slots: Slots, value: Any) -> None:
        slots[self.slot] = value

    def get_parsed_value(self, state: OpState, slots: Slots) -> Any:
        return slots[self.slot]

    def is_present(self, op: Operation) -> bool:
        value = self.get_op_value(op)
        return len(value) > 0 if isinstance(value, list) else value is not None


def _unwrap_unless_variadic(arity: int, items: list[Any]) -> Any:
    return items if arity == VARIADIC else items[0] if items else None


class OperandGroup(Variable):
    """Without a field, all the operands. The next slot holds the position where they start."""

    __slots__ = ("arity", "field")

    def __init__(self, field: ValueField | None, slot: int) -> None:
        super().__init__(slot)
        self.field = field
        self.arity = VARIADIC if field is None else field.arity

    def get_op_value(self, op: Operation) -> Any:
        return _unwrap_unless_variadic(
            self.arity, op.operands if self.field is None else self.field.get_values(op)
        )

    def get_parsed_value(self, state: OpState, slots: Slots) -> Any:
        return (slots[self.slot] or []) if self.arity == VARIADIC else slots[self.slot]

    def parse(self, parser: Parser, state: OpState, slots: Slots) -> None:
        if self.arity == VARIADIC:
            slots[self.slot + 1] = parser.position
            slots[self.slot] = parser.parse_operand_list()
        elif self.arity == SINGLE or parser.is_at_value():
            slots[self.slot] = parser.parse_operand()

    def print(self, printer: Printer, op: Operation) -> None:
        field = self.field
        printer.write(self.prefix)
        if field is not None and self.arity == SINGLE:
            printer.write(field.get_first_value(op).name)
        else:
            printer.write(printer.format_operands(op.operands if field is None else field.get_values(op)))

    def is_next(self, parser: Parser) -> bool:
        return parser.is_at_value()


class TypeGroup(Variable):
    """The types of a field or, without one, of all the operands or all the results."""

    __slots__ = ("arity", "field", "of_results")

    def __init__(self, field: ValueField | None, of_results: bool, slot: int) -> None:
        super().__init__(slot)
        self.field = field
        self.of_results = of_results
        self.arity = VARIADIC if field is None else field.arity

    def get_types(self, op: Operation) -> list[Any]:
        if self.field is None:
            return op.result_types if self.of_results else op.operand_types
        return [value.type for value in self.field.get_values(op)]

    def get_op_value(self, op: Operation) -> Any:
        return _unwrap_unless_variadic(self.arity, self.get_types(op))

    def get_parsed_value(self, state: OpState, slots: Slots) -> Any:
        return (slots[self.slot] or []) if self.arity == VARIADIC else slots[self.slot]

    def parse(self, parser: Parser, state: OpState, slots: Slots) -> None:
        if self.arity == SINGLE:
            start = parser.position
            type = slots[self.slot] = parser.parse_type()
            kind = None if self.field is None else self.field.constraint.kind
            if kind is not None and not isinstance(type, kind):
                raise parser.create_type_kind_error(kind, type, start)
        elif parser.is_at_type():
            slots[self.slot] = parser.parse_type_list() if self.arity == VARIADIC else parser.parse_type()

    def print(self, printer: Printer, op: Operation) -> None:
        field = self.field
        printer.write(self.prefix)
        if field is not None and self.arity == SINGLE:
            printer.write(printer.format(field.get_first_value(op).type))
        else:
            printer.write(printer.join(self.get_types(op)))

    def is_next(self, parser: Parser) -> bool:
        return parser.is_at_type()


class Signature(Element):
    __slots__ = ("inputs", "results")

    def __init__(self, inputs: TypeGroup, results: TypeGroup) -> None:
        super().__init__()
        self.inputs = inputs
        self.results = results

    def parse(self, parser: Parser, state: OpState, slots: Slots) -> None:
        type: FunctionType = parser.parse_function_type()
        slots[self.inputs.slot] = list(type.inputs)
        slots[self.results.slot] = list(type.results)

    def print(self, printer: Printer, op: Operation) -> None:
        printer.write(
            self.prefix + printer.format_signature(self.inputs.get_types(op), self.results.get_types(op))
        )

    def is_present(self, op: Operation) -> bool:
        return self.inputs.is_present(op) or self.results.is_present(op)


class Property(Variable):
    __slots__ = ("field", "form", "is_flag", "is_guarded")

    def __init__(self, field: PropField, qualified: bool) -> None:
        super().__init__(-1)
        self.field = field
        self.form = Form.FULL if qualified else field.constraint.form
        self.is_flag = False  # a unit attribute, which only the presence of its group spells
        self.is_guarded = False  # inside an optional group, so that it need not look before it reads

    def get_op_value(self, op: Operation) -> Any:
        return self.field.read(op)

    def store_parsed_value(self, state: OpState, slots: Slots, value: Any) -> None:
        if value is not None:
            state.set(self.field.key, value)

    def get_parsed_value(self, state: OpState, slots: Slots) -> Any:
        return state.attrs.find(self.field.key)

    def is_present(self, op: Operation) -> bool:
        attr = op.attrs.find(self.field.key)
        return attr is not None and attr is not self.field.default

    def is_next(self, parser: Parser) -> bool:
        token = parser.token
        enum = self.field.constraint.enum
        if self.form == Form.SYMBOL_NAME:
            return parser.is_at_symbol()
        if self.form == Form.DENSE_ARRAY:
            return token == "["
        if enum is not None and self.form != Form.FULL and (self.form == Form.KEYWORD or not enum.bracketed):
            return token in enum.cases or (is_string(token) and token[1:-1] in enum.cases)
        if self.form == Form.STRIPPED:
            return token == "<" or token.startswith("#")
        if self.field.constraint.cls is StringAttr:
            return is_string(token)
        return parser.is_at_attribute() and (token != "{" or self.field.constraint.cls is DictionaryAttr)

    def parse(self, parser: Parser, state: OpState, slots: Slots) -> None:
        if self.is_flag:
            state.set(self.field.key, UNIT)
        elif (
            self.is_guarded
            or (self.field.arity == SINGLE and self.field.default is None)
            or self.is_next(parser)
        ):
            state.set(self.field.key, self._parse_attribute(parser))

    def _parse_attribute(self, parser: Parser) -> Attribute:
        constraint = self.field.constraint
        start = parser.position
        if self.form == Form.SYMBOL_NAME:
            return StringAttr.get(parser.parse_symbol_name())
        if self.form == Form.KEYWORD:
            return self._parse_keyword(parser)
        if self.form == Form.DENSE_ARRAY and not parser.token.startswith("#"):
            return parser.parse_bracketed_array(constraint.type or I64)
        if self.form == Form.STRIPPED:
            attr = parser.parse_stripped_attribute(constraint.mnemonic)
        else:
            attr = parser.parse_attribute(constraint.type if self.form == Form.UNTYPED else None)
        is_typed = constraint is not TYPED_ATTR or attr.get_value_type() is not None
        if not (is_typed and isinstance(attr, constraint.cls)):
            raise parser.create_op_error(INVALID_ATTRIBUTE_KIND, start)
        return attr

    def _parse_keyword(self, parser: Parser) -> Attribute:
        constraint = self.field.constraint
        assert constraint.enum is not None
        cases = constraint.enum.cases
        start = parser.position
        if parser.token not in cases and not is_string(parser.token):
            raise parser.create_op_error(
                f"expected string or keyword containing one of the following enum values for attribute "
                f"'{self.field.key}' [{', '.join(cases)}]"
            )
        word = parser.parse_string() if is_string(parser.token) else parser.advance()
        if word not in cases:
            raise parser.create_op_error(f'invalid {self.field.key} attribute specification: "{word}"', start)
        return IntegerAttr.get(cases[word], constraint.type or I64)

    def print(self, printer: Printer, op: Operation) -> None:
        attr: Attribute | None = self.field.read(op)
        if attr is None or self.is_flag:
            return
        printer.write(self.prefix)
        if self.form == Form.FULL:
            printer.print_attribute(attr)
        else:
            printer.write(self._format_short(printer, attr))

    def _format_short(self, printer: Printer, attr: Attribute) -> str:
        form = self.form
        enum = self.field.constraint.enum
        if form == Form.UNTYPED:
            return attr.format_untyped(printer)
        if form == Form.SYMBOL_NAME and isinstance(attr, StringAttr):
            return format_symbol_name(attr.value)
        if form == Form.KEYWORD and enum is not None and isinstance(attr, IntegerAttr):
            return format_keyword_or_string(enum.format_value(attr.value))
        return attr.format_stripped(printer)


class AttributeDictionary(Variable):
    """The attributes that the format prints nowhere else, except those that have their default value."""

    __slots__ = ("defaulted", "elided", "has_keyword")

    def __init__(self, has_keyword: bool) -> None:
        super().__init__(-1)
        self.has_keyword = has_keyword
        self.elided: frozenset[str] = frozenset()
        self.defaulted: list[PropField] = []

    def get_op_value(self, op: Operation) -> Any:
        return op.attrs

    def store_parsed_value(self, state: OpState, slots: Slots, value: Any) -> None:
        state.merge(value or EMPTY)

    def parse(self, parser: Parser, state: OpState, slots: Slots) -> None:
        start = parser.position
        attrs = (
            parser.parse_optional_attr_dict_with_keyword()
            if self.has_keyword
            else parser.parse_optional_attr_dict()
        )
        if attrs is not EMPTY:
            error_message = find_attribute_error(state.kind, attrs)
            if error_message is not None:
                raise parser.create_op_error(f"'{state.kind.name}' op {error_message}", start)
            state.merge(attrs)

    def print(self, printer: Printer, op: Operation) -> None:
        attrs = op.attrs
        for field in self.defaulted:
            if attrs.find(field.key) is field.default:
                attrs = attrs.set(field.key, None)
        if attrs is not EMPTY:
            printer.write(printer.format_optional_attr_dict(attrs, self.elided, self.has_keyword))


class RegionGroup(Variable):
    """One region or, without a field or with a variadic one, a list of them."""

    __slots__ = ("first", "is_list")

    def __init__(self, field: RegionField | None, slot: int) -> None:
        super().__init__(slot)
        self.is_list = field is None or field.arity == VARIADIC
        self.first = 0 if field is None else field.index

    def get_op_value(self, op: Operation) -> Any:
        return op.regions[self.first :] if self.is_list else op.regions[self.first]

    def is_present(self, op: Operation) -> bool:
        return len(op.regions) > self.first if self.is_list else bool(op.regions[self.first].blocks)

    def is_next(self, parser: Parser) -> bool:
        return parser.token == "{"

    def parse(self, parser: Parser, state: OpState, slots: Slots) -> None:
        def parse_region() -> Region:
            region = parser.parse_region()
            if state.kind.terminator:
                parser.ensure_terminator(region, state)
            elif state.kind.traits & Trait.SINGLE_BLOCK and not region.blocks:
                region.append(Block())
            return region

        if not self.is_list:
            slots[self.slot] = parse_region()
        elif self.is_next(parser):
            slots[self.slot] = parser.parse_comma_separated_list(parse_region)

    def print(self, printer: Printer, op: Operation) -> None:
        printer.write(self.prefix)
        for index, region in enumerate(
            op.regions[self.first : len(op.regions) if self.is_list else self.first + 1]
        ):
            printer.write(", " if index else "")
            last = region.entry.last if op.kind.terminator and region.blocks else None
            is_implied = last is not None and not (last.attrs.values or last.operands or last.results)
            printer.print_region(region, terminators=not is_implied)


class SuccessorGroup(Variable):
    __slots__ = ("first", "is_list")

    def __init__(self, field: Field | None, slot: int) -> None:
        super().__init__(slot)
        self.is_list = field is None or field.arity == VARIADIC
        self.first = 0 if field is None else field.index

    def get_op_value(self, op: Operation) -> Any:
        return op.successors[self.first :] if self.is_list else op.successors[self.first]

    def is_next(self, parser: Parser) -> bool:
        return parser.token.startswith("^")

    def parse(self, parser: Parser, state: OpState, slots: Slots) -> None:
        if not self.is_list:
            slots[self.slot] = parser.parse_successor()
        elif self.is_next(parser):
            slots[self.slot] = parser.parse_comma_separated_list(parser.parse_successor)

    def print(self, printer: Printer, op: Operation) -> None:
        blocks = op.successors[self.first : len(op.successors) if self.is_list else self.first + 1]
        printer.write(self.prefix + ", ".join([block.name for block in blocks]))


class DirectiveCall(Element):
    __slots__ = ("directive", "outputs", "parameters", "references")

    def __init__(self, directive: Directive, parameters: list[Variable], references: list[Variable]) -> None:
        super().__init__()
        self.directive = directive
        self.parameters = parameters
        self.references = references
        self.outputs = [parameter for parameter in parameters if parameter not in references]

    def parse(self, parser: Parser, state: OpState, slots: Slots) -> None:
        self.parse_optional(parser, state, slots)

    def parse_optional(self, parser: Parser, state: OpState, slots: Slots) -> bool:
        parsed = self.directive.parse(
            parser, *[reference.get_parsed_value(state, slots) for reference in self.references]
        )
        if parsed is None:
            return False
        if len(self.outputs) == 1:
            self.outputs[0].store_parsed_value(state, slots, parsed)
        else:
            for index, output in enumerate(self.outputs):
                output.store_parsed_value(state, slots, parsed[index])
        return True

    def print(self, printer: Printer, op: Operation) -> None:
        printer.write(self.prefix)
        self.directive.print(printer, *[parameter.get_op_value(op) for parameter in self.parameters])

    def is_present(self, op: Operation) -> bool:
        return any(output.is_present(op) for output in self.outputs)


class OptionalGroup(Element):
    """Prints `then` if any of `anchors` is present, else `otherwise`. `is_inverted` swaps the two."""

    __slots__ = ("anchors", "is_inverted", "first_element", "otherwise", "then")

    def __init__(
        self, then: list[Element], otherwise: list[Element], anchors: list[Element], is_inverted: bool
    ) -> None:
        super().__init__()
        self.then = link_elements(then)
        self.otherwise = link_elements(otherwise)
        self.anchors = anchors
        self.is_inverted = is_inverted
        self.first_element = next(
            element for element in then if not isinstance(element, Literal) or element.token
        )

    def parse(self, parser: Parser, state: OpState, slots: Slots) -> None:
        self.parse_optional(parser, state, slots)

    def parse_optional(self, parser: Parser, state: OpState, slots: Slots) -> bool:
        is_present = self.first_element.parse_optional(parser, state, slots)
        parse_sequence(self.first_element.next if is_present else self.otherwise, parser, state, slots)
        return is_present

    def is_present(self, op: Operation) -> bool:
        for anchor in self.anchors:
            if anchor.is_present(op):
                return True
        return False

    def print(self, printer: Printer, op: Operation) -> None:
        print_sequence(self.then if self.is_present(op) != self.is_inverted else self.otherwise, printer, op)


class ClauseList(Element):
    """`oilist`: optional clauses, each opened by its keyword, in any order."""

    __slots__ = ("clauses",)

    def __init__(self, clauses: dict[str, OptionalGroup]) -> None:
        super().__init__()
        self.clauses = clauses

    def parse(self, parser: Parser, state: OpState, slots: Slots) -> None:
        seen = set()
        while (keyword := parser.token) in self.clauses:
            if keyword in seen:
                message = (
                    f"`{keyword}` clause can appear at most once in the expansion of the oilist directive"
                )
                raise parser.create_op_error(message, state.start)
            seen.add(keyword)
            self.clauses[keyword].parse(parser, state, slots)

    def print(self, printer: Printer, op: Operation) -> None:
        for clause in self.clauses.values():
            clause.print(printer, op)
