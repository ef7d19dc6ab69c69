"""Removal of the loops and dimensions of extent 1 from `linalg.generic` and `tensor.pad`."""

from typing import Final

from pyopt.dialects.arith.build import index
from pyopt.dialects.linalg import build, ops
from pyopt.dialects.linalg.operands import get_indexed_shape, get_init_range
from pyopt.dialects.linalg.views import Generic
from pyopt.dialects.tensor import build as tensor_build
from pyopt.dialects.tensor.views import Pad
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.affine.expr import ZERO, get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.mapping import IRMapping
from pyopt.ir.op_fold_result import are_all_constant
from pyopt.ir.values import Result, Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.elementwise_fusion.reshapes import recreate_pad
from pyopt.transforms.linalg.generic_utils import (
    create_empty_like,
    determines_all_loops,
    list_index_ops,
)
from pyopt.transforms.tensor.unit_dims import (
    can_drop_dims,
    drop_unit_dims,
    restore_unit_dims,
)

MOVE_INITS_TO_INPUTS: Final = PatternSet()


def drop_unit_loops(rw: Rewriter, op: Generic, use_slices: bool = False) -> bool:
    """Remove the loops of `op` that run once, and the operand dimensions of size 1 that they index.

    The operands are reshaped or, with `use_slices`, sliced. Return whether `op` was replaced.
    """
    operands = op.op.operands
    if not operands:
        return False
    kept_loops = [loop for loop, size in enumerate(op.get_static_loop_ranges()) if size != 1]
    loops = [
        get_dim_expr(kept_loops.index(loop)) if loop in kept_loops else ZERO for loop in range(op.num_loops)
    ]
    maps: list[AffineMap] = []
    dropped_dims: list[list[int]] = []
    for operand, map in zip(operands, op.indexing_maps, strict=True):
        reduced = map.replace(loops, (), len(kept_loops), map.num_symbols)
        shape = get_indexed_shape(operand.type)
        dropped_dims.append(
            [dim for dim, size in enumerate(shape) if size == 1 and reduced.results[dim] is ZERO]
        )
        maps.append(reduced.drop_results(dropped_dims[-1]))
    if maps == op.indexing_maps or not determines_all_loops(maps):
        return False
    if any(dims and not can_drop_dims(operand.type) for operand, dims in zip(operands, dropped_dims)):
        return rw.notify_match_failure(op, "an operand with a unit dimension has a layout or an encoding")
    reduced_operands = [
        drop_unit_dims(rw, value, dims, use_slices) for value, dims in zip(operands, dropped_dims)
    ]
    input_count, iterator_types = len(op.inputs), [op.iterator_types[loop] for loop in kept_loops]
    inputs, inits = reduced_operands[:input_count], reduced_operands[input_count:]
    new = build.create_generic(rw, inputs, inits, maps, iterator_types, rw.take_region(op.region))
    for index_op in list_index_ops(new.body):
        loop = loops[index_op.dim.value]
        with rw.at(index_op):
            rw.replace(index_op, build.create_index(rw, loop.value) if loop.is_dim else index(rw, 0))
    restored = zip(new.op.results, op.outputs, dropped_dims[input_count:])
    rw.replace(op, [restore_unit_dims(rw, result, init, dims, use_slices) for result, init, dims in restored])
    return True


def drop_unit_dims_of_pad(rw: Rewriter, pad: Pad, use_slices: bool = False) -> bool:
    """Remove the dimensions of size 1 that `pad` does not pad. Return whether it was replaced."""
    source_type, type = get_tensor_type(pad.source), get_tensor_type(pad.result)
    paddings = zip(source_type.shape, type.shape, pad.mixed_low, pad.mixed_high, strict=True)
    dropped = [
        dim
        for dim, (old, new, *sides) in enumerate(paddings)
        if old == new == 1 and are_all_constant(sides, 0)
    ]
    if not dropped or pad.uniform_padding is None or not (can_drop_dims(source_type) and can_drop_dims(type)):
        return False
    kept = [dim for dim in range(type.rank) if dim not in dropped]
    source = drop_unit_dims(rw, pad.source, dropped, use_slices)
    padded = recreate_pad(rw, pad, source, kept, [type.shape[dim] for dim in kept])
    destination: Value = pad.result
    if use_slices:
        sizes = iter(tensor_build.get_mixed_sizes(rw, padded))
        shape = [1 if dim in dropped else next(sizes) for dim in range(type.rank)]
        destination = tensor_build.create_empty(rw, shape, type.element)
    rw.replace(pad, restore_unit_dims(rw, padded, destination, dropped, use_slices))
    return True


@MOVE_INITS_TO_INPUTS.on(ops.GENERIC)
def move_read_inits_to_inputs(op: Generic, rw: Rewriter) -> bool:
    """In a parallel op, make each init that is read an input, with a `tensor.empty` as the new init."""
    body, (input_count, operand_count) = op.body, get_init_range(op.op)
    read = [position for position in range(input_count, operand_count) if body.args[position].is_used]
    if not read or not op.is_on_tensors or op.reduction_loops:
        return False
    maps, operands = op.indexing_maps, list(op.op.operands)
    moved = [position for position in read if maps[position].is_permutation]
    if not moved:
        return False
    inputs = [*op.inputs, *[operands[position] for position in moved]]
    for position in moved:
        init = operands[position]
        with rw.guard_insertion_point():
            if isinstance(init, Result):
                rw.block, rw.before = init.op.parent, init.op.next
            elif init.parent_block is not None:
                rw.move_to_start(init.parent_block)
            operands[position] = create_empty_like(rw, init)
    new_maps = [*maps[:input_count], *[maps[position] for position in moved], *maps[input_count:]]
    new = build.create_generic(rw, inputs, operands[input_count:], new_maps, op.iterator_types)
    rw.add_attributes(new, op.op.discardable_attrs)
    arguments = new.body.arg_values
    replacements = arguments[:input_count] + arguments[len(inputs) :]
    for offset, position in enumerate(moved):
        replacements[position] = arguments[input_count + offset]
    mapping = IRMapping(dict(zip(body.args, replacements, strict=True)))
    with rw.inside(new.body):
        for nested in body.list_ops():
            rw.clone(nested, mapping)
    rw.replace(op, new)
    return True
