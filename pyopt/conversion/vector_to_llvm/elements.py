"""Lowering of the vector ops that create vectors and move their elements."""

from collections.abc import Sequence
from typing import Final

from pyopt.conversion.llvm_common.memory import build_index
from pyopt.conversion.llvm_common.patterns import (
    LLVMPatternSet,
    convert_result_type,
    extract_members,
    replace_one_to_one,
)
from pyopt.conversion.llvm_common.type_converter import LLVMRewriter
from pyopt.conversion.vector_to_llvm.options import FORCE_32BIT_VECTOR_INDICES
from pyopt.dialects.llvm import build, intrinsics
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.types import ArrayType, StructType, get_element_type_at
from pyopt.dialects.vector import ops, views
from pyopt.dialects.vector.shapes import POISON_INDEX, get_vector_type
from pyopt.dialects.vector.utils import has_inferred_subvector_type
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import I32, I64, VectorType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.folding import fold_new_value
from pyopt.transforms.vector.utils import enumerate_positions, get_interleave_mask

PATTERNS: Final[LLVMPatternSet] = ConversionPatternSet()

_ONE_TO_ONE: Final[dict[OpDef[View], OpDef[View]]] = {
    ops.BITCAST: llvm.BITCAST,
    ops.FMA: intrinsics.INTR_FMULADD,
    ops.VSCALE: intrinsics.INTR_VSCALE,
}


def _get_result_rank(view: View) -> int:
    type = view.op.result.type
    return type.rank if isinstance(type, VectorType) else 0


@PATTERNS.on(*_ONE_TO_ONE)
def lower_one_to_one(view: View, adaptor: View, rw: LLVMRewriter) -> bool:
    return _get_result_rank(view) < 2 and replace_one_to_one(
        rw, view.op, _ONE_TO_ONE[view.op.kind], adaptor.op.operands
    )


@PATTERNS.on(ops.SCALABLE_EXTRACT, ops.SCALABLE_INSERT)
def lower_scalable_subvector(view: View, adaptor: View, rw: LLVMRewriter) -> bool:
    is_insert = view.op.kind is ops.SCALABLE_INSERT
    kind = intrinsics.INTR_VECTOR_INSERT if is_insert else intrinsics.INTR_VECTOR_EXTRACT
    return replace_one_to_one(rw, view.op, kind, adaptor.op.operands[::-1], view.op.attrs)


@PATTERNS.on(ops.STEP)
def lower_scalable_step(step: views.Step, adaptor: views.Step, rw: LLVMRewriter) -> bool:
    return get_vector_type(step.result).is_scalable and replace_one_to_one(
        rw, step.op, intrinsics.INTR_STEPVECTOR, []
    )


@PATTERNS.on(ops.CREATE_MASK, convert_operands=False)
def lower_scalable_create_mask(mask: views.CreateMask, adaptor: views.CreateMask, rw: LLVMRewriter) -> bool:
    type = get_vector_type(mask.result)
    if type.scalable != (True,):
        return False
    index_type = type.with_element(I32 if rw.converter.options.get(FORCE_32BIT_VECTOR_INDICES) else I64)
    indices = rw.build_value(intrinsics.INTR_STEPVECTOR, [index_type])
    from pyopt.transforms.vector.mask_lowering import create_mask_comparison

    rw.replace(mask, create_mask_comparison(rw, indices, adaptor.sizes[0]))
    return True


def _build_position(rw: LLVMRewriter, index: OpFoldResult) -> Value:
    return build.constant(rw, index, I64) if isinstance(index, int) else index


def _split_position(
    rw: LLVMRewriter, op: views.Extract | views.Insert, position: Sequence[OpFoldResult], type: VectorType
) -> tuple[list[int], OpFoldResult | None] | None:
    """Split `position` into the indices of the array dimensions of `type` and that of a 1-D vector, if any.

    Return None if an array index is dynamic.
    """
    outer_position = position[: max(type.rank - 1, 0)]
    static_position = [index for index in outer_position if isinstance(index, int) and index >= 0]
    if len(static_position) < len(outer_position) or not has_inferred_subvector_type(op):
        rw.explain(op, "only the innermost index of an LLVM vector can be dynamic")
        return None
    return static_position, None if len(position) < type.rank else position[-1] if position else 0


@PATTERNS.on(ops.EXTRACT)
def lower_extract(extract: views.Extract, adaptor: views.Extract, rw: LLVMRewriter) -> bool:
    split = _split_position(rw, extract, adaptor.position, get_vector_type(extract.source))
    if split is None:
        return False
    outer_position, index = split
    result = build.extract_value(rw, adaptor.source, outer_position) if outer_position else adaptor.source
    rw.replace(
        extract, result if index is None else build.extract_element(rw, result, _build_position(rw, index))
    )
    return True


@PATTERNS.on(ops.INSERT)
def lower_insert(insert: views.Insert, adaptor: views.Insert, rw: LLVMRewriter) -> bool:
    split = _split_position(rw, insert, adaptor.position, get_vector_type(insert.dest))
    if split is None:
        return False
    outer_position, index = split
    value, dest = adaptor.value, adaptor.dest
    if index is not None:
        row = build.extract_value(rw, dest, outer_position) if outer_position else dest
        value = build.insert_element(rw, row, value, _build_position(rw, index))
    rw.replace(insert, build.insert_value(rw, dest, value, outer_position) if outer_position else value)
    return True


def _insert_first(rw: LLVMRewriter, scalar: Value, vector: Value) -> Value:
    return build.insert_element(rw, vector, scalar, build.constant(rw, 0, I32))


def build_splat(rw: LLVMRewriter, scalar: Value, type: VectorType) -> Value:
    """Build the 1-D vector of `type` in which every element is `scalar`."""
    poison = build.poison(rw, type)
    return fold_new_value(
        rw, build.shuffle_vector(rw, _insert_first(rw, scalar, poison), poison, [0] * type.shape[0])
    )


@PATTERNS.on(ops.BROADCAST)
def lower_scalar_broadcast(broadcast: views.Broadcast, adaptor: views.Broadcast, rw: LLVMRewriter) -> bool:
    type = None if isinstance(broadcast.source.type, VectorType) else convert_result_type(rw, broadcast.op)
    if type is None:
        return False
    shape, scalar = get_vector_type(broadcast.result).shape, adaptor.source
    if isinstance(type, VectorType):
        result = build_splat(rw, scalar, type) if shape else _insert_first(rw, scalar, build.poison(rw, type))
    else:
        result = build.poison(rw, type)
        row = _insert_first(rw, scalar, build.poison(rw, get_element_type_at(type, [0] * (len(shape) - 1))))
        row = build.shuffle_vector(rw, row, row, [0] * shape[-1])
        for position in enumerate_positions(broadcast, shape[:-1]):
            result = build.insert_value(rw, result, row, position)
    rw.replace(broadcast, result)
    return True


@PATTERNS.on(ops.SHUFFLE)
def lower_shuffle(shuffle: views.Shuffle, adaptor: views.Shuffle, rw: LLVMRewriter) -> bool:
    type, mask = convert_result_type(rw, shuffle.op), shuffle.mask.values
    if type is None:
        return False
    is_array = isinstance(type, ArrayType)
    if not is_array and shuffle.v1.type is shuffle.v2.type:
        rw.replace(shuffle, build.shuffle_vector(rw, adaptor.v1, adaptor.v2, mask))
        return True
    first_size = get_vector_type(shuffle.v1).shape[0]
    result = build.poison(rw, type)
    for position, index in enumerate(mask):
        if index == POISON_INDEX:
            continue
        source, offset = (adaptor.v1, index) if index < first_size else (adaptor.v2, index - first_size)
        if is_array:
            result = build.insert_value(rw, result, build.extract_value(rw, source, [offset]), [position])
        else:
            element = build.extract_element(rw, source, build_index(rw, offset))
            result = build.insert_element(rw, result, element, build_index(rw, position))
    rw.replace(shuffle, result)
    return True


@PATTERNS.on(ops.INTERLEAVE)
def lower_interleave(interleave: views.Interleave, adaptor: views.Interleave, rw: LLVMRewriter) -> bool:
    type = get_vector_type(interleave.result)
    if type.rank != 1:
        return False
    if type.is_scalable:
        return replace_one_to_one(rw, interleave.op, intrinsics.INTR_VECTOR_INTERLEAVE2, adaptor.op.operands)
    rw.replace(interleave, build.shuffle_vector(rw, adaptor.lhs, adaptor.rhs, get_interleave_mask(type)))
    return True


@PATTERNS.on(ops.DEINTERLEAVE)
def lower_deinterleave(split: views.Deinterleave, adaptor: views.Deinterleave, rw: LLVMRewriter) -> bool:
    type, source = get_vector_type(split.source), adaptor.source
    if type.rank != 1:
        return False
    if type.is_scalable:
        pair_type = StructType.get([rw.converter.require_type(split.res1.type)] * 2)
        pair = rw.build_value(intrinsics.INTR_VECTOR_DEINTERLEAVE2, [pair_type], vec=source)
        rw.replace(split, extract_members(rw, pair, 2))
    else:
        poison = build.poison(rw, source.type)
        masks = [list(range(start, type.shape[0], 2)) for start in (0, 1)]
        rw.replace(split, [build.shuffle_vector(rw, source, poison, mask) for mask in masks])
    return True


@PATTERNS.on(ops.FROM_ELEMENTS)
def lower_from_elements(op: views.FromElements, adaptor: views.FromElements, rw: LLVMRewriter) -> bool:
    type = convert_result_type(rw, op.op)
    if not isinstance(type, VectorType):
        return False
    result = build.poison(rw, type)
    for index, element in enumerate(adaptor.elements):
        result = build.insert_element(rw, result, element, build.constant(rw, index, rw.converter.index_type))
    rw.replace(op, result)
    return True


@PATTERNS.on(ops.TO_ELEMENTS)
def lower_to_elements(op: views.ToElements, adaptor: views.ToElements, rw: LLVMRewriter) -> bool:
    if not isinstance(adaptor.source.type, VectorType):
        return False
    groups = [
        [build.extract_element(rw, adaptor.source, build.constant(rw, index, rw.converter.index_type))]
        if element.is_used
        else []
        for index, element in enumerate(op.elements)
    ]
    rw.replace_with_multiple(op, groups)
    return True
