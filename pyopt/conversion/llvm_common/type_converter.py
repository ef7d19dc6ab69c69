"""The conversion of builtin types to the types of the llvm dialect."""

from collections.abc import Sequence
from typing import Final

from pyopt.conversion.llvm_common import descriptors
from pyopt.dialects.llvm import types as llvm_types
from pyopt.dialects.llvm.types import ArrayType, LLVMFunctionType, PointerType, StructType
from pyopt.dialects.utils.strided_layout import find_strided_layout
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.diagnostics import Diagnostic, DiagnosticEngine
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.types import (
    DYNAMIC,
    INDEX,
    INDEX_WIDTH,
    BaseMemRefType,
    ComplexType,
    FloatType,
    FunctionType,
    IntegerType,
    MemRefType,
    UnrankedMemRefType,
    VectorType,
)
from pyopt.ir.values import Value, get_types
from pyopt.rewrite.conversion_rewriter import ConversionRewriter
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.type_converter import TypeConverter
from pyopt.rewrite.unrealized_casts import create_unrealized_cast

_MAX_SMALL_FLOAT_WIDTH: Final = 8  # floats of at most this width are stored as integers
_DEFAULT_POINTER_WIDTH: Final = 64


class LLVMTypeConverter(TypeConverter):
    """Converts types for the llvm dialect, and holds the options and symbol tables of one conversion.

    `index_width` is the width of the integer that stands for `index`. With `use_bare_pointers`, functions
    pass a memref as one pointer. `pointer_widths` maps address spaces to widths in bits. `options` holds
    the settings of individual pattern sets, by option name.
    """

    def __init__(
        self,
        diagnostics: DiagnosticEngine | None = None,
        index_width: int = INDEX_WIDTH,
        use_bare_pointers: bool = False,
        options: dict[str, object] | None = None,
    ) -> None:
        super().__init__()
        self.diagnostics = diagnostics
        self.index_type = IntegerType.get(index_width)
        self.use_bare_pointers = use_bare_pointers
        self.options: dict[str, object] = {} if options is None else options
        self.pointer_widths: dict[int, int] = {}
        self.symbol_tables = SymbolTableCollection()
        self._enclosing_structs: list[StructType] = []
        self.add_conversion(Type, self._convert)
        self.add_source_materialization(self._materialize_source)
        self.add_target_materialization(self._materialize_target)

    def require_type(self, type: Type) -> Type:
        """Return the conversion of `type`. Raise ValueError if it is unconvertible."""
        converted = self.convert_type(type)
        if converted is None:
            raise ValueError(f"type '{type}' has no equivalent in the llvm dialect")
        return converted

    def set_pointer_widths(self, data_layout: str) -> None:
        """Read the widths of pointers from the entries `pSPACE:WIDTH:...` of an LLVM `data_layout` string."""
        for entry in data_layout.split("-"):
            head, _, rest = entry.partition(":")
            address_space, width = head[1:] or "0", rest.partition(":")[0]
            if head.startswith("p") and address_space.isdecimal() and width.isdecimal():
                self.pointer_widths[int(address_space)] = int(width)

    def get_pointer_width(self, address_space: int) -> int:
        return self.pointer_widths.get(address_space, self.pointer_widths.get(0, _DEFAULT_POINTER_WIDTH))

    def _convert(self, type: Type) -> Type | None:
        if type is INDEX:
            return self.index_type
        if isinstance(type, IntegerType):
            return IntegerType.get(type.width)
        if isinstance(type, FloatType) and type.width <= _MAX_SMALL_FLOAT_WIDTH:
            return IntegerType.get(type.width)
        if isinstance(type, VectorType):
            return self._convert_vector(type)
        if isinstance(type, BaseMemRefType):
            return self._convert_memref(type)
        if isinstance(type, ComplexType):
            part = self.convert_type(type.element)
            return None if part is None else StructType.get([part, part])
        if isinstance(type, FunctionType):
            return llvm_types.PTR
        return type if llvm_types.is_compatible_type(type) else self._convert_aggregate(type)

    def _convert_vector(self, type: VectorType) -> Type | None:
        """An n-D vector becomes nested arrays of 1-D vectors, and a 0-D vector has one element."""
        element = self.convert_type(type.element)
        if element is None or True in type.scalable[:-1]:
            return None
        converted: Type = VectorType.get(type.shape[-1:] or (1,), element, type.scalable[-1:])
        for size in reversed(type.shape[:-1]):
            converted = ArrayType.get(converted, size)
        return converted

    def _convert_aggregate(self, type: Type) -> Type | None:
        """Convert the builtin types that are nested in the llvm type `type`."""
        if isinstance(type, ArrayType):
            element = self.convert_type(type.element)
            return None if element is None else ArrayType.get(element, type.size)
        if isinstance(type, StructType) and type.identifier is not None:
            return self._convert_identified_struct(type)
        if isinstance(type, StructType):
            members = self.convert_types(type.body)
            return None if members is None else StructType.get(members, type.is_packed)
        if isinstance(type, LLVMFunctionType):
            result, inputs = self.convert_type(type.return_type), self.convert_types(type.params)
            if result is not None and inputs is not None:
                return LLVMFunctionType.get(result, inputs, type.is_variadic)
        return None

    def _convert_identified_struct(self, type: StructType) -> Type | None:
        """Return a struct with a derived name, or None if one of that name has another body."""
        converted = StructType.get_identified(f"_Converted.{type.identifier}", type.scope)
        if type in self._enclosing_structs:
            return converted
        self._enclosing_structs.append(type)
        members = self.convert_types(type.body)
        self._enclosing_structs.pop()
        return converted if members is not None and converted.set_body(members, type.is_packed) else None

    # Memrefs

    def _convert_memref(self, type: BaseMemRefType) -> Type | None:
        if isinstance(type, MemRefType) and find_strided_layout(type) is None:
            self._emit_error(
                "conversion to strided form failed either due to non-strided layout maps "
                "(which should have been normalized away) or other reasons"
            )
            return None
        if self.convert_type(type.element) is None:
            return None
        if isinstance(type, UnrankedMemRefType):
            return StructType.get([self.index_type, llvm_types.PTR])
        pointer = find_pointer_type(type)
        if pointer is None:
            self._emit_error(
                f"conversion of memref memory space {type.memory_space} to integer address space failed. "
                "Consider adding memory space conversions."
            )
            return None
        sizes = [ArrayType.get(self.index_type, type.rank)] * 2 if type.rank else []
        return StructType.get([pointer, pointer, self.index_type, *sizes])

    def _emit_error(self, message: str) -> None:
        if self.diagnostics is not None:
            self.diagnostics.emit(Diagnostic("error", UNKNOWN, message))

    def get_descriptor_field_types(self, type: BaseMemRefType) -> list[Type]:
        """Return the scalar fields of the descriptor of the convertible `type`, as functions pass them."""
        if isinstance(type, UnrankedMemRefType):
            return [self.index_type, llvm_types.PTR]
        pointers: list[Type] = [get_pointer_type(type)] * 2
        return pointers + [self.index_type for _ in range(1 + 2 * type.rank)]

    def _pack_memref(self, rw: Rewriter, type: Type, fields: list[Value]) -> Value | None:
        """Build the descriptor of the memref `type` from its fields, or from a bare pointer."""
        descriptor_type = self.convert_type(type) if isinstance(type, BaseMemRefType) else None
        if descriptor_type is None or not isinstance(type, BaseMemRefType):
            return None
        if get_types(fields) == self.get_descriptor_field_types(type):
            return descriptors.pack_descriptor(rw, descriptor_type, fields)
        is_bare_pointer = len(fields) == 1 and isinstance(fields[0].type, PointerType)
        if is_bare_pointer and isinstance(type, MemRefType) and supports_bare_pointer(type):
            return descriptors.build_static_descriptor(rw, descriptor_type, type, fields[0])
        return None

    def _materialize_source(self, rw: Rewriter, type: Type, inputs: list[Value]) -> Value | None:
        descriptor = self._pack_memref(rw, type, inputs)
        if descriptor is None:
            return None
        return rw.insert(create_unrealized_cast(rw.loc, [descriptor], [type])).result

    def _materialize_target(
        self, rw: Rewriter, types: list[Type], inputs: list[Value], original_type: Type
    ) -> Sequence[Value] | None:
        descriptor = self._pack_memref(rw, original_type, inputs)
        return None if descriptor is None else [descriptor]

    # Functions

    def convert_argument_type(self, type: Type, use_bare_pointers: bool) -> list[Type] | None:
        """Return the parameters that pass a function argument of `type`, or None if it cannot be passed."""
        converted = self.convert_result_type(type, use_bare_pointers)
        if converted is None:
            return None
        if isinstance(type, BaseMemRefType) and not use_bare_pointers:
            return self.get_descriptor_field_types(type)
        return [converted]

    def convert_result_type(self, type: Type, use_bare_pointers: bool) -> Type | None:
        """Return the type that returns a function result of `type`, or None if it cannot be returned."""
        converted = self.convert_type(type)
        if converted is not None and use_bare_pointers and isinstance(type, BaseMemRefType):
            return get_pointer_type(type) if supports_bare_pointer(type) else None
        return converted

    def pack_result_types(self, types: Sequence[Type], use_bare_pointers: bool = False) -> Type | None:
        """Return the one type that returns results of `types`: void, a single type or a struct."""
        members: list[Type] = []
        for type in types:
            converted = self.convert_result_type(type, use_bare_pointers)
            if converted is None:
                return None
            members.append(converted)
        if not members:
            return llvm_types.VOID
        return members[0] if len(members) == 1 else StructType.get(members)


type LLVMRewriter = ConversionRewriter[LLVMTypeConverter]


def find_pointer_type(type: BaseMemRefType) -> PointerType | None:
    """Return the type of a pointer to the elements of `type`; None unless its memory space is an integer."""
    space = type.memory_space
    if space is None:
        return llvm_types.PTR
    return PointerType.get(space.value & 0xFFFFFFFF) if isinstance(space, IntegerAttr) else None


def get_pointer_type(type: BaseMemRefType) -> PointerType:
    """As `find_pointer_type`, for a memref that is known to be convertible."""
    pointer = find_pointer_type(type)
    assert pointer is not None, f"the memory space of '{type}' is not an integer"
    return pointer


def supports_bare_pointer(type: BaseMemRefType) -> bool:
    """Return whether the sizes, strides and offset of `type` are static, so that one pointer describes it."""
    layout = find_strided_layout(type) if isinstance(type, MemRefType) and type.is_static else None
    return layout is not None and layout.offset != DYNAMIC and DYNAMIC not in layout.strides
