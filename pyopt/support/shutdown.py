"""Skip the garbage collections of interpreter shutdown, where they would only free memory.

IR is cyclic, and to collect a large module takes longer than to parse, transform and print it.
"""

import gc
import sys
from typing import Final
lazy from collections import Counter

_MIN_BLOCK_COUNT: Final = 200_000  # a smaller heap is collected quickly


def _list_standard_streams() -> list[object]:
    """Return each layer of the standard streams, which shutdown flushes without a collection."""
    layers: list[object] = [sys.__stdin__, sys.__stdout__, sys.__stderr__]
    for name in ("buffer", "raw"):
        layers += [getattr(layer, name) for layer in layers if hasattr(layer, name)]
    return layers


def _has_pending_finalizer() -> bool:
    """Return whether an object tracked by the collector has a finalizer, other than a standard stream."""
    counts = Counter(map(type, gc.get_objects()))
    counts.subtract(map(type, _list_standard_streams()))
    return any(count > 0 and hasattr(cls, "__del__") for cls, count in counts.items())


def skip_collection_if_unobservable() -> None:
    """Exempt every object from garbage collection, if the heap is large and no finalizer would be skipped."""
    if sys.getallocatedblocks() >= _MIN_BLOCK_COUNT and not _has_pending_finalizer():
        gc.freeze()
