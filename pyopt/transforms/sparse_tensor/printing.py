"""Lowering `sparse_tensor.print` to `vector.print` ops on the sizes and buffers of its tensor."""

from pyopt.dialects.arith.build import cast
from pyopt.dialects.sparse_tensor import build as sparse
from pyopt.dialects.sparse_tensor import ops, storage
from pyopt.dialects.sparse_tensor.encoding import get_tensor_and_encoding
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import ComplexType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.sparse_tensor.builder import Builder
lazy from pyopt.dialects.vector.ops import PRINT


def _print_text(b: Builder, text: str) -> None:
    b.rw.build(PRINT, text=text)


def _print_value(b: Builder, value: Value | None, punctuation: str) -> None:
    b.rw.build(PRINT, source=value, punctuation=punctuation)


def _print_sizes(b: Builder, tensor: Value, count: int, is_level: bool) -> None:
    _print_text(b, "lvl = " if is_level else "dim = ")
    _print_value(b, None, "open")
    for index in range(count):
        size = sparse.create_level_size(b.rw, tensor, index) if is_level else b.dim(tensor, index)
        _print_value(b, size, "comma" if index + 1 < count else "no_punctuation")
    _print_value(b, None, "close")
    _print_value(b, None, "newline")


def _print_element(b: Builder, value: Value) -> None:
    if not isinstance(value.type, ComplexType):
        _print_value(b, value, "no_punctuation")
        return
    real, imaginary = [
        cast(b.rw, get_op_def(name), value, value.type.element) for name in ("complex.re", "complex.im")
    ]
    _print_value(b, None, "open")
    _print_value(b, real, "comma")
    _print_value(b, imaginary, "close")


def _print_subarray(b: Builder, buffer: Value, indices: list[Value]) -> None:
    """Print the part of `buffer` whose leading indices are `indices`, as nested lists."""
    if len(indices) == get_memref_type(buffer).rank:
        _print_element(b, b.load(buffer, *indices))
        return
    _print_value(b, None, "open")
    zero, size, one = b.index(0), b.dim(buffer, len(indices)), b.index(1)

    def print_item(index: Value, carried: list[Value]) -> None:
        _print_subarray(b, buffer, [*indices, index])
        if len(indices) + 1 == get_memref_type(buffer).rank:
            b.build_if(b.compare("ne", b.add(index, one), size), lambda: _print_value(b, None, "comma"))

    b.build_for(zero, size, one, [], print_item)
    _print_value(b, None, "close")


def _print_buffer(b: Builder, buffer: Value) -> None:
    _print_subarray(b, buffer, [])
    _print_value(b, None, "newline")


def _print_label(b: Builder, name: str, level: int) -> None:
    index = b.index(level)
    _print_text(b, f"{name}[")
    _print_value(b, index, "no_punctuation")
    _print_text(b, "] : ")


def lower_print(op: ops.OnTensor, rw: Rewriter) -> bool:
    b, tensor = Builder(rw), op.tensor
    encoding = get_tensor_and_encoding(tensor.type)[1]
    entry_count = sparse.create_entry_count(rw, tensor)
    _print_text(b, "---- Sparse Tensor ----\nnse = ")
    _print_value(b, entry_count, "newline")
    _print_sizes(b, tensor, encoding.dim_rank, False)
    _print_sizes(b, tensor, encoding.lvl_rank, True)
    for index, level in enumerate(encoding.levels):
        if level.has_positions:
            _print_label(b, "pos", index)
            _print_buffer(b, sparse.create_positions(rw, tensor, index))
        if index == encoding.interleaved_start:
            _print_label(b, "crd", index)
            _print_buffer(b, rw.build_value(storage.COORDINATES_BUFFER, tensor=tensor))
        elif not level.is_dense and not encoding.has_interleaved_coordinates(index):
            _print_label(b, "crd", index)
            _print_buffer(b, sparse.create_coordinates(rw, tensor, index))
    _print_text(b, "values : ")
    _print_buffer(b, sparse.create_values(rw, tensor))
    _print_text(b, "----\n")
    rw.erase(op)
    return True
