"""Parses a format string into nested tuples. Only the build, and formats that it did not precompile, need
this.
"""

from functools import cache
from typing import Any

from lark import Lark, Token, Tree

_GRAMMAR = r"""
sequence: _element*
_element: _atom | anchor | group | oilist
_atom: literal | variable | attr_dict | keyword_dict | types | signature | custom | _qualified | every
     | params | struct
anchor: _atom "^"
group: "(" sequence ")" (":" "(" sequence ")")? "?"
oilist: "oilist" "(" sequence ("|" sequence)* ")"
literal: LITERAL
variable: "$" NAME
every: EVERY
attr_dict: "attr-dict"
keyword_dict: "attr-dict-with-keyword"
types: "type" "(" (variable | every | reference) ")"
signature: "functional-type" "(" (variable | every) "," (variable | every) ")"
_qualified: qualified
qualified: "qualified" "(" (variable | types | params) ")"
params: "params"
struct: "struct" "(" (params | _struct_entry ("," _struct_entry)*) ")"
_struct_entry: variable | qualified
custom: "custom" "<" NAME ">" "(" (_parameter ("," _parameter)*)? ")"
_parameter: variable | types | reference | attr_dict
reference: "ref" "(" (variable | types) ")"

EVERY: "operands" | "results" | "regions" | "successors"
LITERAL: /`[^`]*`/
NAME: /[A-Za-z_]\w*/
%ignore /\s+/
"""


@cache
def _get_parser() -> Lark:
    return Lark(_GRAMMAR, start="sequence", parser="lalr")


def _convert_to_tuples(node: Tree[Token] | Token) -> Any:
    if isinstance(node, Token):
        return str(node)[1:-1] if node.type == "LITERAL" else str(node)
    return (str(node.data), *[_convert_to_tuples(child) for child in node.children])


def parse_format(text: str) -> Any:
    """Return `("sequence", ("literal", ","), ("variable", "lhs"), ...)`, where each tuple names a grammar
    rule.
    """
    return _convert_to_tuples(_get_parser().parse(text))
