"""Conversion of tensor ops to linalg ops."""

from pyopt.dialects.tensor import ops
from pyopt.ir.operation import Operation
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.decompose_pad import DECOMPOSE_PAD


def convert_tensor_to_linalg(rw: Rewriter, root: Operation) -> None:
    """Decompose each `tensor.pad` in `root`."""
    target = ConversionTarget()
    target.add_legal("arith", "linalg", "tensor")
    target.add_illegal(ops.PAD)
    apply_partial_conversion(rw, root, target, FOLD_PATTERNS, DECOMPOSE_PAD)
