"""The greedy driver as a library: other pattern sets, folding at once, and the checked mode."""

import random
from pathlib import Path

import pytest

from pyopt import api
from pyopt.dialects.arith import build, ops
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.types import I32
from pyopt.rewrite.checked import RewriteContractError, wrap_checked_fold
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.greedy import (
    ANY_OP,
    EXISTING_AND_NEW_OPS,
    EXISTING_OPS,
    GreedyConfig,
    apply_op_patterns,
    apply_patterns,
    walk_and_apply_patterns,
)
from pyopt.rewrite.patterns import CANONICAL, IN_PLACE, PatternSet
from pyopt.rewrite.rewriter import Rewriter

SUM = "func.func @f(%x: i32, %y: i32) -> i32 {\n  %0 = arith.addi %x, %y : i32\n  return %0 : i32\n}\n"


def create_single_pattern_set(rewrite, kind=ops.ADDI):
    patterns = PatternSet()
    patterns.on(kind)(rewrite)
    return patterns


def get_op_names(module):
    return [op.name for op in module.walk()[2:]]


def test_another_pattern_set_is_applied_along_with_folds():
    def subtract_itself(add, rw):
        rw.replace(add, build.binary(rw, ops.SUBI, add.lhs, add.lhs))
        return True

    module = api.parse(SUM)
    assert apply_patterns(
        Rewriter(), module, create_single_pattern_set(subtract_itself), GreedyConfig(checked=True)
    )
    assert get_op_names(module) == ["arith.constant", "func.return"]


def test_a_cycle_of_patterns_does_not_converge():
    def commute_operands(add, rw):
        rw.set_operands(add, [add.rhs, add.lhs])
        return True

    assert not apply_patterns(
        Rewriter(), api.parse(SUM), create_single_pattern_set(commute_operands), GreedyConfig(max_rewrites=5)
    )


def test_created_op_is_folded_immediately():
    module = api.parse(SUM)
    (add,) = ops.ADDI.walk(module)
    rw = Rewriter()
    rw.move_to(add)
    zero = build.constant(rw, 0, I32)
    assert fold_new_value(rw, build.binary(rw, ops.ADDI, zero, add.lhs)) is add.lhs
    assert fold_new_value(rw, build.binary(rw, ops.ORI, add.rhs, zero)) is add.rhs
    assert not zero.is_used
    assert fold_new_value(rw, build.binary(rw, ops.MULI, add.lhs, add.rhs)).op is add.op.previous
    assert get_op_names(module) == ["arith.constant", "arith.muli", "arith.addi", "func.return"]


def create_op_and_fail(add, rw):
    build.constant(rw, 1, I32)
    return False


def report_success_without_change(add, rw):
    return True


def mutate_without_rewriter(add, rw):
    add.op.set_operand(0, add.rhs)
    return True


def create_type_mismatch(add, rw):
    rw.set_operand(add, 0, build.index(rw, 1))
    return True


@pytest.mark.parametrize(
    ("pattern", "error_message"),
    [
        (create_op_and_fail, "declined, but changed the IR"),
        (report_success_without_change, "applied, but changed nothing"),
        (mutate_without_rewriter, "changed the IR without the rewriter"),
        (create_type_mismatch, "left invalid IR"),
    ],
)
def test_checked_mode_reports_invalid_pattern(pattern, error_message):
    with pytest.raises(RewriteContractError, match=f"{pattern.__name__} on 'arith.addi' {error_message}"):
        apply_patterns(
            Rewriter(), api.parse(SUM), create_single_pattern_set(pattern), GreedyConfig(checked=True)
        )


@pytest.mark.parametrize(
    ("fold", "error_message"),
    [
        (lambda add: add.op.set_operand(0, add.rhs), "declined, but changed the IR"),
        (lambda add: IN_PLACE, "applied, but changed nothing"),
        (lambda add: [add.lhs, add.rhs], "gave the wrong number of results"),
        (
            lambda add: add.op.parent.append(ops.CONSTANT.create(add.op.loc, (), [I32], EMPTY)),
            "created an op",
        ),
    ],
)
def test_checked_mode_reports_invalid_fold(fold, error_message):
    with pytest.raises(RewriteContractError, match=error_message):
        wrap_checked_fold(fold)(ops.ADDI.walk(api.parse(SUM))[0])


@pytest.mark.parametrize("seed", range(3))
def test_control_flow_patterns_are_valid_in_any_order(seed):
    tests = Path(__file__).parents[1] / "Dialect"
    paths = [*tests.glob("SCF/canonicalize*.mlir"), *tests.glob("ControlFlow/canonicalize*.mlir")]
    chunks = [chunk for path in sorted(paths) for chunk in path.read_text("utf-8").split("// -----")]
    assert len(chunks) > 40
    config = GreedyConfig(checked=True, shuffle=random.Random(seed).shuffle)
    for chunk in chunks:
        module = api.parse(chunk)
        assert apply_patterns(Rewriter(), module, CANONICAL, config)
        api.verify(module)


PAIR = SUM + SUM.replace("@f", "@g").replace("addi", "muli")


def test_unchanged_function_is_skipped_in_next_iteration():
    visits = []

    def rewrite_once(add, rw):
        rw.replace(add, build.binary(rw, ops.SUBI, add.lhs, add.rhs))
        return True

    patterns = create_single_pattern_set(rewrite_once)
    patterns.on(ops.MULI)(lambda product, rw: bool(visits.append(product)))
    assert apply_patterns(Rewriter(), api.parse(PAIR), patterns)
    assert len(visits) == 1


@pytest.mark.parametrize("top_down", [False, True])
def test_a_function_is_visited_again_if_a_pattern_in_another_changes_it(top_down):
    module = api.parse(PAIR)
    (product,) = ops.MULI.walk(module)

    def modify_other_function(add, rw):
        rw.replace(add, add.lhs)
        rw.move_to(product)
        rw.set_operand(product, 1, build.constant(rw, 1, I32))
        return True

    assert apply_patterns(
        Rewriter(), module, create_single_pattern_set(modify_other_function), GreedyConfig(top_down=top_down)
    )
    assert get_op_names(module) == ["func.return", "func.func", "func.return"]


def replace_add_by_multiply(add, rw):
    rw.replace(add, build.binary(rw, ops.MULI, add.lhs, add.rhs))
    return True


def replace_multiply_by_subtract(multiply, rw):
    rw.replace(multiply, build.binary(rw, ops.SUBI, multiply.lhs, multiply.rhs))
    return True


def create_chained_patterns():
    patterns = PatternSet()
    patterns.on(ops.ADDI)(replace_add_by_multiply)
    patterns.on(ops.MULI)(replace_multiply_by_subtract)
    return patterns


@pytest.mark.parametrize(
    ("strictness", "expected"),
    [(ANY_OP, "arith.subi"), (EXISTING_AND_NEW_OPS, "arith.subi"), (EXISTING_OPS, "arith.muli")],
)
def test_strictness_decides_whether_new_ops_are_rewritten(strictness, expected):
    module = api.parse(SUM)
    add = module.walk()[2]
    assert apply_op_patterns(Rewriter(), [add], create_chained_patterns(), strictness=strictness)
    assert module.walk()[2].name == expected


def test_the_walk_driver_rewrites_each_op_once():
    module = api.parse(SUM)
    walk_and_apply_patterns(Rewriter(), module, create_chained_patterns())
    assert module.walk()[2].name == "arith.muli"


@pytest.mark.parametrize(("fold", "expected"), [(True, "arith.constant"), (False, "arith.subi")])
def test_folding_can_be_disabled(fold, expected):
    module = api.parse(SUM.replace("addi %x, %y", "subi %x, %x"))
    apply_patterns(Rewriter(), module, PatternSet(), GreedyConfig(fold=fold))
    assert module.walk()[2].name == expected
