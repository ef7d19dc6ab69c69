"""Errors of the verifier that no text can cause, but a plugin or an edit from Python can."""

import pytest

from pyopt import api
from pyopt.ir.constraints import ANY_TYPE
from pyopt.ir.fields import Operand, Output
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.operation import Block, Region


def test_a_branch_stays_in_its_region():
    function = "func.func @{}() {{ cf.br ^end ^end: return }}"
    module = api.parse(function.format("f") + function.format("g"))
    first, second = [op for op in module.walk() if op.name == "cf.br"]
    first.set_successors(second.successors)
    with pytest.raises(api.DiagnosticError, match="branching to block of a different region"):
        api.verify(module)


def test_a_graph_region_has_at_most_one_block():
    kind = api.OpDef("test.graph", api.View, traits=api.Trait.GRAPH_REGIONS | api.Trait.UNREGISTERED)
    graph = api.Operation(kind, UNKNOWN, [], [])
    graph.set_regions([Region(Block(), Block())])
    with pytest.raises(api.DiagnosticError, match="expects graph region #0 to have 0 or 1 blocks"):
        api.verify(graph)


def test_an_elementwise_op_on_a_vector_gives_no_scalar():
    class Unary(api.View):
        input = Operand(ANY_TYPE)
        result = Output(ANY_TYPE)

    kind = api.OpDef("test.elementwise", Unary, traits=api.Trait.ELEMENTWISE)
    arguments = Block([api.parse_type("vector<2xi8>")]).arg_values
    with pytest.raises(api.DiagnosticError, match="there must be at least one non-scalar result"):
        api.verify(api.Operation(kind, UNKNOWN, arguments, [api.parse_type("i8")]))


TWO_SUMS = """
func.func @f(%a: i32, %b: i64) {
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %a, %a : i32
  return
}"""


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda op, wide: op.set_operand(1, wide), "requires the same type"),
        (lambda op, wide: op.set_operands(op.operands[:1]), "expected 2 operands"),
        (lambda op, wide: setattr(op.result, "type", wide.type), "requires the same type"),
        (lambda op, wide: op.set_attr("overflowFlags", api.parse_attribute("1")), "failed to satisfy"),
    ],
)
def test_signature_change_invalidates_verifier_cache(edit, message):
    module = api.parse(TWO_SUMS)
    second = module.walk()[3]
    edit(second, second.parent.args[1])
    for _ in range(2):  # and a failure is not remembered as a pass
        with pytest.raises(api.DiagnosticError, match=message):
            api.verify(module)
