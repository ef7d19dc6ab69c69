"""The build: precompile the two small languages, and compile the hot modules with mypyc.

Without a working C compiler, or with PYOPT_COMPILE=0, or in an editable install, the same source runs
uncompiled.
"""

import ast
import gc
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from functools import cache
from pathlib import Path
from types import CodeType

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

ROOT = Path(__file__).parent
sys.path.insert(0, str(ROOT))

from pyopt.support import module_archive  # noqa: E402

# Each line of these lists is a regular expression for module paths under pyopt/, without `.py`. A line that
# matches no module is an error. Outside the core packages, a module is compiled only where large inputs
# spend their time, because the build must stay under four minutes on two cores.
COMPILED = r"""
    (support|scalar|ir|interfaces|syntax|rewrite|dialects/utils)/.*
    bytecode/((byte|entry|ir)_(reader|writer)|builtin_attributes|encoding|properties|use_lists)
    dialects/(affine|arith|cf)/patterns(/.*)?
    dialects/(affine|arith|linalg|memref|tensor)/folds(/.*)?
    dialects/(affine|arith|linalg|memref|scf|tensor)/(build|casts|verify|verify/memory)
    dialects/(affine|arith|linalg|scf|vector)/syntax
    dialects/affine/(compose|indexing|ops|ranges|scopes|value_map)
    dialects/arith/(attributes|constant_folding|ops)
    dialects/linalg/(contractions|operands|ops|patterns/shapes|region_builders|named_op_spec)
    dialects/linalg/(define|winograd_geometry)
    dialects/gpu/attributions
    dialects/scf/(folds|utils|patterns/(conditionals|forwarding|loops))
    dialects/sparse_tensor/encoding(_syntax)?
    dialects/tensor/(patterns/slices|tiling_utils)
    dialects/vector/(build|shapes|utils|folds/(extracts|inserts|memory|positions)|verify/memory)
    dialects/llvm/(build|types|syntax/(control_flow|directives|symbols|types)|verify/(control_flow|symbols))
    dialects/bufferization/(analysis_state|bufferizer|build|patterns/deallocation)
    dialects/memref/patterns/allocation
    analysis/(affine_loops|iteration_graph|linalg_bodies|linalg_match|sparse_kernel|sparse_schedule)
    analysis/(alias|call_graph|symbol_uses|value_bounds|linalg_dims|dataflow/(solver|constants|int_range))
    analysis/dependence/(linear|constraints|elimination|domains|accesses|dependence|regions)
    conversion/(llvm_common/(descriptors|memory|patterns|type_converter)|memref_to_llvm/access)
    conversion/(arith_to_llvm|cf_to_llvm|scf_to_cf|affine_to_standard|func_to_llvm/(calls|functions))
    conversion/vector_to_llvm/(elements|reductions)
    transforms/bufferization/(alias_sets|program_order|conflicts|one_shot_analysis)
    transforms/bufferization/(buffer_liveness|dealloc_simplification|one_shot|ownership)
    transforms/affine/(expand|copy_builder|data_copy|loop_utils|scalar_replacement|super_vectorize/.*)
    transforms/linalg/(elementwise_fusion/producers|erase_unused_operands|generic_utils|inline_scalars)
    transforms/(linalg/(drop_unit_dims|loops)|tensor/unit_dims|utils/.*|vector/to_scf/(bounds|progressive))
    transforms/generic/(inliner|inline_call|sccp|symbols)
    transforms/affine/(coalescing|licm|loop_tiling|parallelize)
    transforms/linalg/vectorize/(iteration_space|transfers)
    transforms/.*/(cse|morph|kernel_outlining|loop_unroll|levels|schedule)
    transforms/tiling/.*
    transforms/linalg/winograd/(decompose|expansion|plan|preconditions)
    passes/(definition|manager|nested|options|pipeline|pipeline_parser|registry)
    driver/(command_line|console|files|flags|printing|session|split)
"""

# Exceptions to that list: what is seldom run, and base classes of uncompiled code. `is_compilable` has more.
NEVER_COMPILED = r"""
    .*/(__init__|eval|models)(/.*)?
    support/(functional|native|lifetime|module_archive|signals)
    ir/diagnostics
    scalar/(functions|complexes|decimals)
    rewrite/checked
    syntax/(renamed_ops|format/(grammar|trees|parameters|parameter_format))
    interfaces/(tiling|data_layout|inliner)
"""

# Their classes collect the fields of subclasses, which works only if those are uncompiled too.
DECLARATIVE_BASES = ("ir/view", "syntax/format/parametrized")

# What every op passes through. With mypyc's runtime these are one C file, and the only one worth -O2, which
# takes three times as long to build as the -Og of the others.
HOT = r"""
    ir/(attributes|locations|signature_checks|types)
    ir/(operation|dictionary|fields|verifier_cache|opdef|base|values|verifier|dominance|mapping)
    interfaces/(interface|side_effects)
    syntax/(cursor|lexer|ssa_names|parser|scopes|affine_operands|type_parser|op_printer|aliases)
    syntax/format/(assembly|definition|elements)
    rewrite/(greedy|worklist|rewriter|folding|constants|type_converter)
    rewrite/conversion(_(mapping|patterns|rewriter|target))?
"""

PART_COUNT = 8  # the C files of the other modules
C_FLAGS = ("-w", "-fno-plt", "-fomit-frame-pointer")  # to look for warnings takes a seventh of the build

SOURCES = {
    path.relative_to(ROOT / "pyopt").with_suffix("").as_posix(): path for path in ROOT.glob("pyopt/**/*.py")
}


def match_modules(patterns: str) -> set[str]:
    """Return the modules that match a line of `patterns`. Raise ValueError for a line that matches none."""
    modules = set()
    for pattern in patterns.split():
        matches = [module for module in SOURCES if re.fullmatch(pattern, module)]
        if not matches:
            raise ValueError(f"setup.py: no module under pyopt/ matches '{pattern}'")
        modules.update(matches)
    return modules


@cache
def is_declarative(module: str) -> bool:
    """Return whether `module` derives a class from one in `DECLARATIVE_BASES`, at any distance."""
    if module in DECLARATIVE_BASES or module not in SOURCES:
        return module in DECLARATIVE_BASES
    statements = ast.parse(SOURCES[module].read_bytes()).body
    bases = [base for node in statements if isinstance(node, ast.ClassDef) for base in node.bases]
    base_names = {node.id for base in bases for node in ast.walk(base) if isinstance(node, ast.Name)}
    origins = [
        name.removeprefix("pyopt.").replace(".", "/")
        for node in statements
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if (alias.asname or alias.name) in base_names
        for name in (str(node.module), f"{node.module}.{alias.name}")
    ]
    return any(map(is_declarative, origins))


def decorates_nested_function(source: bytes) -> bool:
    """Return whether a nested function has a decorator. Compiled, it lacks the `__name__` of a pattern."""
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    nested = [node for function in functions for statement in function.body for node in ast.walk(statement)]
    return any(isinstance(node, ast.FunctionDef) and node.decorator_list for node in nested)


def is_compilable(module: str) -> bool:
    """Return False if mypyc would change the behaviour of `module`. It makes `lazy` imports eager."""
    source = SOURCES[module].read_bytes()
    return not (is_declarative(module) or b"\nlazy " in source or decorates_nested_function(source))


def select_compiled_modules() -> list[str]:
    modules = match_modules(COMPILED) - match_modules(NEVER_COMPILED)
    return sorted(f"pyopt/{module}.py" for module in modules if is_compilable(module))


def has_c_compiler() -> bool:
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
    command = [*compiler, f"-I{sysconfig.get_path('include')}", "-fsyntax-only", "-xc", "-"]
    try:
        return subprocess.run(command, input=b"#include <Python.h>\n", capture_output=True).returncode == 0
    except OSError:
        return False


def create_extensions() -> list[Extension]:
    is_wheel = "bdist_wheel" in sys.argv
    if not is_wheel or os.environ.get("PYOPT_COMPILE") == "0" or not has_c_compiler():
        return []
    from mypyc.build import mypycify

    gc.disable()  # mypyc keeps nearly all that it allocates

    arguments = ["--config-file=tools/mypyc.ini", *select_compiled_modules()]
    library, *stubs = mypycify(
        arguments, opt_level="1", debug_level="0", multi_file=True, group_name=module_archive.LIBRARY_GROUP
    )
    gc.freeze()  # or collecting it at exit takes a tenth of the build
    library.sources.append(join_stubs(stubs))
    return [library]


def join_stubs(stubs: list[Extension]) -> str:
    """Join the `stubs` through which Python initializes each module, and return the path of the C file.

    mypyc would make a library of each. To share one, they get names that differ in more than their package.
    """
    lines = []
    for stub in stubs:
        alias, entry_point = module_archive.get_library_alias(stub.name), stub.name.rpartition(".")[2]
        renamed = {f"PyInit_{entry_point}": f"PyInit_{alias}", "PyInit___init__": f"unused_{alias}"}
        lines += [f"#define {old} {new}" for old, new in renamed.items()]
        lines += [f'#include "{Path(stub.sources[0]).resolve().as_posix()}"']
        lines += [f"#undef {old}" for old in renamed]
    path = Path("build/__native_stubs.c")
    path.write_text("\n".join(lines))
    return str(path)


def is_hot(c_file: Path, hot_modules: set[str]) -> bool:
    module = c_file.stem.removeprefix("__native_pyopt___").replace("___", "/")
    return module in hot_modules or not c_file.name.startswith("__native")


class BuildExt(build_ext):
    """Joins the library's many C files into a few, which saves reading its large header for each."""

    def build_extension(self, extension: Extension) -> None:
        hot_modules = match_modules(HOT)
        hot = [file for file in map(Path, extension.sources) if is_hot(file, hot_modules)]
        rest = [file for file in map(Path, extension.sources) if file not in hot]
        parts = [("hot", hot, "-O2")]
        parts += [(f"part{index}", rest[index::PART_COUNT], "-Og") for index in range(PART_COUNT)]
        with ThreadPoolExecutor(os.process_cpu_count()) as pool:
            jobs = [pool.submit(self.compile_joined, extension, *part) for part in parts]
        extension = copy(extension)
        extension.sources, extension.extra_objects = [], [job.result() for job in jobs]
        super().build_extension(extension)

    def compile_joined(self, extension: Extension, name: str, files: list[Path], level_flag: str) -> str:
        """Compile `files` as one translation unit, and return the path of the object file."""
        joined = files[0].with_name(f"{name}.c")
        joined.write_text("".join(f'#include "{file.name}"\n' for file in files))
        return self.compiler.compile(
            [str(joined)],
            output_dir=self.build_temp,
            macros=extension.define_macros,
            include_dirs=extension.include_dirs,
            extra_postargs=[*extension.extra_compile_args, level_flag, *C_FLAGS],
        )[0]


def compile_without_annotations(path: str) -> CodeType:
    """Return the code object of `path`, without annotations of functions or eager imports of `typing`."""
    tree = ast.parse((ROOT / path).read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.ImportFrom) and node.module in ("typing", "collections.abc"):
            node.is_lazy = node.col_offset == 0
        elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            node.test = ast.copy_location(ast.Constant(False), node.test)
    return compile(tree, path, "exec", optimize=0)


class BuildPy(build_py):
    """Adds the parsed formats, so that no run has to import lark, and the archive of modules."""

    def run(self) -> None:
        if self.editable_mode:
            return super().run()
        # A library left by an earlier build would be imported in place of the source beside it.
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()
        self.write_format_table()
        if self.distribution.ext_modules:
            self.write_module_archive()

    def write_module_archive(self) -> None:
        compiled_paths = set(select_compiled_modules())
        modules = sorted(SOURCES.keys() - {"api"})  # whose annotations `help` shows
        paths = [f"pyopt/{module}.py" for module in modules]
        code_by_path = {
            path: None if path in compiled_paths else compile_without_annotations(path) for path in paths
        }
        archive = module_archive.serialize_archive(code_by_path)
        Path(self.build_lib, module_archive.ARCHIVE_PATH).write_bytes(archive)

    def write_format_table(self) -> None:
        from pyopt.ir.opdef import OPS
        from pyopt.ir.registry import DIALECT_NAMES, DIALECTS, load_whole_dialect
        from pyopt.syntax.format.compiler import get_format_string
        from pyopt.syntax.format.trees import TABLE_NAME, serialize_table

        for name in DIALECT_NAMES:
            load_whole_dialect(name)
        formats = [text for kind in OPS.values() if (text := get_format_string(kind))]
        formats += [cls.format_string for dialect in DIALECTS.values() for cls in dialect.definitions]
        Path(self.build_lib, "pyopt/syntax/format", TABLE_NAME).write_bytes(serialize_table(formats))


if __name__ == "__main__":
    setup(ext_modules=create_extensions(), cmdclass={"build_py": BuildPy, "build_ext": BuildExt})
