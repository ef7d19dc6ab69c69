"""Accounting for the memory of live tensors and vectors."""

import weakref
from typing import Any, Final

import numpy as np

from pyopt.interp.arrays import Array

_MIN_TRACKED_BYTES: Final = 1 << 14


class LiveArrays:
    """The total size of the tracked NumPy allocations that are still referenced. Views count once."""

    def __init__(self) -> None:
        self.byte_count = 0
        self._references: dict[int, weakref.ref[Any]] = {}

    def track(self, array: Array) -> None:
        """Count the allocation that holds `array.data` until NumPy frees it."""
        owner = array.data
        while isinstance(owner.base, np.ndarray):
            owner = owner.base
        key, size = id(owner), owner.nbytes
        if size < _MIN_TRACKED_BYTES or not owner.flags.owndata or key in self._references:
            return

        def release_bytes(reference: object) -> None:
            self.byte_count -= size
            del self._references[key]

        self.byte_count += size
        self._references[key] = weakref.ref(owner, release_bytes)
