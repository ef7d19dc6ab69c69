"""Properties of the parser, the printer and the passes, on the cases in test/ and on seeded changes to them.

The targets of tools/fuzz raise if a property does not hold.
"""

import random

import pytest
import targets
from mutation import mutate_text

from pyopt.ir.diagnostics import DiagnosticError
from pyopt.support.source import Source, decode_text, encode_text


def is_valid(text):
    try:
        targets.parse_and_verify(Source("case", text))
    except DiagnosticError:
        return False
    return True


@pytest.fixture(scope="module")
def cases():
    """Both the custom and the generic form of each valid case."""
    return [case for case in targets.generate_parser_seeds() if is_valid(case)]


def mutate_cases(cases, seed, count):
    rng = random.Random(seed)
    seeds = [encode_text(case) for case in cases]
    return [decode_text(mutate_text(rng, rng.choice(seeds), seeds)) for _ in range(count)]


def check_property(target, texts):
    assert sum(map(is_valid, texts)) > 100
    for text in texts:
        try:
            target(text)
        except Exception as error:
            error.add_note(f"The input was:\n{text}")
            raise


def test_print_parse_round_trip(cases):
    check_property(targets.check_parser, cases)


def test_mutated_text_is_rejected_or_reparses(cases):
    check_property(targets.check_parser, mutate_cases(cases, seed=1, count=2000))


def test_every_pass_gives_ir_that_verifies(cases, monkeypatch):
    monkeypatch.setenv("PYOPT_CHECK_REWRITES", "1")
    check_property(
        targets.check_passes, random.Random(2).sample(cases, 500) + mutate_cases(cases, seed=3, count=1000)
    )
