"""Bytecode: round trips of the lit tests' inputs, exchange with mlir-opt, lazy weights and damaged files.

PYOPT_SEED and PYOPT_PROGRAM_COUNT select a longer run of the mutation test.
"""

import os
import random
import shutil
import subprocess
import tracemalloc
from functools import cache
from pathlib import Path

import pytest
import targets
from mutation import mutate_bytes

from pyopt import api
from pyopt.bytecode.encoding import LATEST_VERSION, PROPERTIES_VERSION
from pyopt.ir.attributes import UNIT, ArrayAttr
from pyopt.ir.sub_elements import walk_sub_elements
from pyopt.support.source import decode_text, encode_text

TESTS = Path(__file__).parents[1]
MLIR_OPT = shutil.which(os.environ.get("MLIR_OPT", "mlir-opt-22"))
SEED = int(os.environ.get("PYOPT_SEED", "0"))
MUTATION_COUNT = int(os.environ.get("PYOPT_PROGRAM_COUNT", "3000"))
CHUNK_MARKER = b"// -----"
needs_mlir_opt = pytest.mark.skipif(MLIR_OPT is None, reason="mlir-opt 22 is not installed")

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # some inputs use legacy syntax


def parse(data):
    return api.parse(data, allow_unregistered=True)


def format_exactly(module):
    return api.to_text(module, generic=True, debug_info=True)


@cache
def load_lit_modules():
    """Return every valid chunk of the lit tests, by its name."""
    modules = {}
    for path in sorted(TESTS.rglob("*.mlir")):
        for index, chunk in enumerate(path.read_bytes().split(CHUNK_MARKER)):
            try:
                modules[f"{path.relative_to(TESTS)}#{index}"] = parse(chunk)
            except api.DiagnosticError:
                continue
    return modules


def list_use_orders(module):
    ops = module.walk()
    op_indices = {op: index for index, op in enumerate(ops)}
    arguments = [arg for op in ops for region in op.regions for block in region.blocks for arg in block.args]
    values = [*arguments, *[result for op in ops for result in op.results]]
    return [[(op_indices[use.owner], use.index) for use in value.list_uses()] for value in values]


def test_every_lit_input_round_trips():
    modules = load_lit_modules()
    assert len(modules) > 500
    for name, module in modules.items():
        loaded = parse(api.to_bytecode(module))
        assert format_exactly(loaded) == format_exactly(module), name
        assert list_use_orders(loaded) == list_use_orders(module), name


@pytest.mark.parametrize("version", range(LATEST_VERSION))
def test_older_versions_round_trip(version):
    modules = [module for name, module in load_lit_modules().items() if name.startswith("Dialect/")]
    for module in modules[version::20]:
        if version >= PROPERTIES_VERSION or not any(op.attrs.has("") for op in module.walk()):
            assert format_exactly(parse(api.to_bytecode(module, version=version))) == format_exactly(module)


def run_mlir_opt(data, *flags):
    command = [MLIR_OPT, "-allow-unregistered-dialect", "-mlir-disable-threading", *flags]
    done = subprocess.run(command, input=data, capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr.decode(errors="replace")[:2000]
    return done.stdout


@cache
def create_all_ops_text():
    """Return one file with the syntax tests of all ops, and of the attributes that have binary encodings."""
    root = parse("")
    for name, module in load_lit_modules().items():
        if "ops" in Path(name).name or name.startswith(("Bytecode/attributes", "Dialect/LLVMIR/")):
            copy = parse(api.to_bytecode(module))
            copy.set_attr("sym_name", None)
            root.regions[0].entry.append(copy)
    assert len({op.kind for op in root.walk()}) > 800
    return encode_text(api.to_text(root, generic=True))


@needs_mlir_opt
@pytest.mark.parametrize("version", [0, 1, 2, 3, 4, 5, 6])
def test_exchange_with_mlir_opt(version):
    text = create_all_ops_text()
    if version < PROPERTIES_VERSION:  # these differ from the later versions in structure, not by op
        text = (TESTS / "Dialect/SCF/ops.mlir").read_bytes().split(CHUNK_MARKER)[0]
    bytecode = run_mlir_opt(text, "-emit-bytecode", f"-emit-bytecode-version={version}")
    flags = ["-mlir-print-op-generic", "-mlir-print-debuginfo"]
    expected = run_mlir_opt(bytecode, *flags)
    module = parse(bytecode)
    assert format_exactly(module) == format_exactly(parse(expected))
    assert run_mlir_opt(api.to_bytecode(module, version=version), *flags) == expected


# Weights


def create_weights_text(payloads):
    attrs = [
        f'test.w{index} = dense<"0x{payload.hex()}"> : tensor<{len(payload)}xi8>'
        for index, payload in enumerate(payloads)
    ]
    return f"module attributes {{{', '.join(attrs)}}} {{}}"


def test_weights_are_not_copied(py_opt):
    payload = random.Random(1).randbytes(2_000_000)
    resources = f'{{-# dialect_resources: {{ builtin: {{ blob: "0x10000000{payload.hex()}" }} }} #-}}'
    user = f"module attributes {{test.r = dense_resource<blob> : tensor<{len(payload)}xi8>}} {{}}"
    text = f"{create_weights_text([payload])}\n{user}\n{resources}"
    bytecode = py_opt("-emit-bytecode", input=text.encode()).stdout
    api.run_passes(parse(api.to_bytecode(parse(""))), "canonicalize,cse,symbol-dce")  # loads the modules
    tracemalloc.start()
    try:
        module = parse(bytecode)
        api.run_passes(module, "canonicalize,cse")
        for op in module.walk():
            walk_sub_elements(op.attrs)
        api.to_text(module, elide_elements=8, elide_resources=8)
        peak_bytes = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak_bytes < len(payload) // 2
    assert api.to_text(module).count(payload.hex().upper()) == 2


def test_weights_from_bytecode_and_text_are_interned_together(py_opt):
    ends = random.Random(2).randbytes(3000)
    payloads = [ends + bytes([middle]) + ends for middle in range(3)]  # they differ only in the middle
    text = create_weights_text(payloads)
    loaded = parse(py_opt("-emit-bytecode", input=text.encode()).stdout)
    assert [attr.get_stored_bytes() for attr in loaded.attrs.values] == payloads
    assert parse(text).attrs is loaded.attrs


# Commands


def test_golden_accepts_bytecode(py_opt, tmp_path):
    (tmp_path / "in.mlirbc").write_bytes(api.to_bytecode(parse("func.func private @f()")))
    assert py_opt("in.mlirbc", "--golden=golden", "--update-golden").returncode == 0
    assert "func.func private @f()" in (tmp_path / "golden/in.mlirbc").read_text()
    assert py_opt("in.mlirbc", "--golden=golden").returncode == 0
    assert py_opt("in.mlirbc", "-symbol-dce", "--golden=golden").returncode == 1
    assert api.parse_file(tmp_path / "in.mlirbc").walk()[1].name == "func.func"


def test_ops_that_bytecode_cannot_hold_are_refused():
    _, function, add, terminator = parse(
        "func.func @f(%x: i8) -> i8 { %0 = arith.addi %x, %x : i8\n return %0 : i8 }"
    ).walk()
    assert parse(api.to_bytecode(function)).walk()[1].name == "func.func"
    with pytest.raises(api.DiagnosticError, match="because it has results"):
        api.to_bytecode(add)
    with pytest.raises(api.DiagnosticError, match="an operand is defined outside its scope"):
        api.to_bytecode(terminator)
    with pytest.raises(api.DiagnosticError, match="properties do not convert to attributes"):
        api.to_bytecode(parse('"toy.op"() <[1]> : () -> ()'), version=4)
    blob = '{-# external_resources: { group: { blob: "0x0000004001" } } #-}'
    with pytest.raises(
        api.DiagnosticError, match="alignment 1073741824 of resource 'blob' exceeds the limit"
    ):
        api.to_bytecode(parse(blob))


# Damaged files


def test_every_truncation_gives_one_error_with_an_offset():
    bytecode = api.to_bytecode(load_lit_modules()["Bytecode/resources.mlir#0"])
    for length in range(4, len(bytecode)):
        with pytest.raises(api.DiagnosticError, match=r"^<string>:0:0: error: at byte offset \d+: [^\n]*$"):
            parse(bytecode[:length])


def test_binary_attribute_of_an_unknown_dialect_names_it():
    bytecode = api.to_bytecode(parse('module attributes {test.a = #llvm.di_file<"a" in "b">} {}'))
    with pytest.raises(api.DiagnosticError, match="an attribute of dialect 'toys' has a binary encoding"):
        parse(bytecode.replace(b"llvm\0", b"toys\0"))


def test_newer_version_is_refused():
    with pytest.raises(api.DiagnosticError, match="offset 4: bytecode version 7 is newer"):
        parse(b"ML\xefR\x0f")


@pytest.mark.parametrize(
    ("width", "depth", "message"),
    [(2, 40, "expands to more than the limit"), (1, 7000, "deeper than the limit")],
)
def test_nested_attributes_are_bounded(width, depth, message):
    attr = UNIT
    for _ in range(depth):
        attr = ArrayAttr.get([attr] * width)
    module = parse("")
    module.set_attr("test.nested", attr)
    with pytest.raises(api.DiagnosticError, match=message):
        parse(api.to_bytecode(module))


def test_mutated_bytecode_is_rejected_or_round_trips():
    rng = random.Random(SEED)
    modules = rng.sample(list(load_lit_modules().values()), 400)
    modules += [module for name, module in load_lit_modules().items() if name.startswith("Bytecode/")] * 10
    seeds = [api.to_bytecode(module, version=rng.choice([5, 6])) for module in modules]
    seeds = [seed for seed in seeds if len(seed) <= 3000]
    for _ in range(MUTATION_COUNT):
        data = mutate_bytes(rng, rng.choice(seeds), seeds)
        try:
            targets.check_bytecode_reader(decode_text(data))
        except Exception as error:
            error.add_note(f"The input was: {data.hex()}")
            raise
