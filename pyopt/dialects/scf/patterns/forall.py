"""The patterns of `scf.forall`."""

from typing import Final

from pyopt.dialects.scf import ops
from pyopt.dialects.scf.build import build_forall
from pyopt.dialects.scf.utils import get_tensor_cast_source, rebuild_with_result_types, replace_arguments
from pyopt.dialects.scf.views import Forall, get_range_fields
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.utils.static_values import materialize_index, materialize_indices
from pyopt.interfaces.trip_count import compute_trip_count
from pyopt.ir.op_fold_result import OpFoldResult, fold_index_list
from pyopt.ir.registry import get_op_def
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.dialects.tensor import ops as tensor_ops
lazy from pyopt.dialects.tensor.build import cast_if_needed

_DESTINATION: Final = 1  # among the operands of a parallel insert


def _get_loop_ranges(loop: Forall) -> list[tuple[OpFoldResult, OpFoldResult, OpFoldResult]]:
    return list(zip(loop.lower, loop.upper, loop.steps, strict=True))


@CANONICAL.on_named("tensor.dim")
def fold_dim_of_forall(dim: View, rw: Rewriter) -> bool:
    """dim(forall result) -> dim(its shared output)"""
    source = dim.op.operands[0]
    if not isinstance(source, Result) or source.op.kind is not ops.FORALL:
        return False
    rw.set_operand(dim, 0, ops.FORALL.get_view(source.op).get_tied_init(source))
    return True


def _get_foldable_init(loop: Forall, init: Value, argument: Value) -> Value:
    """Return the source of the cast that defines `init`, or `init` if there is no such cast to fold.

    The cast stays if an insert into `argument` would be statically out of bounds in the source type.
    """
    source = get_tensor_cast_source(init)
    if source is None:
        return init
    shape = get_tensor_type(source).shape
    for insert in loop.inserts:
        view = tensor_ops.PARALLEL_INSERT_SLICE.match(insert)
        if (
            view is not None
            and view.dest is argument
            and view.slice_parameters.format_out_of_bounds_error(shape)
        ):
            return init
    return source


@CANONICAL.on(ops.FORALL)
def fold_casts_into_shared_outputs(loop: Forall, rw: Rewriter) -> bool:
    """Fold a `tensor.cast` that erases static sizes into the shared output that it defines."""
    inits = loop.inits
    rows = zip(inits, loop.iter_args, strict=True)
    sources = [_get_foldable_init(loop, init, argument) for init, argument in rows]
    if sources == inits:
        return False

    def cast_to_original_types(values: list[Value]) -> list[Value]:
        rows = zip(values, sources, inits, strict=True)
        return [
            value if source is init else cast_if_needed(rw, value, init.type) for value, source, init in rows
        ]

    new_loop = build_forall(rw, loop.lower, loop.upper, loop.steps, sources)
    rw.set_attr(new_loop, "mapping", loop.mapping)
    shared = dict(zip(loop.iter_args, new_loop.iter_args, strict=True))
    for insert in loop.inserts:
        rw.set_operand(insert, _DESTINATION, shared[insert.operands[_DESTINATION]])
    rw.move_to_end(new_loop.body)
    rw.inline_block(loop.body, new_loop.induction_variables + cast_to_original_types(new_loop.iter_args))
    rw.move_after(new_loop)
    rw.replace(loop, cast_to_original_types(new_loop.results))
    return True


@CANONICAL.on(ops.FORALL)
def make_constant_ranges_static(loop: Forall, rw: Rewriter) -> bool:
    parts = [loop.lower, loop.upper, loop.steps]
    for index, part in enumerate(parts):
        parts[index] = fold_index_list(part)
        if parts[index] != part:
            rw.update(loop, **get_range_fields(*parts))
            return True
    return False


@CANONICAL.on(ops.FORALL)
def drop_unused_shared_outputs(loop: Forall, rw: Rewriter) -> bool:
    """Drop the shared outputs whose result is unused, or into which nothing is inserted."""
    written = {insert.operands[_DESTINATION] for insert in loop.inserts}
    rows = list(zip(loop.iter_args, loop.inits, loop.results, strict=True))
    unused = {
        argument: init for argument, init, result in rows if not result.is_used or argument not in written
    }
    if not unused:
        return False
    for insert in loop.inserts:
        if insert.operands[_DESTINATION] in unused:
            rw.erase(insert)
    replace_arguments(rw, loop.body, unused)
    inits = [init for argument, init, _ in rows if argument not in unused]
    rw.update(loop, inits=inits)
    remaining = rebuild_with_result_types(
        rw, loop.op, [init.type for init in inits], loop.op.attrs
    ).result_values[::-1]
    rw.replace(loop, [init if argument in unused else remaining.pop() for argument, init, _ in rows])
    return True


@CANONICAL.on(ops.FORALL)
def drop_trivial_forall_dimensions(loop: Forall, rw: Rewriter) -> bool:
    """Drop single-iteration dimensions, and a loop with a zero-trip dimension, unless mapped to a device."""
    if loop.mapping is not None and loop.mapping.items:
        return False
    ranges = _get_loop_ranges(loop)
    trip_counts = [compute_trip_count(*range) for range in ranges]
    kept = [range for range, count in zip(ranges, trip_counts, strict=True) if count != 1]
    if 0 in trip_counts:
        rw.replace(loop, loop.inits)
    elif not kept:
        inline_single_iteration(rw, loop)
    elif 1 in trip_counts:
        variables = enumerate(loop.induction_variables)
        fixed = {
            variable: materialize_index(rw, ranges[n][0]) for n, variable in variables if trip_counts[n] == 1
        }
        replace_arguments(rw, loop.body, fixed)
        loop.op.kind.assign(loop.op, get_range_fields(*zip(*kept, strict=True)))
        rw.replace(loop, rebuild_with_result_types(rw, loop.op, loop.op.result_types, loop.op.attrs))
    else:
        return False
    return True


def inline_single_iteration(rw: Rewriter, loop: Forall) -> None:
    """Inline the body. Each parallel insert becomes an insert into the latest value of its shared output."""
    terminator, inserts, results = loop.body.terminator, loop.inserts, loop.inits
    positions = [loop.iter_args.index(insert.operands[_DESTINATION]) for insert in inserts]
    rw.inline_block(loop.body, materialize_indices(rw, loop.lower) + results)
    for insert, position in zip(inserts, positions, strict=True):
        operands = list(insert.operands)
        operands[_DESTINATION] = results[position]
        attrs = insert.attrs.exclude(insert.discardable_attrs.names)
        kind = get_op_def("tensor.insert_slice")
        results[position] = rw.create(kind, operands, [results[position].type], attrs).result
    rw.replace(loop, results)
    rw.erase(terminator)


@CANONICAL.on(ops.FORALL)
def replace_single_iteration_variables(loop: Forall, rw: Rewriter) -> bool:
    """Replace the induction variable of a single-iteration dimension by its lower bound."""
    changed = False
    for variable, range in zip(loop.induction_variables, _get_loop_ranges(loop), strict=True):
        if variable.is_used and compute_trip_count(*range) == 1:
            rw.replace_uses(variable, materialize_index(rw, range[0]))
            changed = True
    return changed
