"""A pipeline: passes with their options, nested under the names of the ops that they run on."""

from pyopt.passes.definition import ANY, FUNCTIONS, Pass, RegisteredPipeline
from pyopt.passes.options import Options, PipelineError, UsageError, format_options, parse_options
from pyopt.passes.registry import find_pass, format_unknown_pass_hint, get_pass_names


class PassInstance:
    """A pass with its option values, as one entry of a pipeline."""

    __slots__ = ("definition", "options")

    def __init__(self, definition: Pass, options: Options) -> None:
        self.definition = definition
        self.options = options

    def to_text(self, explicit_only: bool = False) -> str:
        settings = format_options(self.definition.options, self.options, explicit_only)
        return f"{self.definition.name}{{{settings}}}" if settings else self.definition.name


class Pipeline:
    """The passes and nested pipelines to run on each op named `anchor`. ANY matches every op that is isolated
    from above.
    """

    __slots__ = ("anchor", "entries")

    def __init__(self, anchor: str) -> None:
        self.anchor = anchor
        self.entries: list[PassInstance | Pipeline] = []

    def __str__(self) -> str:
        return self.to_text()

    def add_pass(self, name: str, option_text: str = "", nest_implicitly: bool = True) -> None:
        """Append the pass `name`, or the passes that the registered pipeline `name` expands to.

        `option_text` has the form `a=1 b`. A pass anchored on another op than `self.anchor` is nested if
        `nest_implicitly` is set. Otherwise, and for an unknown name or option, raise PipelineError.
        """
        definition = find_pass(name)
        if definition is None:
            hint = format_unknown_pass_hint(name, get_pass_names())
            raise PipelineError(f"'{name}' does not refer to a registered pass or pass pipeline{hint}")
        try:
            options = parse_options(definition.options, option_text)
            if isinstance(definition, RegisteredPipeline):
                definition.build(self, options)
            else:
                self._add_instance(PassInstance(definition, options), nest_implicitly)
        except UsageError as error:
            raise PipelineError(f"{error}\nfailed to add `{name}` with options `{option_text}`") from None

    def _add_instance(self, instance: PassInstance, nest_implicitly: bool) -> None:
        required_anchor = instance.definition.anchor
        if self.anchor == ANY or required_anchor in (ANY, FUNCTIONS, self.anchor):
            self.entries.append(instance)
        elif nest_implicitly:
            self.nest(required_anchor).entries.append(instance)
        else:
            raise PipelineError(
                f"Can't add pass '{instance.definition.title}' restricted to '{required_anchor}' on a "
                f"PassManager intended to run on '{self.anchor}', did you intend to nest?"
            )

    def nest(self, anchor: str) -> Pipeline:
        """Append an empty pipeline for the ops called `anchor` directly inside this one's."""
        inner = Pipeline(anchor)
        self.entries.append(inner)
        return inner

    def to_text(self, explicit_only: bool = False) -> str:
        """Return the pipeline in the syntax of -pass-pipeline."""
        return f"{self.anchor}({','.join([entry.to_text(explicit_only) for entry in self.entries])})"

    def format_multiline(self, indent: str = "") -> str:
        """Return the pipeline with one pass on each line."""
        nested_indent = indent + "  "
        lines = [
            entry.format_multiline(nested_indent)
            if isinstance(entry, Pipeline)
            else nested_indent + entry.to_text()
            for entry in self.entries
        ]
        return f"{indent}{self.anchor}(\n" + ",\n".join(lines) + f"\n{indent})"

    def merge_adjacent(self) -> Pipeline:
        """Return a copy in which adjacent nested pipelines with the same anchor are merged, so that each op
        is visited once.
        """
        merged = Pipeline(self.anchor)
        for entry in self.entries:
            last = merged.entries[-1] if merged.entries else None
            if isinstance(entry, PassInstance):
                merged.entries.append(entry)
            elif isinstance(last, Pipeline) and last.anchor == entry.anchor:
                last.entries.extend(entry.entries)
            else:
                merged.nest(entry.anchor).entries.extend(entry.entries)
        merged.entries = [
            entry if isinstance(entry, PassInstance) else entry.merge_adjacent() for entry in merged.entries
        ]
        return merged


def create_flat_pipeline(anchor: str, passes: list[tuple[str, str]]) -> Pipeline:
    """Return the pipeline on `anchor` for `passes`, which are (name, option text) pairs, with implicit
    nesting.
    """
    pipeline = Pipeline(anchor)
    for name, option_text in passes:
        pipeline.add_pass(name, option_text)
    return pipeline
