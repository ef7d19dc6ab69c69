"""The interface of MLIR's sparse tensor runtime library: its declarations, constants and argument buffers."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.arith.ops import DIVUI
from pyopt.dialects.func.ops import FUNC
from pyopt.dialects.sparse_tensor.encoding import (
    BATCH,
    COMPRESSED,
    DENSE,
    LOOSE_COMPRESSED,
    SINGLETON,
    STRUCTURED,
    Encoding,
    Level,
)
from pyopt.ir.affine.expr import FLOOR_DIV, MOD
from pyopt.ir.attributes import UNIT
from pyopt.ir.base import Type
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.types import DYNAMIC, I32, INDEX, FunctionType, MemRefType, RankedTensorType
from pyopt.ir.values import Value, get_types
from pyopt.transforms.sparse_tensor.builder import Builder, get_buffer_type
from pyopt.transforms.sparse_tensor.helper_functions import HelperFunctions
lazy from pyopt.dialects.llvm.types import PointerType

_ELEMENT_SUFFIXES: Final = {
    **{name: name.upper() for name in ("f64", "f32", "f16", "bf16", "i64", "i32", "i16", "i8")},
    "complex<f64>": "C64",
    "complex<f32>": "C32",
}
"""In the order of the library's codes for element types, which start at 1."""

_WIDTH_CODES: Final = {0: 0, 64: 1, 32: 2, 16: 3, 8: 4}
_FORMAT_BITS: Final = (DENSE, BATCH, COMPRESSED, SINGLETON, LOOSE_COMPRESSED, STRUCTURED)


def get_pointer_type() -> Type:
    return PointerType.get()


def get_element_suffix(b: Builder, element: Type) -> str:
    """Return the suffix of the library's functions for `element`. Raise DiagnosticError if it has none."""
    suffix = _ELEMENT_SUFFIXES.get(str(element))
    if suffix is None:
        message = f"the sparse runtime library does not support the element type '{element}'"
        raise create_error_at(b.rw.loc, f"{message}; use enable-runtime-library=false")
    return suffix


def emit_element_code(b: Builder, element: Type) -> Value:
    return b.constant(list(_ELEMENT_SUFFIXES.values()).index(get_element_suffix(b, element)) + 1, I32)


def emit_width_code(b: Builder, width: int) -> Value:
    return b.constant(_WIDTH_CODES[width], I32)


def encode_level(level: Level) -> int:
    return (
        1 << 16 + _FORMAT_BITS.index(level.format) | level.properties | level.kept << 32 | level.block << 40
    )


def emit_stack_array(b: Builder, values: Sequence[Value]) -> Value:
    buffer = b.allocate_on_stack(len(values), values[0].type)
    store_all(b, values, buffer)
    return buffer


def store_all(b: Builder, values: Sequence[Value], buffer: Value) -> None:
    for index, value in enumerate(values):
        b.store(value, buffer, index)


class RuntimeLibrary(HelperFunctions):
    """Emits calls to the library, and declares each function at the start of its module on first use."""

    def invoke(self, b: Builder, name: str, arguments: Sequence[Value], result: Type | None = None) -> Value:
        """Call the function `name`. Return its result or, if it has none, its first argument."""
        rw, result_types = b.rw, [] if result is None else [result]
        if (module := self.claim_name(b, name)) is not None:
            type = FunctionType.get(get_types(arguments), result_types)
            with rw.guard_insertion_point():
                rw.move_to_start(module.regions[0].entry)
                declaration = rw.build(FUNC, sym_name=name, function_type=type, sym_visibility="private")
            if any(isinstance(part, MemRefType) for part in type.inputs + type.results):
                rw.set_attr(declaration, "llvm.emit_c_interface", UNIT)
        return [*b.call(name, arguments, result_types), *arguments][0]

    def open_reader(
        self, b: Builder, path: Value, type: RankedTensorType
    ) -> tuple[Value, list[Value], Value]:
        """Open a file that holds a tensor of `type`. Return the reader, the sizes, and a buffer of those."""
        sizes = b.indices([0 if size == DYNAMIC else size for size in type.shape])
        buffer = emit_stack_array(b, sizes)
        arguments = [path, buffer, emit_element_code(b, type.element)]
        reader = self.invoke(b, "createCheckedSparseTensorReader", arguments, get_pointer_type())
        if not type.is_static:
            buffer = self.invoke(b, "getSparseTensorReaderDimSizes", [reader], get_buffer_type(INDEX))
            sizes = [
                b.load(buffer, dim) if size == DYNAMIC else sizes[dim] for dim, size in enumerate(type.shape)
            ]
        return reader, sizes, buffer


class LevelMaps:
    """The buffers that describe the map of `encoding` to the library, and the level sizes."""

    def __init__(
        self, b: Builder, encoding: Encoding, dim_sizes: list[Value], dim_sizes_buffer: Value
    ) -> None:
        self.level_sizes, self.level_sizes_buffer = dim_sizes, dim_sizes_buffer
        if encoding.is_identity:
            self.dim_to_lvl = self.lvl_to_dim = emit_stack_array(b, b.indices(range(encoding.lvl_rank)))
            return
        if encoding.lvl_to_dim is None:
            raise create_error_at(b.rw.loc, f"the map '{encoding.dim_to_lvl}' has no inverse")
        # An entry packs an operator at bit 60, a constant at bit 20, and indices at bits 0 and 40.
        self.level_sizes, to_levels, to_dims = [], [], []
        for expr in encoding.dim_to_lvl.results:
            dim, constant = expr.lhs.value, expr.rhs.value
            if expr.kind == FLOOR_DIV:
                to_levels.append(b.index(1 << 60 | constant << 20 | dim))
                self.level_sizes.append(b.binary(DIVUI, dim_sizes[dim], constant))
            elif expr.kind == MOD:
                to_levels.append(b.index(2 << 60 | constant << 20 | dim))
                self.level_sizes.append(b.index(constant))
            else:
                to_levels.append(b.index(dim))
                self.level_sizes.append(dim_sizes[dim])
        for expr in encoding.lvl_to_dim.results:
            block = expr.lhs
            code = (
                expr.value
                if expr.is_dim
                else 3 << 60 | block.lhs.value << 40 | block.divisor << 20 | expr.rhs.value
            )
            to_dims.append(b.index(code))
        self.dim_to_lvl = emit_stack_array(b, to_levels)
        self.lvl_to_dim = emit_stack_array(b, to_dims)
        self.level_sizes_buffer = emit_stack_array(b, self.level_sizes)
