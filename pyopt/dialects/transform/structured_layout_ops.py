"""The `transform.structured` ops that pad and pack operands."""

from typing import Final

from pyopt.dialects.transform.structured_common import (
    MATERIALIZE,
    define_array_prop,
    define_dense_array_prop,
    define_structured_op,
    verify_dynamic_count,
    verify_permutation,
)
from pyopt.dialects.transform.syntax import SIGNATURE
from pyopt.dialects.transform.types import OP_HANDLE, SIZE_HANDLE, require_handle_to
from pyopt.dialects.transform.views import Replacing
from pyopt.dialects.utils.indices import DYNAMIC_INDEX_LIST
from pyopt.interfaces.side_effects import ALLOCATE, FREE, READ, WRITE
from pyopt.ir import constraints as c
from pyopt.ir.attributes import TRUE, ArrayAttr
from pyopt.ir.fields import Operand, Operands, OptionalProp, Output, Prop
from pyopt.ir.view import View
from pyopt.syntax.format.definition import Format

# Padding


class Pad(View):
    target = Operand(OP_HANDLE, FREE)
    pad_to_multiple_of = Operands(SIZE_HANDLE, READ)
    padding_values = define_array_prop(c.ARRAY_ATTR)
    padding_dimensions = define_array_prop()
    static_pad_to_multiple_of = define_dense_array_prop(implicit=True)
    nofold_flags = define_array_prop()
    transpose_paddings = define_array_prop(c.require_array_of(c.I64_ARRAY_ATTR, "array of arrays of i64"))
    copy_back_op = Prop(c.STRING_ATTR, default=MATERIALIZE)
    use_prescribed_tensor_shapes = OptionalProp(c.UNIT_ATTR)
    padded = Output(OP_HANDLE, ALLOCATE)
    pad = Output(OP_HANDLE, ALLOCATE)
    copy = Output(OP_HANDLE, ALLOCATE)


def _verify_pad(pad: Pad) -> None:
    dims = pad.padding_dimensions.to_ints()
    verify_dynamic_count(pad, pad.static_pad_to_multiple_of, pad.pad_to_multiple_of)
    if not set(pad.nofold_flags.to_ints()) <= {0, 1}:
        raise pad.error(f"expects nofold_flags to contain booleans (0/1), found {pad.nofold_flags}")
    if any(dim < 0 for dim in dims):
        raise pad.error(
            f"expects padding_dimensions to contain positive integers, found {pad.padding_dimensions}"
        )
    if len(pad.static_pad_to_multiple_of.values) not in (0, len(dims)):
        raise pad.error("expects as many multiples as padding_dimensions")
    for order in pad.transpose_paddings.items:
        assert isinstance(order, ArrayAttr)
        verify_permutation(
            pad, order.to_ints(), f"expects transpose_paddings to be a permutation, found {order}"
        )
    if pad.copy_back_op.value not in (MATERIALIZE.value, "linalg.copy", "none"):
        raise pad.error("invalid copy_back_op")


PAD: Final = define_structured_op(
    "pad",
    Pad,
    Format(
        "$target (`pad_to_multiple_of` "
        "custom<DynamicIndexList>($pad_to_multiple_of, $static_pad_to_multiple_of)^)? "
        f"(`use_prescribed_tensor_shapes` $use_prescribed_tensor_shapes^)? {SIGNATURE}",
        DYNAMIC_INDEX_LIST,
    ),
    _verify_pad,
)


class PadTilingInterface(View):
    target = Operand(OP_HANDLE, FREE)
    padding_sizes = Operands(SIZE_HANDLE, READ)
    padding_values = define_array_prop(c.ARRAY_ATTR)
    static_padding_sizes = define_dense_array_prop(implicit=True)
    pad_to_multiple_of = OptionalProp(c.UNIT_ATTR)
    padded = Output(OP_HANDLE, ALLOCATE)
    pad = Output(OP_HANDLE, ALLOCATE)


PAD_TILING_INTERFACE: Final = define_structured_op(
    "pad_tiling_interface",
    PadTilingInterface,
    Format(
        "$target `to` (`padding_sizes` custom<DynamicIndexList>($padding_sizes, $static_padding_sizes)^)? "
        f"(`pad_to_multiple_of` $pad_to_multiple_of^)? {SIGNATURE}",
        DYNAMIC_INDEX_LIST,
    ),
    lambda pad: verify_dynamic_count(pad, pad.static_padding_sizes, pad.padding_sizes),
)


class HoistPad(Replacing):
    num_loops = Prop(c.I64_ATTR)
    transpose = define_dense_array_prop()


class BuildPackingLoopNest(View):
    target = Operand(OP_HANDLE, WRITE)
    loop = Operand(OP_HANDLE, READ)
    transpose = define_dense_array_prop()
    packing_loop = Output(OP_HANDLE, ALLOCATE)


def _verify_transpose(hoist: HoistPad | BuildPackingLoopNest) -> None:
    order = hoist.transpose.values
    verify_permutation(
        hoist, order, f"expects transpose to be a permutation, found {', '.join(map(str, order))}"
    )


_TRANSPOSE: Final = f"(`,` `transpose` `by` $transpose^)? {SIGNATURE}"

HOIST_PAD: Final = define_structured_op(
    "hoist_pad", HoistPad, f"$target `by` $num_loops `loops` {_TRANSPOSE}", _verify_transpose
)
BUILD_PACKING_LOOP_NEST: Final = define_structured_op(
    "hoist_pad.build_packing_loop_nest",
    BuildPackingLoopNest,
    f"$target `above` $loop {_TRANSPOSE}",
    _verify_transpose,
)

# Packing


class Pack(Replacing):
    packed_sizes = Operands(OP_HANDLE, READ)
    static_packed_sizes = define_dense_array_prop()


PACK: Final = define_structured_op(
    "pack",
    Pack,
    Format(
        "$target `packed_sizes` `=` "
        f"custom<DynamicIndexList>($packed_sizes, $static_packed_sizes) {SIGNATURE}",
        DYNAMIC_INDEX_LIST,
    ),
    lambda pack: verify_dynamic_count(pack, pack.static_packed_sizes, pack.packed_sizes),
)

_TRIPLE: Final = c.DENSE_I64_ARRAY_ATTR.with_predicate(
    "with exactly 3 elements", lambda attr: len(attr.values) == 3
)


class PackGreedily(Replacing):
    matmul_packed_sizes = Operands(OP_HANDLE, READ)
    static_matmul_packed_sizes = define_dense_array_prop(_TRIPLE)
    matmul_padded_sizes_next_multiple_of = define_dense_array_prop(
        c.DENSE_I64_ARRAY_ATTR.with_predicate("with 0 or 3 elements", lambda attr: len(attr.values) in (0, 3))
    )
    matmul_inner_dims_order = define_dense_array_prop(_TRIPLE)


def _verify_pack_greedily(pack: PackGreedily) -> None:
    verify_dynamic_count(pack, pack.static_matmul_packed_sizes, pack.matmul_packed_sizes)
    verify_permutation(
        pack, pack.matmul_inner_dims_order.values, '"matmul_inner_dims_order" is not a valid permutation'
    )
    if any(
        map(
            all, zip(pack.static_matmul_packed_sizes.values, pack.matmul_padded_sizes_next_multiple_of.values)
        )
    ):
        raise pack.error(
            "at most one of the packed_size and the padded_sizes_next_multiple_of can be nonzero "
            "for the matmul strategy"
        )


PACK_GREEDILY: Final = define_structured_op(
    "pack_greedily",
    PackGreedily,
    Format(
        "$target `matmul_packed_sizes` `=` "
        "custom<DynamicIndexList>($matmul_packed_sizes, $static_matmul_packed_sizes) "
        "(`matmul_padded_sizes_next_multiple_of` `=` $matmul_padded_sizes_next_multiple_of^)? "
        f"`matmul_inner_dims_order` `=` $matmul_inner_dims_order {SIGNATURE}",
        DYNAMIC_INDEX_LIST,
    ),
    _verify_pack_greedily,
)


class PackTranspose(View):
    target_pack_or_un_pack_op = Operand(OP_HANDLE, FREE)
    target_linalg_op = Operand(OP_HANDLE, FREE)
    outer_perm = define_dense_array_prop(implicit=True)
    inner_perm = define_dense_array_prop(implicit=True)
    packed_op = Output(OP_HANDLE, ALLOCATE)
    pack_op = Output(OP_HANDLE, ALLOCATE)
    un_pack_op = Output(OP_HANDLE, ALLOCATE)


def _verify_pack_transpose(transpose: PackTranspose) -> None:
    verify_permutation(transpose, transpose.inner_perm.values, '"inner_perm" is not a valid permutation')
    verify_permutation(transpose, transpose.outer_perm.values, '"outer_perm" is not a valid permutation')
    if not transpose.inner_perm.values and not transpose.outer_perm.values:
        raise transpose.error(' at least one of "inner_perm" or "outer_perm" must be specified')


PACK_TRANSPOSE: Final = define_structured_op(
    "pack_transpose",
    PackTranspose,
    "$target_pack_or_un_pack_op `with_compute_op` `(` $target_linalg_op `)` (`outer_perm` `=` $outer_perm^)? "
    f"(`inner_perm` `=` $inner_perm^)? {SIGNATURE}",
    _verify_pack_transpose,
)


class LowerPack(View):
    target = Operand(require_handle_to("linalg.pack"), FREE)
    use_insert_slice = Prop(c.BOOL_ATTR, "lowerPadLikeWithInsertSlice", default=TRUE)
    pad_op = Output(require_handle_to("tensor.pad"), ALLOCATE)
    expand_shape_op = Output(require_handle_to("tensor.expand_shape"), ALLOCATE)
    transpose_op = Output(require_handle_to("linalg.transpose"), ALLOCATE)


class LowerUnpack(View):
    target = Operand(require_handle_to("linalg.unpack"), FREE)
    use_extract_slice = Prop(c.BOOL_ATTR, "lowerUnpadLikeWithExtractSlice", default=TRUE)
    empty_op = Output(require_handle_to("tensor.empty"), ALLOCATE)
    transpose_op = Output(require_handle_to("linalg.transpose"), ALLOCATE)
    collapse_shape_op = Output(require_handle_to("tensor.collapse_shape"), ALLOCATE)
    extract_slice_op = Output(require_handle_to("tensor.extract_slice"), ALLOCATE)


LOWER_PACK: Final = define_structured_op("lower_pack", LowerPack)
LOWER_UNPACK: Final = define_structured_op("lower_unpack", LowerUnpack)
