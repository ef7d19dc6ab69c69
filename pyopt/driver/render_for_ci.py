"""--diagnostics-format: diagnostics as GitHub Actions annotations, or as JSON Lines."""

import json
from typing import Final

from pyopt.driver.render import Renderer, escape_control_characters
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.locations import Location

_GITHUB_COMMANDS: Final = {"error": "error", "warning": "warning", "remark": "notice", "note": "notice"}
_MESSAGE_ESCAPES: Final = {ord(character): f"%{ord(character):02X}" for character in "%\r\n"}
_PROPERTY_ESCAPES: Final = {ord(character): f"%{ord(character):02X}" for character in "%\r\n:,"}


class _LineRenderer(Renderer):
    """Renders a diagnostic and its notes on one line, without source excerpts."""

    def format_message(
        self, severity: str, location: Location, message: str, underline_width: int = 1
    ) -> str:
        return self.render(Diagnostic(severity, location, message), [])


class GitHubRenderer(_LineRenderer):
    def render(self, diagnostic: Diagnostic, notes: list[Diagnostic]) -> str:
        properties = ""
        if position := diagnostic.location.position():
            file = escape_control_characters(position[0]).translate(_PROPERTY_ESCAPES)
            properties = f" file={file},line={position[1]},col={position[2]}"
        message = escape_control_characters("\n".join([diagnostic.message, *map(str, notes)]))
        return (
            f"::{_GITHUB_COMMANDS[diagnostic.severity]}{properties}::{message.translate(_MESSAGE_ESCAPES)}\n"
        )


class JsonRenderer(_LineRenderer):
    def render(self, diagnostic: Diagnostic, notes: list[Diagnostic]) -> str:
        return (
            json.dumps({**_describe_diagnostic(diagnostic), "notes": [*map(_describe_diagnostic, notes)]})
            + "\n"
        )


def _describe_diagnostic(diagnostic: Diagnostic) -> dict[str, object]:
    file, line, column = diagnostic.location.position() or (None, None, None)
    return {
        "severity": diagnostic.severity,
        "file": file,
        "line": line,
        "column": column,
        "message": diagnostic.message,
    }


RENDERERS: Final[dict[str, type[Renderer]]] = {"github": GitHubRenderer, "json": JsonRenderer}
