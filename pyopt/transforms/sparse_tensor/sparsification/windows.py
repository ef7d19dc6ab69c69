"""Iterators over a level whose subscript is a sum of two loops, as in a convolution.

The outer loop visits the offsets of the windows that hold a stored entry, and the inner loop the entries of
one window. With several such levels, the entries of a window form a tree; a buffer caches the state of the
level's iterator under each *node* of the level above.
"""

from collections.abc import Callable, Sequence

from pyopt.dialects.arith.ops import MAXUI, MINUI
from pyopt.dialects.memref.ops import ALLOCA
from pyopt.ir.types import DYNAMIC, INDEX, MemRefType
from pyopt.ir.values import Value
from pyopt.transforms.sparse_tensor.iterators import Iterator, IteratorAdaptor

type NodeVisitor = Callable[[Iterator, list[Value]], Sequence[Value]]


class WindowIterator(Iterator):
    """Visits the offsets at which a window of `window_size` coordinates of `inner` is not empty.

    `parent` iterates over the level above. The cursor is the smallest coordinate that has not left the
    window, the offset, and whether a window remains.
    """

    def __init__(self, inner: Iterator, parent: Iterator | None, window_size: Value) -> None:
        super().__init__(inner.b, inner.size, inner.is_random_access, 3)
        b = inner.b
        self.inner = inner
        self.parent = parent
        self.window_size = window_size
        self.min_coordinate = self.offset = self.not_end = self.node_count = window_size
        self.state_size = len(inner.get_state())
        self.max_node_count: Value = (
            b.multiply(parent.max_node_count, parent.window_size)
            if isinstance(parent, WindowIterator)
            else b.index(1)
        )
        self.cache = window_size
        if not self.is_random_access:
            # The last column holds the number of the node's first child.
            cache_type = MemRefType.get([DYNAMIC, self.state_size + 1], INDEX)
            self.cache = b.rw.build_value(ALLOCA, [cache_type], dynamic_sizes=self.max_node_count)

    @property
    def is_root(self) -> bool:
        return not isinstance(self.parent, WindowIterator)

    def get_cursor(self) -> list[Value]:
        return [self.min_coordinate, self.offset, self.not_end]

    def set_cursor(self, values: Sequence[Value]) -> list[Value]:
        self.min_coordinate, self.offset, self.not_end = values[0], values[1], values[2]
        return list(values[3:])

    def emit_upper_bound(self) -> Value:
        return self.b.add(self.b.subtract(self.inner.emit_upper_bound(), self.window_size), 1)

    def emit_not_end(self) -> Value:
        return self.not_end

    def dereference(self) -> Value:
        self.coordinate = self.offset
        return self.offset

    def locate(self, coordinate: Value) -> None:
        if self.is_root:
            self.inner.locate(coordinate)
        self.set_cursor([coordinate, coordinate, self.b.boolean(True)])
        self.coordinate = coordinate

    def save_node(self, node: Value) -> None:
        for column, value in enumerate(self.inner.get_state()):
            self.b.store(value, self.cache, node, column)

    def restore_node(self, node: Value, iterator: Iterator) -> None:
        iterator.set_state([self.b.load(self.cache, node, column) for column in range(self.state_size)])

    def emit_is_in_window(self, iterator: Iterator) -> Value:
        b = self.b
        return iterator.emit_unless_at_end(
            [b.boolean(False)], lambda c: [b.compare("ult", b.subtract(c, self.offset), self.window_size)]
        )[0]

    def _emit_first_offset(self, coordinate: Value) -> Value:
        """Return the smallest offset of a window that contains `coordinate`."""
        b = self.b
        is_past_first_window = b.compare("uge", coordinate, self.window_size)
        return b.select(is_past_first_window, b.subtract(b.add(coordinate, 1), self.window_size), 0)

    def visit_children(self, inits: Sequence[Value], visit: NodeVisitor) -> list[Value]:
        """Emit `visit` for each entry of this level in the current window, threading the values `inits`."""
        b, inner = self.b, self.inner

        def visit_sparse_node(node: Value, carried: list[Value]) -> list[Value]:
            self.restore_node(node, inner)
            b.store(carried[0], self.cache, node, self.state_size)

            def is_in_window(values: list[Value]) -> Value:
                inner.set_cursor(values)
                return self.emit_is_in_window(inner)

            def visit_entry(values: list[Value]) -> list[Value]:
                child_count, *rest = inner.set_cursor(values)
                results = visit(inner, rest)
                inner.advance()
                return [*inner.get_cursor(), b.add(child_count, 1), *results]

            return inner.set_cursor(b.build_while([*inner.get_cursor(), *carried], is_in_window, visit_entry))

        def visit_dense_node(parent: Iterator | None, carried: Sequence[Value]) -> list[Value]:
            def visit_entry(coordinate: Value, values: list[Value]) -> Sequence[Value]:
                inner.locate(b.add(coordinate, self.offset))
                return visit(inner, values)

            inner.start(parent)
            return b.build_for(0, self.window_size, 1, carried, visit_entry)

        if not self.is_random_access:
            return b.build_for(0, self.node_count, 1, [b.index(0), *inits], visit_sparse_node)[1:]
        if isinstance(self.parent, WindowIterator):
            return self.parent.visit_children(inits, visit_dense_node)
        return visit_dense_node(self.parent, inits)

    def start(self, parent: Iterator | None) -> None:
        b, inner = self.b, self.inner
        zero = b.index(0)
        if self.is_root:
            inner.start(self.parent)
        if self.is_random_access:
            self.set_cursor([zero, zero, b.boolean(True)])
        elif isinstance(self.parent, WindowIterator):
            minimum, self.node_count = self.parent.visit_children([b.index(-1), zero], self._start_node)
            self.set_cursor([minimum, self._emit_first_offset(minimum), b.compare("ne", minimum, -1)])
        else:
            self.node_count = b.index(1)
            self.save_node(zero)
            self.set_cursor(
                inner.emit_unless_at_end(
                    [zero, zero, b.boolean(False)], lambda c: [c, self._emit_first_offset(c), b.boolean(True)]
                )
            )

    def _start_node(self, parent: Iterator, carried: list[Value]) -> list[Value]:
        minimum, node = carried
        self.inner.start(parent)
        new_minimum = self.inner.emit_unless_at_end([minimum], lambda c: [self.b.binary(MINUI, c, minimum)])[
            0
        ]
        self.save_node(node)
        return [new_minimum, self.b.add(node, 1)]

    def advance(self) -> None:
        b = self.b
        zero, one = b.indices([0, 1])

        def drop_smallest_entries() -> list[Value]:
            inits = [b.index(-1), b.boolean(False)]
            minimum, not_end = b.build_for(zero, self.node_count, one, inits, self._advance_node)
            return [minimum, self._emit_first_offset(minimum), not_end]

        minimum, offset, not_end = b.build_if(
            b.compare("ugt", self.min_coordinate, self.offset),
            lambda: [self.min_coordinate, b.add(self.offset, one), self.not_end],
            drop_smallest_entries,
        )
        offset = b.binary(MAXUI, b.add(self.offset, one), offset)
        is_in_bounds = b.compare("ult", offset, self.emit_upper_bound())
        self.set_cursor([minimum, offset, b.logical_and(not_end, is_in_bounds)])

    def _advance_node(self, node: Value, carried: list[Value]) -> list[Value]:
        """Skip the entry of `node` that leaves the window, and fold the next one into the minimum."""
        b, inner = self.b, self.inner

        def skip_minimum(coordinate: Value) -> list[Value]:
            is_minimum = b.compare("eq", coordinate, self.min_coordinate)
            inner.advance_if(is_minimum)
            b.build_if(is_minimum, lambda: self.save_node(node))
            return inner.emit_unless_at_end(
                carried, lambda c: [b.binary(MINUI, c, carried[0]), b.boolean(True)]
            )

        self.restore_node(node, inner)
        return inner.emit_unless_at_end(carried, skip_minimum)


class WindowEntryIterator(IteratorAdaptor):
    """Visits the entries in the current window of `window`, with coordinates relative to its offset.

    `parent` is the iterator of this kind over the level above, if there is one.
    """

    def __init__(self, inner: Iterator, window: WindowIterator, parent: WindowEntryIterator | None) -> None:
        super().__init__(inner, window.window_size, 2)
        self.window = window
        self.parent = parent
        self.visited_count = self.first_child = window.window_size

    def get_cursor(self) -> list[Value]:
        return [*self.inner.get_cursor(), self.visited_count]

    def set_cursor(self, values: Sequence[Value]) -> list[Value]:
        self.visited_count, *rest = self.inner.set_cursor(values)
        return rest

    def emit_node_number(self) -> Value:
        return self.b.add(self.coordinate if self.is_random_access else self.visited_count, self.first_child)

    def start(self, parent: Iterator | None) -> None:
        b, window = self.b, self.window
        if not self.is_random_access:
            self.visited_count = b.index(0)
            node = b.index(0) if self.parent is None else self.parent.emit_node_number()
            self.first_child = b.load(window.cache, node, window.state_size)
            window.restore_node(node, self.inner)
        elif self.parent is None:
            self.inner.set_state(window.inner.get_state())
            self.first_child = b.index(0)
        else:
            self.inner.start(self.parent)
            self.first_child = b.multiply(window.window_size, self.parent.emit_node_number())

    def emit_not_end(self) -> Value:
        return self.window.emit_is_in_window(self.inner)

    def dereference(self) -> Value:
        self.coordinate = self.b.subtract(self.inner.dereference(), self.window.offset)
        return self.coordinate

    def locate(self, coordinate: Value) -> None:
        self.inner.locate(self.b.add(coordinate, self.window.offset))
        self.coordinate = coordinate

    def advance(self) -> None:
        self.inner.advance()
        self.visited_count = self.b.add(self.visited_count, 1)
