"""The LLVM IR of a trampoline, which calls a function with values from the slots that `abi.py` describes."""

from itertools import count
from typing import Final

from pyopt.dialects.llvm.symbol_views import Func
from pyopt.dialects.llvm.types import ArrayType, StructType
from pyopt.ir.base import Type
from pyopt.ir.types import IntegerType, VectorType
from pyopt.target.llvm_ir.attributes import format_calling_convention
from pyopt.target.llvm_ir.constants import get_element_types
from pyopt.target.llvm_ir.types import TypeTable, format_symbol

TRAMPOLINE_NAME: Final = "pyopt_trampoline"


def _is_composite(type: Type) -> bool:
    return isinstance(type, (StructType, ArrayType)) or (
        isinstance(type, VectorType) and not type.is_scalable
    )


def list_scalar_types(type: Type) -> list[Type]:
    """Return the type in each slot of a value of `type`."""
    if not _is_composite(type):
        return [type]
    return [scalar for element in get_element_types(type) for scalar in list_scalar_types(element)]


class _TrampolineBuilder:
    def __init__(self) -> None:
        self.types = TypeTable()
        self.lines: list[str] = []
        self.slot_indices = count()

    def emit(self, instruction: str) -> str:
        name = f"%v{len(self.lines)}"
        self.lines.append(f"  {name} = {instruction}")
        return name

    def emit_next_slot(self) -> str:
        return self.emit(f"getelementptr i64, ptr %slots, i64 {next(self.slot_indices)}")

    def load(self, type: Type) -> str:
        """Return the typed text of a value of `type` that is assembled from the next slots."""
        name = self.types[type]
        if _is_composite(type):
            value = "poison"
            opcode, index_type = (
                ("insertelement", "i64 ") if isinstance(type, VectorType) else ("insertvalue", "")
            )
            for index, element in enumerate(get_element_types(type)):
                value = self.emit(f"{opcode} {name} {value}, {self.load(element)}, {index_type}{index}")
        elif isinstance(type, IntegerType) and type.width < 64:
            value = self.emit(f"trunc i64 {self.emit(f'load i64, ptr {self.emit_next_slot()}')} to {name}")
        else:
            value = self.emit(f"load {name}, ptr {self.emit_next_slot()}")
        return f"{name} {value}"

    def store(self, type: Type, value: str) -> None:
        name = self.types[type]
        if _is_composite(type):
            opcode, index_type = (
                ("extractelement", "i64 ") if isinstance(type, VectorType) else ("extractvalue", "")
            )
            for index, element in enumerate(get_element_types(type)):
                self.store(element, self.emit(f"{opcode} {name} {value}, {index_type}{index}"))
            return
        if isinstance(type, IntegerType) and type.width < 64:
            name, value = "i64", self.emit(f"zext {name} {value} to i64")
        slot = self.emit_next_slot()
        self.lines.append(f"  store {name} {value}, ptr {slot}")


def format_trampoline(function: Func) -> str:
    """Return the definition of the function TRAMPOLINE_NAME, which calls `function`."""
    builder, type = _TrampolineBuilder(), function.llvm_type
    arguments = ", ".join([builder.load(param) for param in type.params])
    callee = (
        f"{format_calling_convention(function.c_conv)}{builder.types[type]} {format_symbol(function.name)}"
    )
    call = f"call {callee}({arguments}) noinline"
    if type.result_types:
        builder.store(type.return_type, builder.emit(call))
    else:
        builder.lines.append("  " + call)
    return "\n".join([f"define void @{TRAMPOLINE_NAME}(ptr %slots) {{", *builder.lines, "  ret void", "}\n"])
