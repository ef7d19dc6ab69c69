"""Lowering of vector transfers and prints to the scf dialect."""

from pyopt.ir.operation import Operation
from pyopt.rewrite.greedy import NO_LIMIT, GreedyConfig, apply_patterns
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS, CombinedPatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.vector.to_scf.bounds import VectorToSCFOptions
from pyopt.transforms.vector.to_scf.patterns import create_vector_to_scf_patterns
from pyopt.transforms.vector.transfer_lowering import PERMUTATION_MAP_LOWERING


def convert_vector_to_scf(rw: Rewriter, root: Operation, options: VectorToSCFOptions) -> None:
    """Lower the permutation maps of the transfers in `root`, then the transfers and the vector prints."""
    apply_patterns(rw, root, CombinedPatternSet(FOLD_PATTERNS, PERMUTATION_MAP_LOWERING))
    patterns = CombinedPatternSet(FOLD_PATTERNS, create_vector_to_scf_patterns(options))
    apply_patterns(rw, root, patterns, GreedyConfig(max_iterations=NO_LIMIT))  # one iteration for each rank
