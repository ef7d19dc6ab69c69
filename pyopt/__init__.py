"""MLIR's mlir-opt in Python. The command is `py-opt`; the Python interface is `pyopt.api`."""

from pyopt.support.module_archive import install_archive_finder

__version__ = "0.1.0"

install_archive_finder()
