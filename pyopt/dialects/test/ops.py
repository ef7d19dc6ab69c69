"""The test dialect, which defines nothing and accepts any op, type or attribute in generic form."""

from pyopt.ir.registry import Dialect

DIALECT = Dialect("test", open=True)
