"""The subset model of `linalg.copy`."""

from pyopt.interfaces.subset import SUBSET_INSERTION, FullInsertion
from pyopt.ir.registry import get_op_def

SUBSET_INSERTION.register(get_op_def("linalg.copy"), FullInsertion)
