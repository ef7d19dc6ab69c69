"""LLVM IR text for a module."""

from typing import Final

from pyopt.dialects.llvm import enums, ops
from pyopt.dialects.llvm.symbol_views import Global
from pyopt.dialects.llvm.types import PTR
from pyopt.ir.attributes import ArrayAttr, IntegerAttr, StringAttr
from pyopt.ir.base import Attribute, quote_string
from pyopt.ir.operation import Operation
from pyopt.target.llvm_ir import attributes
from pyopt.target.llvm_ir.constants import format_constant, format_raw_initializer
from pyopt.target.llvm_ir.context import ExportContext
from pyopt.target.llvm_ir.data_layout import format_data_layout
from pyopt.target.llvm_ir.functions import create_unknown_op_error, format_function, format_placement
from pyopt.target.llvm_ir.initializers import format_initializer
from pyopt.target.llvm_ir.metadata import format_metadata_string
from pyopt.target.llvm_ir.types import DEBUG_INFO_MESSAGE, ExportError, format_name, format_symbol
lazy from pyopt.dialects.llvm import rare_views
lazy from pyopt.dialects.llvm.attributes import ModuleFlagAttr

_RAW_ALIGNMENT: Final = 16
_STRUCTOR_TYPE: Final = "{ i32, ptr, ptr }"
_FLAG_BEHAVIORS: Final = ("error", "warning", "require", "override", "append", "append_unique", "max", "min")
_UNSUPPORTED_KEYS: Final = ("llvm.dependent_libraries", "llvm.target")


class _ModuleExporter:
    def __init__(self, drops_debug_info: bool) -> None:
        self.context = ExportContext(drops_debug_info)
        self.globals: list[str] = []
        self.functions: list[str] = []
        self.structors: dict[str, list[str]] = {}
        self.named_metadata: dict[str, list[str]] = {}
        self.header = ["; ModuleID = 'LLVMDialectModule'", 'source_filename = "LLVMDialectModule"']
        self.is_big_endian = False

    def add_module_attributes(self, module: Operation) -> None:
        if layout := format_data_layout(module):
            self.header.append(f"target datalayout = {quote_string(layout)}")
            self.is_big_endian = "E" in layout.split("-")
        for key, attr in module.attrs.items():
            if key == "llvm.target_triple":
                self.header.append(f"target triple = {attr}")
            elif key == "llvm.module_asm" and isinstance(attr, ArrayAttr):
                self.header += [f"module asm {line}" for line in attr.items]
            elif key in ("llvm.ident", "llvm.commandline"):
                self.named_metadata[key] = [self.context.metadata.get_node([f"!{attr}"])]
            elif key in _UNSUPPORTED_KEYS:
                raise ExportError(f"the attribute '{key}' is not supported")

    def _format_global(self, variable: Global) -> str:
        table, type, value = self.context.types, variable.global_type.value, variable.value
        if variable.dbg_exprs is not None and not self.context.drops_debug_info:
            raise ExportError(DEBUG_INFO_MESSAGE)
        alignment = 0 if variable.alignment is None else variable.alignment.value
        is_declaration = False
        if variable.initializer.blocks:
            contents = format_initializer(table, variable.initializer.entry)
        elif value is None:
            is_declaration = variable.linkage.keyword in ("external", "extern_weak")
            contents = table[type] + (
                ""
                if is_declaration
                else " zeroinitializer"
                if variable.linkage.keyword == "common"
                else " undef"
            )
        elif not self.is_big_endian and (raw := format_raw_initializer(value, type)) is not None:
            contents, alignment = raw, alignment or _RAW_ALIGNMENT
        else:
            contents = f"{table[type]} {format_constant(table, value, type)}"
        keywords = [
            attributes.format_unnamed_addr(variable.op),
            f"addrspace({variable.addr_space.value})" if variable.addr_space.value else "",
            "externally_initialized" if variable.externally_initialized else "",
            "constant" if variable.constant else "global",
        ]
        passthrough = () if variable.target_specific_attrs is None else variable.target_specific_attrs.items
        return (
            f"{format_symbol(variable.sym_name.value)} = "
            f"{attributes.format_linkage(variable.op, is_declaration)}"
            + ", ".join(
                [" ".join([*filter(None, keywords), contents]), *format_placement(variable, alignment)]
            )
            + "".join([" " + attributes.format_passthrough(entry) for entry in passthrough])
        )

    def _format_indirect_symbol(self, op: Operation, name: str, definition: str) -> str:
        keywords = f"{attributes.format_linkage(op)}{attributes.format_unnamed_addr(op)}".strip()
        return " ".join(filter(None, [format_symbol(name), "=", keywords, definition]))

    def _convert_module_flag(self, flag: Attribute) -> str:
        assert isinstance(flag, ModuleFlagAttr)
        if isinstance(flag.value, IntegerAttr):
            value = f"i32 {flag.value.value}"
        elif isinstance(flag.value, StringAttr):
            value = format_metadata_string(flag.value.value)
        else:
            raise ExportError(f"the module flag {flag.key} is not supported")
        behavior = f"i32 {_FLAG_BEHAVIORS.index(flag.behavior) + 1}"
        return self.context.metadata.get_node([behavior, format_metadata_string(flag.key.value), value])

    def _add_structors(self, structors: rare_views.StructorList) -> None:
        entries = self.structors.setdefault(structors.op.name.replace(".mlir", ""), [])
        for function, priority, data in zip(
            structors.functions.items, structors.priorities.to_ints(), structors.data.items
        ):
            pointers = [f"ptr {format_constant(self.context.types, attr, PTR)}" for attr in (function, data)]
            entries.append(f"{_STRUCTOR_TYPE} {{ i32 {priority}, {', '.join(pointers)} }}")

    def _add_rare_op(self, op: Operation) -> None:
        table = self.context.types
        match view := op.kind.get_view(op):
            case rare_views.Alias():
                definition = (
                    f"alias {table[view.alias_type.value]}, "
                    f"{format_initializer(table, view.initializer.entry)}"
                )
                self.globals.append(self._format_indirect_symbol(op, view.sym_name.value, definition))
            case rare_views.IFunc():
                resolver = f"{table[view.resolver_type.value]} {format_symbol(view.resolver.root)}"
                definition = f"ifunc {table[view.i_func_type.value]}, {resolver}"
                self.globals.append(self._format_indirect_symbol(op, view.sym_name.value, definition))
            case rare_views.Comdat():
                for selector in ops.COMDAT_SELECTOR.walk(op):
                    kind = enums.COMDAT_KIND.format_value(selector.comdat.value)
                    self.globals.append(f"${format_name(selector.sym_name.value)} = comdat {kind}")
            case rare_views.StructorList():
                self._add_structors(view)
            case rare_views.LinkerOptions():
                node = self.context.metadata.get_node([f"!{option}" for option in view.options.items])
                self.named_metadata.setdefault("llvm.linker.options", []).append(node)
            case rare_views.ModuleFlags():
                nodes = [self._convert_module_flag(flag) for flag in view.flags.items]
                self.named_metadata.setdefault("llvm.module.flags", []).extend(nodes)
            case _:
                raise create_unknown_op_error(op)

    def add_op(self, op: Operation) -> None:
        if function := ops.FUNC.match(op):
            self.functions.append(format_function(self.context, function))
        elif variable := ops.GLOBAL.match(op):
            self.globals.append(self._format_global(variable))
        elif op.name not in ("builtin.module", "gpu.module"):  # those are separate compilation units
            self._add_rare_op(op)

    def format_sections(self) -> list[str]:
        context = self.context
        structors = [
            f"@{name} = appending global [{len(entries)} x {_STRUCTOR_TYPE}] [{', '.join(entries)}]"
            for name, entries in self.structors.items()
        ]
        metadata = [f"!{name} = !{{{', '.join(nodes)}}}" for name, nodes in self.named_metadata.items()]
        return [
            "\n".join(self.header),
            "\n".join([f"{name} = type {body}" for name, body in context.types.definitions.items()]),
            "\n".join(self.globals + structors),
            *self.functions,
            "\n".join(context.declarations.values()),
            "\n".join(
                metadata + [f"!{number} = {node}" for number, node in enumerate(context.metadata.nodes)]
            ),
        ]


def export_module(module: Operation, drops_debug_info: bool = False) -> str:
    """Return the LLVM IR for the verified `module`. Raise DiagnosticError at the first op that has none.

    Debug information is such an error unless `drops_debug_info` is set.
    """
    exporter, op = _ModuleExporter(drops_debug_info), module
    try:
        exporter.add_module_attributes(module)
        for op in module.regions[0].entry.list_ops():
            exporter.add_op(op)
    except ExportError as error:
        raise error.locate(op) from None
    return "\n\n".join(filter(None, exporter.format_sections())) + "\n"
