"""The pass with which -lower-to-llvm removes tensors."""

from pyopt.interfaces.bufferizable import has_tensor_values
from pyopt.ir.operation import Operation
from pyopt.passes.definition import MODULE, define_pass
from pyopt.passes.options import Options
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.conversion.tensors_to_buffers import convert_tensors_to_buffers


@define_pass("convert-tensors-to-buffers", anchor=MODULE)
def run_convert_tensors_to_buffers(root: Operation, options: Options, rw: Rewriter) -> None:
    """Bufferize the whole module and free the new buffers, leaving the program's own memrefs to it."""
    if any(
        op.kind.dialect in ("bufferization", "sparse_tensor") or has_tensor_values(op) for op in root.walk()
    ):
        convert_tensors_to_buffers(rw, root)
