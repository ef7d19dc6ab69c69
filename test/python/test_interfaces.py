"""The interface registry, the built-in models, and symbol tables."""

import subprocess
import sys

import pytest

from pyopt import api
from pyopt.dialects.scf import ops as scf
from pyopt.interfaces.call import CALL_LIKE, CALLABLE
from pyopt.interfaces.control_flow import BRANCH, REGION_BRANCH, REGION_BRANCH_TERMINATOR
from pyopt.interfaces.edges import get_region_edges
from pyopt.interfaces.loop_like import LOOP_LIKE, LoopLike
from pyopt.ir.attributes import FALSE, TRUE, IntegerAttr
from pyopt.ir.mapping import clone_op
from pyopt.ir.symbol_table import SymbolTable, SymbolTableCollection
from pyopt.ir.types import I8

LOOPS = """
func.func @loops(%n: index, %init: f32, %flag: i1) {
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %0 = scf.for %i = %c1 to %c7 step %c1 iter_args(%x = %init) -> f32 { scf.yield %x : f32 }
  %1 = affine.for %i = 0 to 7 step 2 iter_args(%x = %init) -> f32 { affine.yield %x : f32 }
  scf.forall (%i, %j) in (2, 5) {}
  scf.parallel (%i, %j) = (%c1, %c7) to (%n, %c1) step (%c1, %c1) {}
  affine.parallel (%i) = (0) to (%n) {}
  scf.while : () -> () { scf.condition(%flag) } do { scf.yield }
  return
}"""


def find_op(root, name):
    return next(op for op in root.walk() if op.name == name)


def test_loop_models_report_trip_counts_and_carried_values():
    loops = LOOP_LIKE.walk(api.parse(LOOPS))
    assert [loop.get_constant_trip_count() for loop in loops] == [6, 4, 10, 0, None, None]
    assert [len(loop.get_induction_variables()) for loop in loops] == [1, 1, 2, 2, 1, 0]
    for loop in loops[:2]:
        assert loop.get_yielded_values() == loop.get_region_iter_args()
        assert len(loop.get_inits()) == len(loop.get_loop_results()) == 1


def test_region_edges_forward_one_operand_for_each_input():
    branches = REGION_BRANCH.walk(api.parse(LOOPS))
    assert [len(get_region_edges(branch)) for branch in branches] == [4, 3, 4, 4, 4]
    for branch in branches:
        assert branch.is_repetitive_region(branch.op.regions[0])
        assert all(len(edge.operands) == len(edge.inputs) for edge in get_region_edges(branch))


def test_constant_operands_select_the_successor():
    module = api.parse("""
    func.func @f(%flag: i1, %byte: i8) {
      scf.if %flag {}
      scf.while : () -> () { scf.condition(%flag) } do { scf.yield }
      cf.cond_br %flag, ^switch, ^exit
    ^switch:
      cf.switch %byte : i8, [default: ^exit, -1: ^switch]
    ^exit:
      return
    }""")
    conditional = REGION_BRANCH.match(find_op(module, "scf.if"))
    assert conditional.get_entry_successor_regions([TRUE]) == [conditional.op.regions[0]]
    assert conditional.get_entry_successor_regions([FALSE]) == [None]
    assert not conditional.is_repetitive_region(conditional.op.regions[0])
    condition = REGION_BRANCH_TERMINATOR.match(find_op(module, "scf.condition"))
    assert condition.get_successor_regions([FALSE]) == [None]
    assert len(condition.get_successor_regions([None])) == 2
    branch, switch = BRANCH.walk(module)
    assert branch.get_successor_for_operands([TRUE]) is branch.op.successors[0]
    assert branch.get_successor_for_operands([None]) is None
    assert switch.get_successor_for_operands([IntegerAttr.get(-1, I8)]) is switch.op.successors[1]
    assert switch.get_successor_for_operands([IntegerAttr.get(2, I8)]) is switch.op.successors[0]


def test_a_call_resolves_to_its_callable():
    module = api.parse("func.func private @g()\nfunc.func @f() {\n call @g() : () -> ()\n return\n}")
    (call,) = CALL_LIKE.walk(module)
    declaration, definition = CALLABLE.walk(module)
    assert call.resolve_callee(SymbolTableCollection()) is declaration.op
    assert declaration.get_callable_region() is None
    assert definition.get_callable_region() is definition.op.regions[0]


@pytest.mark.parametrize("interface", [LOOP_LIKE, REGION_BRANCH])
def test_a_duplicate_model_is_an_error(interface):
    with pytest.raises(ValueError, match=r"'scf\.for' already has a model"):
        interface.register(scf.FOR, LoopLike)


def test_a_query_loads_only_the_models_of_its_interface():
    program = f"""import sys, pyopt.api as api
from pyopt.interfaces.loop_like import LOOP_LIKE
LOOP_LIKE.walk(api.parse({LOOPS!r}))
print(*[name.split(".models.")[1] for name in sys.modules if ".models." in name])"""
    output = subprocess.run([sys.executable, "-c", program], check=True, capture_output=True, text=True)
    assert set(output.stdout.split()) == {"loop_like"}


def test_patterns_can_be_rooted_on_an_interface_or_a_trait():
    patterns, loop_names, constant_names = api.PatternSet(), set(), set()

    @patterns.on_interface(LOOP_LIKE)
    def record_loop(loop, rw):
        loop_names.add((loop.op.name, loop.get_constant_trip_count()))
        return False

    @patterns.on_trait(api.Trait.CONSTANT)
    def record_constant(constant, rw):
        constant_names.add(constant.op.name)
        return False

    module = api.parse("""
    func.func @f() {
      %0 = arith.constant 1 : i32
      affine.for %i = 0 to 3 { vector.print %0 : i32 }
      return
    }""")
    api.apply_patterns(module, patterns)
    assert (loop_names, constant_names) == ({("affine.for", 3)}, {"arith.constant"})


def test_renaming_a_symbol_updates_only_its_own_uses():
    module = api.parse(
        """
    module @inner attributes {test.self = @inner::@f} {
      func.func private @f()
      func.func private @g()
      "x.use"() {refs = [{callee = @f}, @g]} : () -> ()
      module { "x.shadowed"() {ref = @f} : () -> () }
    }
    "x.outer"() {nested = @inner::@f, other = @f} : () -> ()""",
        allow_unregistered=True,
    )
    table = SymbolTable(SymbolTable(module).lookup("inner"))
    assert {name: len(uses) for name, uses in table.get_uses().items()} == {"f": 3, "g": 1}
    assert table.rename(api.Rewriter(), table.lookup("f"), "g") == "g_0"
    text = api.to_text(module)
    for expected in ("[{callee = @g_0}, @g]", "ref = @f", "@inner::@g_0, other = @f", "self = @inner::@g_0"):
        assert expected in text
    assert table.insert(clone_op(table.lookup("g"))) == "g_1"
    assert table.lookup("f") is None
