"""The verifiers of the structured ops, and of the ops in their bodies."""

from collections.abc import Sequence

from pyopt.dialects.linalg import contractions
from pyopt.dialects.linalg.attributes import MEMOIZED_MAPS, get_steps
from pyopt.dialects.linalg.named_op_spec import NamedOpFamily
from pyopt.dialects.linalg.operands import get_argument_type, get_indexed_shape, get_init_range
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.views import (
    Broadcast,
    Index,
    Map,
    Matmul,
    Named,
    Reduce,
    Strided,
    Transpose,
    Yield,
)
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.interfaces.operand_semantics import is_on_buffers, is_on_tensors
from pyopt.interfaces.verification import verify_destination_style
from pyopt.ir.affine.expr import ADD, DIM
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Value
from pyopt.support.integers import is_permutation


def _format_sizes(sizes: Sequence[int]) -> str:
    return ", ".join([str(size) for size in sizes])


# Every structured op


def verify_operands(view: LinalgOp) -> None:
    op = view.op
    verify_destination_style(op, get_init_range(op))
    if op.operands and not (is_on_tensors(op) or is_on_buffers(op)):
        raise op.error("expected to have pure tensor or buffer semantics")
    _verify_maps(view)


def verify_body(view: LinalgOp) -> None:
    _verify_arguments(view.op)


def verify_contraction_body(view: Named) -> None:
    _verify_arguments(view.op)
    contractions.verify_contraction(view)


def _verify_maps(view: LinalgOp) -> None:
    op, maps = view.op, view.indexing_maps
    error_message = check_operand_shapes(maps, op.operands)
    if error_message:
        raise op.error(error_message)
    loops = len(view.iterator_types)
    for index, map in enumerate(maps):
        if map.num_dims != loops:
            raise op.error(
                f"expected indexing_map #{index} to have {loops} dim(s) to match the number of loops"
            )


def can_use_operands(view: LinalgOp, operands: list[Value]) -> bool:
    """Return whether `view` would verify with `operands`. An op with conflicting sizes may be unreachable."""
    if check_operand_shapes(view.indexing_maps, operands):
        return False
    sizes: dict[int, int] = {}
    for operand, map in zip(operands, view.indexing_maps):
        for loop, size in zip(map.get_dim_positions(), get_indexed_shape(operand.type)):
            if loop >= 0 and size != DYNAMIC and sizes.setdefault(loop, size) != size:
                return False
    return True


def check_operand_shapes(maps: list[AffineMap], operands: list[Value]) -> str:
    """Return the error message if `maps` cannot index `operands`, or an empty string."""
    if len(maps) != len(operands):
        return (
            f"expected the number of indexing_map ({len(maps)}) "
            f"to be equal to the number of input/output operands ({len(operands)})"
        )
    shapes = [get_indexed_shape(operand.type) for operand in operands]
    for index, map in enumerate(maps):
        if map.num_symbols:
            return f"unexpected symbols in indexing_map #{index}"
        if map.num_results != len(shapes[index]):
            return (
                f"expected operand #{index} rank ({len(shapes[index])}) "
                f"to match the result rank of indexing_map ({map.num_results})"
            )
    loops = 0
    for map in maps:
        loops = max(loops, map.num_dims)
    last_point = [0] * loops
    seen = 0  # a bit for each loop whose range is known
    is_static = True
    for index, map in enumerate(maps):
        shape = shapes[index]
        for dim, expr in enumerate(map.results):
            if expr.kind == DIM and not seen & expr.dims:
                seen |= expr.dims
                last_point[expr.value] = shape[dim] - 1
                is_static = is_static and shape[dim] >= 0
    if seen != (1 << loops) - 1:
        return f"invalid indexing maps are non-invertible: ({AffineMap.concatenate(maps).format_bare()})"
    if is_static:
        for index, map in enumerate(maps):
            error_message = _check_operand_bounds(index, map, shapes[index], last_point)
            if error_message:
                return error_message
    return ""


def _check_operand_bounds(index: int, map: AffineMap, shape: tuple[int, ...], last_point: list[int]) -> str:
    """Return the error message if the first or last iteration is out of bounds in operand `index`."""
    for dim, size in enumerate(shape):
        expr = map.results[dim]
        if size <= 0 or (expr.kind == DIM and last_point[expr.value] == size - 1):
            continue
        first, last = expr.evaluate([0] * len(last_point)), expr.evaluate(last_point)
        if first is None or last is None:
            continue
        if min(first, last) < 0:
            return f"unexpected result less than 0 at expression #{dim} in {map.format_bare()}"
        required_size = max(first, last) + 1
        if required_size > size or (expr.is_dim and required_size != size):
            relation = "" if expr.is_dim else "greater than or equal to "
            return (
                f"inferred input/output operand #{index} has shape's dimension #{dim} "
                f"to be {relation}{required_size}, but found {size}"
            )
    return ""


def _verify_arguments(op: Operation) -> None:
    blocks = op.regions[0].blocks
    if len(blocks) != 1:
        raise op.error("expects to have 1 region with 1 block")
    args = blocks[0].args
    if len(args) != len(op.operands):
        raise op.error(
            "expected as many non-induction variable region arguments as the number of input/output operands"
        )
    for arg in args:
        expected = get_argument_type(op.operands[arg.index].type)
        if arg.type is not expected:
            raise op.error(
                f"expected type of bb argument #{arg.index} ('{arg.type}') "
                f"to match element or self type of the corresponding operand ('{expected}')"
            )


def _get_parent_linalg_op(op: Operation) -> LinalgOp:
    parent = LinalgOp.match(op.parent_op)
    if parent is None:
        raise op.error("expected parent op with LinalgOp interface")
    return parent


def verify_yield(view: Yield) -> None:
    op = view.op
    parent = _get_parent_linalg_op(op).op
    start, stop = get_init_range(parent)
    if len(op.operands) != stop - start:
        raise op.error(
            f"expected number of yield values ({len(op.operands)}) to match the number of "
            f"inits / outs operands of the enclosing LinalgOp ({stop - start})"
        )
    operands = parent.operands
    for index, value in enumerate(op.operands):
        expected = get_argument_type(operands[start + index].type)
        if value.type is not expected:
            raise op.error(
                f"type of yield operand {index + 1} ('{value.type}') doesn't match "
                f"the element type of the enclosing linalg.generic op ('{expected}')"
            )


def verify_index(view: Index) -> None:
    loops = _get_parent_linalg_op(view.op).num_loops
    if view.dim.value >= loops:
        raise view.error(
            f"expected dim ({view.dim.value}) to be lower than the number of loops ({loops}) "
            "of the enclosing LinalgOp"
        )


# Named ops


def verify_named(view: Named) -> None:
    op, spec = view.op, view.spec
    if spec.family in (NamedOpFamily.CONVOLUTION, NamedOpFamily.STRIDED):
        _verify_memoized_convolution_maps(op)
    if spec.family == NamedOpFamily.FILL:
        _verify_fill(view)
    elif spec.family in (NamedOpFamily.CONVOLUTION, NamedOpFamily.STRIDED):
        start, stop = get_init_range(op)
        if start < 2 or stop - start != 1:
            raise op.create_error("expected op with 2 inputs and 1 output")
        if isinstance(view, Strided) and 0 in get_steps(op.get_attr("strides")) + get_steps(
            op.get_attr("dilations")
        ):
            if any(0 in pair and sum(pair) != 1 for pair in zip(view.strides, view.dilations)):
                raise op.create_error("unexpected input index map for convolutions")
            raise op.create_error("unexpected loop dimension for convolution op")
    elif isinstance(view, Matmul) and view.has_own_maps:
        contractions.verify_matmul_maps(view)
    if len(op.operands) != spec.operand_count:
        raise op.error(f"expected {spec.operand_count} operands, but found {len(op.operands)}")


def _verify_memoized_convolution_maps(op: Operation) -> None:
    """Verify the indexing maps that `op` stores, which the generic form may set to anything."""
    stored = op.attrs.find(MEMOIZED_MAPS)
    maps = (
        [map for map in stored.items if isinstance(map, AffineMap)] if isinstance(stored, ArrayAttr) else []
    )
    if maps and not all(expr.kind in (DIM, ADD) for expr in maps[0].results):
        raise op.create_error("unexpected input index map for convolutions")
    if not all(expr.is_dim for map in maps[1:] for expr in map.results):
        raise op.create_error("expected output/filter indexing maps to be projected permutations")


def _verify_fill(fill: Named) -> None:
    if len(fill.inputs) != 1 or len(fill.outputs) != 1:
        raise fill.op.create_error("expected op with 1 input and 1 output")
    value, element = fill.inputs[0].type, fill.outputs[0].type.get_element_type_or_self()
    if get_argument_type(value) is not value:
        raise fill.op.create_error("expected op with scalar input")
    if value is not element:
        raise fill.error(f"expected fill value type ('{value}') to match output element type ('{element}')")


# map, reduce, transpose and broadcast


def _get_shape(value: Value) -> tuple[int, ...]:
    return get_shaped_type(value).shape


def verify_map(view: Map) -> None:
    args, inputs = view.body.args, view.inputs
    if len(args) != len(inputs) + 1:
        raise view.error(
            f"expects number of operands to match the arity of mapper, "
            f"but got: {len(inputs) + 1} and {len(args)}"
        )
    for input, arg in zip(inputs, args):
        element = input.type.get_element_type_or_self()
        if arg.type is not element:
            raise view.error(f"expected element type of input '{element}' to match bbArg type '{arg.type}'")
    for input in inputs:
        if _get_shape(input) != _get_shape(view.init):
            raise view.error(
                f"expected shape of input ({_format_sizes(_get_shape(input))}) "
                f"to match shape of output ({_format_sizes(_get_shape(view.init))})"
            )


def verify_reduce_shapes(view: Reduce) -> None:
    if not view.inputs:
        raise view.error("expected at least one input and one output")
    for label, values in (("input", view.inputs), ("output", view.inits)):
        for index, value in enumerate(values):
            if _get_shape(value) != _get_shape(values[0]):
                raise view.error(
                    f"expects all {label}s to have the same shapes. Shape at {label}-index {index} "
                    f"is not equal to the shape at {label}-index 0."
                )
    shape, expected, reduced = _get_shape(view.inputs[0]), _get_shape(view.inits[0]), view.dimensions.values
    if any(not 0 <= dim < len(shape) for dim in reduced):
        raise view.error(f"dimensions for reduction should be in the range [0, {len(shape) - 1}].")
    kept = tuple([size for dim, size in enumerate(shape) if dim not in reduced])
    if len(kept) != len(expected):
        raise view.error(
            f"number of dimensions after reduction {len(kept)} doesn't match the init rank {len(expected)}"
        )
    if kept != expected:
        raise view.error(
            f"init dimensions [{_format_sizes(expected)}] doesn't match input dimensions after reduction "
            f"[{_format_sizes(kept)}]"
        )


def verify_reduce_arguments(view: Reduce) -> None:
    args, operands = view.body.args, view.op.operands
    if len(args) != len(operands):
        raise view.error("mismatching number of operands and block arguments")
    for arg, operand in zip(args, operands):
        element = operand.type.get_element_type_or_self()
        if arg.type is not element:
            raise view.error(
                f"{'output' if view.is_init(arg.index) else 'input'} element type '{element}' "
                f"does not match corresponding block argument type '{arg.type}'"
            )


def verify_transpose(view: Transpose) -> None:
    permutation, source, target = view.permutation.values, _get_shape(view.input), _get_shape(view.init)
    if not is_permutation(permutation):
        raise view.error("permutation is not valid")
    if len(source) != len(target):
        raise view.error(f"input rank {len(source)} does not match init rank {len(target)}")
    if len(source) != len(permutation):
        raise view.error(
            f"size of permutation {len(permutation)} does not match the argument rank {len(source)}"
        )
    for dim, origin in enumerate(permutation):
        if target[dim] != source[origin]:
            raise view.error(
                f"dim(result, {dim}) = {target[dim]} doesn't match "
                f"dim(input, permutation[{dim}]) = {source[origin]}"
            )


def verify_broadcast(view: Broadcast) -> None:
    added, source, target = view.dimensions.values, _get_shape(view.input), _get_shape(view.init)
    if len(source) + len(added) != len(target):
        raise view.error(
            "input rank plus added dimensions does not match init rank. "
            f"input rank: {len(source)}, dimensions size: {len(added)}, init rank: {len(target)}"
        )
    for index, dim in enumerate(added):
        if not 0 <= dim < len(target):
            raise view.error(
                f"dimension {index} is out of range. expected range: [0, {len(target) - 1}], got: {dim}"
            )
    if len(set(added)) != len(added):
        raise view.error("dimensions must not repeat")
    for origin, dim in enumerate([dim for dim in range(len(target)) if dim not in added]):
        if source[origin] != target[dim]:
            raise view.error(
                f"input dim {origin} should match init dim {dim}. "
                f"input: {source[origin]}, init: {target[dim]}"
            )
