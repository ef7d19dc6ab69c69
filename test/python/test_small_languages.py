"""Seeded property tests of the pipeline parser and the matcher of expected diagnostics."""

import random

import pytest

from pyopt.driver.main import run_command
from pyopt.passes.options import PipelineError
from pyopt.passes.pipeline_parser import parse_entries, parse_pipeline

STEPS = [
    "cse",
    "canonicalize{top-down=false disable-patterns=a,b}",
    "canonicalize{enable-patterns={x, 'y z'}}",
    "canonicalize{enable-patterns={'', 'x,y'}}",
    "affine-loop-unroll{unroll-factor=-1 cleanup-unroll}",
]


def generate_entries(rng, depth):
    made = [
        f"{rng.choice(['any', 'func.func'])}({generate_entries(rng, depth - 1)})"
        if depth and rng.random() < 0.4
        else rng.choice(STEPS)
        for _ in range(rng.randrange(4))
    ]
    return rng.choice([",", " ,\n "]).join(made)


def test_pipeline_round_trip():
    rng = random.Random(1)
    for _ in range(60):
        printed = parse_entries("builtin.module", generate_entries(rng, 3)).to_text()
        assert parse_pipeline(printed).to_text() == printed


def test_mutated_pipeline_is_parsed_or_rejected():
    rng = random.Random(2)
    refused = 0
    for _ in range(150):
        text = generate_entries(rng, 2)
        cut = rng.randrange(len(text) + 1)
        try:
            parse_entries("any", text[:cut] + rng.choice("(){},='\" \né") + text[cut + rng.randrange(2) :])
        except PipelineError:
            refused += 1
    assert 50 < refused < 150


@pytest.mark.parametrize("seed", range(3))
def test_arbitrary_expectation_does_not_crash(tmp_path, capfd, seed):
    rng = random.Random(seed)
    heads = ["expected-error", "expected-note-re", "expected-error-re"]
    targets = ["", "@+1", "@-999", "@above", "@below", "@unknown", "@+" + "9" * 5000]
    fragments = [
        "{{",
        "}}",
        "(",
        ")",
        "[",
        "]",
        "*",
        "\\",
        "{9999999999}",
        "(?i)",
        "[[:alpha:]]",
        "é",
        "\t",
        "x",
    ]
    lines = [
        f"// {rng.choice(heads)} {rng.choice(targets)} {{{{{''.join(rng.choices(fragments, k=5))}}}}}\n"
        for _ in range(300)
    ]
    (tmp_path / "in.mlir").write_text("".join(lines) + "oops", "utf-8")
    assert run_command([str(tmp_path / "in.mlir"), "-verify-diagnostics"]) == 1
    assert "internal error" not in capfd.readouterr().err
