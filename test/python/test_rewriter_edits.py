"""The builders and structural edits of the `Rewriter`, and verification after edits that bypass it."""

import pytest

from pyopt import api
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.cf import ops as cf
from pyopt.dialects.func import ops as func
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.types import F32, I1, I32, I64
from pyopt.passes.definition import REGISTERED_PASSES

SOURCE = """
func.func @f(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  %product = arith.muli %sum, %sum : i32
  return %product : i32
}
"""


@pytest.fixture
def module():
    return api.parse(SOURCE)


@pytest.fixture
def add(module):
    return arith.ADDI.walk(module)[0]


@pytest.fixture
def rw(add):
    rewriter = api.Rewriter()
    rewriter.move_to(add)
    return rewriter


def test_build_infers_result_types_and_converts_attributes(module, add, rw):
    x = add.lhs
    assert rw.build(arith.ADDI, lhs=x, rhs=x).result.type is I32
    assert rw.build_value(arith.CMPI, predicate="slt", lhs=x, rhs=x).type is I1
    assert rw.build_value(arith.CONSTANT, value=7).type is I64
    assert rw.build(arith.MULSI_EXTENDED, lhs=x, rhs=x).op.result_types == [I32, I32]
    rw.build(func.CALL, [I32], callee="f", arguments=[x], no_inline=True)
    api.verify(module)
    assert "arith.cmpi slt" in str(module)
    assert "call @f(%arg0) {no_inline}" in str(module)


def test_build_rejects_missing_and_wrong_fields(add, rw):
    x = add.lhs
    for kind, fields, message in [
        (arith.ADDI, {"lhs": x}, "requires the field 'rhs'"),
        (arith.ADDI, {"lhs": x, "right": x}, "has no field 'right'"),
        (arith.ADDI, {"lhs": x, "rhs": 1}, "takes a Value, got int"),
        (arith.ADDI, {"lhs": x, "rhs": [x, x]}, "takes one Value, got 2"),
        (arith.CMPI, {"lhs": x, "rhs": x}, "requires the field 'predicate'"),
        (func.CALL, {"callee": 3}, "must be flat symbol reference attribute, got 3"),
        (arith.EXTSI, {arith.EXTSI.schema.operands[0].name: x}, "cannot infer the type"),
    ]:
        with pytest.raises(TypeError, match=message):
            rw.build(kind, **fields)
    assert len(x.list_uses()) == 2


def test_create_or_fold(add, rw):
    zero = rw.build_value(arith.CONSTANT, value=api.parse_attribute("0 : i32"))
    assert rw.create_or_fold(arith.ADDI, lhs=zero, rhs=add.lhs) is add.lhs
    assert not zero.is_used
    assert rw.create_or_fold(arith.MULI, lhs=add.lhs, rhs=add.lhs).kind is arith.MULI


def test_str_and_repr_print_ir(add, rw):
    assert str(add.op) == repr(add) == repr(add.result) == "%0 = arith.addi %arg0, %arg0 : i32"
    assert repr(add.lhs) == "<block argument> of type 'i32' at index: 0"
    assert str(add.op.parent).startswith("^bb0(%arg0: i32):\n  %0 = arith.addi")
    rw.set_type(add.result, F32)
    assert str(add.op).startswith('%0 = "arith.addi"(%arg0, %arg0)')


def test_erasing_a_used_value_raises(module, add, rw):
    with pytest.raises(ValueError, match=r"result #0 is used by 'arith\.muli'"):
        rw.erase(add)
    with pytest.raises(ValueError, match="block argument #0"):
        rw.erase_arguments(add.op.parent, [add.lhs])
    api.verify(module)


def test_listener_hears_of_replacements(add, rw):
    replacements = []

    class Recorder(api.Listener):
        def notify_replaced(self, op, values):
            replacements.append((op, values))

    rw.listener = Recorder()
    rw.replace(add, add.lhs)
    assert replacements == [(add.op, [add.lhs])]


def test_replace_uses_if(add, rw):
    [multiply, _] = add.result.users()
    rw.replace_uses_if(add.result, add.lhs, lambda use: use.index == 1)
    assert multiply.operands == [add.result, add.lhs]


def test_split_move_and_merge_blocks(module, add, rw):
    original, entry = str(module), add.op.parent
    tail = rw.split_block(add.op.next)
    middle = rw.create_block(entry.parent)
    rw.move_block(middle, tail)
    assert entry.parent.blocks == [entry, middle, tail]
    rw.merge_blocks(tail, middle)
    rw.merge_blocks(middle, entry)
    assert str(module) == original


def test_clone_region(module, add, rw):
    region = add.op.parent_region
    [copy] = rw.clone_region(region, region)
    rw.create_block(region.entry, [I32])
    rw.build(cf.BR, target=copy, values=region.entry.arg_values)
    api.verify(module)
    assert len(arith.ADDI.walk(module)) == 2


DIRECT_EDITS = {
    "result type": lambda op: setattr(op.result, "type", F32),
    "argument type": lambda op: setattr(op.operands[0], "type", F32),
    "operand": lambda op: op.operands.__setitem__(0, op.next.result),
    "attributes": lambda op: setattr(op.parent_op, "attrs", EMPTY),
    "block argument": lambda op: op.parent.add_argument(F32),
    "terminator": lambda op: op.parent.last.erase(),
    "empty block": lambda op: op.parent_region.append(api.Block()),
}


@pytest.mark.parametrize("edit", DIRECT_EDITS)
def test_verify_each_catches_direct_edits(module, add, edit):
    api.define_pass("test-direct-edit")(lambda root, options, rw: DIRECT_EDITS[edit](add.op))
    try:
        with pytest.raises(api.DiagnosticError):
            api.run_passes(module, "test-direct-edit")
    finally:
        del REGISTERED_PASSES["test-direct-edit"]
