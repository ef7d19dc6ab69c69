"""Seeded property tests of the core data structures, each against a naive model."""

from random import Random

import pytest

from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.base import PrintOptions
from pyopt.ir.diagnostics import DiagnosticEngine, DiagnosticError
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.dominance import DominanceInfo
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.mapping import clone_op
from pyopt.ir.operation import Block, Region
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import I32
from pyopt.support.source import Source
from pyopt.syntax import lexer
from pyopt.syntax.file_parser import parse_source, parse_type
from pyopt.syntax.file_printer import print_ir

ANY = get_op_def("test.any")
SEEDS = pytest.mark.parametrize("seed", range(10))


def parse_test_module(text):
    return parse_source(Source("input", text), DiagnosticEngine(print))


@SEEDS
def test_use_lists_and_order_follow_every_edit(seed):
    rng = Random(seed)
    block = Block([I32] * 4)
    model = []
    for _ in range(400):
        action = rng.random()
        if action < 0.55 or not model:
            op = ANY.create(UNKNOWN, rng.choices(block.args, k=rng.randint(1, 3)))
            index = rng.choice([min(1, len(model)), rng.randint(0, len(model))])  # one gap fills up
            block.insert(op, model[index] if index < len(model) else None)
            model.insert(index, op)
        elif action < 0.7:
            model.pop(rng.randrange(len(model))).erase()
        elif action < 0.9:
            rng.choice(model).set_operand(0, rng.choice(block.args))
        else:
            rng.choice(block.args).replace_all_uses_with(rng.choice(block.args))
    assert block.list_ops() == model
    assert all(a.is_before(b) and not b.is_before(a) for a, b in zip(model, model[1:]))  # noqa: RUF007
    for value in block.args:
        expected = {(op, i) for op in model for i, operand in enumerate(op.operands) if operand is value}
        assert {(use.owner, use.index) for use in value.list_uses()} == expected
        assert len(value.list_uses()) == len(expected)


def find_reachable_blocks(entry, without):
    seen, pending = set(), [entry]
    while pending:
        block = pending.pop()
        if block is not without and block not in seen:
            seen.add(block)
            pending += block.successors
    return seen


@SEEDS
def test_a_block_dominates_those_that_cannot_be_reached_without_it(seed):
    rng = Random(seed)
    blocks = [Block() for _ in range(25)]
    Region(*blocks)
    for block in blocks:
        block.append(ANY.create(UNKNOWN, successors=rng.choices(blocks[1:], k=rng.randint(1, 2))))
    dominance = DominanceInfo()
    for first in blocks:
        others = find_reachable_blocks(blocks[0], first)
        assert [dominance.dominates(first, block) for block in blocks] == [b not in others for b in blocks]


@SEEDS
def test_equal_dictionaries_are_uniqued(seed):
    rng = Random(seed)
    attrs, model = EMPTY, {}
    for _ in range(200):
        name, value = rng.choice("abcdefg"), rng.choice([None, IntegerAttr.get(1), IntegerAttr.get(2)])
        attrs = attrs.set(name, value)
        model = {key: kept for key, kept in {**model, name: value}.items() if kept is not None}
        assert attrs is DictionaryAttr.get(model)
        assert attrs.items() == sorted(model.items())


def generate_type(rng, depth):
    element = rng.choice(["i1", "ui7", "index", "bf16", "f8E5M2", "complex<f32>", "!test.t<(a) -> b>"])
    shape = "".join(rng.choice(["0x", "1x", "?x", "10x"]) for _ in range(rng.randint(0, 3)))
    if depth == 0:
        return rng.choice([element, f"tensor<{shape}{element}>", f"memref<{shape}{element}, 1>"])
    inner = ", ".join(generate_type(rng, depth - 1) for _ in range(rng.randint(0, 3)))
    encoded = f"tensor<{shape}{element}, [{inner}]>"
    return rng.choice([f"tuple<{inner}>", f"({inner}) -> ({element}, none)", encoded])


@SEEDS
def test_types_print_as_they_were_written_however_they_are_spaced(seed):
    rng = Random(seed)
    for _ in range(50):
        text = generate_type(rng, rng.randint(0, 3))
        assert str(parse_type(text)) == text
        assert parse_type(text.replace(", ", " ,\n// comment\n")) is parse_type(text)


def test_an_error_far_into_a_file_has_its_line_and_column():
    filler = '"test.op"() {text = "// not a comment"} : () -> () // a "comment\n' * 5000
    with pytest.raises(DiagnosticError, match=r"^input:5001:34: error: expected 'x' in dimension list$"):
        parse_test_module(filler + '"test.op"() : () -> tensor<4x4x44>\n' + filler)


def test_lexer_stops_at_unterminated_string():
    text = '"' + '\\"' * 1000
    stream = lexer.TokenStream(Source("input", text), text, 0, len(text), None)
    assert stream.lex_next_window("first") == ["first", '"']


def test_clone_remaps_forward_references():
    module = parse_test_module('"test.use"(%a) : (i1) -> ()\n%a = "test.def"() : () -> i1')
    copy = clone_op(module)
    use, definition = copy.regions[0].entry.list_ops()
    assert use.operands == definition.results
    assert print_ir(copy, PrintOptions()) == print_ir(module, PrintOptions())


@pytest.mark.parametrize(
    "tokens",
    [
        ["%a-b#12", ",", "%0", "#x", "^b.1", "@f", '@"g h"', "->", "-", "1.5e-3", "2.", "e", "..."],
        ["0x1F", "0", "x4xf32", "{-#", "#-}", "{", r'"a\"b\\"', "é", "%", "/"],
        ["memref<2xf32, affine_map<(i) -> (i)>>", "#a.b<[c]>", "dense", "<", "1", ">"],
    ],
)
def test_token_boundaries(tokens):
    text = " ".join(tokens).replace("0 x4", "0x4").replace("2. e", "2.e") + " // the end"
    stream = lexer.TokenStream(Source("input", text), text, 0, len(text), None)
    assert stream.lex_next_window("first") == ["first", *tokens, lexer.END]


@SEEDS
def test_a_region_lists_its_blocks_after_any_run_of_edits(seed):
    rng = Random(seed)
    model = [Block() for _ in range(200)]
    region, removed = Region(*model), []
    for _ in range(30):
        for _ in range(min(rng.choice([1, 3, 50]), len(model) - 1)):  # taken out one by one, or in a sweep
            removed.append(model.pop(rng.randrange(len(model))))
            region.remove(removed[-1])
        position, back = rng.randint(0, len(model)), [removed.pop(), *[Block() for _ in range(20)]]
        model[position:position] = back
        region.insert(position, back)
        assert region.blocks == model
        assert region.get_block_index(back[0]) == position
    assert {block.parent for block in model} == {region}
    assert {block.parent for block in removed} == {None}


@pytest.mark.parametrize("count", [0, 1, 3])
def test_the_list_of_results_is_the_chain_of_results(count):
    op = ANY.create(UNKNOWN, result_types=[I32] * count)
    assert [result.index for result in op.results] == list(range(count))
    assert [op.first_result, *[result.next for result in op.results]] == [*op.results, None]
