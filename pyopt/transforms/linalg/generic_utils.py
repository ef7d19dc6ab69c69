"""Queries and builders shared by the transforms that rewrite the operands and loops of structured ops."""

from collections.abc import Sequence

from pyopt.dialects.linalg import build, ops
from pyopt.dialects.linalg.operands import get_indexed_shape
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.views import Generic, Index
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.operation import Block
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def determines_all_loops(maps: Sequence[AffineMap]) -> bool:
    """Return whether each loop is a result of one of `maps`, so that an operand gives its trip count."""
    loops = {position for map in maps for position in map.get_dim_positions()}
    return bool(maps) and loops.issuperset(range(max(map.num_dims for map in maps)))


def can_drop_operands(op: LinalgOp, dropped: Sequence[int]) -> bool:
    """Return whether the operands of `op` other than those at the indices `dropped` determine its loops."""
    maps = [map for index, map in enumerate(op.indexing_maps) if index not in dropped]
    return determines_all_loops(maps) if maps else op.num_loops == 0


def writes_every_element(op: LinalgOp, operand_index: int) -> bool:
    """Return whether `op` is known to write every element of the init at `operand_index`."""
    map, shape = op.indexing_maps[operand_index], get_indexed_shape(op.op.operands[operand_index].type)
    loops = [result.value for result in map.results if result.is_dim]
    if len(set(loops)) != len(loops):
        return False
    if any(not result.is_dim and size != 1 for result, size in zip(map.results, shape, strict=True)):
        return False
    if len(loops) == map.num_dims:
        return True
    return all(size > 0 for loop, size in enumerate(op.get_static_loop_ranges()) if loop not in loops)


def list_index_ops(body: Block) -> list[Index]:
    return [ops.INDEX.get_view(op) for op in body.list_ops() if op.kind is ops.INDEX]


def create_empty_like(rw: Rewriter, source: Value) -> Value:
    """Create a `tensor.empty` of the type and sizes of `source`."""
    type = get_tensor_type(source)
    empty = tensor.create_empty(rw, tensor.get_mixed_sizes(rw, source), type.element, type.encoding)
    return tensor.cast_if_needed(rw, empty, type)


def rebuild_generic(rw: Rewriter, op: Generic, kept: Sequence[int]) -> Generic:
    """Create an op like `op` on the operands at the indices `kept`, and move the body of `op` into it.

    The block arguments of the other operands must be unused. The caller replaces `op`.
    """
    operands, maps, body = op.op.operands, op.indexing_maps, op.body
    rw.set_arguments(body, [body.args[index] for index in kept])
    return build.create_generic(
        rw,
        [operands[index] for index in kept if not op.is_init(index)],
        [operands[index] for index in kept if op.is_init(index)],
        [maps[index] for index in kept],
        op.iterator_types,
        rw.take_region(op.region),
    )
