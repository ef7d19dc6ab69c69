"""Print the IR before and after passes: the -mlir-print-ir-* flags and --print-ir-diff."""

import os

from pyopt.driver import flags
from pyopt.driver.console import Console
from pyopt.driver.files import write_text
from pyopt.driver.printing import create_print_options
from pyopt.driver.render import escape_symbol_name
from pyopt.ir.operation import Block, Operation
from pyopt.ir.symbol_table import get_symbol_name
from pyopt.ir.values import Value
from pyopt.ir.verifier import is_valid_op
from pyopt.passes.manager import PassInstrumentation
from pyopt.passes.options import Options, UsageError
from pyopt.passes.pipeline import PassInstance
from pyopt.passes.registry import format_unknown_pass_hint, get_pass_names
from pyopt.syntax.file_printer import print_ir
lazy from pyopt.driver.diffs import format_diff


def _get_ancestors(op: Operation) -> list[Operation]:
    """Return the ops from the top-level op down to `op`, inclusive."""
    parent = op.parent_op
    return [op] if parent is None else [*_get_ancestors(parent), op]


def _describe_op(op: Operation) -> str:
    symbol = get_symbol_name(op)
    return f"'{op.name}' operation" + ("" if symbol is None else f": @{escape_symbol_name(symbol)}")


class IRPrinter(PassInstrumentation):
    def __init__(self, settings: Options, console: Console) -> None:
        self.settings = settings
        self.console = console
        self.dump_indices: dict[Operation, int] = {}  # the number of each op's latest file
        for name in settings[flags.BEFORE] + settings[flags.AFTER]:
            if name not in get_pass_names():
                hint = format_unknown_pass_hint(name, get_pass_names())
                raise UsageError(f"cannot print IR around unknown pass '{name}'{hint}")

    def run_before_pass(self, instance: PassInstance, op: Operation) -> None:
        if self.settings[flags.BEFORE_ALL] or instance.definition.name in self.settings[flags.BEFORE]:
            self.dump(f"Before {instance.definition.title}", instance, op, False)

    def run_after_pass(self, instance: PassInstance, op: Operation, changed: bool) -> None:
        skipped = self.settings[flags.AFTER_FAILURE] or (self.settings[flags.AFTER_CHANGE] and not changed)
        if self.should_print_after(instance) and not skipped:
            self.dump(f"After {instance.definition.title}", instance, op, False)

    def run_after_pass_failed(self, instance: PassInstance, op: Operation) -> None:
        if self.should_print_after(instance) or (
            self.settings[flags.AFTER_FAILURE] and not self.settings[flags.AFTER]
        ):
            self.dump(f"After {instance.definition.title} Failed", instance, op, not is_valid_op(op))

    def should_print_after(self, instance: PassInstance) -> bool:
        return self.settings[flags.AFTER_ALL] or instance.definition.name in self.settings[flags.AFTER]

    def dump(self, label: str, instance: PassInstance, op: Operation, generic: bool) -> None:
        module_scope = self.settings[flags.MODULE_SCOPE]
        scope = f" ({_describe_op(op)})" if module_scope else ""
        heading = f"// -----// IR Dump {label} ({instance.definition.name}){scope} //----- //"
        printed_op = _get_ancestors(op)[0] if module_scope else op
        options = create_print_options(self.settings)
        options.generic |= generic
        options.local_scope |= printed_op.parent is not None
        text = print_ir(printed_op, options)
        if self.settings[flags.TREE_DIR]:
            write_text(self.create_dump_path(instance, op), [heading, "\n", text, "\n"], make_directory=True)
        else:
            self.console.write(f"{self.console.apply_style(heading, 'bold')}\n{text}\n\n")

    def create_dump_path(self, instance: PassInstance, op: Operation) -> str:
        """Return the path of the next dump of `op`: one directory for each ancestor, and
        their dump indices.
        """
        self.dump_indices[op] = self.dump_indices.get(op, -1) + 1
        ancestors = _get_ancestors(op)
        directories = [
            f"{ancestor.name.replace('.', '_')}_"
            f"{escape_symbol_name(get_symbol_name(ancestor) or 'no-symbol-name')}"
            for ancestor in ancestors
        ]
        index_prefix = "".join([f"{self.dump_indices.setdefault(ancestor, 0)}_" for ancestor in ancestors])
        sanitized = [directory.translate(str.maketrans("/\\\0", "___")) for directory in directories]
        return os.path.join(
            self.settings[flags.TREE_DIR], *sanitized, f"{index_prefix}{instance.definition.name}.mlir"
        )


class IRDiffPrinter(PassInstrumentation):
    """Prints a diff for each pass. Values keep their names and aliases are disabled, so nothing is
    renumbered.
    """

    def __init__(self, settings: Options, console: Console) -> None:
        self.console = console
        self.options = create_print_options(settings)
        self.options.local_scope = True
        self.keep_names_options = create_print_options(settings)
        self.keep_names_options.local_scope = self.keep_names_options.keep_names = True
        self.text_before = ""
        self.names: dict[Value | Block, str] = {}

    def run_before_pass(self, instance: PassInstance, op: Operation) -> None:
        self.text_before = print_ir(op, self.options) + "\n"
        self.names = {item: _get_name_hint(item.name) for item in _collect_values_and_blocks(op)}

    def run_after_pass(self, instance: PassInstance, op: Operation, changed: bool) -> None:
        if not changed:
            return
        hints = {item: item.hint for item in _collect_values_and_blocks(op)}
        for item in hints:
            item.hint = self.names.get(item, "")
        after = print_ir(op, self.keep_names_options) + "\n"
        for item, hint in hints.items():
            item.hint = hint
        subject = f"{instance.definition.name} ({_describe_op(op)})"
        self.console.write(
            format_diff(self.console, self.text_before, after, f"before {subject}", f"after {subject}")
        )


def _get_name_hint(name: str) -> str:
    """Return the hint that makes the printer assign `name` again.

    Only the first result of a group has one.
    """
    group, _, number = name.partition("#")
    return group if number in ("", "0") else ""


def _collect_values_and_blocks(root: Operation) -> list[Value | Block]:
    items: list[Value | Block] = []
    for op in root.walk():
        items += op.results
        for block in [block for region in op.regions for block in region.blocks]:
            items += [block, *block.args]
    return items
