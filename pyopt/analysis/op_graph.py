"""A Graphviz rendering of IR: a node for each op, a cluster for each op with regions and for each block."""

from html import escape
from typing import Final, NamedTuple

from pyopt.ir.base import PrintOptions
from pyopt.ir.fields import SEGMENT_SIZES
from pyopt.ir.operation import Block, Operation
from pyopt.ir.symbol_table import SYMBOL_NAME, get_symbol_name
from pyopt.ir.traits import Trait
from pyopt.ir.values import BlockArgument, Result, Value
from pyopt.syntax.ssa_names import SSANameState

_DIALECT_COLORS: Final = (
    "#dbeafe",
    "#dcfce7",
    "#fef3c7",
    "#fce7f3",
    "#ede9fe",
    "#cffafe",
    "#ffedd5",
    "#ecfccb",
)
_PREAMBLE: Final = """digraph G {
  graph [compound=true, fontname="Helvetica", fontsize=11, labeljust=l, nodesep=0.3, ranksep=0.35];
  node [shape=box, style="rounded,filled", color="#64748b", fontname="Helvetica", fontsize=11];
  edge [color="#475569", arrowsize=0.6, fontname="Helvetica", fontsize=9, fontcolor="#475569"];"""


class GraphOptions(NamedTuple):
    max_label_length: int
    shows_attrs: bool
    shows_result_types: bool
    shows_data_flow: bool
    shows_control_flow: bool


def _get_first_item(block: Block) -> Operation | Value | None:
    return block.args[0] if block.args else block.first


class _GraphWriter:
    def __init__(self, root: Operation, options: GraphOptions) -> None:
        self.options = options
        self.lines = [_PREAMBLE]
        self.node_names: dict[Operation | Value, str] = {}
        self.cluster_count = 0
        dialects = dict.fromkeys([op.kind.dialect for op in root.walk()])
        self.colors = {name: _DIALECT_COLORS[n % len(_DIALECT_COLORS)] for n, name in enumerate(dialects)}

    def _get_node_name(self, item: Operation | Value) -> str:
        owner = item.op if isinstance(item, Result) else item
        return self.node_names.setdefault(owner, f"n{len(self.node_names)}")

    def _abbreviate(self, text: str) -> str:
        limit = self.options.max_label_length
        return text if len(text) <= limit else text[:limit] + "..."

    def _format_value(self, value: Value) -> str:
        suffix = f" : {self._abbreviate(str(value.type))}" if self.options.shows_result_types else ""
        return value.name + suffix

    def _write_node(
        self, item: Operation | Value, title: str, details: list[str], color: str, indent: str
    ) -> None:
        rows = [f"<b>{escape(title)}</b>"]
        rows += [f'<font point-size="9" color="#334155">{escape(detail)}</font>' for detail in details]
        self.lines.append(
            f'{indent}{self._get_node_name(item)} [label=<{"<br/>".join(rows)}>, fillcolor="{color}"];'
        )

    def _open_cluster(self, label: str, style: str, indent: str) -> None:
        self.cluster_count += 1
        self.lines.append(f"{indent}subgraph cluster_{self.cluster_count} {{")
        self.lines.append(f"{indent}  label=<{escape(label) or ' '}>; {style};")

    def write_op(self, op: Operation, indent: str) -> None:
        symbol = get_symbol_name(op)
        title = op.name if symbol is None else f"{op.name} @{symbol}"
        details = [self._format_value(result) for result in op.results]
        if self.options.shows_attrs:
            details += [
                f"{name} = {self._abbreviate(str(attr))}"
                for name, attr in op.attrs.items()
                if name not in (SYMBOL_NAME, SEGMENT_SIZES) and attr is not op.kind.defaults.find(name)
            ]
        blocks = [block for region in op.regions for block in region.blocks]
        if not blocks:
            self._write_node(op, title, details, self.colors[op.kind.dialect], indent)
            return
        is_container = op.has_trait(Trait.SYMBOL) and not op.operands and not op.results
        style = 'style="rounded,filled"; color="#94a3b8"; fillcolor="#f8fafc"'
        self._open_cluster("   ".join([title, *details]) if is_container else "", style, indent)
        if not is_container:
            self._write_node(op, title, details, self.colors[op.kind.dialect], indent + "  ")
        for block in blocks:
            self._write_block(block, indent + "  ")
        self.lines.append(indent + "}")

    def _write_block(self, block: Block, indent: str) -> None:
        owner, region = block.parent_op, block.parent
        assert owner is not None and region is not None
        label = block.name if len(region.blocks) > 1 else ""
        if len(owner.regions) > 1 and block is region.entry:
            label = f"region {owner.regions.index(region)} {label}".strip()
        if label:
            self._open_cluster(label, 'style="rounded,dashed"; color="#94a3b8"', indent)
        inner = indent + "  " if label else indent
        for argument in block.args:
            self._write_node(argument, self._format_value(argument), [], "white", inner)
        for op in block.list_ops():
            self.write_op(op, inner)
        if label:
            self.lines.append(indent + "}")

    def write_edges(self, op: Operation) -> None:
        name = self.node_names.get(op)
        if name is None:
            return
        if self.options.shows_data_flow:
            for index, operand in enumerate(op.operands):
                if isinstance(operand, BlockArgument) or operand.defining_op in self.node_names:
                    label = f' [label=" {index}"]' if len(op.operands) > 1 else ""
                    self.lines.append(f"  {self._get_node_name(operand)} -> {name}{label};")
        targets = [_get_first_item(block) for block in op.successors]
        if self.options.shows_control_flow:
            targets.append(op.next)
        for target in targets:
            if target in self.node_names and target is not None:
                self.lines.append(
                    f'  {name} -> {self._get_node_name(target)} [style=dashed, color="#dc2626"];'
                )
        for region in op.regions:  # keeps an op above the contents of its regions
            first = _get_first_item(region.entry) if region.blocks else None
            if first is not None and first in self.node_names:
                self.lines.append(f"  {name} -> {self._get_node_name(first)} [style=invis];")


def format_op_graph(root: Operation, options: GraphOptions) -> str:
    """Return `root` in the DOT language. Ops are colored by dialect, and edges show operand numbers."""
    SSANameState(PrintOptions()).assign_all_names(root)
    writer = _GraphWriter(root, options)
    writer.write_op(root, "  ")
    for op in root.walk():
        writer.write_edges(op)
    return "\n".join([*writer.lines, "}\n"])
