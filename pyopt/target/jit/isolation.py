"""The restrictions under which the semantic checks run native code."""

from collections.abc import Mapping
from typing import Final, NamedTuple

UNSUPPORTED_STATUS: Final = 125
"""The exit status of a program that needs more of the sparse tensor library than `sparse_runtime` has."""


class Isolation(NamedTuple):
    """Of the C library, the program may call only `library_functions`; it also gets `sparse_runtime`. Each
    call starts from the initial values of the globals in `global_sizes`, which has their sizes in bytes.
    """

    library_functions: frozenset[str]
    global_sizes: Mapping[str, int]
