"""The shape of the code base: import order, what a run loads, and what the tests and docs cover."""

import ast
import re
import runpy
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import find_spec
from pathlib import Path

import pytest

from pyopt.driver.flags import FLAGS
from pyopt.ir.opdef import OPS
from pyopt.ir.registry import DIALECT_NAMES, load_whole_dialect
from pyopt.passes.pass_modules import PASS_MODULES
from pyopt.passes.registry import find_pass

ROOT = Path(__file__).parents[2]
LAYERS = [
    *("support", "scalar", "ir", "interfaces", "syntax", "bytecode", "rewrite", "interp", "dialects"),
    *(
        "compat",
        "analysis",
        "transforms",
        "conversion",
        "target",
        "passes",
        "driver",
        "api",
        "commands",
        "lit_format",
        "__main__",
    ),
]
SLOW_STANDARD_MODULES = {"collections", "enum", "functools", "re", "threading", "typing"}
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in ROOT.glob("pyopt/**/*.py")
}


@cache
def parse_module(path):
    return ast.parse(path.read_bytes())


def collect_imports(path):
    """Return the dotted names that the file `path` imports at run time, in any scope."""
    pending = [parse_module(path)]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            pending.extend(ast.iter_child_nodes(node))


def get_layer(module):
    package = module.split(".")[1]
    return LAYERS.index(package) if package in LAYERS else {"__init__": 0, "__version__": -1}[package]


def test_a_package_imports_only_those_before_it():
    upward = [
        (module, imported)
        for module, path in SOURCES.items()
        for imported in collect_imports(path)
        if imported.startswith("pyopt.") and get_layer(imported) > get_layer(module)
    ]
    assert upward == []


def test_op_definitions_form_no_cycle():
    definitions = {module: path for module, path in SOURCES.items() if module.endswith(".ops")}
    graph = {
        module: {
            other
            for name in collect_imports(path)
            for other in definitions
            if f"{name}.".startswith(f"{other}.")
        }
        for module, path in definitions.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) == len(DIALECT_NAMES)


def test_files_are_within_size_limit():
    assert [module for module, path in SOURCES.items() if path.read_bytes().count(b"\n") > 650] == []


def test_compiled_functions_import_no_module_from_a_package():
    """mypyc builds `from package import module` inside a function, but then finds None under the name."""
    compiled = {module for module in SOURCES if not find_spec(module).origin.endswith(".py")}
    if not compiled:
        pytest.skip("this install is not compiled")
    trees = [parse_module(SOURCES[module]) for module in compiled]
    functions = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    lazy = [node for function in functions for node in ast.walk(function) if isinstance(node, ast.ImportFrom)]
    assert {f"{node.module}.{alias.name}" for node in lazy for alias in node.names} & set(SOURCES) == set()


def list_loaded_modules(tmp_path, *arguments):
    (tmp_path / "in.mlir").write_text("func.func @f(%a: i32) -> i32 {\n  return %a : i32\n}\n")
    program = (
        "import sys, pyopt.driver.main as m; assert m.run_command(sys.argv[1:]) == 0; print(*sys.modules)"
    )
    command = [sys.executable, "-c", program, "in.mlir", "-o", "out.mlir", *arguments]
    return set(
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout.split()
    )


@pytest.mark.parametrize("flag", ["-lower-to-llvm", "-sparse-schedule", "-mlir-print-debuginfo"])
def test_a_compiled_run_loads_no_slow_standard_module(tmp_path, flag):
    if sys.modules["pyopt.ir.opdef"].__file__.endswith(".py"):
        pytest.skip("this install is not compiled")
    assert list_loaded_modules(tmp_path, flag) & SLOW_STANDARD_MODULES == set()


@pytest.mark.parametrize("arguments", [[], ["-canonicalize", "-cse"]])
def test_a_small_run_loads_only_what_it_needs(tmp_path, arguments):
    loaded = list_loaded_modules(tmp_path, *arguments)
    slow = {"click", "numpy", "rich", "decimal", "difflib", "fractions", "pyopt.interp", "pyopt.bytecode"}
    compiled = not sys.modules["pyopt.ir.opdef"].__file__.endswith(".py")
    assert loaded & (slow | SLOW_STANDARD_MODULES | {"lark"} if compiled else slow) == set()
    dialects = {name.split(".")[2] for name in loaded if name.startswith("pyopt.dialects.")}
    assert dialects - {"utils"} == {"builtin", "func"}
    passes = {name for name in PASS_MODULES if f"pyopt.passes.{PASS_MODULES[name]}" in loaded}
    assert passes == {argument[1:] for argument in arguments}
    driver = {name.split(".")[2] for name in loaded if name.startswith("pyopt.driver.")}
    assert driver == {
        *("command_line", "console", "files", "flags", "loading", "main"),
        *("printing", "session", "split"),
    }


def list_dialect_ops(dialect):
    load_whole_dialect(dialect)
    return sorted(name for name, kind in OPS.items() if kind.dialect == dialect)


def test_every_op_has_a_round_trip_test(py_opt):
    tests = [*ROOT.glob("test/Dialect/**/*ops*.mlir"), *ROOT.glob("test/IR/*.mlir")]
    texts = [text for path in tests if re.search(rb"RUN:.*print-op-generic", text := path.read_bytes())]
    flags = ["-split-input-file", "-allow-unregistered-dialect", "-mlir-print-op-generic"]
    printed = py_opt(*flags, input=b"\n// -----\n".join(texts)).stdout.decode()
    covered = set(re.findall(r'"([\w.]+)"\(', printed))
    expected = [name for dialect in DIALECT_NAMES if dialect != "test" for name in list_dialect_ops(dialect)]
    assert [name for name in expected if name not in covered] == []


def test_every_flag_and_pass_option_is_tested_and_documented():
    lines = [line for path in ROOT.glob("test/**/*.mlir") for line in path.read_text("latin-1").split("\n")]
    commands = "\n".join(line for line in lines if re.search("RUN:|DEFINE:", line))
    commands += " ".join(
        re.findall(r'"--[\w-]+', "".join(map(Path.read_text, ROOT.glob("test/python/*.py"))))
    )
    manual = "\n".join(path.read_text("utf-8") for path in ROOT.glob("docs/*.md"))
    options = [option.name for name in PASS_MODULES for option in find_pass(name).options]
    for text in (commands, manual):
        words = {word.lstrip("-") for word in re.findall(r"[\w-]+", text)}
        assert [name for name in [*FLAGS, *PASS_MODULES, *options] if name not in words] == []


@pytest.mark.parametrize("page", ["dialects.md", "passes.md"])
def test_the_lists_in_the_manual_are_current(page):
    generate_page = runpy.run_path(ROOT / "tools/update_docs.py")["generate_page"]
    assert (ROOT / "docs" / page).read_text("utf-8") == generate_page(page), "run `make docs`"
