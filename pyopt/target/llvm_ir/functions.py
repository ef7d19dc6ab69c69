"""LLVM IR text for functions: headers, the numbering of values, and phi nodes for block arguments."""

from itertools import count
from typing import Final

from pyopt.dialects.llvm import ops
from pyopt.dialects.llvm.symbol_views import Func, GlobalObject
from pyopt.dialects.llvm.verify.control_flow import has_subprogram
from pyopt.interfaces.control_flow import Branch
from pyopt.ir.base import quote_string
from pyopt.ir.operation import Block, Operation
from pyopt.ir.values import Value
from pyopt.target.llvm_ir import attributes, intrinsics
from pyopt.target.llvm_ir.constants import format_constant
from pyopt.target.llvm_ir.context import ExportContext
from pyopt.target.llvm_ir.instructions import EXPORTERS
from pyopt.target.llvm_ir.types import DEBUG_INFO_MESSAGE, ExportError, format_name, format_symbol

_UNSUPPORTED_KEYS: Final = (
    "vec_type_hint", "work_group_size_hint", "reqd_work_group_size", "intel_reqd_sub_group_size",
)  # fmt: skip


def create_unknown_op_error(op: Operation) -> ExportError:
    if op.kind.dialect == "omp":
        return ExportError("OpenMP ops are not supported")
    if op.kind.dialect == "llvm":
        return ExportError("its export is not supported")
    return ExportError("it is not in the llvm dialect; run py-opt -lower-to-llvm first")


def format_placement(symbol: GlobalObject, alignment: int) -> list[str]:
    """Format the section, the comdat and the `alignment`, where present."""
    return (
        ([] if symbol.section is None else [f"section {quote_string(symbol.section.value)}"])
        + ([] if symbol.comdat is None else [f"comdat(${format_name(symbol.comdat.leaf)})"])
        + ([f"align {alignment}"] if alignment else [])
    )


class _BodyExporter:
    def __init__(self, context: ExportContext, function: Func) -> None:
        self.context = context
        self.blocks = function.body.blocks
        self.incoming: dict[Block, list[tuple[str, list[Value]]]] = {block: [] for block in self.blocks}
        self.edge_count = 0

    def _format_constant(self, op: Operation) -> str | None:
        """Return the text of the value of `op` if LLVM IR writes it in place of each use."""
        if op.name == "llvm.mlir.none":
            return "none"
        attr = op.result.constant if op.kind.dialect == "llvm" else None
        if op.name == "llvm.dso_local_equivalent":
            return (
                "dso_local_equivalent "
                f"{format_symbol(ops.DSO_LOCAL_EQUIVALENT.get_view(op).function_name.root)}"
            )
        return None if attr is None else format_constant(self.context.types, attr, op.result.type)

    def number_values(self) -> dict[Block, list[Operation]]:
        """Name each value and block. Return the ops of each block that become instructions."""
        values, labels = self.context.values, self.context.labels
        instructions: dict[Block, list[Operation]] = {block: [] for block in self.blocks}
        numbers = count()
        for block in self.blocks:
            is_entry = block is self.blocks[0]
            if not is_entry:
                labels[block] = str(next(numbers))
            for argument in block.args:
                values[argument] = f"%{next(numbers)}" if is_entry or block.branches else "poison"
            if is_entry:
                labels[block] = str(next(numbers))
            for op in block.list_ops():
                try:
                    constant = self._format_constant(op) if op.first_result else None
                except ExportError as error:
                    raise error.locate(op) from None
                if constant is None:
                    instructions[block].append(op)
                for result in op.results:
                    values[result] = f"%{next(numbers)}" if constant is None else constant
        return instructions

    def _record_edges(self, branch: Branch, block: Block) -> list[str]:
        """Record the values that `branch` forwards. Return the lines of the blocks that split its edges.

        A phi node has one value for each predecessor, so a repeated edge passes through a block of its own.
        """
        context, lines, visited = self.context, [], set()
        context.successor_labels = []
        for successor, operands in zip(branch.op.successors, branch.get_successor_operands()):
            source, target = context.labels[block], context.labels[successor]
            if operands and successor in visited:
                source = target = f"edge{self.edge_count}"
                lines += ["", f"{source}:", f"  br label %{context.labels[successor]}"]
                self.edge_count += 1
            visited.add(successor)
            self.incoming[successor].append((source, operands))
            context.successor_labels.append(f"label %{target}")
        return lines

    def _export_op(self, op: Operation) -> str:
        context = self.context
        exporter = (
            intrinsics.export_intrinsic if op.name.startswith(intrinsics.PREFIX) else EXPORTERS.get(op.name)
        )
        try:
            if exporter is None:
                raise create_unknown_op_error(op)
            text = exporter(context, op.kind.get_view(op)) + context.metadata.format_attachments(op)
        except ExportError as error:
            raise error.locate(op) from None
        has_result = op.first_result is not None and not text.startswith("call void ")
        return f"  {context.values[op.result]} = {text}" if has_result else "  " + text

    def _format_phis(self, block: Block) -> list[str]:
        values, lines = self.context.values, []
        for argument in block.args if self.incoming[block] else ():
            pairs = [
                f"[ {values[operands[argument.index]]}, %{label} ]"
                for label, operands in self.incoming[block]
            ]
            lines.append(f"  {values[argument]} = phi {self.context.types[argument.type]} {', '.join(pairs)}")
        return lines

    def format_blocks(self, instructions: dict[Block, list[Operation]]) -> list[str]:
        bodies = []
        for block, block_ops in instructions.items():
            branch = Branch.match(block.last)
            edge_lines = [] if branch is None else self._record_edges(branch, block)
            if self.context.drops_debug_info:
                block_ops = [op for op in block_ops if not op.name.startswith("llvm.intr.dbg.")]
            bodies.append([self._export_op(op) for op in block_ops] + edge_lines)
        lines = bodies[0]
        for block, body in zip(self.blocks[1:], bodies[1:]):
            lines += ["", f"{self.context.labels[block]}:", *self._format_phis(block), *body]
        return lines


def _format_header(context: ExportContext, function: Func) -> str:
    table, type, op = context.types, function.llvm_type, function.op
    is_definition = bool(function.body.blocks)
    parameters = [
        f"{table[param]} {attributes.format_parameter_attributes(table, function.arg_attrs, index)}"
        + (f"%{index}" if is_definition else "")
        for index, param in enumerate(type.params)
    ]
    parameter_list = ", ".join([parameter.rstrip() for parameter in parameters] + ["..."] * type.is_variadic)
    suffixes = [
        attributes.format_unnamed_addr(op),
        attributes.format_function_attributes(op).strip(),
        *format_placement(function, 0 if function.alignment is None else function.alignment.value),
    ]
    if function.garbage_collector is not None:
        suffixes.append(f"gc {quote_string(function.garbage_collector.value)}")
    if function.personality is not None:
        suffixes.append(f"personality ptr {format_symbol(function.personality.root)}")
    if function.function_entry_count is not None and is_definition:
        operands = ['!"function_entry_count"', f"i64 {function.function_entry_count.value}"]
        suffixes.append(f"!prof {context.metadata.get_node(operands)}")
    return (
        ("define " if is_definition else "declare ")
        + attributes.format_linkage(op)
        + attributes.format_calling_convention(function.c_conv)
        + attributes.format_parameter_attributes(table, function.res_attrs, 0)
        + f"{table[type.return_type]} {format_symbol(function.name)}({parameter_list})"
        + "".join([" " + suffix for suffix in suffixes if suffix])
    )


def format_function(context: ExportContext, function: Func) -> str:
    """Format the definition or the declaration of `function`."""
    for key in _UNSUPPORTED_KEYS:
        if function.op.attrs.has(key):
            raise ExportError(f"the attribute '{key}' is not supported")
    if not context.drops_debug_info and has_subprogram(function):
        raise ExportError(DEBUG_INFO_MESSAGE)
    header = _format_header(context, function)
    if not function.body.blocks:
        return header
    context.values, context.labels = {}, {}
    exporter = _BodyExporter(context, function)
    return "\n".join([header + " {", *exporter.format_blocks(exporter.number_values()), "}"])
