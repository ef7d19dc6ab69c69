"""The `transform.structured` ops that pad and pack operands."""

from pyopt.dialects.linalg.pack import PACK, UNPACK
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.scf.ops import FOR
from pyopt.dialects.tensor.ops import PAD
from pyopt.dialects.transform import structured_layout_ops as ops
from pyopt.dialects.ub.ops import POISON_ATTR
from pyopt.ir.attributes import ArrayAttr, StringAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.operation import Operation
from pyopt.ir.types import ComplexType
from pyopt.ir.values import Result
from pyopt.ir.view import View
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.source import Source
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.transforms.transform_interpreter.errors import create_definite_error, create_silenceable_error
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import TransformResults, register_transform
from pyopt.transforms.transform_interpreter.sizes import (
    get_constant_sizes,
    get_mixed_sizes,
    require_dominating_sizes,
)
from pyopt.transforms.transform_interpreter.targets import (
    TargetResults,
    get_targets,
    register_for_each_target,
    report_match_failure,
    require_op_kind,
)
lazy from pyopt.transforms.linalg.packing import lowering
lazy from pyopt.transforms.linalg.packing.matmul import MatmulPacking, pack_matmul_greedily
lazy from pyopt.transforms.linalg.packing.pack import pack_operands, transpose_packed_operand
lazy from pyopt.transforms.linalg.padding.hoisting import PadHoisting, list_enclosing_loops
lazy from pyopt.transforms.linalg.padding.pad import PaddingOptions, pad_iteration_domain, pad_to_bounding_box
lazy from pyopt.transforms.linalg.padding.values import get_zero_attr

# Padding


def _parse_padding_value(text: str, type: Type) -> Attribute | None:
    try:
        return AttributeParser(Source("padding value", text), False).parse_attribute(type)
    except DiagnosticError:
        return None


def _has_type(value: Attribute | None, type: Type) -> bool:
    if isinstance(type, ComplexType) and isinstance(value, ArrayAttr):
        return len(value.items) == 2 and all(_has_type(part, type.element) for part in value.items)
    return value is POISON_ATTR or (value is not None and value.get_value_type() is type)


def _get_padding_values(pad: ops.Pad | ops.PadTilingInterface, op: LinalgOp) -> list[Attribute]:
    """Return the padding value of each operand of `op`, which is zero if `pad` lists none."""
    values = []
    for attr, type in zip(pad.padding_values.items, op.body.arg_types):
        value = _parse_padding_value(attr.value, type) if isinstance(attr, StringAttr) else attr
        if value is None or not _has_type(value, type):
            expected = "that parses to" if isinstance(attr, StringAttr) else "value of type"
            error = pad.error(f"expects a padding {expected} '{type}', got {attr}")
            raise error.attach_note("when applied to this op", op.op.loc)
        values.append(value)
    return values or [get_zero_attr(type) for type in op.body.arg_types]


def _require_linalg_op(transform_op: View, op: Operation) -> LinalgOp:
    view = LinalgOp.match(op)
    if view is None:
        raise create_silenceable_error(transform_op, "expected LinalgOp target", "target op", op)
    return view


@register_transform(ops.PAD)
def pad_ops(pad: ops.Pad, state: TransformState, rw: Rewriter) -> TransformResults:
    dims = pad.padding_dimensions.to_ints()
    multiples = get_constant_sizes(pad, state, pad.static_pad_to_multiple_of, pad.pad_to_multiple_of) or [
        1
    ] * len(dims)
    if min(multiples, default=1) < 1:
        raise create_silenceable_error(pad, "expected positive values in 'pad_to_multiple_of'")
    padded_ops, pads, copies = [], [], []
    for target in get_targets(pad, state):
        op = _require_linalg_op(pad, target)
        with report_match_failure(pad, target, rw, "failed to pad op"):
            options = PaddingOptions(
                {dim: multiple for dim, multiple in zip(dims, multiples) if dim < op.num_loops},
                _get_padding_values(pad, op),
                pad.nofold_flags.to_ints(),
                pad.copy_back_op.value,
                pad.use_prescribed_tensor_shapes is not None,
            )
            result = pad_to_bounding_box(rw, op, options)
        padded_ops.append(result.op)
        pads += result.pads
        copies += result.copies
    return [padded_ops, pads, copies]


@register_transform(ops.PAD_TILING_INTERFACE)
def pad_iteration_domains(
    pad: ops.PadTilingInterface, state: TransformState, rw: Rewriter
) -> TransformResults:
    sizes, padded_ops, pads = get_mixed_sizes(pad, state, pad.static_padding_sizes, pad.padding_sizes), [], []
    for target in get_targets(pad, state):
        op = _require_linalg_op(pad, target)
        require_dominating_sizes(pad, sizes, target)
        with report_match_failure(pad, target, rw, "failed to pad op"):
            result = pad_iteration_domain(
                rw, op, sizes, _get_padding_values(pad, op), pad.pad_to_multiple_of is not None
            )
        padded_ops.append(result.op)
        pads += result.pads
    return [padded_ops, pads]


@register_for_each_target(ops.HOIST_PAD)
def hoist_pad(hoist: ops.HoistPad, op: Operation, state: TransformState, rw: Rewriter) -> TargetResults:
    loop_count = max(hoist.num_loops.value, 0)
    return [PadHoisting(rw, require_op_kind(hoist, op, PAD), loop_count, hoist.transpose.values).hoist()]


@register_transform(ops.BUILD_PACKING_LOOP_NEST)
def build_packing_loop_nest(
    hoist: ops.BuildPackingLoopNest, state: TransformState, rw: Rewriter
) -> TransformResults:
    pads, loops = state[hoist.target], state[hoist.loop]
    if len(pads) != 1 or len(loops) != 1:
        raise create_definite_error(
            hoist, f"requires exactly one target and one loop handle (got {len(pads)} and {len(loops)})"
        )
    pad = PAD.match(pads[0])
    if pad is None or loops[0].kind is not FOR:
        raise create_definite_error(hoist, "requires exactly 2 non-null handles")
    loop_count = sum(loops[0].contains(loop.op) for loop in list_enclosing_loops(pad.op))
    try:
        hoisting = PadHoisting(rw, pad, loop_count, hoist.transpose.values)
    except MatchFailure as reason:
        rw.explain(pad, f"not hoisted: {reason}")
        raise create_definite_error(hoist, "could not build packing loop nest") from None
    hoisted = hoisting.build_packing_loops()
    return [[hoisting.new_loops[0].op if hoisting.new_loops else hoisted]]


# Packing


@register_transform(ops.PACK)
def pack_op(pack: ops.Pack, state: TransformState, rw: Rewriter) -> TransformResults:
    targets = state[pack.target]
    if not targets:
        return [[]]
    op = LinalgOp.match(targets[0])
    if len(targets) != 1 or op is None:
        raise create_silenceable_error(
            pack, f"requires target to map to exactly 1 LinalgOp (got {len(targets)})"
        )
    sizes = get_mixed_sizes(pack, state, pack.static_packed_sizes, pack.packed_sizes)
    if len(sizes) != op.num_loops:
        message = (
            f"requires number of packed sizes match the number of loops ({len(sizes)} vs {op.num_loops})"
        )
        raise create_silenceable_error(pack, message)
    require_dominating_sizes(pack, sizes, op.op)
    with report_match_failure(pack, op.op, rw, "data tiling failed"):
        return [[pack_operands(rw, op, sizes).op]]


@register_transform(ops.PACK_GREEDILY)
def pack_greedily(pack: ops.PackGreedily, state: TransformState, rw: Rewriter) -> TransformResults:
    packing = MatmulPacking(
        get_mixed_sizes(pack, state, pack.static_matmul_packed_sizes, pack.matmul_packed_sizes),
        pack.matmul_padded_sizes_next_multiple_of.values,
        pack.matmul_inner_dims_order.values,
    )
    results = []
    for op in filter(None, map(LinalgOp.match, get_targets(pack, state))):
        require_dominating_sizes(pack, packing.sizes, op.op)
        try:
            op = pack_matmul_greedily(rw, op, packing)
        except MatchFailure as reason:
            rw.explain(op, f"not packed: {reason}")
        results.append(op.op)
    return [results]


@register_transform(ops.PACK_TRANSPOSE)
def transpose_pack(transpose: ops.PackTranspose, state: TransformState, rw: Rewriter) -> TransformResults:
    targets, compute_ops = state[transpose.target_pack_or_un_pack_op], state[transpose.target_linalg_op]
    if not targets:
        return [[], [], []]
    if len(targets) != 1 or len(compute_ops) != 1:
        message = "requires target to map to exactly 1 packing op and 1 packed op"
        raise create_silenceable_error(transpose, f"{message} (got {len(targets)} and {len(compute_ops)})")
    pack, unpack, op = PACK.match(targets[0]), UNPACK.match(targets[0]), LinalgOp.match(compute_ops[0])
    if pack is None and unpack is None:
        raise create_silenceable_error(transpose, "requires target to map to a linalg.pack or linalg.unpack")
    if op is None:
        raise create_silenceable_error(transpose, "requires a LinalgOp target")
    if unpack is not None:
        if not isinstance(unpack.source, Result) or unpack.source.op is not op.op:
            raise create_silenceable_error(transpose, "not produced by the LinalgOp target")
        pack = PACK.defining(op.get_tied_init(unpack.source))
    if pack is None or not pack.result.has_one_use or pack.result.users() != [op.op]:
        message = (
            "not a single use by the LinalgOp target" if unpack is None else "could not find matching pack op"
        )
        raise create_silenceable_error(transpose, message)
    outer, inner = transpose.outer_perm.values, transpose.inner_perm.values
    for name, order, rank in (
        ("outer_perm", outer, pack.unpacked_type.rank),
        ("inner_perm", inner, len(pack.tiles)),
    ):
        if len(order) not in (0, rank):
            raise create_silenceable_error(transpose, f"invalid {name}")
    with report_match_failure(transpose, op.op, rw, "failed to transpose the packed operand"):
        return [
            [] if new is None else [new.op] for new in transpose_packed_operand(rw, pack, op, outer, inner)
        ]


@register_for_each_target(ops.LOWER_PACK)
def lower_pack(lower: ops.LowerPack, op: Operation, state: TransformState, rw: Rewriter) -> TargetResults:
    with report_match_failure(lower, op, rw, "cannot lower to pad + expand + transpose"):
        return lowering.lower_pack(rw, PACK.get_view(op), bool(lower.use_insert_slice.value))


@register_for_each_target(ops.LOWER_UNPACK)
def lower_unpack(lower: ops.LowerUnpack, op: Operation, state: TransformState, rw: Rewriter) -> TargetResults:
    return lowering.lower_unpack(rw, UNPACK.get_view(op), bool(lower.use_extract_slice.value))
