"""The gpu ops for thread and block ids, synchronization, reductions and subgroup communication."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.gpu.kernels import YIELDING, Return
from pyopt.dialects.gpu.mapping import WORKGROUP
from pyopt.dialects.utils.shapes import get_memref_type, require_rank
from pyopt.interfaces.side_effects import WRITE, Effect
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.constraints import (
    ANY_FLOAT,
    ANY_INTEGER,
    I1_TYPE,
    I32_ATTR,
    I32_TYPE,
    I64_ATTR,
    INDEX_ATTR,
    INDEX_TYPE,
    SIGNLESS_INTEGER,
    STRING_ATTR,
    UNIT_ATTR,
    TypeConstraint,
    require_any_of,
    require_container_of,
    require_enum_attr,
    require_type,
)
from pyopt.ir.enums import Enum, EnumAttr
from pyopt.ir.fields import Operand, Operands, OptionalOperand, OptionalProp, Output, Outputs, Prop, RegionDef
from pyopt.ir.opdef import OpDef
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType
from pyopt.ir.types import I8, I32, INDEX, FloatType, MemRefType, VectorType
from pyopt.ir.view import View
from pyopt.syntax.cursor import is_bare_identifier
from pyopt.syntax.format.definition import Custom, Directive, Format
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser

DIMENSION: Final = Enum(
    "gpu.dim", "x y z", label="::mlir::gpu::Dimension", record="GPU_DimensionAttr", bracketed=False
)
REDUCTION: Final = Enum(
    "gpu.all_reduce_op",
    "add mul minui minsi minnumf maxui maxsi maxnumf and or xor minimumf maximumf",
    label="::mlir::gpu::AllReduceOperation",
    record="GPU_AllReduceOperationAttr",
    bracketed=False,
)
SHUFFLE_MODE: Final = Enum(
    "gpu.shuffle_mode",
    {"xor": 0, "up": 2, "down": 1, "idx": 3},
    label="::mlir::gpu::ShuffleMode",
    record="GPU_ShuffleModeAttr",
    bracketed=False,
)
BROADCAST: Final = Enum(
    "gpu.broadcast",
    "first_active_lane specific_lane",
    label="::mlir::gpu::BroadcastType",
    record="GPU_BroadcastTypeAttr",
    bracketed=False,
)

NUMBER: Final = require_any_of(SIGNLESS_INTEGER, ANY_FLOAT).with_description("Integer or Float")


def _is_number_or_vector(type: Type) -> bool:
    if isinstance(type, VectorType):
        return type.rank == 1 and not type.is_scalable and NUMBER.is_satisfied_by(type.element)
    return NUMBER.is_satisfied_by(type)


_LANE_VALUE: Final = TypeConstraint(
    "Integer or Float or fixed-length vector of Integer or Float values of ranks 1", _is_number_or_vector
)


# Ids and sizes


class Count(View):
    upper_bound = OptionalProp(INDEX_ATTR)
    result = Output(INDEX_TYPE)


class Coordinate(Count):
    dimension = Prop(require_enum_attr(DIMENSION, "a dimension, either 'x', 'y', or 'z'"))


_BOUND: Final = "(`upper_bound` $upper_bound^)? attr-dict"


def _get_coordinate_result_names(coordinate: Coordinate) -> Sequence[str]:
    return [f"{coordinate.op.name.removeprefix('gpu.')}_{coordinate.dimension.keyword}"]


def _define_coordinate_op(name: str) -> OpDef[Coordinate]:
    return OpDef(
        f"gpu.{name}",
        Coordinate,
        traits=Trait.PURE,
        syntax=f"$dimension {_BOUND}",
        result_names=_get_coordinate_result_names,
    )


def _define_count_op(name: str) -> OpDef[Count]:
    return OpDef(f"gpu.{name}", Count, traits=Trait.PURE, syntax=f"{_BOUND} `:` type($result)")


BLOCK_DIM: Final = _define_coordinate_op("block_dim")
BLOCK_ID: Final = _define_coordinate_op("block_id")
CLUSTER_BLOCK_ID: Final = _define_coordinate_op("cluster_block_id")
CLUSTER_DIM: Final = _define_coordinate_op("cluster_dim")
CLUSTER_DIM_BLOCKS: Final = _define_coordinate_op("cluster_dim_blocks")
CLUSTER_ID: Final = _define_coordinate_op("cluster_id")
GLOBAL_ID: Final = _define_coordinate_op("global_id")
GRID_DIM: Final = _define_coordinate_op("grid_dim")
THREAD_ID: Final = _define_coordinate_op("thread_id")
NUM_SUBGROUPS: Final = _define_count_op("num_subgroups")
SUBGROUP_ID: Final = _define_count_op("subgroup_id")
SUBGROUP_SIZE: Final = _define_count_op("subgroup_size")
LANE_ID: Final = OpDef("gpu.lane_id", Count, traits=Trait.PURE, syntax=_BOUND)

BARRIER: Final = OpDef("gpu.barrier", View, syntax="attr-dict")
YIELD: Final = OpDef(
    "gpu.yield", Return, traits=Trait.PURE | Trait.TERMINATOR | Trait.RETURN_LIKE, syntax=YIELDING
)


class Printf(View):
    format = Prop(STRING_ATTR)
    values = Operands(require_any_of(ANY_INTEGER, INDEX_TYPE, ANY_FLOAT))


PRINTF: Final = OpDef(
    "gpu.printf",
    Printf,
    syntax="$format attr-dict (`,` $values^ `:` type($values))?",
    effects=lambda _: [Effect(WRITE)],
)


class SharedMemory(View):
    result = Output(
        require_rank(
            require_container_of(MemRefType, "", require_type(I8, "")),
            1,
            "1D memref of 8-bit signless integer values",
        )
    )


def _verify_shared_memory(memory: SharedMemory) -> None:
    if memory.op.get_parent_with_trait(Trait.SYMBOL_TABLE) is None:
        raise memory.error("must be inside an op with symbol table")
    type = get_memref_type(memory.result)
    if type.memory_space is not WORKGROUP:
        raise memory.error("address space must be address_space<workgroup>")
    if type.is_static:
        raise memory.error("result memref type must be memref<?xi8, #gpu.address_space<workgroup>>")


DYNAMIC_SHARED_MEMORY: Final = OpDef(
    "gpu.dynamic_shared_memory",
    SharedMemory,
    traits=Trait.PURE,
    syntax="attr-dict `:` type($result)",
    verify_context=_verify_shared_memory,
)


# Reductions

_REDUCTION_ATTR: Final = require_enum_attr(
    REDUCTION, "built-in reduction operations supported by gpu.allreduce."
)


class Reduction(View):
    """`uniform` promises that either all threads run the op, or none."""

    uniform = OptionalProp(UNIT_ATTR)


class AllReduce(Reduction):
    value = Operand(NUMBER)
    operation = OptionalProp(_REDUCTION_ATTR, "op")
    result = Output(NUMBER)
    body = RegionDef()


class SubgroupReduce(Reduction):
    value = Operand(_LANE_VALUE)
    operation = Prop(_REDUCTION_ATTR, "op")
    cluster_size = OptionalProp(I32_ATTR)
    cluster_stride = Prop(I32_ATTR, default=IntegerAttr.get(1, I32))
    result = Output(_LANE_VALUE)


def _parse_operation(parser: Parser) -> EnumAttr | None:
    if not is_bare_identifier(parser.token):
        return None
    keyword = parser.advance()
    if keyword not in REDUCTION.cases:
        raise parser.create_op_error("invalid op kind")
    return REDUCTION.from_keyword(keyword)


def _print_operation(printer: Printer, operation: EnumAttr | None) -> None:
    if operation is not None:
        printer.write(operation.format_body(printer))


_OPERATION: Final = Directive("Operation", _parse_operation, _print_operation)


def _check_operation(reduction: Reduction, operation: EnumAttr) -> None:
    type, name = reduction.op.result.type, operation.keyword
    if name not in ("add", "mul") and name.endswith("f") != isinstance(
        type.get_element_type_or_self(), FloatType
    ):
        raise reduction.op.create_error(f"`{name}` reduction operation is not compatible with type '{type}'")


def _verify_all_reduce(reduce: AllReduce) -> None:
    op, blocks, type = reduce.op, reduce.body.blocks, reduce.result.type
    if bool(blocks) == (reduce.operation is not None):
        raise op.create_error("expected either an op attribute or a non-empty body")
    if reduce.operation is not None:
        _check_operation(reduce, reduce.operation)
        return
    if len(blocks[0].args) != 2:
        raise op.create_error("expected two region arguments")
    if blocks[0].arg_types != [type, type]:
        raise op.create_error("incorrect region argument type")
    yields = [block.terminator for block in blocks if block.terminator.kind is YIELD]
    for terminator in yields:
        if len(terminator.operands) != 1:
            raise op.create_error("expected one gpu.yield operand")
        if terminator.operands[0].type is not type:
            raise op.create_error("incorrect gpu.yield type")
    if not yields:
        raise op.create_error("expected gpu.yield op in region")


def _is_power_of_two(attr: IntegerAttr) -> bool:
    return attr.value > 0 and attr.value.bit_count() == 1


def _verify_subgroup_reduce(reduce: SubgroupReduce) -> None:
    _check_operation(reduce, reduce.operation)
    size, stride = reduce.cluster_size, reduce.cluster_stride
    if size is not None and not _is_power_of_two(size):
        raise reduce.error(f"cluster size {size.value} is not a power of two")
    if size is None and stride.value != 1:
        raise reduce.error("cluster stride can only be specified if cluster size is specified")
    if not _is_power_of_two(stride):
        raise reduce.error(f"cluster stride {stride.value} is not a power of two")


ALL_REDUCE: Final = OpDef(
    "gpu.all_reduce",
    AllReduce,
    traits=Trait.SAME_OPERANDS_AND_RESULT_TYPE | Trait.ISOLATED,
    syntax=Format(
        "custom<Operation>($operation) $value (`uniform` $uniform^)? $body attr-dict"
        " `:` functional-type(operands, results)",
        _OPERATION,
    ),
    verify_regions=_verify_all_reduce,
)
SUBGROUP_REDUCE: Final = OpDef(
    "gpu.subgroup_reduce",
    SubgroupReduce,
    traits=Trait.SAME_OPERANDS_AND_RESULT_TYPE,
    syntax=Format(
        "custom<Operation>($operation) $value (`uniform` $uniform^)?"
        " (`cluster` `(` `size` `=` $cluster_size^ (`,` `stride` `=` $cluster_stride^)? `)`)?"
        " attr-dict `:` functional-type(operands, results)",
        _OPERATION,
    ),
    verify=_verify_subgroup_reduce,
)


# Passing values between lanes


class Exchange(View):
    value = Operand(_LANE_VALUE)
    result = Output(_LANE_VALUE)
    valid = Output(I1_TYPE)


class Shuffle(Exchange):
    offset = Operand(I32_TYPE)
    width = Operand(I32_TYPE)
    mode = Prop(require_enum_attr(SHUFFLE_MODE, "Indexing modes supported by gpu.shuffle."))


class Rotate(Exchange):
    offset = Prop(I32_ATTR.with_predicate("whose minimum value is 0", lambda attr: attr.value >= 0))
    width = Prop(I32_ATTR.with_predicate("whose value is a power of two > 0", _is_power_of_two))


def _verify_rotate(rotate: Rotate) -> None:
    if rotate.offset.value >= rotate.width.value:
        raise rotate.error(f"offset must be in the range [0, {rotate.width.value})")


_EXCHANGE: Final = "$value `,` $offset `,` $width attr-dict `:` type($value)"

SHUFFLE: Final = OpDef(
    "gpu.shuffle",
    Shuffle,
    traits=Trait.PURE,
    syntax=f"$mode {_EXCHANGE}",
    rules=[SameType("value", "result", message="all of {value, shuffleResult} have same type")],
    result_names=["shuffleResult", "valid"],
)
ROTATE: Final = OpDef(
    "gpu.rotate",
    Rotate,
    traits=Trait.PURE,
    syntax=_EXCHANGE,
    rules=[SameType("value", "result", message="all of {value, rotateResult} have same type")],
    result_names=["rotateResult", "valid"],
    verify=_verify_rotate,
)


class Broadcast(View):
    src = Operand()
    lane = OptionalOperand(I32_TYPE)
    broadcast_type = Prop(require_enum_attr(BROADCAST, "a lane to broadcast from"))
    result = Output()


def _verify_broadcast(broadcast: Broadcast) -> None:
    is_specific = broadcast.broadcast_type.keyword == "specific_lane"
    if is_specific != (broadcast.lane is not None):
        raise broadcast.error(
            f"lane {'must' if is_specific else 'can only'} be specified for `specific_lane` broadcast"
        )


SUBGROUP_BROADCAST: Final = OpDef(
    "gpu.subgroup_broadcast",
    Broadcast,
    traits=Trait.NO_MEMORY_EFFECT | Trait.ELEMENTWISE,
    syntax="$src `,` $broadcast_type ($lane^)? attr-dict `:` type($result)",
    rules=[SameType("result", "src")],
    verify=_verify_broadcast,
)


# Code for one lane


class WarpExecuteOnLane0(View):
    """Vectors have their full size inside the region, and are distributed evenly over the
    lanes outside it.
    """

    lane = Operand(INDEX_TYPE)
    warp_size = Prop(I64_ATTR)
    args = Operands()
    results = Outputs()
    body = RegionDef(blocks=1, key="warpRegion")


def _parse_warp_execute(parser: Parser, state: OpState) -> None:
    parser.expect("(")
    lane = parser.parse_operand()
    parser.expect(")")
    parser.expect("[")
    state.set("warp_size", IntegerAttr.get(parser.parse_integer()))
    parser.expect("]")
    state.operands = [parser.check_type(lane, INDEX)]
    if parser.consume_if("args"):
        parser.expect("(")
        start = parser.position
        state.operands += parser.check_types(
            parser.parse_operand_list(), parser.parse_colon_type_list(), start
        )
        parser.expect(")")
    state.result_types = parser.parse_optional_arrow_type_list()
    state.regions = [parser.ensure_terminator(parser.parse_region(), state)]
    state.merge(parser.parse_optional_attr_dict())


def _print_warp_execute(printer: Printer, warp: WarpExecuteOnLane0) -> None:
    printer.write(f"({warp.lane.name})[{warp.warp_size.value}]")
    if warp.args:
        printer.write(f" args({printer.format_typed_operands(warp.args)})")
    if warp.results:
        printer.write(f" -> ({printer.format_value_types(warp.results)})")
    printer.write(" ")
    printer.print_region(warp.body, terminators=bool(warp.results))
    printer.write(printer.format_optional_attr_dict(warp.op.discardable_attrs))


def _check_distribution(warp: WarpExecuteOnLane0, expanded: Type, distributed: Type) -> None:
    if expanded is distributed:
        return
    if not isinstance(expanded, VectorType) or not isinstance(distributed, VectorType):
        raise warp.error("expected vector type for distributed operands.")
    if expanded.rank != distributed.rank or expanded.element is not distributed.element:
        raise warp.error("expected distributed vectors to have same rank and element type.")
    for index, size in enumerate(expanded.shape):
        if size % distributed.shape[index]:
            raise warp.error(
                f"expected expanded vector dimension #{index} ({size}) to be a multipler of the "
                f"distributed vector dimension ({distributed.shape[index]})"
            )
    if expanded.num_elements != distributed.num_elements * warp.warp_size.value:
        raise warp.error(
            f"incompatible distribution dimensions from '{expanded}' to '{distributed}' "
            f"with warp size = {warp.warp_size.value}"
        )


def _verify_warp_execute(warp: WarpExecuteOnLane0) -> None:
    block = warp.body.entry
    if len(warp.args) != len(block.args):
        raise warp.error("expected same number op arguments and block arguments.")
    if block.terminator.kind is not YIELD:
        return  # the terminator verifier reports this
    if len(block.terminator.operands) != len(warp.results):
        raise warp.error("expected same number of yield operands and return values.")
    for expanded, distributed in zip(
        block.arg_values + block.terminator.operands, warp.args + warp.results, strict=True
    ):
        _check_distribution(warp, expanded.type, distributed.type)


WARP_EXECUTE_ON_LANE_0: Final = OpDef(
    "gpu.warp_execute_on_lane_0",
    WarpExecuteOnLane0,
    traits=Trait.RECURSIVE_EFFECTS,
    syntax=Custom(_parse_warp_execute, _print_warp_execute),
    terminator=YIELD.name,
    verify_context=_verify_warp_execute,
)
