"""Evaluators for the arithmetic vector ops."""

from collections.abc import Sequence

import numpy as np

from pyopt.dialects.arith.eval import (
    get_disallowed_float_tests,
    get_elementwise_function,
    get_neutral_element,
)
from pyopt.dialects.math.ops import FMA
from pyopt.dialects.vector import ops, views
from pyopt.dialects.vector.attributes import ADD, KIND, get_combining_op_name
from pyopt.dialects.vector.eval.masks import get_enclosing_mask
from pyopt.interp.arrays import Array, get_static_shape, join_arrays, select_elements
from pyopt.interp.codecs import FloatCodec, get_codec
from pyopt.interp.elementwise import can_multiply, compute_sum_of_products, reduce_dimensions
from pyopt.interp.errors import UndefinedBehavior, UnsupportedError
from pyopt.interp.interpreter import Interpreter, register_evaluator
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.enums import EnumAttr
from pyopt.ir.opdef import OPS, OpDef
from pyopt.ir.values import Value
from pyopt.ir.view import View


def _get_combiner(kind: EnumAttr, type: Type) -> OpDef[View]:
    name = get_combining_op_name(kind, type.get_element_type_or_self())
    if name is None:
        raise UnsupportedError(f"cannot be run for '{type}'")
    return OPS[name]


def _reduce_masked(
    interpreter: Interpreter,
    view: views.Maskable,
    kind: EnumAttr,
    initial: Array | None,
    source: Array,
    dims: Sequence[int],
) -> Array:
    """Reduce `source` along `dims`.

    Masked-off elements, and an `initial` of None, are the neutral element.
    """
    type = view.op.result.type
    combine, mask = _get_combiner(kind, type), get_enclosing_mask(interpreter, view)
    if mask is not None:
        source = select_elements(mask, source, get_neutral_element(combine, type))
    return reduce_dimensions(
        interpreter,
        get_elementwise_function(combine, type),
        initial or get_neutral_element(combine, type),
        source,
        dims,
    )


@register_evaluator(ops.REDUCTION)
def evaluate_reduction(view: views.Reduction, interpreter: Interpreter) -> Array:
    source, initial = (
        interpreter.get_array(view.source),
        None if view.acc is None else interpreter.get_array(view.acc),
    )
    total, codec = (
        _reduce_masked(interpreter, view, view.kind, initial, source, range(len(source.shape))),
        get_codec(view.result.type),
    )
    for test in (
        get_disallowed_float_tests(view.op)
        if isinstance(codec, FloatCodec) and view.masking_op is None
        else ()
    ):
        total = total.with_poison(
            any(test(codec.to_numbers(part.data)).any() for part in (source, initial or total, total))
        )
    return total


@register_evaluator(ops.MULTI_REDUCTION)
def evaluate_multi_reduction(view: views.MultiReduction, interpreter: Interpreter) -> Array:
    return _reduce_masked(
        interpreter,
        view,
        view.kind,
        interpreter.get_array(view.acc),
        interpreter.get_array(view.source),
        view.reduction_dims.values,
    )


def _expand_to_loops(interpreter: Interpreter, operand: Value, map: AffineMap, type: Type) -> Array:
    """Return the contraction `operand` with one dimension for each loop, converted to the
    elements of `type`.
    """
    array, loops = interpreter.get_array(operand), map.get_dim_positions()
    source, target = get_codec(operand.type), get_codec(type)
    if source is not target:
        numbers = (
            source.to_numbers(array.data) if isinstance(source, FloatCodec) else source.to_values(array.data)
        )
        array = Array(target.from_numbers(numbers), array.poison, array.error)
    shape = [array.shape[loops.index(loop)] if loop in loops else 1 for loop in range(map.num_dims)]
    return array.transpose(np.argsort(loops).tolist()).reshape(shape)


@register_evaluator(ops.CONTRACT)
def evaluate_contract(view: views.Contract, interpreter: Interpreter) -> Array:
    type, codec = view.result.type, get_codec(view.result.type)
    lhs, rhs, initial = (
        _expand_to_loops(interpreter, value, map, type) for value, map in zip(view.op.operands, view.maps)
    )
    loop_sizes, results = (
        tuple(map(max, lhs.shape, rhs.shape, initial.shape)),
        view.maps[2].get_dim_positions(),
    )
    for value, loops in zip(view.op.operands, view.maps):
        if list(interpreter.get_shape(value)) != loops.permute(loop_sizes):
            raise UndefinedBehavior("mixes scalable and fixed sizes along one loop")
    dims = [loop for loop in range(len(loop_sizes)) if loop not in results]
    initial = initial.reshape([loop_sizes[loop] for loop in sorted(results)])
    if view.kind is ADD and view.masking_op is None and can_multiply(codec):
        total = get_elementwise_function(_get_combiner(ADD, type), type)(
            interpreter, initial, compute_sum_of_products(interpreter, codec, lhs, rhs, loop_sizes, dims)
        )
    else:
        products = get_elementwise_function(_get_combiner(KIND.from_keyword("mul"), type), type)(
            interpreter, lhs, rhs
        )
        total = _reduce_masked(interpreter, view, view.kind, initial, products.broadcast(loop_sizes), dims)
    return total.transpose([sorted(results).index(loop) for loop in results])


@register_evaluator(ops.OUTER_PRODUCT)
def evaluate_outer_product(view: views.OuterProduct, interpreter: Interpreter) -> Array:
    type, lhs, rhs = view.result.type, interpreter.get_array(view.lhs), interpreter.get_array(view.rhs)
    lhs = lhs[:, None] if rhs.shape else lhs
    multiply = get_elementwise_function(_get_combiner(KIND.from_keyword("mul"), type), type)
    if view.acc is None:
        return multiply(interpreter, lhs, rhs)
    initial, mask = interpreter.get_array(view.acc), get_enclosing_mask(interpreter, view)
    if view.kind is ADD and isinstance(get_codec(type), FloatCodec):
        total = get_elementwise_function(FMA, type, 3)(interpreter, lhs, rhs, initial)
    else:
        total = get_elementwise_function(_get_combiner(view.kind, type), type)(
            interpreter, initial, multiply(interpreter, lhs, rhs)
        )
    return total if mask is None else select_elements(mask, total, initial)


@register_evaluator(ops.SCAN)
def evaluate_scan(view: views.Scan, interpreter: Interpreter) -> list[Array]:
    type, axis = view.dest.type, view.reduction_dim.value
    combine = get_elementwise_function(_get_combiner(view.kind, type), type)
    rows = interpreter.get_array(view.source).map_elements(lambda data: np.moveaxis(data, axis, 0))
    is_inclusive = bool(view.inclusive.value)
    totals = [rows[0] if is_inclusive else interpreter.get_array(view.initial_value).reshape(rows.shape[1:])]
    interpreter.consume_steps(rows.shape[0])
    for row in range(1, rows.shape[0]):
        totals.append(combine(interpreter, totals[-1], rows[row if is_inclusive else row - 1]))
    last = totals[-1].reshape(get_static_shape(view.accumulated_value.type))
    return [join_arrays(lambda parts: np.stack(parts, axis), totals), last]


@register_evaluator(ops.FMA)
def evaluate_fma(view: views.Fma, interpreter: Interpreter) -> Array:
    return get_elementwise_function(FMA, view.result.type, 3)(
        interpreter, *interpreter.get_values(view.op.operands)
    )
