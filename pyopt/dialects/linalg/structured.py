"""What all structured ops have in common: loops, a map from them into each operand, and a scalar body."""

from pyopt.dialects.linalg.attributes import REDUCTION
from pyopt.dialects.linalg.operands import get_indexed_shape, get_init_range
from pyopt.interfaces.destination_style import DestinationStyle
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.operation import Block
from pyopt.ir.values import Value


class LinalgOp(DestinationStyle):
    """An interface. The operands are `input_values` and then `init_values`.

    Each operand has one of `indexing_maps` and one argument of `body`. The lists may be shared, so never
    change them.
    """

    def get_init_range(self) -> tuple[int, int]:
        return get_init_range(self.op)

    @property
    def indexing_maps(self) -> list[AffineMap]:
        raise NotImplementedError

    @property
    def iterator_types(self) -> list[str]:
        """`PARALLEL` or `REDUCTION`, for each loop."""
        raise NotImplementedError

    @property
    def body(self) -> Block:
        return self.op.regions[0].blocks[0]

    @property
    def yielded(self) -> list[Value]:
        """The new element of each init."""
        return self.body.terminator.operands

    @property
    def num_loops(self) -> int:
        return len(self.iterator_types)

    @property
    def reduction_loops(self) -> list[int]:
        return [loop for loop, kind in enumerate(self.iterator_types) if kind == REDUCTION]

    @property
    def uses_indices(self) -> bool:
        """Whether the body reads a loop's index."""
        return any(op.name == "linalg.index" for op in self.body.list_ops())

    def get_loop_operand_dims(self) -> list[tuple[int, int]]:
        """Return, for each loop, the operand and dimension whose size is its trip count."""
        sources: dict[int, tuple[int, int]] = {}
        for operand, map in enumerate(self.indexing_maps):
            for dim, loop in enumerate(map.get_dim_positions()):
                sources.setdefault(loop, (operand, dim))
        return [sources[loop] for loop in range(self.num_loops)]

    def get_static_loop_ranges(self) -> list[int]:
        """Return the trip count of each loop, or `DYNAMIC`."""
        operands = self.op.operands
        return [
            get_indexed_shape(operands[operand].type)[dim] for operand, dim in self.get_loop_operand_dims()
        ]
