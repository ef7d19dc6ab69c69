"""The generated table of pass modules matches the definitions."""

import runpy
from pathlib import Path

from pyopt.passes.pass_modules import PASS_MODULES
from pyopt.passes.registry import find_pass


def test_pass_modules_are_current():
    find_pass_modules = runpy.run_path(Path(__file__).parents[2] / "tools/update_docs.py")[
        "find_pass_modules"
    ]
    assert find_pass_modules() == PASS_MODULES, "run `python tools/update_docs.py --registry-only`"


def test_each_module_registers_its_passes():
    assert [name for name in PASS_MODULES if find_pass(name) is None] == []
