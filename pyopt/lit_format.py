"""A lit test format that forks a loaded process for each `py-opt` and `filecheck` command.

Start-up is most of the time of a small test, and this format pays for it once in each lit worker.
In `lit.cfg.py`:

    config.test_format = pyopt.lit_format.ForkingShTest()
"""

import gc
import os
import pkgutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from typing import Any, Final, NoReturn

from lit.formats.shtest import ShTest

from pyopt.ir.opdef import OPS
from pyopt.syntax.format.compiler import get_compiled_syntax

_ENTRY_POINTS: Final = {"py-opt": "pyopt.driver.main:main", "filecheck": "filecheck.main:main"}
_PRELOADED_PACKAGES: Final = ("pyopt", "numpy", "encodings")
_POPEN: Final = subprocess.Popen


class ForkingShTest(ShTest):
    """lit's ShTest, with the same results. Without `os.fork` and /dev/fd, it is ShTest itself."""

    def execute(self, test: Any, litConfig: Any) -> Any:
        # lit's shell has no hook for starting a command, so this replaces the function that it calls.
        vars(subprocess)["Popen"] = _start_command
        try:
            return super().execute(test, litConfig)  # type: ignore[no-untyped-call]
        finally:
            vars(subprocess)["Popen"] = _POPEN


class _ImportLog:
    """The modules that the children import. The worker imports them too, so that later children need not."""

    def __init__(self) -> None:
        self.descriptor, path = tempfile.mkstemp()
        os.unlink(path)
        self.offset = 0

    def find_spec(self, name: str, *_: object) -> None:
        """Record the import of `name` in a child, as a finder on `sys.meta_path` that finds nothing."""
        if name.partition(".")[0] in _PRELOADED_PACKAGES:
            os.write(self.descriptor, f"{name}\n".encode())

    def preload_modules(self) -> None:
        """Import the modules that were recorded since the last call, and compile the formats of their ops."""
        lines = os.pread(self.descriptor, 1 << 20, self.offset).rpartition(b"\n")[0]
        if not lines:
            return
        self.offset += len(lines) + 1
        for name in lines.decode().split():
            with suppress(ImportError):  # a dialect need not have each module that a run looks for
                import_module(name)
        for kind in list(OPS.values()):
            get_compiled_syntax(kind)


_get_import_log: Final = cache(_ImportLog)


def _start_command(arguments: list[str], **options: Any) -> subprocess.Popen[Any]:
    """Start a command as `subprocess.Popen` does, but without executing a program that is already loaded."""
    environment = options.get("env") or {}
    entry_point = _find_entry_point(options.get("executable") or "", environment)
    if entry_point is None:
        return _POPEN(arguments, **options)
    log = _get_import_log()
    log.preload_modules()
    # `preexec_fn` runs in the forked child, once its streams and directory are set. It never returns.
    run_child = partial(_run_child, pkgutil.resolve_name(entry_point), arguments, environment, log)
    return _POPEN(arguments, **options, preexec_fn=run_child)


def _find_entry_point(executable: str, environment: dict[str, str]) -> str | None:
    """Return the function behind `executable`, if calling it in a fork is equivalent to executing it."""
    directory, name = os.path.split(executable)
    if name not in _ENTRY_POINTS or not hasattr(os, "fork") or not os.path.isdir("/dev/fd"):
        return None
    if not os.path.samefile(directory, sysconfig.get_path("scripts")):
        return None  # it belongs to another installation
    if any(key.startswith("PYTHON") and text != os.environ.get(key, "") for key, text in environment.items()):
        return None  # only a new interpreter reads these variables
    return _ENTRY_POINTS[name]


def _run_child(
    main: Callable[[], object], arguments: list[str], environment: dict[str, str], log: _ImportLog
) -> NoReturn:
    gc.freeze()  # the worker's objects refer to descriptors that are closed below
    for descriptor in {int(name) for name in os.listdir("/dev/fd")} - {0, 1, 2, log.descriptor}:
        with suppress(OSError):  # one of them was the listing's own
            os.close(descriptor)
    os.environ.clear()
    os.environ.update(environment)
    tempfile.tempdir = None
    sys.argv = arguments
    sys.meta_path.insert(0, log)
    sys.stdin, sys.stdout = os.fdopen(0), os.fdopen(1, "w")
    sys.stderr = os.fdopen(2, "w", buffering=1, errors="backslashreplace")
    status: object = 1
    try:
        status = main()
    except SystemExit as request:
        status = request.code
    except BaseException:
        sys.excepthook(*sys.exc_info())
    finally:
        with suppress(OSError):
            sys.stdout.flush()
            sys.stderr.flush()
        os._exit(status if isinstance(status, int) else int(status is not None))
