"""Declarative types and attributes, defined as a plugin defines them."""

import pytest

from pyopt import api
from pyopt.api import OptionalParameter, Parameter, parameters
from pyopt.syntax.attribute_parser import AttributeParser

COLOR = api.Enum("decl.color", {"none": 0, "red": 1, "blue": 2}, separator="|")
TYPE_LIST = parameters.create_list_kind(parameters.TYPE)


def parse_size(parser: AttributeParser, unit):
    return parser.parse_integer() * unit


SIZE = api.ParameterDirective("Size", parse_size, lambda printer, size, unit: str(size // unit))


class FileAttr(api.ParametrizedAttr, name="decl.file", syntax="`<` $name `in` $directory `>`", alias="file"):
    name = Parameter(parameters.STRING)
    directory = Parameter(parameters.STRING)


class ScopeAttr(api.ParametrizedAttr, name="decl.scope", syntax="`<` struct(params) `>`", record="ScopeAttr"):
    line = Parameter(parameters.UINT32)
    file = OptionalParameter(parameters.create_attribute_kind(FileAttr))
    color = Parameter(parameters.create_enum_kind(COLOR), default=COLOR.from_keyword("none"))
    is_local = Parameter(parameters.BOOLEAN, default=False, key="isLocal")


class RangeAttr(api.ParametrizedAttr, name="decl.range", syntax="`<` params `>`"):
    start = Parameter(parameters.INT64)
    scale = OptionalParameter(parameters.FLOAT64)

    def verify(self):
        if self.start < 0:
            raise ValueError("expected a non-negative start")


class BufferType(
    api.ParametrizedType,
    name="decl.buffer",
    syntax="`<` $unit `,` custom<Size>($size, ref($unit)) (`of` $elements^):(`opaque`)? `>`",
    directives=[SIZE],
):
    unit = Parameter(parameters.INT64)
    size = Parameter(parameters.INT64)
    elements = Parameter(TYPE_LIST, default=())


class NodeType(api.IdentifiedType, name="decl.node", syntax="`(` $fields `)`"):
    fields = Parameter(TYPE_LIST, default=())


api.Dialect("decl", definitions=[FileAttr, ScopeAttr, RangeAttr, BufferType, NodeType])


@pytest.mark.parametrize(
    "text",
    [
        '#decl.scope<line = 1, file = <"a" in "b">, color = red|blue, isLocal = true>',
        "#decl.scope<line = 0>",
        "#decl.range<1>",
        "#decl.range<1, -0.000000e+00>",
        "!decl.buffer<4, 2 of i32, f32>",
        "!decl.buffer<4, 2 opaque>",
        '!decl.node<"empty", ()>',
        '!decl.node<"a", (!decl.node<"b", (!decl.node<"a">, tuple<!decl.node<"b">>)>)>',
        '[!decl.node<"a", (tuple<!decl.node<"a">>)>, tuple<!decl.node<"a", (tuple<!decl.node<"a">>)>>]',
    ],
)
def test_round_trip(text):
    assert str(api.parse_attribute(text)) == text


def test_struct_is_unordered_and_omits_defaults():
    assert api.parse_attribute("#decl.scope<isLocal = false, line = 3>") is ScopeAttr.get(3)
    assert str(ScopeAttr.get(line=3, is_local=False)) == "#decl.scope<line = 3>"


def test_nested_attribute_uses_its_alias():
    module = api.parse('module attributes {a.b = #decl.scope<line = 1, file = <"a" in "b">>} {}')
    text = api.to_text(module)
    assert text.startswith('#file = #decl.file<"a" in "b">\n')
    assert "#decl.scope<line = 1, file = #file>" in text
    assert api.to_text(api.parse(text)) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#decl.scope<isLocal = true>", "struct is missing required parameter: line"),
        ("#decl.scope<line = 1, line = 2>", "duplicate or unknown struct parameter name: line"),
        ("#decl.scope<line = x>", "failed to parse ScopeAttr parameter 'line' which is to be a `unsigned`"),
        ("#decl.scope<line = 4294967296>", "integer value too large"),
        ("!decl.buffer<4, 2 of>", "expected non-function type"),
        ("#decl.range<-1>", ":1:12: error: expected a non-negative start"),
        ('!decl.node<"a">', "only allowed in a recursive struct"),
        ('!decl.node<"a", (!decl.node<"a", ()>)>', "already used for an enclosing struct"),
        ('[!decl.node<"a", (i1)>, !decl.node<"a", (i2)>]', "already used with a different body"),
    ],
)
def test_diagnostics(text, message):
    with pytest.raises(api.DiagnosticError, match=message):
        api.parse_attribute(text)


def test_identifiers_are_scoped_to_a_file():
    assert api.parse_type('!decl.node<"a", (i1)>') is not api.parse_type('!decl.node<"a", (i2)>')


def test_sub_elements():
    old_type, new_type = api.parse_type("i32"), api.parse_type("i64")
    replacer = api.SubElementReplacer({old_type: new_type}.get)
    assert replacer.replace(BufferType.get(4, 8, [old_type])) is BufferType.get(4, 8, [new_type])
    node = api.parse_type('!decl.node<"a", (i32, !decl.node<"a">)>')
    assert api.walk_sub_elements(node) == [node, old_type]
    assert replacer.replace(node) is node


def test_definition_errors():
    class Incomplete(api.ParametrizedAttr, name="decl.incomplete", syntax="`<` `>`"):
        size = Parameter(parameters.INT64)

    with pytest.raises(TypeError, match="omits the required parameter"):
        str(Incomplete.get(1))
    with pytest.raises(TypeError, match="missing the required parameter 'size'"):
        Incomplete.get()
    with pytest.raises(TypeError, match="takes the parameters"):
        Incomplete.get(1, size=2)
