"""Look up passes and registered pipelines by name, importing only the module that defines each."""

from pyopt.passes.definition import REGISTERED_PASSES, Pass, RegisteredPipeline
from pyopt.passes.options import format_suggestion
from pyopt.passes.pass_modules import PASS_MODULES


def get_pass_names() -> list[str]:
    """Return the names of all passes and registered pipelines, including those of loaded plugins."""
    return sorted({*PASS_MODULES, *REGISTERED_PASSES})


def find_pass(name: str) -> Pass | RegisteredPipeline | None:
    """Return the pass or registered pipeline called `name`, or None if there is none."""
    if name not in REGISTERED_PASSES and name in PASS_MODULES:
        __import__(f"pyopt.passes.{PASS_MODULES[name]}")
    return REGISTERED_PASSES.get(name)


def format_unknown_pass_hint(name: str, candidates: list[str], prefix: str = "") -> str:
    """Return the suffix of the error message for the unknown pass `name`, which may be empty."""
    from pyopt.passes.upstream_names import UPSTREAM_PASS_NAMES

    if name in UPSTREAM_PASS_NAMES:
        return "; it is a pass of mlir-opt that py-opt does not have"
    return format_suggestion(name, candidates, prefix)
