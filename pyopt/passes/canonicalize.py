"""The pass that brings IR to its canonical form."""

import os
from collections.abc import Callable
from typing import Final

from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import (
    Option,
    Options,
    boolean,
    create_enum_parser,
    format_suggestion,
    parse_integer,
    parse_string_list,
)
from pyopt.rewrite.greedy import AGGRESSIVE, DISABLED, NO_LIMIT, NORMAL, GreedyConfig, apply_patterns
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter

TOP_DOWN: Final = Option("top-down", boolean, True, "Visit ops from first to last, rather than in reverse.")
REGION_SIMPLIFY: Final = Option(
    "region-simplify",
    create_enum_parser(DISABLED, NORMAL, AGGRESSIVE),
    NORMAL,
    "Clean up control flow: disabled, normal (dead blocks and arguments) or aggressive (also merge blocks).",
)
MAX_ITERATIONS: Final = Option(
    "max-iterations", parse_integer, 10, "The maximum number of iterations; -1 for no limit."
)
MAX_REWRITES: Final = Option(
    "max-num-rewrites",
    parse_integer,
    NO_LIMIT,
    "The maximum number of rewrites in one iteration; -1 for no limit.",
)
TEST_CONVERGENCE: Final = Option("test-convergence", boolean, False, "Fail if max-iterations is reached.")
DISABLED_PATTERNS: Final[Option[tuple[str, ...]]] = Option(
    "disable-patterns", parse_string_list, (), "Patterns to disable, by the names that --explain gives them."
)
ENABLED_PATTERNS: Final[Option[tuple[str, ...]]] = Option(
    "enable-patterns", parse_string_list, (), "The only patterns to apply. Folds always apply."
)


@define_pass(
    "canonicalize",
    [
        TOP_DOWN,
        REGION_SIMPLIFY,
        MAX_ITERATIONS,
        MAX_REWRITES,
        TEST_CONVERGENCE,
        DISABLED_PATTERNS,
        ENABLED_PATTERNS,
    ],
    title="Canonicalizer",
)
def run_canonicalizer(root: Operation, options: Options, rw: Rewriter) -> None:
    """Fold, simplify and erase ops until the IR is in its canonical form."""
    config = GreedyConfig(
        top_down=options[TOP_DOWN],
        region_simplify=options[REGION_SIMPLIFY],
        max_iterations=options[MAX_ITERATIONS],
        max_rewrites=options[MAX_REWRITES],
        allows=_create_pattern_filter(root, options, rw),
        checked=bool(os.environ.get("PYOPT_CHECK_REWRITES")),
    )
    if not apply_patterns(rw, root, CANONICAL, config):
        message = f"canonicalization did not converge within max-iterations={config.max_iterations}"
        if options[TEST_CONVERGENCE]:
            raise create_error_at(root.loc, message)
        rw.explain(root, message)


def _create_pattern_filter(root: Operation, options: Options, rw: Rewriter) -> Callable[[str], bool] | None:
    enabled, disabled = options[ENABLED_PATTERNS], options[DISABLED_PATTERNS]
    if not enabled and not disabled:
        return None
    known = CANONICAL.list_names()
    for name in enabled + disabled:
        if name not in known:
            rw.warn(root, f"no canonicalization pattern is named '{name}'{format_suggestion(name, known)}")
    return lambda name: name not in disabled and (not enabled or name in enabled)
