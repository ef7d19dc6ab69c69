"""Parse the text of -pass-pipeline.

entries ::= (entry ("," entry)*)?
entry   ::= op-name "(" entries ")" | pass-name ("{" options "}")?
"""

from typing import Final

from pyopt.passes.options import PipelineError
from pyopt.passes.pipeline import Pipeline
from pyopt.passes.registry import find_pass
from pyopt.support.limits import MAX_NESTING

_PUNCTUATION: Final = "(){},"


def parse_pipeline(text: str) -> Pipeline:
    """Parse `text`, such as `builtin.module(func.func(cse), canonicalize{top-down=false})`."""
    anchor, bracket, rest = text.strip().partition("(")
    if not anchor or not bracket or not rest.endswith(")"):
        raise PipelineError(
            "expected pass pipeline to be wrapped with the anchor operation type, e.g. 'builtin.module(...)'"
        )
    return parse_entries(anchor.strip(), rest[:-1])


def parse_entries(anchor: str, text: str) -> Pipeline:
    """Parse `text` as the comma-separated passes and nested pipelines of a pipeline on `anchor`."""
    pipeline = Pipeline(anchor)
    _PipelineParser(text).parse_entries(pipeline, 0)
    return pipeline


class _PipelineParser:
    __slots__ = ("text", "offset")

    def __init__(self, text: str) -> None:
        self.text = text
        self.offset = 0

    def parse_entries(self, pipeline: Pipeline, depth: int) -> None:
        """Append entries to `pipeline` up to the `)` that closes it or, at `depth` 0, the end of the text."""
        if self._peek() not in ("", ")"):
            self._parse_entry(pipeline, depth)
            while self._peek() == ",":
                self.offset += 1
                self._parse_entry(pipeline, depth)
        following = self._peek()
        if following == (")" if depth else ""):
            self.offset += 1
        elif following == ")":
            raise self._create_error(
                "encountered extra closing ')' creating unbalanced parentheses while parsing pipeline"
            )
        elif following:
            raise self._create_error("expected ',' after parsing pipeline")
        else:
            raise self._create_error("encountered unbalanced parentheses while parsing pipeline")

    def _parse_entry(self, pipeline: Pipeline, depth: int) -> None:
        if not self._peek():
            if not depth:
                raise self._create_error("expected a pass after ','")
            return
        text, start = self.text, self.offset
        while self.offset < len(text) and not (
            text[self.offset] in _PUNCTUATION or text[self.offset].isspace()
        ):
            self.offset += 1
        name = text[start : self.offset]
        if not name:
            raise self._create_error("'' does not refer to a registered pass or pass pipeline")
        if self._peek() == "(":
            if depth == MAX_NESTING:
                raise self._create_error(f"nesting is deeper than the limit of {depth} levels", start)
            self.offset += 1
            self.parse_entries(pipeline.nest(name), depth + 1)
            return
        option_text = self._parse_options() if self._peek() == "{" else ""
        try:
            pipeline.add_pass(name, option_text, nest_implicitly=False)
        except PipelineError as error:
            raise error if find_pass(name) else self._create_error(str(error), start) from None

    def _parse_options(self) -> str:
        """Parse balanced braces, and return the text between the outermost two."""
        start, depth = self.offset, 0
        for offset in range(start, len(self.text)):
            depth += (self.text[offset] == "{") - (self.text[offset] == "}")
            if depth == 0:
                self.offset = offset + 1
                return self.text[start + 1 : offset]
        raise self._create_error("missing closing '}' while processing pass options")

    def _peek(self) -> str:
        """Skip whitespace, and return the next character, or "" at the end."""
        while self.text[self.offset : self.offset + 1].isspace():
            self.offset += 1
        return self.text[self.offset : self.offset + 1]

    def _create_error(self, message: str, start: int | None = None) -> PipelineError:
        """Return an error at the offset `start`, by default the current one."""
        text, offset = self.text, self.offset if start is None else start
        row = text.count("\n", 0, offset)
        column = offset - text.rfind("\n", 0, offset)
        line = text.split("\n")[row]
        heading = f"MLIR Textual PassPipeline Parser:{row + 1}:{column}: error: {message}"
        return PipelineError(f"{heading}\n{line}\n{'^':>{column}}\n")
