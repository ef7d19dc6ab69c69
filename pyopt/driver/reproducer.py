"""Reproducers: IR with its pass pipeline stored as a resource, in mlir-opt's format."""

from pyopt.driver import flags
from pyopt.driver.files import write_text
from pyopt.driver.render import escape_symbol_name
from pyopt.ir.attributes import StringAttr
from pyopt.ir.base import PrintOptions, quote_string
from pyopt.ir.diagnostics import Diagnostic, DiagnosticEngine, create_error_at
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import get_symbol_name
from pyopt.ir.traits import Trait
from pyopt.passes.definition import ANY, FUNCTIONS
from pyopt.passes.manager import PassInstrumentation
from pyopt.passes.options import Options, PipelineError
from pyopt.passes.pipeline import PassInstance, Pipeline
from pyopt.syntax.file_parser import parse_attribute
from pyopt.syntax.file_printer import print_ir
from pyopt.syntax.resources import EXTERNAL_RESOURCES
lazy from pyopt.passes.pipeline_parser import parse_pipeline


def format_reproducer(ir_text: str, pipeline: Pipeline, verify_each: bool) -> str:
    """Return `ir_text` followed by a resource that stores `pipeline`, overriding any earlier one."""
    return (
        f"{ir_text.rstrip()}\n\n"
        "{-#\n  external_resources: {\n    mlir_reproducer: {\n"
        f"      pipeline: {quote_string(pipeline.to_text(explicit_only=True))},\n"
        "      disable_threading: true,\n"
        f"      verify_each: {'true' if verify_each else 'false'}\n"
        "    }\n  }\n#-}\n"
    )


def extract_pipeline(root: Operation) -> tuple[Pipeline, bool]:
    """Remove the `mlir_reproducer` resource from `root`, and return its pipeline and `verify_each`."""
    resources = EXTERNAL_RESOURCES.get(root, {}).pop("mlir_reproducer", [])
    literals = {resource.name: resource.literal for resource in resources}
    pipeline_attr = parse_attribute(literals.get("pipeline") or "unit")
    if not isinstance(pipeline_attr, StringAttr):
        raise create_error_at(root.loc, "-run-reproducer found no 'mlir_reproducer' resource with a pipeline")
    try:
        return parse_pipeline(pipeline_attr.value), literals.get("verify_each") != "false"
    except PipelineError as error:
        raise create_error_at(root.loc, str(error)) from None


def _get_children(ops: list[Operation]) -> list[Operation]:
    return [child for op in ops for child in op.list_children()]


def _nest_function_passes(pipeline: Pipeline, ops: list[Operation]) -> Pipeline:
    """Return a copy of `pipeline`, which runs on `ops`, with function passes nested as mlir-opt requires."""
    nested = Pipeline(pipeline.anchor)
    for entry in pipeline.entries:
        if isinstance(entry, Pipeline):
            children = [child for child in _get_children(ops) if entry.anchor in (ANY, child.name)]
            nested.entries.append(_nest_function_passes(entry, children))
        elif (
            entry.definition.anchor != FUNCTIONS
            or pipeline.anchor == ANY
            or all(op.has_trait(Trait.FUNCTION) for op in ops)
        ):
            nested.entries.append(entry)
        else:
            _add_function_pass(nested, entry, ops)
    return nested


def _add_function_pass(pipeline: Pipeline, instance: PassInstance, ops: list[Operation]) -> None:
    """Nest `instance` in `pipeline` so that it runs once on each function inside `ops`."""
    children = [child for child in _get_children(ops) if child.regions and child.has_trait(Trait.ISOLATED)]
    if all(child.has_trait(Trait.FUNCTION) for child in children):
        pipeline.nest(ANY).entries.append(instance)
        return
    for name in dict.fromkeys([child.name for child in children]):
        group = [child for child in children if child.name == name]
        if group[0].has_trait(Trait.FUNCTION):
            pipeline.nest(name).entries.append(instance)
        else:
            _add_function_pass(pipeline.nest(name), instance, group)


class ReproducerGenerator(PassInstrumentation):
    """Writes the reproducers that the flags request."""

    def __init__(self, settings: Options, diagnostics: DiagnosticEngine) -> None:
        self.settings = settings
        self.reporter = diagnostics
        self.path = settings[flags.CRASH_REPRODUCER]
        self.reproducer_text = ""

    def capture(self, pipeline: Pipeline, root: Operation) -> None:
        options = PrintOptions(
            generic=self.settings[flags.GENERIC], debug_info=self.settings[flags.DEBUG_INFO]
        )
        pipeline = _nest_function_passes(pipeline, [root])
        self.reproducer_text = format_reproducer(
            print_ir(root, options), pipeline, self.settings[flags.VERIFY_EACH]
        )

    def run_before_pipeline(self, pipeline: Pipeline, root: Operation) -> None:
        self.capture(pipeline, root)
        if path := self.settings[flags.GENERATE_REPRODUCER]:
            write_text(path, [self.reproducer_text])

    def run_before_pass(self, instance: PassInstance, op: Operation) -> None:
        if self.path and self.settings[flags.LOCAL_REPRODUCER]:
            pipeline = Pipeline(op.name)
            pipeline.entries.append(instance)
            while (parent := op.parent_op) is not None:
                inner, pipeline, op = pipeline, Pipeline(parent.name), parent
                pipeline.entries.append(inner)
            self.capture(pipeline, op)

    def run_after_pass_failed(self, instance: PassInstance, op: Operation) -> None:
        if not self.path:
            return
        path, self.path = self.path, ""  # only the first failure is saved
        write_text(path, [self.reproducer_text])
        symbol = get_symbol_name(op)
        failed_pass = f"`{instance.definition.title}` on '{op.name}' operation" + (
            f": @{escape_symbol_name(symbol)}" if symbol else ""
        )
        note = f"Pipeline failed while executing [{failed_pass}]: reproducer generated at `{path}`"
        message = "Failures have been detected while processing an MLIR pass pipeline"
        self.reporter.emit(Diagnostic("error", op.loc, message, [Diagnostic("note", op.loc, note)]))

    def run_after_pass_crashed(self, instance: PassInstance, op: Operation) -> None:
        self.run_after_pass_failed(instance, op)
