"""Rewrite the lists in docs/dialects.md and docs/passes.md from the definitions of the ops and passes."""

from pathlib import Path

from pyopt.ir.opdef import OPS
from pyopt.ir.registry import DIALECT_NAMES, find_dialect
from pyopt.passes.options import Choice, Options, format_options
from pyopt.passes.table import PASS_MODULES, find_pass

DOCS = Path(__file__).parents[1] / "docs"
MARKER = "<!-- tools/update_docs.py writes the rest of this page. -->\n"


def dialect_list() -> list[str]:
    lines = ["", "| Dialect | Ops | Names |", "|---|---|---|"]
    for dialect in sorted(set(DIALECT_NAMES) - {"test"}):
        find_dialect(dialect)
        names = sorted(name.partition(".")[2] for name, kind in OPS.items() if kind.dialect == dialect)
        lines.append(f"| `{dialect}` | {len(names)} | {', '.join(names)} |")
    return lines


def pass_list() -> list[str]:
    lines = []
    for definition in filter(None, map(find_pass, sorted(PASS_MODULES))):
        lines += ["", f"## `-{definition.name}`", "", definition.help]
        if definition.options:
            lines += ["", "| Option | Default | Effect |", "|---|---|---|"]
        for option in definition.options:
            default = format_options([option], Options({})).partition("=")[2]
            words = option.read.words if isinstance(option.read, Choice) else ()
            choices = "" if all(word in option.help for word in words) else f" One of {', '.join(words)}."
            lines.append(f"| `{option.name}` | {default} | {option.help}{choices} |")
    return lines


LISTS = {"dialects.md": dialect_list, "passes.md": pass_list}


def current_text(page: str) -> str:
    introduction = (DOCS / page).read_text("utf-8").partition(MARKER)[0]
    return introduction + MARKER + "\n".join(LISTS[page]()) + "\n"


if __name__ == "__main__":
    for page in LISTS:
        (DOCS / page).write_text(current_text(page), "utf-8")
