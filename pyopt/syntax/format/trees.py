"""The parse tree of each format string, from a table that the build writes or else parsed on demand."""

import marshal
import os
from importlib import import_module
from typing import Any, Final

from pyopt.support.functional import cache

TABLE_NAME: Final = "formats.marshal"


@cache
def _load_table() -> dict[str, bytes]:
    path = os.path.join(os.path.dirname(__file__), TABLE_NAME)
    if not os.path.exists(path):
        return {}
    with open(path, "rb") as file:
        table: dict[str, bytes] = marshal.loads(file.read())
    return table


def _parse_format(text: str) -> Any:
    return import_module("pyopt.syntax.format.grammar").parse_format(text)


def get_format_tree(text: str) -> Any:
    stored = _load_table().get(text)
    return _parse_format(text) if stored is None else marshal.loads(stored)


def serialize_table(texts: list[str]) -> bytes:
    """Return the table for `texts`. Each tree is marshalled separately, so that a run loads only those it
    uses.
    """
    return marshal.dumps({text: marshal.dumps(_parse_format(text)) for text in sorted(set(texts))})
