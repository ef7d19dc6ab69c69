"""The passes that expand memref ops to simpler ones."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, boolean
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS, CombinedPatternSet
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.transforms.memref.expand_ops import expand_memref_ops, expand_reallocs
lazy from pyopt.transforms.memref.expand_strided_metadata import EXPAND_VIEWS, RESOLVE_METADATA

EMIT_DEALLOCS: Final = Option("emit-deallocs", boolean, True, "Free the old buffer after copying it.")


@define_pass("expand-strided-metadata", title="ExpandStridedMetadataPass")
def run_expand_strided_metadata(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace subviews and reshapes with arithmetic on offsets, sizes and strides."""
    apply_patterns(rw, root, CombinedPatternSet(FOLD_PATTERNS, EXPAND_VIEWS, RESOLVE_METADATA))


@define_pass("memref-expand", title="ExpandOpsPass")
def run_memref_expand(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace each memref.reshape to a ranked type with a memref.reinterpret_cast."""
    expand_memref_ops(rw, root)


@define_pass("expand-realloc", [EMIT_DEALLOCS], title="ExpandReallocPass")
def run_expand_realloc(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace each memref.realloc with a conditional allocation and copy."""
    expand_reallocs(rw, root, options[EMIT_DEALLOCS])
