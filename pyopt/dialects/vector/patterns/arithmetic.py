"""Patterns for contractions, single-element reductions and comparisons of `vector.step`."""

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.vector import build, ops, shapes
from pyopt.dialects.vector.attributes import ADD, get_combining_op_name
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import MultiReduction, Reduction, Step
from pyopt.ir.base import Type
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.elements import get_scalar_value
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import FloatType, IntegerType, VectorType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
from pyopt.scalar.comparisons import EQ, NE, UGE, UGT, ULE, ULT


@CANONICAL.on(arith.ADDI, arith.ADDF)
def fold_add_into_contraction(add: View, rw: Rewriter) -> bool:
    """contract(a, b, 0) + x -> contract(a, b, x), if the contraction is itself a sum."""
    operands = add.op.operands
    for side in (0, 1):
        contract = ops.CONTRACT.defining(operands[side])
        if contract is not None and contract.kind is ADD and get_scalar_value(contract.acc.constant) == 0:
            merged = rw.clone(contract)
            rw.update(merged, acc=operands[1 - side])
            rw.replace(add, merged)
            return True
    return False


def _drop_unit_dims(rw: Rewriter, vector: Value, target_type: Type) -> Value:
    if isinstance(target_type, VectorType):
        return build.create_shape_cast(
            rw, vector, target_type.with_element(vector.type.get_element_type_or_self())
        )
    return build.create_extract(rw, vector, [0] * get_vector_type(vector).rank)


def _replace_single_element_reduction(reduction: Reduction | MultiReduction, rw: Rewriter) -> bool:
    """Replace a `reduction` that has one source element for each result element. A masked-off element keeps
    `acc`.
    """
    acc, masking, type = reduction.acc, reduction.masking_op, reduction.result.type
    element = type.get_element_type_or_self()
    name = get_combining_op_name(reduction.kind, element)
    if name is None:
        return False
    if acc is None and masking is not None:
        rw.explain(reduction, "the mask may switch off the only element, so the reduction stays")
        return False
    if acc is not None and isinstance(element, IntegerType) and element.sign:
        return False
    root = reduction if masking is None else masking
    rw.move_to(root)
    rw.loc = reduction.op.loc
    mask = None if masking is None else _drop_unit_dims(rw, masking.mask, type)
    result = _drop_unit_dims(rw, reduction.source, type)
    if acc is not None:
        if isinstance(reduction, MultiReduction):
            result = arith_build.binary(rw, get_op_def(name), acc, result)
        else:
            flags = EMPTY.set("fastmath", reduction.fastmath if isinstance(element, FloatType) else None)
            result = arith_build.binary(rw, get_op_def(name), result, acc, flags)
        if mask is not None:
            result = arith_build.select(rw, mask, result, acc)
    rw.replace(root, result)
    return True


@CANONICAL.on(ops.REDUCTION)
def reduce_single_element(reduction: Reduction, rw: Rewriter) -> bool:
    type = get_vector_type(reduction.source)
    return (
        type.num_elements == 1 and not type.is_scalable and _replace_single_element_reduction(reduction, rw)
    )


@CANONICAL.on(ops.MULTI_REDUCTION)
def reduce_unit_dimensions(reduction: MultiReduction, rw: Rewriter) -> bool:
    type, dims = get_vector_type(reduction.source), reduction.reduction_dims.values
    are_units = all(shapes.is_unit_dim(type, dim) for dim in range(type.rank) if dim in dims)
    return are_units and _replace_single_element_reduction(reduction, rw)


def _evaluate_step_comparison(predicate: int, count: int, bound: int) -> bool | None:
    """Return the result of comparing each of 0 ... `count - 1` with `bound`, or None unless `bound` is an
    upper bound that decides all of them.
    """
    if predicate in (ULE, UGT):
        return predicate == ULE if bound >= count - 1 else None
    if predicate in (ULT, UGE, EQ, NE) and bound >= count:
        return predicate in (ULT, NE)
    return None


@CANONICAL.on(ops.STEP)
def fold_step_comparisons(step: Step, rw: Rewriter) -> bool:
    type = get_vector_type(step.result)
    changed = False
    for use in [] if type.is_scalable else step.result.list_uses():
        compare = arith.CMPI.match(use.owner)
        bound = None if compare is None else compare.rhs.as_int
        if compare is not None and bound is not None:
            comparison_result = _evaluate_step_comparison(compare.predicate.value, type.num_elements, bound)
            if comparison_result is not None:
                rw.move_to(compare)
                rw.replace(compare, arith_build.constant(rw, int(comparison_result), compare.result.type))
                changed = True
    return changed
