"""The compiled format of a declarative type or attribute."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pyopt.ir.base import AttributePrinter
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.cursor import is_bare_identifier
from pyopt.syntax.format.parameters import Parameter
from pyopt.syntax.format.spacing import Spacing
from pyopt.syntax.format.trees import get_format_tree

type Values = dict[str, Any]
"""Parameter values by Python name."""


class ParameterDirective:
    """Hand-written syntax, which the format of a type or attribute uses as `custom<name>(...)`.

    `format(printer, *values)` returns the text. `parse(parser, *references)` receives the values of the
    `ref(...)` arguments, and returns those of the others: one bare, several as a tuple. If the directive
    opens an optional group, it returns None when the group is absent.
    """

    def __init__(self, name: str, parse: Callable[..., Any], format: Callable[..., str]) -> None:
        self.name = name
        self.parse = parse
        self.format = format


class _Element:
    prefix = ""  # the space, if any, before its text

    def parse(self, parser: AttributeParser, values: Values) -> None:
        raise NotImplementedError

    def parse_optional(self, parser: AttributeParser, values: Values) -> bool:
        """Parse the element as the start of an optional group, and return whether it was present."""
        raise NotImplementedError

    def format(self, printer: AttributePrinter, values: Values) -> str:
        raise NotImplementedError

    def is_present(self, values: Values) -> bool:
        """Return whether, as the anchor of an optional group, it has a value other than the default."""
        return False


class _Literal(_Element):
    def __init__(self, token: str, text: str) -> None:
        self.token = token
        self.text = text

    def parse(self, parser: AttributeParser, values: Values) -> None:
        if self.token:
            parser.expect(self.token)

    def parse_optional(self, parser: AttributeParser, values: Values) -> bool:
        return parser.consume_if(self.token)

    def format(self, printer: AttributePrinter, values: Values) -> str:
        return self.text


class _Variable(_Element):
    def __init__(self, parameter: Parameter[Any], is_qualified: bool, record: str) -> None:
        self.parameter = parameter
        self.kind = parameter.kind.qualified if is_qualified else parameter.kind
        self.record = record

    def parse_required(self, parser: AttributeParser, values: Values) -> None:
        parameter = self.parameter
        try:
            values[parameter.name] = self.kind.parse(parser)
        except DiagnosticError as error:
            if self.record:
                subject = f"{self.record} parameter '{parameter.key}'"
                error.chain(
                    parser.create_error(f"failed to parse {subject} which is to be a `{parameter.label}`")
                )
            raise

    def parse(self, parser: AttributeParser, values: Values) -> None:
        if not self.parameter.is_optional or self.kind.is_next(parser):
            self.parse_required(parser, values)

    def parse_optional(self, parser: AttributeParser, values: Values) -> bool:
        is_next = self.kind.is_next(parser)
        if is_next:
            self.parse_required(parser, values)
        return is_next

    def is_present(self, values: Values) -> bool:
        return bool(values[self.parameter.name] != self.parameter.default)

    def format(self, printer: AttributePrinter, values: Values) -> str:
        if not self.is_present(values):
            return ""
        return self.prefix + self.kind.format(printer, values[self.parameter.name])


class _ParameterList(_Element):
    """`params`: the values in order, separated by commas. Trailing optional ones may be omitted."""

    def __init__(self, variables: list[_Variable]) -> None:
        self.variables = variables

    def parse(self, parser: AttributeParser, values: Values) -> None:
        needs_comma = False
        for index, variable in enumerate(self.variables):
            if needs_comma:
                if parser.token != "," and all(rest.parameter.is_optional for rest in self.variables[index:]):
                    return
                parser.expect(",")
            variable.parse(parser, values)
            needs_comma = variable.parameter.name in values

    def parse_optional(self, parser: AttributeParser, values: Values) -> bool:
        value_count = len(values)
        self.parse(parser, values)
        return len(values) > value_count

    def is_present(self, values: Values) -> bool:
        return any(variable.is_present(values) for variable in self.variables)

    def format_entry(self, variable: _Variable, printer: AttributePrinter, values: Values) -> str:
        return variable.format(printer, values)

    def format(self, printer: AttributePrinter, values: Values) -> str:
        present = [variable for variable in self.variables if variable.is_present(values)]
        entries = [self.format_entry(variable, printer, values) for variable in present]
        return self.prefix + ", ".join(entries) if entries else ""


class _Struct(_ParameterList):
    """`struct(...)`: `key = value` entries in any order."""

    def __init__(self, variables: list[_Variable]) -> None:
        super().__init__(variables)
        self.by_key = {variable.parameter.key: variable for variable in variables}
        self.required = [variable.parameter for variable in variables if not variable.parameter.is_optional]

    def _parse_entry(self, parser: AttributeParser, values: Values) -> None:
        if not is_bare_identifier(parser.token):
            error = parser.create_error("expected valid keyword")
            raise error.chain(parser.create_error("expected a parameter name in struct"))
        key = parser.advance()
        parser.expect("=")
        variable = self.by_key.get(key)
        if variable is None or variable.parameter.name in values:
            raise parser.create_error(f"duplicate or unknown struct parameter name: {key}")
        variable.parse_required(parser, values)

    def parse(self, parser: AttributeParser, values: Values) -> None:
        if len(self.required) == len(self.variables):
            for index in range(len(self.variables)):
                if index:
                    parser.expect(",")
                self._parse_entry(parser, values)
        elif self.required or is_bare_identifier(parser.token):
            parser.parse_comma_separated_list(lambda: self._parse_entry(parser, values))
            for parameter in self.required:
                if parameter.name not in values:
                    raise parser.create_error(f"struct is missing required parameter: {parameter.key}")

    def format_entry(self, variable: _Variable, printer: AttributePrinter, values: Values) -> str:
        return f"{variable.parameter.key} = {variable.format(printer, values)}"


class _DirectiveCall(_Element):
    def __init__(self, directive: ParameterDirective, arguments: list[tuple[_Variable, bool]]) -> None:
        self.directive = directive
        self.arguments = [variable.parameter for variable, _ in arguments]
        self.references = [variable.parameter for variable, is_reference in arguments if is_reference]
        self.outputs = [variable for variable, is_reference in arguments if not is_reference]

    def parse(self, parser: AttributeParser, values: Values) -> None:
        self.parse_optional(parser, values)

    def parse_optional(self, parser: AttributeParser, values: Values) -> bool:
        references = [values.get(parameter.name, parameter.default) for parameter in self.references]
        parsed = self.directive.parse(parser, *references)
        if parsed is None:
            return False
        for output, value in zip(self.outputs, [parsed] if len(self.outputs) == 1 else parsed, strict=True):
            values[output.parameter.name] = value
        return True

    def is_present(self, values: Values) -> bool:
        return any(output.is_present(values) for output in self.outputs)

    def format(self, printer: AttributePrinter, values: Values) -> str:
        arguments = [values[parameter.name] for parameter in self.arguments]
        return self.prefix + self.directive.format(printer, *arguments)


class _OptionalGroup(_Element):
    """`(then)?` or `(then):(otherwise)?`. `is_inverted` means that the anchor is in `otherwise`."""

    def __init__(
        self, then: list[_Element], otherwise: list[_Element], anchor: _Element, is_inverted: bool
    ) -> None:
        self.then = then
        self.otherwise = otherwise
        self.anchor = anchor
        self.is_inverted = is_inverted
        self.first, *self.rest = [item for item in then if not isinstance(item, _Literal) or item.token]

    def parse(self, parser: AttributeParser, values: Values) -> None:
        for element in self.rest if self.first.parse_optional(parser, values) else self.otherwise:
            if element is self.anchor and isinstance(element, _Variable):
                element.parse_required(parser, values)
            else:
                element.parse(parser, values)

    def format(self, printer: AttributePrinter, values: Values) -> str:
        branch = self.then if self.anchor.is_present(values) != self.is_inverted else self.otherwise
        return "".join([element.format(printer, values) for element in branch])


class ParameterFormat:
    """Parses and prints the `parameters` of the type or attribute `name`. A bad `text` raises TypeError."""

    def __init__(
        self,
        name: str,
        text: str,
        parameters: Mapping[str, Parameter[Any]],
        directives: Sequence[ParameterDirective],
        record: str,
    ) -> None:
        self._name = name
        self._parameters = parameters
        self._directives = {directive.name: directive for directive in directives}
        self._record = record
        self._spacing = Spacing()
        self._unused = dict(parameters)
        self._elements = [self._compile_element(node) for node in get_format_tree(text)[1:]] if text else []
        for parameter in self._unused.values():
            if not parameter.is_optional:
                raise self._create_error(f"omits the required parameter '${parameter.name}'")

    def parse(self, parser: AttributeParser) -> Values:
        """Return the values of the parameters that the input gives."""
        values: Values = {}
        for element in self._elements:
            element.parse(parser, values)
        return values

    def format(self, printer: AttributePrinter, values: Values) -> str:
        return "".join([element.format(printer, values) for element in self._elements])

    def _create_error(self, message: str) -> TypeError:
        return TypeError(f"the format of '{self._name}' {message}")

    def _compile_variables(self, node: Any, is_qualified: bool = False) -> list[_Variable]:
        rule = node[0]
        if rule in ("qualified", "reference"):
            return self._compile_variables(node[1], rule == "qualified")
        if rule not in ("variable", "params"):
            raise self._create_error(f"uses a '{rule}' element, which only an op's format may use")
        variables = []
        for name in self._parameters if rule == "params" else node[1:]:
            if name not in self._parameters:
                raise self._create_error(f"mentions '${name}', which is not a parameter")
            self._unused.pop(name, None)
            variables.append(_Variable(self._parameters[name], is_qualified, self._record))
        return variables

    def _compile_element(self, node: Any) -> _Element:
        rule = node[0]
        element: _Element
        if rule == "literal":
            return _Literal(node[1].strip(), self._spacing.format_literal(node[1]))
        if rule == "group":
            return self._compile_group(node)
        if rule == "struct":
            element = _Struct([variable for child in node[1:] for variable in self._compile_variables(child)])
        elif rule == "custom":
            if node[1] not in self._directives:
                raise self._create_error(f"uses custom<{node[1]}>, which is not among its directives")
            arguments = [(self._compile_variables(child)[0], child[0] == "reference") for child in node[2:]]
            element = _DirectiveCall(self._directives[node[1]], arguments)
        else:
            variables = self._compile_variables(node)
            element = variables[0] if len(variables) == 1 else _ParameterList(variables)
        element.prefix = self._spacing.get_value_prefix()
        return element

    def _compile_group(self, node: Any) -> _Element:
        branches: list[list[_Element]] = [[], []]
        anchor, is_inverted = None, False
        spacing = self._spacing
        for index, sequence in enumerate(node[1:]):
            self._spacing = spacing.copy()
            for child in sequence[1:]:
                branches[index].append(self._compile_element(child[1] if child[0] == "anchor" else child))
                if child[0] == "anchor":
                    anchor, is_inverted = branches[index][-1], index == 1
        if anchor is None:
            raise self._create_error("has an optional group without an anchor")
        return _OptionalGroup(branches[0], branches[1], anchor, is_inverted)
