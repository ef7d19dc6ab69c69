"""The operands of a kernel: their buffers and iterators."""

from pyopt.analysis.sparse_access import LevelAccess
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.sparse_tensor.build import create_values
from pyopt.dialects.sparse_tensor.encoding import BATCH, Level, get_sparse_encoding
from pyopt.dialects.tensor.ops import EXTRACT_SLICE, PAD
from pyopt.dialects.tensor.views import Pad
from pyopt.ir.affine.expr import ADD, AffineExpr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import StridedLayoutAttr
from pyopt.ir.op_fold_result import get_constant_int, get_mixed_values
from pyopt.ir.types import DYNAMIC, RankedTensorType
from pyopt.ir.values import Value
from pyopt.transforms.sparse_tensor.builder import Builder
from pyopt.transforms.sparse_tensor.iterators import (
    Iterator,
    LevelIterator,
    LevelStorage,
    PaddedIterator,
    SliceIterator,
    apply_slice,
    create_storage_iterator,
    load_level_storage,
)
from pyopt.transforms.sparse_tensor.queries import is_zero_constant
from pyopt.transforms.sparse_tensor.sparsification.windows import WindowEntryIterator, WindowIterator


def _match_zero_padding(tensor: Value) -> Pad | None:
    """Return the `tensor.pad` that defines the sparse `tensor`, if iterators can stand for it."""
    pad, encoding = PAD.defining(tensor), get_sparse_encoding(tensor.type)
    if pad is None or encoding is None or get_sparse_encoding(pad.source.type) is not encoding:
        return None
    for level, format in enumerate(encoding.levels):
        # A dense level cannot omit its padding, so the level below must have an empty range there.
        has_sparse_child = level + 1 < encoding.lvl_rank and encoding.levels[level + 1].has_positions
        if format.is_dense and not has_sparse_child and _get_padding(pad, level) != (0, 0):
            return None
    return pad if is_zero_constant(pad.body.entry.terminator.operands[0]) else None


def _get_padding(pad: Pad, level: int) -> tuple[Value | int, Value | int]:
    low = get_mixed_values(pad.static_low.values, pad.low)[level]
    high = get_mixed_values(pad.static_high.values, pad.high)[level]
    return (0, 0) if get_constant_int(low) == get_constant_int(high) == 0 else (low, high)


class KernelOperand(LevelAccess):
    """One operand, with the buffer of its elements and the iterators over its levels."""

    def __init__(self, tensor: Value, map: AffineMap) -> None:
        super().__init__(tensor.type, map)
        self.pad = _match_zero_padding(tensor)
        self.tensor = tensor if self.pad is None else self.pad.source
        self.buffer = tensor
        self.level_iterators: dict[int, Iterator] = {}  # at the entries of each level
        self.loop_iterators: dict[int, Iterator] = {}

    def emit_buffer(self, b: Builder) -> None:
        """Set `buffer` to the buffer of the elements."""
        type = self.tensor.type
        if self.is_sparse:
            self.buffer = create_values(b.rw, self.tensor)
        elif isinstance(type, RankedTensorType):
            is_strided = EXTRACT_SLICE.defining(self.tensor) is not None
            layout = StridedLayoutAttr.get([DYNAMIC] * type.rank, DYNAMIC) if is_strided else None
            self.buffer = b.to_buffer(self.tensor, layout)

    def _create_iterator(self, b: Builder, storage: LevelStorage, level: int) -> Iterator:
        iterator = create_storage_iterator(b, storage)
        if self.pad is not None and (padding := _get_padding(self.pad, level)) != (0, 0):
            return PaddedIterator(iterator, b.index(padding[0]), b.index(padding[1]))
        return apply_slice(iterator, self.tensor, level)

    def create_iterators(self, b: Builder) -> list[LevelStorage]:
        """Create the iterators of the levels that have no windows, and return the storage of every level."""
        storages = []
        for level in range(len(self.levels)):
            storages.append(load_level_storage(b, self.tensor, level))
            if level not in self.windows:
                self.level_iterators[level] = self._create_iterator(b, storages[-1], level)
        for loop, level in self.loop_levels.items():
            if level not in self.windows:
                self.loop_iterators[loop] = self.level_iterators[level]
        return storages

    def create_window_iterators(
        self, b: Builder, storages: list[LevelStorage], loop_sizes: list[Value]
    ) -> None:
        def apply_stride(iterator: Iterator, loop: int, stride: int) -> Iterator:
            if stride != 1:
                iterator = SliceIterator(iterator, b.index(0), b.index(stride), loop_sizes[loop])
            self.loop_iterators[loop] = iterator
            return iterator

        windows: dict[int, WindowIterator] = {}
        for level, (outer, (loop, stride)) in self.windows.items():
            inner = self._create_iterator(b, storages[level], level)
            size = b.add(b.multiply(b.subtract(loop_sizes[loop], 1), stride), 1)
            parent = windows.get(level - 1) or self.level_iterators.get(level - 1)
            windows[level] = WindowIterator(inner, parent, size)
            apply_stride(windows[level], *outer)
        entries = None
        for level, (_, term) in self.windows.items():
            entries = WindowEntryIterator(
                self._create_iterator(b, storages[level], level), windows[level], entries
            )
            self.level_iterators[level] = apply_stride(entries, *term)

    def emit_indices(self, b: Builder, coordinates: list[Value]) -> list[Value]:
        """Return the indices in `buffer` of the element at the loop `coordinates`."""
        if not self.is_sparse:
            return [emit_subscript(b, subscript, coordinates) for subscript in self.subscripts]
        iterator = self.level_iterators[len(self.levels) - 1]
        return [*iterator.batch, b.index(0) if iterator.is_batch else iterator.get_position()[0]]

    def get_parent_iterator(self, level: int) -> Iterator | None:
        """Return the iterator under whose entry `level` starts. A dense tensor needs no positions."""
        return self.level_iterators.get(level - 1) if self.is_sparse else None


def emit_subscript(b: Builder, subscript: AffineExpr, coordinates: list[Value]) -> Value:
    """Emit the linear `subscript` at the loop `coordinates`."""
    if subscript.is_dim:
        return coordinates[subscript.value]
    if subscript.is_constant:
        return b.index(subscript.value)
    lhs, rhs = emit_subscript(b, subscript.lhs, coordinates), emit_subscript(b, subscript.rhs, coordinates)
    return b.add(lhs, rhs) if subscript.kind == ADD else b.multiply(lhs, rhs)


def emit_loop_sizes(b: Builder, kernel: LinalgOp) -> list[Value | int]:
    """Return the trip count of each loop of `kernel`, emitting queries for those that are dynamic."""
    static_sizes = kernel.get_static_loop_ranges()
    sources = kernel.get_loop_operand_dims()
    sizes: list[Value | int] = list(static_sizes)
    for loop in sorted(range(len(sizes)), key=lambda loop: sources[loop]):
        if static_sizes[loop] == DYNAMIC:
            sizes[loop] = b.fold_dim(kernel.op.operands[sources[loop][0]], sources[loop][1])
    return sizes


def create_counting_iterator(b: Builder, size: Value) -> Iterator:
    """Return an iterator over the coordinates below `size`, which accesses no storage."""
    return LevelIterator(b, LevelStorage(Level.get(BATCH), size))
