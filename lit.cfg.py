# ruff: noqa: F821 (lit defines `config` and `lit_config` before it runs this file)
"""Configure lit: `lit test examples` runs every .mlir file's RUN lines with the py-opt on PATH.

`-Dfilecheck=FileCheck-22` checks with that program in place of the `filecheck` package, and `-Dfork=0`
starts a new process for each command.
"""

import os
import shutil
import sys

import lit.formats

from pyopt.lit_format import ForkingShTest

root = os.path.dirname(os.path.abspath(__file__))

config.name = "py-opt"
config.test_format = lit.formats.ShTest() if lit_config.params.get("fork") == "0" else ForkingShTest()
config.suffixes = [".mlir"]
config.excludes = ["Inputs", "python", "build", "benchmarks", "docs", "pyopt"]
config.test_source_root = root
config.test_exec_root = os.path.join(root, "build", "lit")

# A virtual environment's programs sit beside its interpreter, whether or not it is activated.
path = os.pathsep.join([os.environ["PATH"], os.path.dirname(sys.executable)])
config.environment["PATH"] = path
config.environment["PYTHONPYCACHEPREFIX"] = os.environ.get("PYTHONPYCACHEPREFIX", "")


def find_program(*names):
    """Return the path of the first installed program in `names`, or None."""
    return next(filter(None, (shutil.which(name, path=path) for name in names if name)), None)


def add_substitution(word, program):
    """Run `program` wherever a RUN line has `word` as a command."""
    config.substitutions.append((rf"(?<![\w./=-]){word}(?![\w.-])", program))


filecheck = lit_config.params.get("filecheck", "filecheck")
add_substitution("FileCheck", find_program(filecheck) or lit_config.fatal(f"cannot find {filecheck}"))
config.substitutions.append(("%python", sys.executable))

# Tests that compare with LLVM 22 say `REQUIRES: mlir-opt` or `REQUIRES: mlir-runner`.
if reference := find_program(os.environ.get("MLIR_OPT"), "mlir-opt-22"):
    config.available_features.add("mlir-opt")
    add_substitution("mlir-opt", reference)
if runner := find_program(os.environ.get("MLIR_RUNNER"), "mlir-runner-22"):
    config.available_features.add("mlir-runner")
    add_substitution("mlir-runner", runner)
    libraries = os.path.join(os.path.dirname(os.path.dirname(os.path.realpath(runner))), "lib")
    for name in ("mlir_runner_utils", "mlir_c_runner_utils"):
        found = [file for file in sorted(os.listdir(libraries)) if file.startswith(f"lib{name}.")]
        config.substitutions.append((f"%{name}", os.path.join(libraries, found[0]) if found else name))
