"""LLVM IR text for types and names."""

from typing import Final

from pyopt.dialects.llvm import types
from pyopt.ir.base import Type, is_bare_identifier, quote_string
from pyopt.ir.diagnostics import DiagnosticError, create_error_at
from pyopt.ir.operation import Operation
from pyopt.ir.types import FloatType, IntegerType, VectorType

DEBUG_INFO_MESSAGE: Final = "the export of debug information is not supported"

_FLOAT_NAMES: Final = {
    "f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double", "f80": "x86_fp80", "f128": "fp128",
}  # fmt: skip


class ExportError(Exception):
    """Something has no counterpart in LLVM IR. The message is the reason."""

    def locate(self, op: Operation) -> DiagnosticError:
        """Return the diagnostic for the op that was being exported."""
        return create_error_at(op.loc, f"'{op.name}' cannot be converted to LLVM IR: {self}")


def format_name(name: str) -> str:
    """Format an identifier without its sigil."""
    return name if is_bare_identifier(name) else quote_string(name)


def format_symbol(name: str) -> str:
    return "@" + format_name(name)


class TypeTable(dict[Type, str]):
    """Maps each type to its text, and collects the `definitions` of the identified structs among them."""

    def __init__(self) -> None:
        super().__init__()
        self.definitions: dict[str, str] = {}

    def __missing__(self, type: Type) -> str:
        if isinstance(type, types.StructType) and type.identifier is not None:
            name = "%" + format_name(type.identifier)
            if name in self.definitions:  # from another scope
                name = "%" + format_name(f"{type.identifier}.{len(self.definitions)}")
            self[type], self.definitions[name] = name, ""
            self.definitions[name] = "opaque" if type.is_opaque else self._format_struct_body(type)
            return name
        text = self[type] = self._format(type)
        return text

    def _format_struct_body(self, type: types.StructType) -> str:
        return format_struct(type, [self[element] for element in type.body])

    def _format(self, type: Type) -> str:
        if not types.is_compatible_outer_type(type):
            raise ExportError(f"the type '{type}' has no counterpart in LLVM IR")
        match type:
            case IntegerType():
                return f"i{type.width}"
            case FloatType():
                return _FLOAT_NAMES[type.format.name]
            case VectorType():
                return f"<{'vscale x ' if type.is_scalable else ''}{type.shape[0]} x {self[type.element]}>"
            case types.PointerType():
                return f"ptr addrspace({type.address_space})" if type.address_space else "ptr"
            case types.ArrayType():
                return f"[{type.size} x {self[type.element]}]"
            case types.StructType():
                return self._format_struct_body(type)
            case types.LLVMFunctionType():
                params = [self[param] for param in type.params] + ["..."] * type.is_variadic
                return f"{self[type.return_type]} ({', '.join(params)})"
            case types.TargetExtensionType():
                params = [self[param] for param in type.type_params] + [str(n) for n in type.int_params]
                return f"target({', '.join([quote_string(type.name), *params])})"
        assert isinstance(type, types.KeywordType)
        return type.keyword


def format_struct(type: types.StructType, elements: list[str]) -> str:
    """Format the element types or the element values of a struct of `type`."""
    text = f"{{ {', '.join(elements)} }}" if elements else "{}"
    return f"<{text}>" if type.is_packed else text


def mangle_type(type: Type) -> str:
    """Return the suffix that `type` adds to the name of an overloaded intrinsic."""
    match type:
        case VectorType():
            return f"{'nxv' if type.is_scalable else 'v'}{type.shape[0]}{mangle_type(type.element)}"
        case types.PointerType():
            return f"p{type.address_space}"
        case types.ArrayType():
            return f"a{type.size}{mangle_type(type.element)}"
        case types.StructType():
            return f"sl_{''.join([mangle_type(element) for element in type.body])}s"
        case types.KeywordType():
            return type.keyword.replace("_", "")
    return str(type)
