"""What the Python tests share."""

import signal
import subprocess

import pytest


@pytest.fixture(autouse=True, scope="session")
def enable_interrupts():
    """A shell starts a background job with SIGINT ignored, which each command under test would inherit."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def py_opt(tmp_path):
    """Runs the installed command in a scratch directory. Output is captured as bytes."""

    def run(*arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": tmp_path, **options}
        return subprocess.run(["py-opt", *map(str, arguments)], timeout=120, **options)

    return run
