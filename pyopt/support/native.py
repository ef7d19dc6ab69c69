"""Hints to mypy and mypyc, without a run-time dependency on them or on `typing`.

A class with type parameters would import `typing`, so those that most runs load derive from `Generic` here.
This module is never compiled.
"""

from typing import TYPE_CHECKING

__all__ = ["Generic", "TypeVar", "mypyc_attr", "poll_interrupts"]

if TYPE_CHECKING:
    from typing import Generic, TypeVar

    from mypy_extensions import mypyc_attr
else:

    class Generic:
        __slots__ = ()
        __class_getitem__ = classmethod(type(list[int]))

    def TypeVar(name, **_constraints):
        return name

    def mypyc_attr(**_hints):
        return lambda cls: cls


def poll_interrupts() -> None:
    """Raise a pending interrupt. Python checks for one on entry to a function, unless that is compiled."""
