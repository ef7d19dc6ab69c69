"""The passes that use integer range analysis."""

from typing import Final

from pyopt.ir.operation import Operation
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, create_list_parser, parse_unsigned
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.arith.int_range_narrowing import narrow_int_ops
from pyopt.transforms.arith.int_range_optimizations import convert_to_unsigned_ops, optimize_with_int_ranges

BITWIDTHS: Final[Option[tuple[int, ...]]] = Option(
    "int-bitwidths-supported", create_list_parser(parse_unsigned), (), "The widths to try, in order."
)


@define_pass("int-range-optimizations", title="ArithIntRangeOpts", is_interprocedural=True)
def run_int_range_optimizations(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace the values that integer range analysis proves constant, and erase redundant remainders."""
    optimize_with_int_ranges(rw, root)


@define_pass(
    "arith-unsigned-when-equivalent", title="ArithUnsignedWhenEquivalentPass", is_interprocedural=True
)
def run_unsigned_when_equivalent(root: Operation, options: Options, rw: Rewriter) -> None:
    """Replace signed ops by unsigned ones where no operand can be negative."""
    convert_to_unsigned_ops(rw, root)


@define_pass("arith-int-range-narrowing", [BITWIDTHS], is_interprocedural=True)
def run_int_range_narrowing(root: Operation, options: Options, rw: Rewriter) -> None:
    """Compute integer ops in narrower types where their ranges fit."""
    narrow_int_ops(rw, root, options[BITWIDTHS])
