"""Vectorization of a named contraction directly to `vector.contract`."""

from collections.abc import Sequence

from pyopt.dialects.linalg.named_op_spec import NamedOpFamily
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.views import Named
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.attributes import ITERATOR
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.enums import EnumAttr
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.vectorize.bodies import Reduction, apply_casts, find_casts
from pyopt.transforms.linalg.vectorize.iteration_space import IterationSpace
from pyopt.transforms.linalg.vectorize.transfers import read_operand, write_operand
from pyopt.transforms.vector.utils import create_zero


def is_named_contraction(op: LinalgOp) -> bool:
    return isinstance(op, Named) and op.spec.family in (NamedOpFamily.CONTRACTION, NamedOpFamily.MATMUL)


def create_contract(
    rw: Rewriter,
    kind: EnumAttr,
    operands: Sequence[Value],
    maps: Sequence[AffineMap],
    iterator_types: Sequence[str],
) -> Operation:
    """Create a `vector.contract` of `operands`, which are the two factors and the accumulator."""
    lhs, rhs, acc = operands
    iterators = [ITERATOR.from_keyword(keyword) for keyword in iterator_types]
    return rw.build(
        ops.CONTRACT,
        [acc.type],
        lhs=lhs,
        rhs=rhs,
        acc=acc,
        indexing_maps=list(maps),
        iterator_types=iterators,
        kind=kind,
    ).op


class ContractionVectorizer:
    """The constructor checks the preconditions, and raises MatchFailure. `run` builds the vector ops."""

    def __init__(self, space: IterationSpace) -> None:
        self.space = space
        self.kind = Reduction(space.op, 0).kind
        lhs, rhs, init = space.op.indexing_maps
        for loop in space.loops:
            if lhs.uses_dim(loop) + rhs.uses_dim(loop) + init.uses_dim(loop) < 2:
                raise MatchFailure(f"'vector.contract' cannot broadcast its operands along loop {loop}")
        if not (lhs.results and rhs.results and init.results):
            raise MatchFailure("an operand of the contraction has rank 0")

    def run(self) -> list[Value]:
        """Return the replacement for the result of the op, if it has one."""
        space, rw, op = self.space, self.space.rw, self.space.op
        vectors: list[Value] = []
        for operand, map in zip(op.op.operands, op.indexing_maps, strict=True):
            type = space.get_vector_type(operand.type.get_element_type_or_self(), map.get_dim_positions())
            vectors.append(read_operand(rw, operand, type, create_zero(rw, type.element)))
        casts = [find_casts(op, 0), find_casts(op, 1)]
        # `vector.contract` itself extends operands of one type, with their sign.
        if op.body.args[0].type is not op.body.args[1].type or any(
            cast.name not in ("arith.extf", "arith.extsi") for cast in casts[0] + casts[1]
        ):
            vectors[:2] = [apply_casts(rw, chain, vector) for chain, vector in zip(casts, vectors)]
        contract = create_contract(rw, self.kind, vectors, op.indexing_maps, op.iterator_types)
        return write_operand(rw, space.mask(contract).result, op.op.operands[2])
