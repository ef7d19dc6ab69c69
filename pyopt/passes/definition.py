"""Pass and pipeline definitions, and the decorators `define_pass` and `define_pipeline`."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Final

from pyopt.passes.options import Option, Options

if TYPE_CHECKING:
    from pyopt.ir.operation import Operation
    from pyopt.passes.pipeline import Pipeline
    from pyopt.rewrite.rewriter import Rewriter

ANY: Final = "any"
MODULE: Final = "builtin.module"
FUNCTIONS: Final = "functions"


class Statistic:
    """A counter that a pass increments, reported by -mlir-pass-statistics."""

    __slots__ = ("name", "help", "value")

    def __init__(self, name: str, help: str) -> None:
        self.name = name
        self.help = help
        self.value = 0

    def add(self, amount: int = 1) -> None:
        self.value += amount


class Pass:
    """A pass as `define_pass` declared it."""

    __slots__ = (
        "name",
        "run",
        "options",
        "anchor",
        "title",
        "help",
        "statistics",
        "is_interprocedural",
        "frees_buffers",
    )

    def __init__(
        self,
        name: str,
        run: Callable[[Operation, Options, Rewriter], None],
        options: Sequence[Option[Any]],
        anchor: str,
        title: str,
        help: str,
        statistics: Sequence[Statistic],
        is_interprocedural: bool,
        frees_buffers: bool,
    ) -> None:
        self.name = name
        self.run = run
        self.options = options
        self.anchor = anchor
        self.title = title
        self.help = help
        self.statistics = statistics
        self.is_interprocedural = is_interprocedural
        self.frees_buffers = frees_buffers

    @property
    def is_builtin(self) -> bool:
        module = getattr(self.run, "__module__", None) or ""  # a function from `exec` may have none
        return module.startswith("pyopt.")


class RegisteredPipeline:
    """A name that expands to passes, as declared by `define_pipeline`."""

    __slots__ = ("name", "build", "options", "help")

    def __init__(
        self, name: str, build: Callable[[Pipeline, Options], None], options: Sequence[Option[Any]], help: str
    ) -> None:
        self.name = name
        self.build = build
        self.options = options
        self.help = help


REGISTERED_PASSES: Final[dict[str, Pass | RegisteredPipeline]] = {}


def _get_summary(docstring: str | None) -> str:
    return (docstring or "").strip().partition("\n")[0]


def define_pass(
    name: str,
    options: Sequence[Option[Any]] = (),
    anchor: str = ANY,
    title: str = "",
    statistics: Sequence[Statistic] = (),
    is_interprocedural: bool = False,
    frees_buffers: bool = False,
) -> Callable[[Callable[[Operation, Options, Rewriter], None]], Pass]:
    """Declare the decorated function as the pass `-name`. Its docstring's first line is its help.

    The function edits the IR under `root` through the rewriter, and fails by raising
    DiagnosticError. `anchor` says what `root` is: ANY op that the pipeline names, each of the
    FUNCTIONS in that op, or an op of the given name, such as MODULE. `title` names the pass in IR
    dumps and reports, and defaults to the name in camel case. A pass that `is_interprocedural` may
    specialize a private function for its callers, so --verify-semantics checks it only through them. After
    a pass that `frees_buffers`, it reports any leak.
    """

    def register_pass(run: Callable[[Operation, Options, Rewriter], None]) -> Pass:
        display_name = title or name.title().replace("-", "")
        definition = Pass(
            name,
            run,
            options,
            anchor,
            display_name,
            _get_summary(run.__doc__),
            statistics,
            is_interprocedural,
            frees_buffers,
        )
        REGISTERED_PASSES[name] = definition
        return definition

    return register_pass


def define_pipeline(
    name: str, options: Sequence[Option[Any]] = ()
) -> Callable[[Callable[[Pipeline, Options], None]], RegisteredPipeline]:
    """Declare the decorated function as the pipeline `-name`. Its docstring's first line is its help.

    The function appends passes to its first argument with `Pipeline.add_pass` and `Pipeline.nest`.
    """

    def register_pipeline(build: Callable[[Pipeline, Options], None]) -> RegisteredPipeline:
        definition = RegisteredPipeline(name, build, options, _get_summary(build.__doc__))
        REGISTERED_PASSES[name] = definition
        return definition

    return register_pipeline
