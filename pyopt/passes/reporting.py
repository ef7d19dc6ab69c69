"""The passes that describe the IR on standard error and change nothing."""

import sys
from collections import Counter
from typing import Final
lazy import json

from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, boolean, parse_string, parse_unsigned
from pyopt.rewrite.rewriter import Rewriter
from pyopt.syntax.file_printer import print_ir
lazy from pyopt.analysis.op_graph import GraphOptions, format_op_graph

JSON: Final = Option("json", boolean, False, "Print the counts as a JSON object.")
LABEL: Final = Option("label", parse_string, "", "The text to show in the header.")
MAX_LABEL_LENGTH: Final = Option(
    "max-label-len", parse_unsigned, 20, "The length at which to cut attributes and types."
)
PRINT_ATTRS: Final = Option("print-attrs", boolean, True, "Show attributes.")
PRINT_RESULT_TYPES: Final = Option("print-result-types", boolean, True, "Show the types of values.")
PRINT_DATA_FLOW: Final = Option("print-data-flow-edges", boolean, True, "Draw an edge for each operand.")
PRINT_CONTROL_FLOW: Final = Option(
    "print-control-flow-edges", boolean, False, "Draw an edge from each op to the next one in its block."
)


def _write_report(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)


def _format_op_counts(counts: dict[str, int]) -> str:
    """Return a table in which the names are aligned at the dot after their dialect."""
    rows = [(*(name.split(".", 1) if "." in name else ("", name)), count) for name, count in counts.items()]
    dialect_width = max(len(str(row[0])) for row in rows) + 3
    name_width = max(len(str(row[1])) for row in rows)
    lines = [
        f"{f'{dialect}.' if dialect else '':>{dialect_width}}{name:<{name_width}} , {count}\n"
        for dialect, name, count in rows
    ]
    return "Operations encountered:\n-----------------------\n" + "".join(lines)


@define_pass("print-op-stats", [JSON])
def run_print_op_stats(root: Operation, options: Options, rw: Rewriter) -> None:
    """Print the number of ops of each kind."""
    counts = dict(sorted(Counter([op.name for op in root.walk()]).items()))
    _write_report(
        json.dumps(counts, indent=2, separators=(",", " : ")) + "\n"
        if options[JSON]
        else _format_op_counts(counts)
    )


@define_pass("print-ir", [LABEL], title="PrintIRPass")
def run_print_ir(root: Operation, options: Options, rw: Rewriter) -> None:
    """Print the IR at this point of the pipeline."""
    label = f" {options[LABEL]}" if options[LABEL] else ""
    _write_report(f"// -----// IR Dump{label} //----- //\n{print_ir(root).rstrip()}\n")


@define_pass(
    "view-op-graph", [MAX_LABEL_LENGTH, PRINT_ATTRS, PRINT_CONTROL_FLOW, PRINT_DATA_FLOW, PRINT_RESULT_TYPES]
)
def run_view_op_graph(root: Operation, options: Options, rw: Rewriter) -> None:
    """Print the ops and their data flow as a Graphviz graph."""
    graph_options = GraphOptions(
        max_label_length=options[MAX_LABEL_LENGTH],
        shows_attrs=options[PRINT_ATTRS],
        shows_result_types=options[PRINT_RESULT_TYPES],
        shows_data_flow=options[PRINT_DATA_FLOW],
        shows_control_flow=options[PRINT_CONTROL_FLOW],
    )
    _write_report(format_op_graph(root, graph_options))
