"""The pass that packs the operands of matmuls into blocks."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, boolean, create_list_parser, parse_unsigned, positive_int
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.transforms.linalg.packing.matmul import MatmulPacking, create_block_pack_patterns

BLOCK_FACTORS: Final[Option[tuple[int, ...]]] = Option(
    "block-factors", create_list_parser(positive_int), (), "The block sizes of m, n and k."
)
ALLOW_PADDING: Final = Option(
    "allow-padding", boolean, True, "Also pack sizes that the block sizes do not divide."
)
PADDED_MULTIPLES: Final[Option[tuple[int, ...]]] = Option(
    "mnk-padded-multiples",
    create_list_parser(parse_unsigned),
    (),
    "Make each of m, n and k one block, padded to this multiple.",
)
ORDER: Final[Option[tuple[int, ...]]] = Option(
    "mnk-order", create_list_parser(parse_unsigned), (), "The positions of the loops m, n and k."
)
LHS_OUTER: Final = Option(
    "lhs-transpose-outer-blocks", boolean, False, "Order the blocks of the left input by k first."
)
LHS_INNER: Final = Option(
    "lhs-transpose-inner-blocks", boolean, False, "Transpose each block of the left input."
)
RHS_OUTER: Final = Option(
    "rhs-transpose-outer-blocks", boolean, True, "Order the blocks of the right input by n first."
)
RHS_INNER: Final = Option(
    "rhs-transpose-inner-blocks", boolean, True, "Transpose each block of the right input."
)


@define_pass(
    "linalg-block-pack-matmul",
    [BLOCK_FACTORS, ALLOW_PADDING, PADDED_MULTIPLES, ORDER, LHS_OUTER, LHS_INNER, RHS_OUTER, RHS_INNER],
    title="LinalgBlockPackMatmul",
)
def run_block_pack_matmul(root: Operation, options: Options, rw: Rewriter) -> None:
    """Pack the operands of each matmul into 2-D blocks, multiply those, and unpack the result."""
    packing = MatmulPacking(options[BLOCK_FACTORS], options[PADDED_MULTIPLES], options[ORDER] or (0, 1, 2))
    if sorted(packing.order) != [0, 1, 2] or len(packing.padded_multiples) not in (0, 3):
        raise root.create_error(
            "expected 'mnk-order' to permute 0, 1 and 2, and 3 values in 'mnk-padded-multiples'"
        )
    if len(packing.sizes) != 3:
        rw.explain(
            root, f"nothing is packed: expected 3 values in 'block-factors', but got {len(packing.sizes)}"
        )
        return
    transposes = [(options[LHS_OUTER], options[LHS_INNER]), (options[RHS_OUTER], options[RHS_INNER])]
    apply_patterns(rw, root, create_block_pack_patterns(packing, options[ALLOW_PADDING], transposes))
