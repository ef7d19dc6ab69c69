"""Printing of a top-level op with its aliases and resources."""

from pyopt.ir.base import PrintOptions, TypeOrAttribute
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation, install_printer
from pyopt.ir.traits import Trait
from pyopt.ir.verifier import verify
from pyopt.ir.view import View
from pyopt.syntax.format.compiler import get_compiled_syntax
from pyopt.syntax.op_printer import Printer, Syntax
from pyopt.syntax.resources import format_file_metadata
from pyopt.syntax.ssa_names import SSANameState


class _FilePrinter(Printer):
    __slots__ = ()

    def get_syntax(self, kind: OpDef[View]) -> Syntax | None:
        return get_compiled_syntax(kind)


def _get_naming_root(op: Operation) -> Operation:
    while not op.has_trait(Trait.ISOLATED) and (parent := op.parent_op) is not None:
        op = parent
    return op


def _run_printer(
    op: Operation,
    options: PrintOptions,
    is_file: bool,
    names: dict[TypeOrAttribute, str],
    name_state: SSANameState,
    names_lazily: bool = False,
) -> Printer:
    printer = _FilePrinter(options, is_file, names)
    printer.name_state = name_state if names_lazily else None
    printer.op_ids = name_state.op_ids
    printer.print_operation(op)
    printer.flush()
    return printer


def print_chunks(op: Operation, options: PrintOptions) -> list[str]:
    """Return the text of `print_ir` as a list of chunks, to avoid concatenating them."""
    is_file = op.parent is None and not options.local_scope
    name_state = SSANameState(options)
    if op.parent is None and len(op.regions) == 1 and not (name_state.unique_ids or options.value_users):
        name_state.assign_top_level_names(
            op
        )  # each function is named just before it is printed, for cache locality
        printer = _run_printer(op, options, is_file, {}, name_state, names_lazily=True)
    else:
        name_state.assign_all_names(_get_naming_root(op))
        printer = _run_printer(op, options, is_file, {}, name_state)
    if not is_file:
        return printer.chunks
    names = printer.compute_final_names()
    if names is not None:
        printer = _run_printer(op, options, True, names, name_state)
    trailer = [*printer.format_alias_definitions(True), *format_file_metadata(printer, op)]
    return [*printer.format_alias_definitions(False), *printer.chunks, "\n", *trailer]


def print_ir(op: Operation, options: PrintOptions | None = None) -> str:
    """Return the text of `op`, which must be valid unless `options` selects the generic form.

    A top-level op prints as a file, with aliases and a final newline. A nested op, or any op under
    `local_scope`, prints with neither.
    """
    return "".join(print_chunks(op, options or PrintOptions()))


def print_ops(root: Operation, ops: list[Operation], options: PrintOptions) -> list[str]:
    """Return the text of each of `ops`, without aliases. Values are named once, for all of `root`."""
    name_state = SSANameState(options)
    name_state.assign_all_names(root)
    return ["".join(_run_printer(op, options, False, {}, name_state).chunks) for op in ops]


def _format_op(op: Operation, generic: bool) -> str:
    if generic:
        return print_ir(op, PrintOptions(generic=True, local_scope=True, elide_elements=16))
    try:
        verify(_get_naming_root(op))
    except DiagnosticError:
        return print_ir(op, PrintOptions(generic=True))
    return print_ir(op)


install_printer(_format_op)
