"""The LLVM data layout string of a module."""

from typing import Final

from pyopt.dialects.llvm.types import PointerType
from pyopt.interfaces.data_layout import DataLayout, LayoutKey, get_entry_values
from pyopt.ir.attributes import DenseArrayAttr, IntegerAttr, StringAttr
from pyopt.ir.base import Attribute
from pyopt.ir.operation import Operation
from pyopt.ir.types import INDEX, FloatType, IntegerType
from pyopt.target.llvm_ir.types import ExportError

_INTEGER_PREFIXES: Final = {
    "dlti.stack_alignment": "S",
    "dlti.program_memory_space": "P",
    "dlti.alloca_memory_space": "A",
    "dlti.global_memory_space": "G",
}


def _format_entry(key: LayoutKey, value: Attribute) -> str:
    numbers = ":".join([str(number) for number in get_entry_values(value)])
    match key, value:
        case IntegerType(width=width, sign=""), _:
            return f"i{width}:{numbers}"
        case FloatType(width=width), _:
            return f"f{width}:{numbers}"
        case PointerType(address_space=space), _:
            return f"p{space}:{numbers}"
        case StringAttr(value="dlti.endianness"), StringAttr(value=order):
            return "E" if order == "big" else "e"
        case StringAttr(value="dlti.mangling_mode"), StringAttr(value=mode):
            return f"m:{mode}"
        case StringAttr(value="dlti.legal_int_widths"), DenseArrayAttr(values=widths):
            return "n" + ":".join([str(width) for width in widths])
        case StringAttr(value=name), IntegerAttr(value=number) if name in _INTEGER_PREFIXES:
            return f"{_INTEGER_PREFIXES[name]}{number}"
        case StringAttr(value="dlti.function_pointer_alignment"), _ if len(value.get_parameters()) == 2:
            alignment, is_function_dependent = value.get_parameters()
            return f"F{'n' if is_function_dependent else 'i'}{alignment}"
    raise ExportError(f"the data layout entry for {key} has no counterpart in LLVM IR")


def format_data_layout(module: Operation) -> str:
    """Return the `llvm.data_layout` of `module`, or else the translation of its dlti entries."""
    layout = module.attrs.find("llvm.data_layout")
    if isinstance(layout, StringAttr):
        return layout.value
    entries = DataLayout(module).entries
    return "-".join([_format_entry(key, value) for key, value in entries.items() if key is not INDEX])
