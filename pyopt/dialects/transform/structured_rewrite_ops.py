"""The `transform.structured` ops that rewrite one op or give it buffers, and the linalg pattern sets."""

from typing import Final

from pyopt.dialects.scf.views import MAPPING_ATTR
from pyopt.dialects.transform.structured_common import (
    MATERIALIZE,
    define_array_prop,
    define_dense_array_prop,
    define_structured_op,
    verify_permutation,
)
from pyopt.dialects.transform.syntax import SIGNATURE
from pyopt.dialects.transform.types import OP_HANDLE, VALUE_HANDLE, AnyOpType, AnyValueType
from pyopt.dialects.transform.views import Cleanup, FoldTensorEmpty, PatternDescriptor, Replacing
from pyopt.interfaces.side_effects import ALLOCATE, FREE, WRITE
from pyopt.ir import constraints as c
from pyopt.ir.attributes import IntegerAttr, StringAttr
from pyopt.ir.enums import Enum
from pyopt.ir.fields import Operand, OptionalProp, Output, Prop, RegionDef
from pyopt.ir.opdef import OpDef
from pyopt.ir.traits import Trait
from pyopt.ir.types import I32
from pyopt.ir.view import View

# Rewriting one op

MATMUL_INPUTS: Final = Enum("transform.matmul_input", "lhs rhs")


class Interchange(Replacing):
    iterator_interchange = define_dense_array_prop(
        c.DENSE_I64_ARRAY_ATTR.with_predicate(
            "whose value is non-negative", lambda attr: min(attr.values, default=0) >= 0
        ),
        implicit=True,
    )


class TransposeMatmul(Replacing):
    input = Prop(
        c.require_integer_enum(
            MATMUL_INPUTS, "Input to transpose when converting matmul ops to transposed variants", I32
        ),
        "inputToTranspose",
        default=IntegerAttr.get(0, I32),
    )


class ConvertToImg2Col(View):
    target = Operand(OP_HANDLE, FREE)
    img2col_tensor = Output(OP_HANDLE, ALLOCATE)
    transformed = Output(OP_HANDLE, ALLOCATE)


class Replace(Replacing):
    body = RegionDef(blocks=1, key="bodyRegion")


def _verify_interchange(interchange: Interchange) -> None:
    order = interchange.iterator_interchange.values
    verify_permutation(
        interchange,
        order,
        f"expects iterator_interchange to be a permutation, found {', '.join(map(str, order))}",
    )


def _verify_replace(replace: Replace) -> None:
    ops = replace.body.entry.list_ops()
    if len(ops) != 1:
        raise replace.error("expected one operation in block")
    if ops[0].operands:
        raise ops[0].error("expected replacement without operands")
    if ops[0].regions and not ops[0].has_trait(Trait.ISOLATED):
        raise ops[0].error("expect op that is isolated from above")


INTERCHANGE: Final = define_structured_op(
    "interchange",
    Interchange,
    f"$target (`iterator_interchange` `=` $iterator_interchange^)? {SIGNATURE}",
    _verify_interchange,
)
TRANSPOSE_MATMUL: Final = define_structured_op(
    "transpose_matmul", TransposeMatmul, f"$target (`<` $input^ `>`)? {SIGNATURE}"
)
TRANSPOSE_CONV2D: Final = define_structured_op("transpose_conv2d", Replacing)
CONVERT_TO_IMG2COL: Final = define_structured_op("convert_conv2d_to_img2col", ConvertToImg2Col)
CONVERT_TO_LOOPS: Final = define_structured_op("convert_to_loops", Replacing)
DECOMPOSE: Final = define_structured_op("decompose", Replacing)
DECOMPOSE_INTERFACE: Final = define_structured_op("decompose_interface", Replacing)
FLATTEN_ELEMENTWISE: Final = define_structured_op("flatten_elementwise", Replacing)
REWRITE_IN_DESTINATION_PASSING_STYLE: Final = define_structured_op(
    "rewrite_in_destination_passing_style", Replacing
)
INSERT_SLICE_TO_COPY: Final = define_structured_op("insert_slice_to_copy", Replacing)
LINALG_COPY_TO_MEMREF: Final = define_structured_op("linalg_copy_to_memref", Replacing)
REPLACE: Final = OpDef(
    "transform.structured.replace",
    Replace,
    traits=Trait.ISOLATED | Trait.GRAPH_REGIONS | Trait.NO_TERMINATOR | Trait.SINGLE_BLOCK,
    syntax="$target attr-dict-with-keyword regions `:` functional-type(operands, results)",
    verify_context=_verify_replace,
)

# Buffers


class BufferizeToAllocation(View):
    target = Operand(OP_HANDLE, FREE)
    memory_space = OptionalProp(c.ANY_ATTR)
    memcpy_op = Prop(c.STRING_ATTR, default=MATERIALIZE)
    alloc_op = Prop(c.STRING_ATTR, default=StringAttr.get("memref.alloc"))
    bufferize_destination_only = OptionalProp(c.UNIT_ATTR)
    emit_dealloc = OptionalProp(c.UNIT_ATTR)
    allocated_buffer = Output(c.require_type(AnyValueType.get(), "any value handle"), ALLOCATE)
    new_ops = Output(c.require_type(AnyOpType.get(), "any op handle"), ALLOCATE)


class Promote(Replacing):
    operands_to_promote = define_array_prop()
    use_full_tile_buffers = define_array_prop(c.BOOL_ARRAY_ATTR)
    use_full_tiles_by_default = OptionalProp(c.UNIT_ATTR)
    use_original_subview_size = OptionalProp(c.UNIT_ATTR)
    use_alloca = OptionalProp(c.UNIT_ATTR)
    memory_space = OptionalProp(c.ANY_ATTR)
    mapping = OptionalProp(MAPPING_ATTR)
    alignment = OptionalProp(c.I64_ATTR)


class PromoteTensor(View):
    tensor = Operand(VALUE_HANDLE, WRITE)
    memory_space = OptionalProp(c.ANY_ATTR)
    promoted = Output(VALUE_HANDLE, ALLOCATE)


def _verify_bufferize_to_allocation(op: BufferizeToAllocation) -> None:
    if op.memcpy_op.value not in (MATERIALIZE.value, "memref.copy", "linalg.copy"):
        raise op.error("unsupported memcpy op")
    if op.alloc_op.value not in ("memref.alloc", "memref.alloca"):
        raise op.error("unsupported alloc op")


_TARGET_TYPE: Final = "$target attr-dict `:` type($target)"

BUFFERIZE_TO_ALLOCATION: Final = define_structured_op(
    "bufferize_to_allocation", BufferizeToAllocation, _TARGET_TYPE, _verify_bufferize_to_allocation
)
ELIMINATE_EMPTY_TENSORS: Final = define_structured_op("eliminate_empty_tensors", Cleanup, _TARGET_TYPE)
PROMOTE: Final = define_structured_op("promote", Promote)
PROMOTE_TENSOR: Final = OpDef(
    "transform.structured.promote_tensor",
    PromoteTensor,
    traits=Trait.SAME_OPERANDS_AND_RESULT_TYPE,
    syntax="(`to` $memory_space^)? $tensor attr-dict `:` type($tensor)",
)

# Pattern sets

_PATTERNS: Final = "transform.apply_patterns.linalg."

FOLD_PACK_UNPACK_INTO_EMPTY: Final = OpDef(
    f"{_PATTERNS}fold_pack_unpack_into_empty", FoldTensorEmpty, syntax="attr-dict"
)
DESCRIPTORS_WITHOUT_OPTIONS: Final = {
    name: OpDef(_PATTERNS + name, PatternDescriptor, syntax="attr-dict")
    for name in (
        "decompose_pack_unpack",
        "decompose_pad",
        "erase_unnecessary_inputs",
        "fold_add_into_dest",
        "fold_unit_extent_dims_via_reshapes",
        "fold_unit_extent_dims_via_slices",
        "tiling_canonicalization",
    )
}
