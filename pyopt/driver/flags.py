"""Every flag that is not a pass. A new flag is one record here, read as `settings[FLAG]`."""

from collections.abc import Callable
from typing import Any, Final

from pyopt.ir.base import DEFAULT_HEX_THRESHOLD
from pyopt.passes.options import (
    Option,
    boolean,
    create_enum_parser,
    parse_integer,
    parse_string,
    parse_string_list,
    parse_unsigned,
    positive_int,
)

DEFAULT_MARKER: Final = "// -----"


class Flag:
    """The command-line syntax of an option.

    `implicit_value` is the value of the flag without `=`. If it is None, a value is required and may be the
    next argument. A flag whose default is a tuple may repeat, and its values are concatenated.
    """

    __slots__ = ("option", "group", "metavar", "implicit_value")

    def __init__(self, option: Option[Any], group: str, metavar: str, implicit_value: str | None) -> None:
        self.option = option
        self.group = group
        self.metavar = metavar
        self.implicit_value = implicit_value


FLAGS: Final[dict[str, Flag]] = {}
ALIASES: Final = {"h": "help", "p": "pass-pipeline"}


class FlagGroup:
    """A section of --help, which declares its flags."""

    __slots__ = ("title",)

    def __init__(self, title: str) -> None:
        self.title = title

    def add_value[T](
        self,
        name: str,
        metavar: str,
        parse: Callable[[str], T],
        default: T,
        help: str,
        implicit_value: str | None = None,
    ) -> Option[T]:
        option = Option(name, parse, default, help)
        FLAGS[name] = Flag(option, self.title, metavar, implicit_value)
        return option

    def add_switch(self, name: str, help: str, default: bool = False) -> Option[bool]:
        return self.add_value(name, "", boolean, default, help, "true")

    def add_path(self, name: str, metavar: str, help: str) -> Option[str]:
        """Declare a flag that takes a path, and is empty by default."""
        return self.add_value(name, metavar, _parse_path, "", help)

    def add_list(
        self, name: str, metavar: str, help: str, parse: Callable[[str], tuple[str, ...]] | None = None
    ) -> Option[tuple[str, ...]]:
        default: tuple[str, ...] = ()
        return self.add_value(name, metavar, parse or _parse_single_item, default, help)


def _parse_path(value: str) -> str:
    if not value:
        raise ValueError("a path")
    return value


def _parse_function_name(value: str) -> str:
    if not value:
        raise ValueError("a function name")
    return value


def _parse_single_item(value: str) -> tuple[str, ...]:
    return (value,)


def _parse_limit(value: str) -> int | None:
    return parse_unsigned(value)


def _parse_keyword_or_boolean(value: str, true_keyword: str, false_keyword: str, *others: str) -> str:
    if value in (true_keyword, false_keyword) or value in others:
        return value
    try:
        return true_keyword if boolean(value) else false_keyword
    except ValueError:
        raise ValueError(
            f"one of {', '.join(filter(None, (true_keyword, false_keyword, *others)))}"
        ) from None


def _parse_verification_mode(value: str) -> str:
    return _parse_keyword_or_boolean(value, "all", "", "only-expected") if value else "all"


def _parse_color_mode(value: str) -> str:
    return _parse_keyword_or_boolean(value, "always", "never", "auto")


_FILES: Final = FlagGroup("Input and output")
OUTPUT: Final = _FILES.add_path("o", "FILE", "Write to FILE, which is modified only on success.")
SPLIT: Final = _FILES.add_value(
    "split-input-file",
    "MARKER",
    parse_string,
    "",
    "Handle each chunk between markers on its own.",
    DEFAULT_MARKER,
)
OUTPUT_MARKER: Final = _FILES.add_value(
    "output-split-marker",
    "MARKER",
    parse_string,
    DEFAULT_MARKER,
    "Print this line between the chunks' results.",
)
UNREGISTERED: Final = _FILES.add_switch(
    "allow-unregistered-dialect", "Pass ops of unknown dialects through, in generic form."
)
NO_IMPLICIT_MODULE: Final = _FILES.add_switch("no-implicit-module", "Do not wrap the input in a module.")
EMIT_BYTECODE: Final = _FILES.add_switch("emit-bytecode", "Write bytecode in place of text.")
BYTECODE_VERSION: Final = _FILES.add_value(
    "emit-bytecode-version", "N", _parse_limit, None, "Write version N of the bytecode format, from 0 to 6."
)
ELIDE_BYTECODE_RESOURCES: Final = _FILES.add_switch(
    "elide-resource-data-from-bytecode", "Write bytecode without the data of resources."
)

_PIPELINE: Final = FlagGroup("Pipeline")
PIPELINE: Final = _PIPELINE.add_value(
    "pass-pipeline", "PIPELINE", parse_string, "", "Run these passes, as in builtin.module(func.func(cse))."
)
DUMP_PIPELINE: Final = _PIPELINE.add_switch("dump-pass-pipeline", "Print the pipeline before it runs.")
PASS_PLUGINS: Final = _PIPELINE.add_list("load-pass-plugin", "FILE.py", "Load the passes of a Python file.")
DIALECT_PLUGINS: Final = _PIPELINE.add_list(
    "load-dialect-plugin", "FILE.py", "Load the dialects of a Python file."
)
_PIPELINE.add_switch("mlir-disable-threading", "Accepted and ignored: passes run on one thread.")

_CHECKS: Final = FlagGroup("Checks and tests")
VERIFY_EACH: Final = _CHECKS.add_switch("verify-each", "Verify the IR after each pass (the default).", True)
VERIFY_ROUNDTRIP: Final = _CHECKS.add_switch(
    "verify-roundtrip", "Check that the input prints and reads back."
)
SKIP_VERIFIER: Final = _CHECKS.add_switch(
    "mlir-very-unsafe-disable-verifier-on-parsing", "Do not verify the input."
)
VERIFY_DIAGNOSTICS: Final = _CHECKS.add_value(
    "verify-diagnostics",
    "only-expected",
    _parse_verification_mode,
    "",
    "Match diagnostics with expected-* comments.",
    "all",
)
EMIT_CHECKS: Final = _CHECKS.add_switch("emit-checks", "Print the input as a lit test with CHECK lines.")
GOLDEN: Final = _CHECKS.add_path("golden", "DIR", "Compare each input's result with its file under DIR.")
UPDATE_GOLDEN: Final = _CHECKS.add_switch("update-golden", "Write the files under --golden instead.")
JOBS: Final = _CHECKS.add_value(
    "j", "N", positive_int, 0, "Run --golden on N processes (default: every core)."
)
JUNIT_XML: Final = _CHECKS.add_path("junit-xml", "FILE", "Write the results of --golden as a JUnit report.")


def _parse_tolerance(text: str) -> float:
    tolerance = float(text)
    if not 0 <= tolerance < float("inf"):
        raise ValueError("expected a finite number that is not negative")
    return tolerance


_RUNNING: Final = FlagGroup("Running IR")
RUN: Final = _RUNNING.add_value(
    "run", "FUNC", _parse_function_name, "", "Run FUNC (by default main) in place of printing.", "main"
)
ARG: Final = _RUNNING.add_list(
    "arg", "VALUE", "The next argument for --run or a check: a literal or a .npy file."
)
JIT: Final = _RUNNING.add_switch("jit", "Make --run lower the function and call it as native code.")
SAVE_RESULTS: Final = _RUNNING.add_path("save-results", "DIR", "Save the results of --run as .npy files.")
VERIFY_SEMANTICS: Final = _RUNNING.add_switch(
    "verify-semantics", "Run each changed function before and after each pass, and compare."
)
EQUIVALENT_TO: Final = _RUNNING.add_path(
    "equivalent-to", "FILE", "Compare each function's runs with those in FILE, in place of printing."
)
ALLOW_UNCHECKED: Final = _RUNNING.add_switch(
    "allow-unchecked", "Warn about a changed function that could not be compared, instead of exiting with 2."
)
RTOL: Final = _RUNNING.add_value(
    "rtol", "X", _parse_tolerance, 0.0, "Further relative error that floats may have."
)
SEED: Final = _RUNNING.add_value(
    "seed", "N", int, 0, "The seed of the inputs that functions are compared on."
)
MAX_STEPS: Final = _RUNNING.add_value("max-steps", "N", positive_int, 0, "The steps that one run may take.")
MAX_MEMORY: Final = _RUNNING.add_value(
    "max-memory", "MIB", positive_int, 0, "The memory that one run may hold."
)

_PRINTING: Final = FlagGroup("Printing")
GENERIC: Final = _PRINTING.add_switch("mlir-print-op-generic", "Print every op in generic form.")
DEBUG_INFO: Final = _PRINTING.add_switch("mlir-print-debuginfo", "Print locations.")
LOCAL_SCOPE: Final = _PRINTING.add_switch("mlir-print-local-scope", "Print attributes in place of aliases.")
ELIDE_ELEMENTS: Final = _PRINTING.add_value(
    "mlir-elide-elementsattrs-if-larger", "N", _parse_limit, None, "Elide constants of more than N elements."
)
ELIDE_RESOURCES: Final = _PRINTING.add_value(
    "mlir-elide-resource-strings-if-larger", "N", _parse_limit, None, "Elide resources over N characters."
)
HEX_THRESHOLD: Final = _PRINTING.add_value(
    "mlir-print-elementsattrs-with-hex-if-larger",
    "N",
    parse_integer,
    DEFAULT_HEX_THRESHOLD,
    "Print constants of more than N elements in hexadecimal; -1 for none.",
)
PRETTY_DEBUG_INFO: Final = _PRINTING.add_switch(
    "mlir-pretty-debuginfo", "Print locations in a short form that does not parse."
)
SKIP_REGIONS: Final = _PRINTING.add_switch("mlir-print-skip-regions", "Print each region as {...}.")
VALUE_USERS: Final = _PRINTING.add_switch(
    "mlir-print-value-users", "Print the users of each value in a comment."
)
UNIQUE_SSA_IDS: Final = _PRINTING.add_switch(
    "mlir-print-unique-ssa-ids", "Never reuse a value number in another region."
)
NAME_LOC_PREFIX: Final = _PRINTING.add_switch(
    "mlir-use-nameloc-as-prefix", "Name each value after its name location."
)
KEEP_NAMES: Final = _PRINTING.add_switch("keep-names", "Print the input's value and block names.")
_PRINTING.add_switch("mlir-print-assume-verified", "Accepted and ignored: printing does not verify.")

_INSTRUMENTATION: Final = FlagGroup("Pass instrumentation (on standard error)")
EXPLAIN: Final = _INSTRUMENTATION.add_switch(
    "explain", "Report each rewrite, and the reason for each match failure."
)
IR_DIFF: Final = _INSTRUMENTATION.add_switch(
    "print-ir-diff", "Print a diff for each pass that changed the IR."
)
BEFORE: Final = _INSTRUMENTATION.add_list(
    "mlir-print-ir-before", "PASSES", "Print IR before these.", parse_string_list
)
AFTER: Final = _INSTRUMENTATION.add_list(
    "mlir-print-ir-after", "PASSES", "Print IR after these.", parse_string_list
)
BEFORE_ALL: Final = _INSTRUMENTATION.add_switch("mlir-print-ir-before-all", "Print IR before every pass.")
AFTER_ALL: Final = _INSTRUMENTATION.add_switch("mlir-print-ir-after-all", "Print IR after every pass.")
AFTER_CHANGE: Final = _INSTRUMENTATION.add_switch(
    "mlir-print-ir-after-change", "Skip passes that changed nothing."
)
AFTER_FAILURE: Final = _INSTRUMENTATION.add_switch(
    "mlir-print-ir-after-failure", "Print IR after a pass that fails."
)
MODULE_SCOPE: Final = _INSTRUMENTATION.add_switch(
    "mlir-print-ir-module-scope", "Print the top-level op each time."
)
TREE_DIR: Final = _INSTRUMENTATION.add_path(
    "mlir-print-ir-tree-dir", "DIR", "Write the printed IR as files under DIR."
)
TIMING: Final = _INSTRUMENTATION.add_switch("mlir-timing", "Report the time that each pass took.")
TIMING_DISPLAY: Final = _INSTRUMENTATION.add_value(
    "mlir-timing-display",
    "tree|list",
    create_enum_parser("tree", "list"),
    "tree",
    "The layout of that report.",
)
STATISTICS: Final = _INSTRUMENTATION.add_switch("mlir-pass-statistics", "Report the statistics of each pass.")
STATISTICS_DISPLAY: Final = _INSTRUMENTATION.add_value(
    "mlir-pass-statistics-display",
    "pipeline|list",
    create_enum_parser("pipeline", "list"),
    "pipeline",
    "The layout of that report.",
)

_REPRODUCERS: Final = FlagGroup("Reproducers")
CRASH_REPRODUCER: Final = _REPRODUCERS.add_path(
    "mlir-pass-pipeline-crash-reproducer", "FILE", "If a pass fails, save the input and the pipeline."
)
LOCAL_REPRODUCER: Final = _REPRODUCERS.add_switch(
    "mlir-pass-pipeline-local-reproducer", "Save only the failing pass, and the IR just before it."
)
GENERATE_REPRODUCER: Final = _REPRODUCERS.add_path(
    "mlir-generate-reproducer", "FILE", "Save the input and the pipeline, even on success."
)
RUN_REPRODUCER: Final = _REPRODUCERS.add_switch(
    "run-reproducer", "Run the pipeline that the input has saved."
)

_DIAGNOSTICS: Final = FlagGroup("Diagnostics")
COLOR: Final = _DIAGNOSTICS.add_value(
    "color", "auto|always|never", _parse_color_mode, "auto", "Color diagnostics, diffs and reports.", "always"
)
DIAGNOSTICS_FORMAT: Final = _DIAGNOSTICS.add_value(
    "diagnostics-format",
    "text|github|json",
    create_enum_parser("text", "github", "json"),
    "text",
    "Print diagnostics as text, as GitHub Actions annotations, or as one JSON object on each line.",
)
VERBOSITY: Final = _DIAGNOSTICS.add_value(
    "mlir-diagnostic-verbosity-level",
    "errors|warnings|remarks",
    create_enum_parser("errors", "warnings", "remarks"),
    "remarks",
    "The least severe diagnostics to show.",
)
NO_NOTES: Final = _DIAGNOSTICS.add_switch("mlir-disable-diagnostic-notes", "Omit notes.")
OP_ON_DIAGNOSTIC: Final = _DIAGNOSTICS.add_switch(
    "mlir-print-op-on-diagnostic", "Show the op that a diagnostic is about (the default).", True
)
STACKTRACE: Final = _DIAGNOSTICS.add_switch(
    "mlir-print-stacktrace-on-diagnostic", "Show the Python stack with an internal error."
)

_ABOUT: Final = FlagGroup("About py-opt")
HELP: Final = _ABOUT.add_switch("help", "Show this help.")
VERSION: Final = _ABOUT.add_switch("version", "Show the version, and whether this build is compiled.")
LIST_PASSES: Final = _ABOUT.add_switch("list-passes", "List the passes and their options.")
SHOW_DIALECTS: Final = _ABOUT.add_switch("show-dialects", "List the dialects.")

REQUIREMENTS: Final = [
    (JIT.name, RUN.name),
    (SAVE_RESULTS.name, RUN.name),
    (UPDATE_GOLDEN.name, GOLDEN.name),
    (JOBS.name, GOLDEN.name),
    (JUNIT_XML.name, GOLDEN.name),
    (LOCAL_REPRODUCER.name, CRASH_REPRODUCER.name),
]
MODES_WITHOUT_IR: Final = [RUN.name, EQUIVALENT_TO.name]
CONFLICTS: Final = [
    *[(EMIT_BYTECODE.name, mode.name) for mode in (RUN, EQUIVALENT_TO, EMIT_CHECKS, GOLDEN)],
    (RUN.name, EQUIVALENT_TO.name),
    (EMIT_CHECKS.name, EQUIVALENT_TO.name),
    (EMIT_CHECKS.name, RUN.name),
    (GOLDEN.name, OUTPUT.name),
    (GOLDEN.name, EMIT_CHECKS.name),
    (RUN_REPRODUCER.name, PIPELINE.name),
]
