"""Iterators over one level of a tensor. They exist at compile time, and emit the code that traverses it.

The state of an iterator is its *cursor*: the SSA values that a loop carries from one entry to the next.
"""

from collections.abc import Callable, Sequence

from pyopt.dialects.arith.ops import DIVUI
from pyopt.dialects.sparse_tensor import build as sparse
from pyopt.dialects.sparse_tensor import ops
from pyopt.dialects.sparse_tensor.encoding import (
    BATCH,
    COMPRESSED,
    DENSE,
    SINGLETON,
    STRUCTURED,
    Level,
    get_levels,
    get_sparse_encoding,
)
from pyopt.ir.types import DYNAMIC, INDEX
from pyopt.ir.values import Value
from pyopt.transforms.sparse_tensor.builder import Builder


class LevelStorage:
    """The size and the buffers of one level."""

    def __init__(self, level: Level, size: Value) -> None:
        self.level = level
        self.size = size
        self.positions = size  # replaced if the level has the buffer
        self.coordinates = size

    def emit_range(self, b: Builder, batch: list[Value], parent: list[Value]) -> tuple[Value, Value]:
        """Return the first position and the end of the children of the entry whose cursor is `parent`."""
        level, position = self.level, parent[0]
        if level.format == DENSE:
            return b.multiply(position, self.size), self.size
        if level.format == BATCH:
            return b.index(0), self.size
        if level.format == SINGLETON:
            return position, parent[1] if len(parent) == 2 else b.add(position, 1)
        if level.format == STRUCTURED:
            start = b.multiply(position, level.kept)
            return start, b.add(start, level.kept)
        if level.format != COMPRESSED:
            position = b.multiply(position, 2)
        start = b.load_index(self.positions, *batch, position)
        return start, b.load_index(self.positions, *batch, b.add(position, 1))


def load_level_storage(b: Builder, tensor: Value, index: int) -> LevelStorage:
    """Emit the queries for the size and the buffers of level `index` of `tensor`."""
    level = get_levels(tensor.type)[index]
    is_sparse = get_sparse_encoding(tensor.type) is not None
    size = sparse.create_level_size(b.rw, tensor, index) if is_sparse else b.dim(tensor, index)
    storage = LevelStorage(level, size)
    if level.has_positions:
        storage.positions = sparse.create_positions(b.rw, tensor, index)
    if not level.is_dense:
        storage.coordinates = sparse.create_coordinates(b.rw, tensor, index)
    return storage


class Iterator:
    """`coordinate` is that of the current entry, once `dereference` or `locate` has computed it.

    An iterator with random access can `locate` any coordinate; any other one can only `advance`. In a loop
    over several iterators, those with a higher `priority` come first.
    """

    def __init__(self, b: Builder, size: Value, is_random_access: bool, priority: int) -> None:
        self.b = b
        self.size = size
        self.is_random_access = is_random_access
        self.priority = priority
        self.coordinate = size
        self.batch: list[Value] = []  # the coordinates in the batch levels down to this one
        self.is_batch = False

    @property
    def supports_for_loop(self) -> bool:
        return self.is_random_access

    def get_cursor(self) -> list[Value]:
        raise NotImplementedError

    def set_cursor(self, values: Sequence[Value]) -> list[Value]:
        """Take the cursor from the front of `values`, and return the remaining values."""
        raise NotImplementedError

    def get_position(self) -> list[Value]:
        """Return the position of the current entry, and the end of its duplicates if it may have any."""
        return self.get_cursor()

    def get_padding_condition(self) -> Value | None:
        """Return the condition under which the current entry lies outside the stored tensor, if it may."""
        return None

    def get_state(self) -> list[Value]:
        """Return the indices from which `set_state` can resume the traversal."""
        raise NotImplementedError

    def set_state(self, values: list[Value]) -> None:
        raise NotImplementedError

    def start(self, parent: Iterator | None) -> None:
        """Move to the first child of the current entry of `parent`."""
        raise NotImplementedError

    def emit_not_end(self) -> Value:
        raise NotImplementedError

    def dereference(self) -> Value:
        """Compute and return `coordinate`."""
        raise NotImplementedError

    def advance(self) -> None:
        raise NotImplementedError

    def locate(self, coordinate: Value) -> None:
        raise NotImplementedError

    def emit_upper_bound(self) -> Value:
        return self.size

    def emit_for_bounds(self) -> tuple[Value, Value]:
        """Return the bounds of an `scf.for` over the remaining entries."""
        return self.coordinate, self.emit_upper_bound()

    def advance_if(self, condition: Value) -> None:
        cursor = self.get_cursor()

        def emit_advance() -> list[Value]:
            self.advance()
            return self.get_cursor()

        self.set_cursor(self.b.build_if(condition, emit_advance, lambda: cursor))

    def emit_unless_at_end(
        self, defaults: Sequence[Value], body: Callable[[Value], Sequence[Value]]
    ) -> list[Value]:
        """Return `body` of the current coordinate, or `defaults` if no entry remains."""
        return self.b.build_if(self.emit_not_end(), lambda: body(self.dereference()), lambda: defaults)


class LevelIterator(Iterator):
    """Visits each position of a level. On a dense level `limit` is the first position, otherwise the end."""

    def __init__(self, b: Builder, storage: LevelStorage, priority: int = 0) -> None:
        super().__init__(b, storage.size, storage.level.is_dense, priority)
        self.storage = storage
        self.is_batch = storage.level.format == BATCH
        self.position = self.limit = storage.size

    @property
    def supports_for_loop(self) -> bool:
        return True

    def get_cursor(self) -> list[Value]:
        return [self.position]

    def set_cursor(self, values: Sequence[Value]) -> list[Value]:
        self.position = values[0]
        return list(values[1:])

    def get_state(self) -> list[Value]:
        return [*self.get_cursor(), self.limit]

    def set_state(self, values: list[Value]) -> None:
        self.limit = self.set_cursor(values)[0]

    def start(self, parent: Iterator | None) -> None:
        b = self.b
        zero = b.index(0)
        batch = [] if parent is None else parent.batch
        position = [zero] if parent is None or parent.is_batch else parent.get_position()
        is_padding = None if parent is None else parent.get_padding_condition()
        if is_padding is None:
            start, end = self.storage.emit_range(b, batch, position)
        else:
            start, end = b.build_if(
                is_padding, lambda: b.indices([0, 0]), lambda: self.storage.emit_range(b, batch, position)
            )
        self.batch = [*batch, zero] if self.is_batch else batch
        self.position, self.limit = start, start if self.is_random_access else end

    def emit_not_end(self) -> Value:
        return self.b.compare("ult", self.position, self.limit)

    def dereference(self) -> Value:
        if self.is_random_access:
            self.coordinate = self.b.subtract(self.position, self.limit)
        else:
            self.coordinate = self.load_coordinate(self.position)
        return self.coordinate

    def load_coordinate(self, position: Value) -> Value:
        return self.b.load_index(self.storage.coordinates, *self.batch, position)

    def advance(self) -> None:
        self.position = self.b.add(self.position, 1)

    def advance_if(self, condition: Value) -> None:
        self.position = self.b.select(condition, self.b.add(self.position, 1), self.position)

    def locate(self, coordinate: Value) -> None:
        self.position, self.coordinate = self.b.add(coordinate, self.limit), coordinate
        if self.is_batch:
            self.batch = [*self.batch[:-1], coordinate]

    def emit_for_bounds(self) -> tuple[Value, Value]:
        return (self.dereference(), self.size) if self.is_random_access else (self.position, self.limit)


class DeduplicatingIterator(LevelIterator):
    """Visits each run of equal coordinates of a non-unique level once."""

    def __init__(self, b: Builder, storage: LevelStorage) -> None:
        super().__init__(b, storage, 1)
        self.run_end = storage.size

    @property
    def supports_for_loop(self) -> bool:
        return False

    def get_cursor(self) -> list[Value]:
        return [self.position, self.run_end]

    def set_cursor(self, values: Sequence[Value]) -> list[Value]:
        self.position, self.run_end = values[0], values[1]
        return list(values[2:])

    def start(self, parent: Iterator | None) -> None:
        super().start(parent)
        self._find_run_end()

    def advance(self) -> None:
        self.position = self.run_end
        self._find_run_end()

    def advance_if(self, condition: Value) -> None:
        Iterator.advance_if(self, condition)

    def _find_run_end(self) -> None:
        b = self.b

        def is_in_run(carried: list[Value]) -> Value:
            return b.build_if(
                b.compare("ult", carried[0], self.limit),
                lambda: [
                    b.compare("eq", self.load_coordinate(self.position), self.load_coordinate(carried[0]))
                ],
                lambda: [b.boolean(False)],
            )[0]

        self.run_end = b.build_while([self.position], is_in_run, lambda carried: [b.add(carried[0], 1)])[0]


class IteratorAdaptor(Iterator):
    """Changes the coordinates of `inner`, and shares its cursor."""

    def __init__(self, inner: Iterator, size: Value, priority: int) -> None:
        super().__init__(inner.b, size, inner.is_random_access, priority)
        self.inner = inner

    def get_cursor(self) -> list[Value]:
        return self.inner.get_cursor()

    def set_cursor(self, values: Sequence[Value]) -> list[Value]:
        return self.inner.set_cursor(values)

    def get_position(self) -> list[Value]:
        return self.inner.get_position()

    def get_state(self) -> list[Value]:
        return self.inner.get_state()

    def set_state(self, values: list[Value]) -> None:
        self.inner.set_state(values)

    def start(self, parent: Iterator | None) -> None:
        self.inner.start(parent)
        self.batch = self.inner.batch


class SliceIterator(IteratorAdaptor):
    """Visits the coordinates `offset + n * stride` of `inner` for `n` below `size`, and yields `n`."""

    def __init__(self, inner: Iterator, offset: Value, stride: Value, size: Value) -> None:
        super().__init__(inner, size, 4)
        self.offset = offset
        self.stride = stride

    def _to_slice(self, coordinate: Value) -> Value:
        return self.b.binary(DIVUI, self.b.subtract(coordinate, self.offset), self.stride)

    def _from_slice(self, coordinate: Value) -> Value:
        return self.b.add(self.b.multiply(coordinate, self.stride), self.offset)

    def _emit_is_outside(self, inner_coordinate: Value) -> Value:
        b, coordinate = self.b, self._to_slice(inner_coordinate)
        is_outside = b.compare("ne", self._from_slice(coordinate), inner_coordinate)
        is_outside = b.logical_or(b.compare("ult", inner_coordinate, self.offset), is_outside)
        return b.logical_or(b.compare("uge", coordinate, self.size), is_outside)

    def start(self, parent: Iterator | None) -> None:
        super().start(parent)
        if self.is_random_access:
            self.inner.locate(self.offset)
            return
        is_outside = self.inner.emit_unless_at_end(
            [self.b.boolean(False)], lambda c: [self._emit_is_outside(c)]
        )
        self.advance_if(is_outside[0])

    def emit_not_end(self) -> Value:
        return self.inner.emit_unless_at_end(
            [self.b.boolean(False)], lambda c: [self.b.compare("ult", self._to_slice(c), self.size)]
        )[0]

    def dereference(self) -> Value:
        self.coordinate = self._to_slice(self.inner.dereference())
        return self.coordinate

    def locate(self, coordinate: Value) -> None:
        self.inner.locate(self._from_slice(coordinate))
        self.coordinate = coordinate

    def advance(self) -> None:
        b, inner = self.b, self.inner

        def must_skip(carried: list[Value]) -> Value:
            is_first = self.set_cursor(carried)[0]

            def test_coordinate(coordinate: Value) -> list[Value]:
                is_outside = self._emit_is_outside(coordinate)
                is_not_past_end = b.compare("ult", self._to_slice(coordinate), self.size)
                if self.offset.as_int != 0:  # below the offset, the subtraction in `_to_slice` wraps
                    is_not_past_end = b.logical_or(is_not_past_end, b.compare("ult", coordinate, self.offset))
                return [b.logical_or(b.logical_and(is_not_past_end, is_outside), is_first)]

            return inner.emit_unless_at_end([b.boolean(False)], test_coordinate)[0]

        def skip_entry(carried: list[Value]) -> list[Value]:
            self.set_cursor(carried)
            inner.advance()
            return [*self.get_cursor(), b.boolean(False)]

        self.set_cursor(b.build_while([*self.get_cursor(), b.boolean(True)], must_skip, skip_entry))


class PaddedIterator(IteratorAdaptor):
    """Visits `inner` as if it had `low` implicit zeros before it and `high` after it."""

    def __init__(self, inner: Iterator, low: Value, high: Value) -> None:
        super().__init__(inner, inner.size, 5)
        self.low = low
        self.high = high
        self.is_padding: Value | None = None

    @property
    def supports_for_loop(self) -> bool:
        return self.inner.supports_for_loop

    def get_padding_condition(self) -> Value | None:
        return self.is_padding

    def emit_upper_bound(self) -> Value:
        return self.b.add(self.b.add(self.size, self.low), self.high)

    def emit_for_bounds(self) -> tuple[Value, Value]:
        return super().emit_for_bounds() if self.is_random_access else self.inner.emit_for_bounds()

    def emit_not_end(self) -> Value:
        return self.inner.emit_not_end()

    def dereference(self) -> Value:
        self.coordinate = self.b.add(self.inner.dereference(), self.low)
        return self.coordinate

    def advance(self) -> None:
        self.inner.advance()

    def locate(self, coordinate: Value) -> None:
        b = self.b
        self.inner.locate(b.subtract(coordinate, self.low))
        is_before = b.compare("ult", coordinate, self.low)
        self.is_padding = b.logical_or(is_before, b.compare("uge", coordinate, b.add(self.size, self.low)))
        self.coordinate = coordinate


def create_storage_iterator(b: Builder, storage: LevelStorage) -> Iterator:
    return LevelIterator(b, storage) if storage.level.is_unique else DeduplicatingIterator(b, storage)


def apply_slice(iterator: Iterator, tensor: Value, level: int) -> Iterator:
    """Restrict `iterator`, over `level` of `tensor`, to the slice in the encoding of `tensor`, if any."""
    encoding, b = get_sparse_encoding(tensor.type), iterator.b
    if encoding is None or not encoding.slices:
        return iterator
    dim = encoding.dim_to_lvl.results[level].value
    parameters = [
        (ops.SLICE_OFFSET, encoding.slices[dim].offset),
        (ops.SLICE_STRIDE, encoding.slices[dim].stride),
    ]
    offset, stride = [
        b.rw.build_value(kind, [INDEX], slice=tensor, dim=dim) if static == DYNAMIC else b.index(static)
        for kind, static in parameters
    ]
    return SliceIterator(iterator, offset, stride, iterator.size)
