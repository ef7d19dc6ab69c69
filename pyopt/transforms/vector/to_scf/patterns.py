"""The pattern set of `-convert-vector-to-scf`."""

from pyopt.dialects.vector import ops
from pyopt.dialects.vector.views import TransferWrite
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.to_scf import element_loops
from pyopt.transforms.vector.to_scf.bounds import VectorToSCFOptions
from pyopt.transforms.vector.to_scf.progressive import ProgressiveLowering
from pyopt.transforms.vector.to_scf.unrolled import UnrolledLowering


def create_vector_to_scf_patterns(options: VectorToSCFOptions) -> PatternSet:
    patterns = PatternSet()
    on_transfers = patterns.on_named(ops.TRANSFER_READ.name, ops.TRANSFER_WRITE.name)
    if options.full_unroll:
        on_transfers(UnrolledLowering(options).unroll_transfer)
    else:
        on_transfers(ProgressiveLowering(options).lower_transfer)
    if options.lower_scalable:

        @patterns.on(ops.TRANSFER_WRITE)
        def lower_scalable_write(write: TransferWrite, rw: Rewriter) -> bool:
            return options.can_lower_transfer(rw, write) and element_loops.lower_scalable_transposed_write(
                write, rw
            )

    if options.target_rank == 1:
        on_transfers(element_loops.lower_strided_transfer)
    patterns.on(ops.PRINT)(element_loops.lower_vector_print)
    return patterns
