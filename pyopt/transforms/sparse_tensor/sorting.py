"""The functions that implement `sparse_tensor.sort`: insertion sort, heap sort, quicksort and introsort.

Each takes the range `[low, high)` of rows and the buffers. A row is a tuple of consecutive elements in the
first buffer, which holds the keys, and one element in each of the others.
"""

from collections.abc import Callable, Sequence
from typing import Final

from pyopt.dialects.arith.ops import SHLI, SHRUI
from pyopt.ir.base import Type
from pyopt.ir.types import I64, INDEX
from pyopt.ir.values import Value
from pyopt.transforms.sparse_tensor.builder import Builder
from pyopt.transforms.sparse_tensor.helper_functions import HelperFunctions

_MAX_INSERTION_SORT_LENGTH: Final = 30
_MIN_MEDIAN_OF_FIVE_LENGTH: Final = 1000


class SortEmitter:
    """Emits code on `buffers`. A row of the first has the columns `keys`, then `payload_count` more."""

    def __init__(
        self, b: Builder, helpers: HelperFunctions, keys: list[int], payload_count: int, buffers: list[Value]
    ) -> None:
        self.b = b
        self.helpers = helpers
        self.keys = keys
        self.payload_count = payload_count
        self.row_length = len(keys) + payload_count
        self.buffers = buffers

    def _call(
        self,
        name: str,
        emit_body: Callable[..., Value | None],
        bounds: list[Value],
        extra: Sequence[Value] = (),
        result: Sequence[Type] = (),
    ) -> list[Value]:
        """Call the function `name`, whose body `emit_body(emitter, *bounds, *extra)` emits on first use."""
        elements = [str(buffer.type.get_element_type_or_self()) for buffer in self.buffers]
        parts = [
            "_sparse",
            name,
            *map(str, self.keys),
            elements[0],
            "coo",
            str(self.payload_count),
            *elements[1:],
        ]

        def emit_function(arguments: list[Value]) -> list[Value]:
            end = 2 + len(self.buffers)
            emitter = SortEmitter(self.b, self.helpers, self.keys, self.payload_count, arguments[2:end])
            value = emit_body(emitter, *arguments[:2], *arguments[end:])
            return [] if value is None else [value]

        return self.helpers.call(
            self.b, "_".join(parts), [*bounds, *self.buffers, *extra], result, emit_function
        )

    # Rows

    def _emit_row_starts(self, *rows: Value) -> list[Value]:
        return [self.b.multiply(row, self.row_length) if self.row_length > 1 else row for row in rows]

    def _emit_cell_indices(self, starts: list[Value], column: int) -> list[Value]:
        return [self.b.add(start, column) if column else start for start in starts]

    def _visit_cells(self, first: Value, second: Value, visit: Callable[[Value, Value, Value], None]) -> None:
        """Call `visit(buffer, first_index, second_index)` for each element of two rows."""
        starts = self._emit_row_starts(first, second)
        for column in [*self.keys, *range(len(self.keys), self.row_length)]:
            visit(self.buffers[0], *self._emit_cell_indices(starts, column))
        for buffer in self.buffers[1:]:
            visit(buffer, first, second)

    def _swap(self, first: Value, second: Value) -> None:
        def swap_cells(buffer: Value, left: Value, right: Value) -> None:
            values = self.b.load(buffer, left), self.b.load(buffer, right)
            self.b.store(values[1], buffer, left)
            self.b.store(values[0], buffer, right)

        self._visit_cells(first, second, swap_cells)

    def _compare(self, predicate: str, first: Value, second: Value) -> Value:
        """Compare the keys of two rows lexicographically. `predicate` is "ult" or "eq"."""
        b = self.b
        starts = self._emit_row_starts(first, second)

        def compare_from(key: int) -> list[Value]:
            indices = self._emit_cell_indices(starts, self.keys[key])
            left, right = [b.load(self.buffers[0], index) for index in indices]
            if key + 1 == len(self.keys):
                return [b.compare(predicate, left, right)]
            return b.build_if(
                b.compare("ne", left, right),
                lambda: [b.boolean(False) if predicate == "eq" else b.compare(predicate, left, right)],
                lambda: compare_from(key + 1),
            )

        return compare_from(0)[0]

    def _halve(self, value: Value) -> Value:
        return self.b.binary(SHRUI, value, 1)

    # Insertion sort

    def _emit_binary_search(self, low: Value, row: Value) -> Value:
        """Return where `row` belongs among the sorted rows from `low` up to it, after its equals."""
        b = self.b

        def bisect(bounds: list[Value]) -> list[Value]:
            middle = self._halve(b.add(bounds[0], bounds[1]))
            after_middle = b.add(middle, 1)
            is_before = self._compare("ult", row, middle)
            return [b.select(is_before, bounds[0], after_middle), b.select(is_before, middle, bounds[1])]

        return b.build_while([low, row], lambda bounds: b.compare("ult", bounds[0], bounds[1]), bisect)[0]

    def _emit_insertion_sort(self, low: Value, high: Value) -> None:
        b = self.b

        def insert_row(row: Value, carried: list[Value]) -> None:
            (target,) = self._call(
                "binary_search", SortEmitter._emit_binary_search, [low, row], result=[INDEX]
            )
            saved: list[Value] = []
            self._visit_cells(row, row, lambda buffer, index, _: saved.append(b.load(buffer, index)))

            def shift_row(distance: Value, carried: list[Value]) -> None:
                destination = b.subtract(row, distance)
                self._visit_cells(
                    b.subtract(destination, 1),
                    destination,
                    lambda buffer, old, new: b.store(b.load(buffer, old), buffer, new),
                )

            b.build_for(0, b.subtract(row, target), 1, [], shift_row)
            self._visit_cells(target, target, lambda buffer, index, _: b.store(saved.pop(0), buffer, index))

        b.build_for(b.add(low, 1), high, 1, [], insert_row)

    def call_insertion_sort(self, low: Value, high: Value) -> None:
        self._call("sort_stable", SortEmitter._emit_insertion_sort, [low, high])

    # Heap sort

    def _select_larger_child(self, low: Value, node: Value, count: Value) -> list[Value]:
        """Return the heap index and the row of the larger child of `node`."""
        b = self.b
        left = b.add(b.binary(SHLI, node, 1), 1)
        left_row, right = b.add(left, low), b.add(left, 1)

        def compare_children() -> list[Value]:
            right_row = b.add(right, low)
            return b.build_if(
                self._compare("ult", left_row, right_row),
                lambda: [right, right_row],
                lambda: [left, left_row],
            )

        return b.build_if(b.compare("ult", right, count), compare_children, lambda: [left, left_row])

    def _emit_shift_down(self, low: Value, start: Value, count: Value) -> None:
        """Restore the heap of `count` rows from `low` below the row `start`."""
        b = self.b

        def shift_down() -> None:
            node = b.subtract(start, low)
            last_parent = self._halve(b.subtract(count, 2))

            def descend(state: list[Value]) -> list[Value]:
                row, child, child_row = state
                self._swap(row, child_row)
                has_children = b.compare("uge", last_parent, child)
                return [
                    child_row,
                    *b.build_if(
                        has_children, lambda: self._select_larger_child(low, child, count), lambda: state[1:]
                    ),
                ]

            def emit_loop() -> None:
                inits = [start, *self._select_larger_child(low, node, count)]
                b.build_while(inits, lambda state: self._compare("ult", state[0], state[2]), descend)

            b.build_if(b.compare("uge", last_parent, node), emit_loop)

        b.build_if(b.compare("uge", count, 2), shift_down)

    def _emit_heap_sort(self, low: Value, high: Value) -> None:
        b = self.b
        count = b.subtract(high, low)
        zero, one = b.indices([0, 1])
        last_parent = self._halve(b.subtract(count, 2))

        def heapify(distance: Value, carried: list[Value]) -> None:
            self._call(
                "shift_down",
                SortEmitter._emit_shift_down,
                [low, b.add(low, b.subtract(last_parent, distance))],
                [count],
            )

        def pop_maximum(popped_count: Value, carried: list[Value]) -> None:
            size = b.subtract(count, popped_count)
            self._swap(low, b.subtract(b.add(low, size), one))
            self._call("shift_down", SortEmitter._emit_shift_down, [low, low], [b.subtract(size, one)])

        b.build_for(zero, b.add(last_parent, one), one, [], heapify)
        b.build_for(zero, b.subtract(count, one), one, [], pop_maximum)

    def call_heap_sort(self, low: Value, high: Value) -> None:
        self._call("heap_sort", SortEmitter._emit_heap_sort, [low, high])

    # Quicksort

    def _sort_rows(self, rows: list[Value]) -> None:
        """Sort a few `rows` with an unrolled insertion sort."""

        def insert_row(index: int) -> None:
            def swap_and_continue() -> None:
                self._swap(rows[index], rows[index - 1])
                if index > 1:
                    insert_row(index - 1)

            self.b.build_if(self._compare("ult", rows[index], rows[index - 1]), swap_and_continue)

        for index in range(1, len(rows)):
            insert_row(index)

    def _scan(self, start: Value, pivot: Value, step: int) -> tuple[Value, Value]:
        """Return the first row that is not on its side of `pivot`, and whether it equals `pivot`."""
        b = self.b
        (row,) = b.build_while(
            [start],
            lambda rows: self._compare("ult", *((rows[0], pivot) if step > 0 else (pivot, rows[0]))),
            lambda rows: [b.add(rows[0], step)],
        )
        return row, self._compare("eq", row, pivot)

    def _partition_step(self, state: list[Value]) -> list[Value]:
        b, pivot = self.b, state[2]
        left, is_left_equal = self._scan(state[0], pivot, 1)
        right, is_right_equal = self._scan(state[1], pivot, -1)

        def swap_rows() -> list[Value]:
            self._swap(left, right)
            new_pivot = b.build_if(
                b.compare("eq", left, pivot),
                lambda: [right],
                lambda: b.build_if(b.compare("eq", right, pivot), lambda: [left], lambda: [pivot]),
            )
            are_equal = b.logical_and(is_left_equal, is_right_equal)
            bounds = b.build_if(
                are_equal, lambda: [b.add(left, 1), b.subtract(right, 1)], lambda: [left, right]
            )
            return [*bounds, *new_pivot, b.boolean(True)]

        return b.build_if(
            b.compare("ult", left, right), swap_rows, lambda: [left, right, b.add(right, 1), b.boolean(False)]
        )

    def _emit_partition(self, low: Value, high: Value) -> Value:
        """Partition the rows around a median, and return the first row of the upper part."""
        b = self.b
        middle = self._halve(b.add(low, high))
        last = b.subtract(high, 1)

        def sort_five_rows() -> None:
            second, fourth = self._halve(b.add(low, high)), self._halve(b.add(middle, high))
            self._sort_rows([low, second, middle, fourth, last])

        is_short = b.compare("ult", b.subtract(high, low), _MIN_MEDIAN_OF_FIVE_LENGTH)
        b.build_if(is_short, lambda: self._sort_rows([low, middle, last]), sort_five_rows)
        return b.build_while(
            [low, last, middle, b.boolean(True)], lambda state: state[3], self._partition_step
        )[2]

    def _emit_quicksort_step(
        self, low: Value, high: Value, recurse: Callable[[Value, Value], None]
    ) -> list[Value]:
        """Partition the range, `recurse` into the shorter part, and return the bounds of the other."""
        b = self.b
        (split,) = self._call("partition", SortEmitter._emit_partition, [low, high], result=[INDEX])
        lower_length, upper_length = b.subtract(split, low), b.subtract(high, split)

        def sort_part(start: Value, end: Value, length: Value, rest: list[Value]) -> list[Value]:
            b.build_if(b.compare("ne", length, 0), lambda: recurse(start, end))
            return rest

        return b.build_if(
            b.compare("ugt", b.subtract(high, low), 2),
            lambda: b.build_if(
                b.compare("ule", lower_length, upper_length),
                lambda: sort_part(low, split, lower_length, [split, high]),
                lambda: sort_part(split, high, upper_length, [low, split]),
            ),
            lambda: [low, low],
        )

    def _emit_range_loop(self, low: Value, high: Value, step: Callable[[Value, Value], list[Value]]) -> None:
        """Replace the range by `step` of it while it has more than one row."""
        b = self.b
        b.build_while(
            [low, high],
            lambda bounds: b.compare("ult", b.add(bounds[0], 1), bounds[1]),
            lambda bounds: step(*bounds),
        )

    def _emit_quicksort(self, low: Value, high: Value) -> None:
        self._emit_range_loop(
            low, high, lambda start, end: self._emit_quicksort_step(start, end, self.call_quicksort)
        )

    def call_quicksort(self, low: Value, high: Value) -> None:
        self._call("qsort", SortEmitter._emit_quicksort, [low, high])

    def _emit_introsort(self, low: Value, high: Value, depth_limit: Value) -> None:
        b = self.b

        def sort_range(start: Value, end: Value) -> list[Value]:
            def finish_with(sort: Callable[[Value, Value], None]) -> list[Value]:
                sort(start, end)
                return [start, start]

            def sort_long_range() -> list[Value]:
                depth = b.subtract(depth_limit, b.constant(1, I64))
                return b.build_if(
                    b.compare("ule", depth, b.zero(I64)),
                    lambda: finish_with(self.call_heap_sort),
                    lambda: self._emit_quicksort_step(
                        start, end, lambda first, last: self.call_introsort(first, last, depth)
                    ),
                )

            is_short = b.compare("ule", b.subtract(end, start), _MAX_INSERTION_SORT_LENGTH)
            return b.build_if(is_short, lambda: finish_with(self.call_insertion_sort), sort_long_range)

        self._emit_range_loop(low, high, sort_range)

    def call_introsort(self, low: Value, high: Value, depth_limit: Value) -> None:
        """Sort with quicksort, but short ranges by insertion and those below `depth_limit` with a heap."""
        self._call("hybrid_qsort", SortEmitter._emit_introsort, [low, high], [depth_limit])
