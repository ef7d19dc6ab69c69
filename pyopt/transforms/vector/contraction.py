"""The loop structure of a `vector.contract`, and a builder for one."""

from collections.abc import Sequence

from pyopt.dialects.vector import ops
from pyopt.dialects.vector.attributes import ADD, ITERATOR
from pyopt.dialects.vector.views import Contract
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.enums import EnumAttr
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


class ContractionLoops:
    """`is_reduction` has a flag for each loop. `dims` lists the loops that index lhs, rhs and acc."""

    __slots__ = ("dims", "is_reduction")

    def __init__(self, is_reduction: Sequence[bool], dims: Sequence[Sequence[int]]) -> None:
        self.is_reduction = list(is_reduction)
        self.dims = [list(operand_dims) for operand_dims in dims]

    def drop_loops(self, dropped: Sequence[int]) -> ContractionLoops:
        """Return the structure without the loops `dropped`, renumbering the others."""
        kept = [loop for loop in range(len(self.is_reduction)) if loop not in dropped]
        dims = [[kept.index(loop) for loop in operand_dims if loop in kept] for operand_dims in self.dims]
        return ContractionLoops([self.is_reduction[loop] for loop in kept], dims)


def get_contraction_loops(contract: Contract) -> ContractionLoops:
    reduction = ITERATOR.from_keyword("reduction")
    is_reduction = [iterator is reduction for iterator in contract.iterator_types.items]
    return ContractionLoops(is_reduction, [map.get_dim_positions() for map in contract.maps])


def create_contraction(
    rw: Rewriter, operands: Sequence[Value], loops: ContractionLoops, kind: EnumAttr = ADD
) -> Value:
    """Create a `vector.contract` of the three `operands`."""
    lhs, rhs, acc = operands
    return rw.build_value(
        ops.CONTRACT,
        [acc.type],
        lhs=lhs,
        rhs=rhs,
        acc=acc,
        indexing_maps=[AffineMap.get_projection(len(loops.is_reduction), dims) for dims in loops.dims],
        iterator_types=[ITERATOR.get(int(flag)) for flag in loops.is_reduction],
        kind=kind,
    )
