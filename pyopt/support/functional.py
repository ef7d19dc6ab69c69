"""The parts of `functools` that are written in C. To import `functools` itself takes 8% of a small run."""

from typing import TYPE_CHECKING

__all__ = ["cache", "lru_cache", "partial", "reduce"]

if TYPE_CHECKING:
    from functools import cache, lru_cache, partial, reduce
else:
    from _functools import _lru_cache_wrapper, partial, reduce

    def lru_cache(maxsize):
        return lambda function: _lru_cache_wrapper(function, maxsize, False, lambda *statistics: statistics)

    cache = lru_cache(None)
