"""Fuzz targets. Each takes text and may reject it with a diagnostic; any exception is a bug."""

import re
from functools import cache
from pathlib import Path
from random import Random

from pyopt.bytecode.encoding import LATEST_VERSION
from pyopt.bytecode.reader import read_bytecode
from pyopt.bytecode.writer import write_bytecode
from pyopt.compat import parse_legacy_op
from pyopt.driver.console import Console
from pyopt.driver.render import Renderer, create_op_note
from pyopt.driver.verify_diagnostics import DiagnosticVerifier
from pyopt.ir.base import PrintOptions
from pyopt.ir.diagnostics import Diagnostic, DiagnosticEngine, DiagnosticError
from pyopt.ir.locations import UNKNOWN, FileLoc
from pyopt.ir.registry import DIALECT_NAMES, import_dialect_module, load_whole_dialect
from pyopt.ir.verifier import verify
from pyopt.passes.manager import PassManager
from pyopt.passes.options import PipelineError
from pyopt.passes.pipeline import create_flat_pipeline
from pyopt.passes.pipeline_parser import parse_entries, parse_pipeline
from pyopt.passes.registry import find_pass, get_pass_names
from pyopt.support.source import Source, decode_text, encode_text
from pyopt.syntax.file_parser import parse_source
from pyopt.syntax.file_printer import print_ir

TESTS = Path(__file__).resolve().parents[2] / "test"
MAX_SEED_LENGTH = 1200
# Each pipeline, and a word without which an input gives it nothing to do.
PIPELINES = {
    "canonicalize{test-convergence}": "",
    "canonicalize{region-simplify=aggressive top-down=false}": "^",
    "cse": "",
    "affine-loop-unroll": "affine.for",
    "affine-loop-unroll{unroll-factor=3 cleanup-unroll}": "affine.for",
    "affine-loop-unroll{unroll-full unroll-full-threshold=4}": "affine.for",
    "gpu-launch-sink-index-computations,gpu-kernel-outlining": "gpu.launch",
    "linalg-generalize-named-ops,linalg-specialize-generic-ops": "linalg.",
    "linalg-morph-ops{named-to-category}": "linalg.",
    "linalg-winograd-conv2d,linalg-decompose-winograd": "linalg.",
    "test-linalg-transform-patterns{test-winograd-conv2d}": "linalg.conv",
    "sparse-reinterpret-map": "sparse_tensor",
    "sparse-schedule": "sparse_tensor",
    "transform-interpreter": "transform.",
}
SAMPLED_PASS_COUNT = 3
# As in mlir-opt, these may convert an op whose parent rejects the result, which -verify-each reports.
PARTIAL_CONVERSION = re.compile(r"^convert-|-to-llvm$")

# atheris instruments only what is imported along with this module.
for name in DIALECT_NAMES:
    load_whole_dialect(name)
    import_dialect_module(name, "bytecode")
for name in get_pass_names():
    find_pass(name)


class PropertyViolation(Exception):
    """A property does not hold. `kind` tells one cause from another."""

    def __init__(self, kind, detail):
        super().__init__(f"{kind}\n{detail}")
        self.kind = re.findall(r"\b[a-z_]+\.[a-z_.]+|\b[a-z]{5,}", kind)[:3]


def create_buffered_renderer(source):
    console = Console(2, "never")
    console.buffer = []
    return Renderer(console, source)


def parse_and_verify(source):
    root = parse_source(
        source,
        DiagnosticEngine(lambda warning: None),
        allow_unregistered=True,
        unknown_op_hook=parse_legacy_op,
    )
    verify(root)
    return root


def check_parser(text):
    """Parse and verify `text`, then render its errors or check that it round-trips in both forms."""
    source = Source("input", text)
    try:
        root = parse_and_verify(source)
    except DiagnosticError as error:
        for diagnostic in error.diagnostics:
            create_buffered_renderer(source).render(diagnostic, create_op_note(diagnostic) + diagnostic.notes)
        return
    check_round_trip(root)


def check_round_trip(root):
    for options in (PrintOptions(), PrintOptions(generic=True, debug_info=True)):
        printed = print_ir(root, options)
        if (
            "@<<INVALID EMPTY SYMBOL>>" in printed
        ):  # mlir-opt's way to print one, which is not meant to be read
            continue
        try:
            reprinted = print_ir(parse_and_verify(Source("printed", printed)), options)
        except DiagnosticError as error:
            raise PropertyViolation(error.diagnostics[0].message, printed) from None
        if reprinted != printed:
            changed = [line for line in printed.split("\n") if line not in reprinted.split("\n")]
            raise PropertyViolation("".join(changed[:1]), printed + reprinted)


def check_bytecode_reader(text):
    """Read the bytes that `text` was decoded from. Check that valid IR prints, and survives rewriting."""
    source = Source("input", "", bytecode=encode_text(text))
    try:
        root = read_bytecode(source, allow_unregistered=True)
    except DiagnosticError as error:
        if len(error.diagnostics) != 1 or not error.diagnostics[0].message.startswith("at byte offset"):
            raise PropertyViolation("no offset", str(error)) from None
        return
    try:
        verify(root)
        rewritten = b"".join(write_bytecode(root))
    except DiagnosticError as error:
        for diagnostic in error.diagnostics:
            create_buffered_renderer(source).render(diagnostic, create_op_note(diagnostic) + diagnostic.notes)
        return
    options = PrintOptions(debug_info=True)
    printed = print_ir(root, options)
    reprinted = print_ir(read_bytecode(Source("output", "", bytecode=rewritten), True), options)
    if reprinted != printed:
        raise PropertyViolation("bytecode", printed + reprinted)


@cache
def parse_cached_pipeline(pipeline_text):
    if pipeline_text in get_pass_names():
        return create_flat_pipeline("builtin.module", [(pipeline_text, "")])
    return parse_entries("builtin.module", pipeline_text)


def check_passes(text):
    """Check that passes keep the IR in `text` valid.

    It runs those of `PIPELINES` that apply, which must succeed within their limits, and a sample of the
    others, which may fail.
    """
    source = Source("input", text)
    sampled = Random(encode_text(text)).sample(get_pass_names(), SAMPLED_PASS_COUNT)
    for pipeline_text in [*(pipeline for pipeline, word in PIPELINES.items() if word in text), *sampled]:
        try:
            root = parse_and_verify(source)
        except DiagnosticError:
            return
        reported = []
        if PassManager(DiagnosticEngine(reported.append, explain=True), False).run(
            parse_cached_pipeline(pipeline_text), root
        ):
            try:
                verify(root)
            except DiagnosticError as error:
                if PARTIAL_CONVERSION.search(pipeline_text):
                    continue
                raise PropertyViolation(error.diagnostics[0].message, pipeline_text) from None
            print_ir(root)
        elif (
            pipeline_text not in ("transform-interpreter", *sampled)
            and "limit of" not in reported[-1].message
        ):
            raise PropertyViolation(reported[-1].message, pipeline_text)


def check_pipeline_parser(text):
    try:
        printed = parse_pipeline(text).to_text()
    except PipelineError:
        return
    if parse_pipeline(printed).to_text() != printed:
        raise PropertyViolation("pipeline", printed)


def check_expectations(text):
    """Parse the expectations in `text`, and report each of its lines as an error on that line."""
    source = Source("input", text)
    expected = DiagnosticVerifier(source, create_buffered_renderer(source), only_expected=False)
    for number, line in enumerate(text.split("\n"), 1):
        expected.check(Diagnostic("error", FileLoc.get("input", number, 1), line))
    expected.check(Diagnostic("note", UNKNOWN, text))
    expected.finish()


def collect_small_cases():
    """Yield the chunks and top-level functions of the lit tests."""
    for path in sorted(TESTS.rglob("*.mlir")):
        text = re.sub(r"(?m)^ *// *(RUN|CHECK|GENERIC).*\n", "", path.read_text("utf-8", "surrogateescape"))
        for chunk in text.split("// -----"):
            fragments = [chunk] if len(chunk) <= MAX_SEED_LENGTH else re.split(r"(?m)^(?=func\.func)", chunk)
            yield from (fragment for fragment in fragments if len(fragment) <= MAX_SEED_LENGTH)


def generate_parser_seeds():
    """Yield each test case and its generic form, in which a mutation can reach any verifier check."""
    for case in collect_small_cases():
        yield re.sub(r"(?m)^ *//.*\n", "", case)
        try:
            generic = print_ir(parse_and_verify(Source("seed", case)), PrintOptions(generic=True))
        except DiagnosticError:
            continue
        if len(generic) <= MAX_SEED_LENGTH:
            yield generic


def generate_bytecode_seeds():
    """Yield the bytecode of each valid test case, in each format version in turn."""
    for index, case in enumerate(collect_small_cases()):
        try:
            root = parse_and_verify(Source("seed", case))
            yield decode_text(b"".join(write_bytecode(root, index % (LATEST_VERSION + 1))))
        except DiagnosticError:
            continue


def generate_pipeline_seeds():
    for name in get_pass_names():
        yield f"builtin.module({create_flat_pipeline('any', [(name, '')]).to_text()}, func.func(cse))"
    yield "any(canonicalize{enable-patterns={a, 'b c'} disable-patterns=\"d\",e})"


def generate_expectation_seeds():
    yield "// expected-note-re @unknown {{a {{[[:alpha:]]+(b|c)*}} d}}\n// expected-remark @below {{e}}\nf"
    yield from [case for case in collect_small_cases() if "expected-" in case][::20]


TARGETS = {
    "reader": (check_parser, generate_parser_seeds),
    "bytecode": (check_bytecode_reader, generate_bytecode_seeds),
    "passes": (check_passes, generate_parser_seeds),
    "pipeline": (check_pipeline_parser, generate_pipeline_seeds),
    "expectations": (check_expectations, generate_expectation_seeds),
}
