"""A whole lit run over small tests: py-opt under `ForkingShTest`, and mlir-opt under lit's `ShTest`."""

import shutil
import sys
from pathlib import Path

import inputs
from workloads import CANONICALIZE, CSE, CommandOnlyWorkload

FILECHECK = shutil.which("FileCheck-22") or shutil.which("FileCheck")

_CONFIG = """\
import {format_module}
config.name = "benchmark"
config.suffixes = [".mlir"]
config.test_format = {format_module}.{format_class}()
"""
_TEST = """\
// RUN: "{tool}" %s {flags} | "{filecheck}" %s
// CHECK-LABEL: func.func @nest
// CHECK: affine.store
// CHECK: return
func.func{function}"""

# Only forked workers are children of lit's process, and so count in its CPU time.
_RUN_LIT = "import multiprocessing, lit.main; multiprocessing.set_start_method('fork'); lit.main.main()"


class LitWorkload(CommandOnlyWorkload):
    """Each function is a test, which FileCheck checks."""

    def create_command(self, tool: str, path: Path) -> list[str]:
        return self._create_suite(tool, path, "pyopt.lit_format", "ForkingShTest")

    def create_reference_command(self, tool: str, path: Path) -> list[str]:
        return self._create_suite(tool, path, "lit.formats", "ShTest")

    def _create_suite(self, tool: str, path: Path, format_module: str, format_class: str) -> list[str]:
        """Write a suite with a test for each function of `path`, and return the command that runs it."""
        directory = path.with_name(format_class)
        directory.mkdir()
        config = _CONFIG.format(format_module=format_module, format_class=format_class)
        (directory / "lit.cfg.py").write_text(config)
        for index, function in enumerate(path.read_text().split("func.func")[1:]):
            test = _TEST.format(tool=tool, flags=" ".join(self.flags), filecheck=FILECHECK, function=function)
            (directory / f"{index}.mlir").write_text(test)
        return [sys.executable, "-c", _RUN_LIT, "--quiet", "--workers=2", str(directory)]


TESTS = inputs.generate_affine_loop_nests, (0, 300), "tests"

WORKLOADS = [LitWorkload("A lit suite with FileCheck", *TESTS, (CANONICALIZE, CSE))] if FILECHECK else []
