"""Releasing interned objects that nothing references, and the caches that would keep them alive.

Intern tables and caches are plain dictionaries, so that a lookup costs nothing extra. The command line
never releases anything. The Python API calls `release_unreferenced` between calls, never during one.
"""

import gc
import sys
from collections.abc import Callable
from typing import Any, Final

_MAX_SWEEPS: Final = 16  # a longer chain across tables is released by later calls
_BLOCK_BYTES: Final = 64  # the approximate size of an allocated block
_MIN_GROWTH_BYTES: Final = 4 << 20
_GROWTH_DIVISOR: Final = 4  # growth by a quarter of the heap keeps the total cost linear

_RELEASE_HOOKS: Final[list[Callable[[], object]]] = []
_SWEEPS: Final[list[Callable[[], int]]] = []


def register_release_hook(hook: Callable[[], object]) -> None:
    """Call `hook` before each sweep. It drops references that exist only for speed."""
    _RELEASE_HOOKS.append(hook)


def register_cache[K, V](cache: dict[K, V]) -> dict[K, V]:
    """Return `cache`, which is reset to its present entries before each sweep."""
    initial_entries = cache.copy()

    def reset_cache() -> None:
        cache.clear()
        cache.update(initial_entries)

    register_release_hook(reset_cache)
    return cache


def register_sweep(sweep: Callable[[], int]) -> None:
    """Call `sweep` in each sweep. It removes unreferenced objects, and returns how many."""
    _SWEEPS.append(sweep)


def register_intern_table[K, V](table: dict[K, V], self_references: int = 0) -> dict[K, V]:
    """Return `table`, from which each sweep removes the values that nothing else references."""
    register_sweep(lambda: remove_unreferenced(table, self_references))
    return table


def _count_references(table: dict[Any, Any], key: object) -> int:
    return sys.getrefcount(table[key])


def remove_unreferenced(table: dict[Any, Any], self_references: int = 0) -> int:
    """Remove the values that only `table` references, and return how many. Nested tables are swept too."""
    unreferenced_count = _count_references({0: object()}, 0) + self_references
    removed_count = 0
    keys = list(table)
    while keys:  # newest first, since an object is newer than its parameters
        key = keys.pop()
        if isinstance(table[key], dict):
            removed_count += remove_unreferenced(table[key], self_references)
            if not table[key]:
                del table[key]
        elif _count_references(table, key) <= unreferenced_count:
            del table[key]
            removed_count += 1
    return removed_count


def release_unreferenced() -> None:
    """Free unreachable IR, reset the caches, and remove the interned objects that became unreferenced."""
    gc.collect()
    for hook in _RELEASE_HOOKS:
        hook()
    for _ in range(_MAX_SWEEPS):
        if not sum([sweep() for sweep in _SWEEPS]):
            break


class ReleasePolicy:
    """Calls `release_unreferenced` when the heap has grown enough to pay for it."""

    def __init__(self) -> None:
        self.baseline_blocks = 0
        self.input_bytes = 0  # since the last release; large strings do not count as blocks

    def release_if_due(self, input_bytes: int) -> None:
        """Release memory if it is due, before `input_bytes` of text are parsed."""
        block_count = sys.getallocatedblocks()
        self.baseline_blocks = min(self.baseline_blocks or block_count, block_count)
        growth_bytes = (block_count - self.baseline_blocks) * _BLOCK_BYTES + 2 * self.input_bytes
        if growth_bytes > max(_MIN_GROWTH_BYTES, self.baseline_blocks * _BLOCK_BYTES // _GROWTH_DIVISOR):
            release_unreferenced()
            self.baseline_blocks = sys.getallocatedblocks()
            self.input_bytes = 0
        self.input_bytes += input_bytes
