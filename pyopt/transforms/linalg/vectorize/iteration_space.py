"""The vector types and masks for the loops of a structured op."""

from collections.abc import Sequence

from pyopt.dialects.arith import build as arith
from pyopt.dialects.linalg import named
from pyopt.dialects.linalg.attributes import PARALLEL
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.utils.shape_queries import create_dim
from pyopt.dialects.vector import ops as vector
from pyopt.dialects.vector.build import create_mask, mask_operation
from pyopt.dialects.vector.views import Transfer
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, I1, VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.vectorize.options import VectorizationOptions


class IterationSpace:
    """Loop `i` of `op` has `trip_counts[i]` iterations, and is vector dimension `i` of size `shape[i]`.

    The constructor raises MatchFailure for unsupported vector sizes, and changes no IR.
    """

    def __init__(self, rw: Rewriter, op: LinalgOp, options: VectorizationOptions) -> None:
        self.rw = rw
        self.op = op
        self.options = options
        self.trip_counts = op.get_static_loop_ranges()
        self.loops = tuple(range(len(self.trip_counts)))
        self.shape = options.select_vector_shape(self.trip_counts)
        self.scalable = options.scalable or [False] * len(self.shape)
        if any(self.scalable):
            _check_scalable_loops(op, self.shape, self.scalable)
        self._sizes: list[Value] = []
        self._masks: dict[tuple[int, ...], Value] = {}

    def create_loop_sizes(self) -> None:
        """Create the trip count of each loop, from which `get_mask` builds masks."""
        self._sizes = [
            create_dim(self.rw, *self._find_operand_dim(loop))
            if count == DYNAMIC
            else arith.index(self.rw, count)
            for loop, count in enumerate(self.trip_counts)
        ]

    def _find_operand_dim(self, loop: int) -> tuple[Value, int]:
        operands = self.op.op.operands
        for operand, map in zip(operands, self.op.indexing_maps):
            if map.is_projected_permutation() and (dim := map.get_result_position(loop)) is not None:
                return operand, dim
        index, dim = self.op.get_loop_operand_dims()[loop]
        return operands[index], dim

    def get_vector_type(self, element: Type, loops: Sequence[int] | None = None) -> VectorType:
        """Return the vector type with one dimension for each of `loops`, by default all."""
        if loops is None:
            return VectorType.get(self.shape, element, self.scalable)
        return VectorType.get([self.shape[i] for i in loops], element, [self.scalable[i] for i in loops])

    def broadcast(self, value: Value, shaped_like: VectorType) -> Value:
        """Return `value` broadcast to the shape of `shaped_like`."""
        type = shaped_like.with_element(value.type.get_element_type_or_self())
        if value.type is type:
            return value
        return self.rw.create_or_fold(vector.BROADCAST, [type], source=value)

    def _needs_mask(self, loop: int) -> bool:
        if self.trip_counts[loop] == DYNAMIC:
            return not self.options.assume_exact_sizes
        return self.trip_counts[loop] != self.shape[loop] or self.scalable[loop]

    def get_mask(self, loops: Sequence[int]) -> Value | None:
        """Return the mask of the iterations of `loops`, or None if they fill the vector."""
        key = tuple(loops)
        if key not in self._masks and any(map(self._needs_mask, key)):
            sizes = [self._sizes[loop] for loop in key]
            self._masks[key] = create_mask(self.rw, sizes, self.get_vector_type(I1, key))
        return self._masks.get(key)

    def mask(self, op: Operation, loops: Sequence[int] | None = None) -> Operation:
        """Restrict the new `op` to the iterations of `loops`, by default all."""
        return mask_operation(self.rw, op, self.get_mask(self.loops if loops is None else loops))

    def mask_transfer(self, op: Operation, loops: Sequence[int]) -> Operation:
        """Apply `mask` to the transfer `op`, and set `in_bounds` where the mask or the options imply it."""
        transfer, masked = Transfer.match(op), self.mask(op, loops)
        assert transfer is not None
        if masked is not op or self.options.assume_exact_sizes:
            shape, dims = transfer.base_type.shape, transfer.permutation_map.get_dim_positions()
            self.rw.update(
                op, in_bounds=[masked is not op or (dim >= 0 and shape[dim] == DYNAMIC) for dim in dims]
            )
        return masked


def _check_scalable_loops(op: LinalgOp, shape: Sequence[int], scalable: Sequence[bool]) -> None:
    """Raise MatchFailure unless the lowering of vectors supports the scalable dimensions."""
    loops = [loop for loop, flag in enumerate(scalable) if flag]
    is_parallel = [kind == PARALLEL for kind in op.iterator_types]
    last = loops[-1]
    if not is_parallel[last]:
        if op.op.kind in (named.MATMUL, named.BATCH_MATMUL):
            raise MatchFailure("the reduction loop of a matmul cannot be scalable")
        if loops != [len(shape) - 1]:
            raise MatchFailure("a scalable reduction loop must be the last loop, and the only scalable one")
    elif any(is_parallel[loop] and shape[loop] != 1 for loop in range(last + 1, len(shape))):
        raise MatchFailure(f"scalable loop {last} precedes a parallel loop whose vector size is not 1")
    elif len(loops) > 1 and (loops != [last - 1, last] or not is_parallel[last - 1]):
        raise MatchFailure("at most two loops can be scalable, and they must be adjacent and parallel")
