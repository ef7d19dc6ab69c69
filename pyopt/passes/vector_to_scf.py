"""The pass that lowers vector transfers and prints to the scf dialect."""

from typing import Final

from pyopt.conversion.vector_to_scf import convert_vector_to_scf
from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, boolean, parse_unsigned
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.to_scf.bounds import VectorToSCFOptions

FULL_UNROLL: Final = Option("full-unroll", boolean, False, "Unroll transfers instead of creating loops.")
TARGET_RANK: Final = Option(
    "target-rank", parse_unsigned, 1, "The vector rank to which transfers are lowered."
)
LOWER_TENSORS: Final = Option("lower-tensors", boolean, False, "Also lower transfers on tensors.")
LOWER_SCALABLE: Final = Option(
    "lower-scalable", boolean, False, "Lower writes of transposed scalable vectors to loops."
)


@define_pass(
    "convert-vector-to-scf",
    [FULL_UNROLL, TARGET_RANK, LOWER_TENSORS, LOWER_SCALABLE],
    title="ConvertVectorToSCF",
)
def run_convert_vector_to_scf(root: Operation, options: Options, rw: Rewriter) -> None:
    """Lower n-D and strided vector transfers, and the printing of vectors, to loops."""
    settings = VectorToSCFOptions(
        options[TARGET_RANK], options[FULL_UNROLL], options[LOWER_TENSORS], options[LOWER_SCALABLE]
    )
    convert_vector_to_scf(rw, root, settings)
