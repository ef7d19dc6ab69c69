"""Run a function on a stack deep enough for the nesting that `pyopt.support.limits` allows."""

import _thread  # `threading` would add 3% to a small run
import sys
from collections.abc import Callable
from typing import Final
lazy import ctypes

from pyopt.support.limits import MAX_NESTING, MAX_REGION_DEPTH

_MAX_CALLS_PER_LEVEL: Final = 40
_RECURSION_LIMIT: Final = _MAX_CALLS_PER_LEVEL * (MAX_REGION_DEPTH + MAX_NESTING)
_STACK_BYTES: Final = 255 << 20  # committed on use; CPython on Windows requires less than 256 MiB
_DEEP_THREAD_IDS: Final[set[int]] = set()


def is_on_deep_stack() -> bool:
    """Return whether the caller runs inside `call_on_deep_stack`."""
    return _thread.get_ident() in _DEEP_THREAD_IDS


def _install_thread_hooks() -> None:
    """Install the hooks that debuggers, profilers and coverage tools have set for new threads."""
    if (threading := sys.modules.get("threading")) is not None:
        sys.settrace(threading.gettrace())
        sys.setprofile(threading.getprofile())


def _interrupt_thread(thread: _thread._ThreadHandle) -> None:
    """Raise KeyboardInterrupt in `thread` when it next runs uncompiled code, and wait until it ends."""
    if thread.ident and not thread.is_done():
        exception_class = ctypes.py_object(KeyboardInterrupt)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident), exception_class)
        thread.join()


def call_on_deep_stack[T](function: Callable[[], T]) -> T:
    """Call `function` in a thread with a large stack, and wait for its result or exception.

    An exception that interrupts the wait, such as KeyboardInterrupt, stops `function` too.
    """
    if is_on_deep_stack():
        return function()
    results: list[T] = []
    errors: list[BaseException] = []

    def call_function() -> None:
        try:
            _DEEP_THREAD_IDS.add(_thread.get_ident())
            _install_thread_hooks()
            results.append(function())
        except BaseException as error:
            errors.append(error)
        finally:
            _DEEP_THREAD_IDS.discard(_thread.get_ident())

    thread = _thread._ThreadHandle()
    recursion_limit, stack_bytes = sys.getrecursionlimit(), _thread.stack_size(_STACK_BYTES)
    sys.setrecursionlimit(max(recursion_limit, _RECURSION_LIMIT))
    try:
        _thread.start_joinable_thread(call_function, thread)
        thread.join()
    except BaseException:
        _interrupt_thread(thread)
        raise
    finally:
        _thread.stack_size(stack_bytes)
        sys.setrecursionlimit(recursion_limit)
    if errors:
        raise errors[0]
    return results[0]
