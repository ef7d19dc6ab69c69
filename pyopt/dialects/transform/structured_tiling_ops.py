"""The `transform.structured` ops that tile, fuse and split."""

from typing import Final

from pyopt.dialects.scf.views import MAPPING_ATTR
from pyopt.dialects.transform.structured_common import (
    NON_NEGATIVE_I64_ATTR,
    define_array_prop,
    define_dense_array_prop,
    define_structured_op,
    verify_dynamic_count,
    verify_permutation,
)
from pyopt.dialects.transform.syntax import SIGNATURE
from pyopt.dialects.transform.types import OP_HANDLE, SIZE_HANDLE
from pyopt.dialects.transform.views import AllowsRepeatedPayload, Replacing
from pyopt.dialects.utils.indices import DYNAMIC_INDEX_LIST, format_index_list, parse_index_list
from pyopt.interfaces.side_effects import ALLOCATE, FREE, READ, WRITE
from pyopt.ir import constraints as c
from pyopt.ir.attributes import DenseArrayAttr, IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.fields import Operand, Operands, OptionalOperand, OptionalProp, Output, Outputs, Prop
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.syntax.format.definition import Directive, Format
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import Parser

# Tiling and fusion


class TileUsingForall(View):
    target = Operand(OP_HANDLE, FREE)
    num_threads = Operands(SIZE_HANDLE, READ)
    tile_sizes = Operands(SIZE_HANDLE, READ)
    packed_num_threads = OptionalOperand(SIZE_HANDLE, READ)
    packed_tile_sizes = OptionalOperand(SIZE_HANDLE, READ)
    static_num_threads = define_dense_array_prop(implicit=True)
    static_tile_sizes = define_dense_array_prop(implicit=True)
    mapping = OptionalProp(MAPPING_ATTR)
    tiled_op = Output(OP_HANDLE, ALLOCATE)
    forall_op = Output(OP_HANDLE, ALLOCATE)

    @property
    def has_num_threads(self) -> bool:
        return bool(self.static_num_threads.values) or self.packed_num_threads is not None


def _parse_packed_or_list(parser: Parser) -> tuple[Value | None, list[Value], DenseArrayAttr]:
    if not parser.consume_if("*"):
        sizes = parse_index_list(parser)
        return None, sizes.values, DenseArrayAttr.get(sizes.static)
    parser.expect("(")
    packed = parser.parse_operand()
    parser.expect(")")
    return packed, [], DenseArrayAttr.get(())


def _print_packed_or_list(
    printer: Printer, packed: Value | None, values: list[Value], static: DenseArrayAttr
) -> None:
    if packed is None:
        printer.write(format_index_list(printer, values, static.values))
    else:
        printer.write(f"*({printer.format_operands([packed])})")


def _verify_tile_using_forall(tile: TileUsingForall) -> None:
    verify_dynamic_count(tile, tile.static_num_threads, tile.num_threads)
    verify_dynamic_count(tile, tile.static_tile_sizes, tile.tile_sizes)
    if tile.static_num_threads.values and tile.packed_num_threads is not None:
        raise tile.error("num_threads and packed_num_threads are mutually exclusive")
    if tile.static_tile_sizes.values and tile.packed_tile_sizes is not None:
        raise tile.error("tile_sizes and packed_tile_sizes are mutually exclusive")
    if not (tile.has_num_threads or tile.static_tile_sizes.values or tile.packed_tile_sizes is not None):
        raise tile.error("either (packed_)num_threads or (packed_)tile_sizes must be specified")


TILE_USING_FORALL: Final = define_structured_op(
    "tile_using_forall",
    TileUsingForall,
    Format(
        "$target oilist(`num_threads` custom<Sizes>($packed_num_threads, $num_threads, $static_num_threads) "
        "| `tile_sizes` custom<Sizes>($packed_tile_sizes, $tile_sizes, $static_tile_sizes)) "
        f"(`(` `mapping` `=` $mapping^ `)`)? {SIGNATURE}",
        Directive("Sizes", _parse_packed_or_list, _print_packed_or_list),
    ),
    _verify_tile_using_forall,
)


class Fuse(Replacing):
    tile_sizes = Operands(SIZE_HANDLE, READ)
    tile_interchange = Operands(SIZE_HANDLE, READ)
    static_tile_sizes = define_dense_array_prop(implicit=True)
    static_tile_interchange = define_dense_array_prop(implicit=True)
    apply_cleanup = OptionalProp(c.UNIT_ATTR)
    use_forall = OptionalProp(c.UNIT_ATTR)
    loops = Outputs(OP_HANDLE, ALLOCATE)


def _verify_fuse(fuse: Fuse) -> None:
    sizes, order = fuse.static_tile_sizes.values, fuse.static_tile_interchange.values
    verify_dynamic_count(fuse, fuse.static_tile_sizes, fuse.tile_sizes)
    verify_dynamic_count(fuse, fuse.static_tile_interchange, fuse.tile_interchange)
    if len(order) > len(sizes):
        raise fuse.error(
            f"interchange length exceeds iteration space dimensions ({len(sizes)}), "
            f"found {fuse.static_tile_interchange}"
        )
    if DYNAMIC not in order:
        verify_permutation(
            fuse, order, f"expects interchange to be a permutation, found {fuse.static_tile_interchange}"
        )
    loop_count = 1 if fuse.use_forall is not None else len(sizes) - sizes.count(0)
    if loop_count != len(fuse.loops):
        raise fuse.error(f"expects {loop_count} loop results")


FUSE: Final = define_structured_op(
    "fuse",
    Fuse,
    Format(
        "$target oilist(`tile_sizes` custom<DynamicIndexList>($tile_sizes, $static_tile_sizes) "
        f"| `interchange` custom<DynamicIndexList>($tile_interchange, $static_tile_interchange)) {SIGNATURE}",
        DYNAMIC_INDEX_LIST,
    ),
    _verify_fuse,
)


class FuseIntoContainingOp(AllowsRepeatedPayload):
    producer_op = Operand(OP_HANDLE, FREE)
    containing_op = Operand(OP_HANDLE, WRITE)
    fused_op = Output(OP_HANDLE, ALLOCATE)
    new_containing_op = Output(OP_HANDLE, ALLOCATE)


FUSE_INTO_CONTAINING_OP: Final = define_structured_op(
    "fuse_into_containing_op", FuseIntoContainingOp, f"$producer_op `into` $containing_op {SIGNATURE}"
)
SCALARIZE: Final = define_structured_op("scalarize", Replacing)

# Reductions


class TileReductionUsingFor(View):
    target = Operand(OP_HANDLE, FREE)
    reduction_dims = define_array_prop()
    tile_sizes = define_array_prop()
    fill_op = Outputs(OP_HANDLE, ALLOCATE)
    split_op = Output(OP_HANDLE, ALLOCATE)
    combining_op = Output(OP_HANDLE, ALLOCATE)
    for_op = Output(OP_HANDLE, ALLOCATE)


class TileReductionUsingForall(View):
    target = Operand(OP_HANDLE, FREE)
    reduction_dims = define_array_prop()
    num_threads = define_dense_array_prop()
    tile_sizes = define_dense_array_prop()
    mapping = OptionalProp(MAPPING_ATTR)
    fill_op = Outputs(OP_HANDLE, ALLOCATE)
    split_op = Output(OP_HANDLE, ALLOCATE)
    combining_op = Output(OP_HANDLE, ALLOCATE)
    forall_op = Output(OP_HANDLE, ALLOCATE)


class SplitReduction(View):
    target = Operand(OP_HANDLE, FREE)
    split_factor = Prop(c.I64_ATTR, default=IntegerAttr.get(0))
    insert_split_dimension = Prop(c.I64_ATTR, default=IntegerAttr.get(0))
    inner_parallel = OptionalProp(c.UNIT_ATTR)
    use_scaling_algorithm = OptionalProp(c.UNIT_ATTR)
    use_alloc = OptionalProp(c.UNIT_ATTR)
    init_or_alloc_op = Output(OP_HANDLE, ALLOCATE)
    fill_op = Output(OP_HANDLE, ALLOCATE)
    split_linalg_op = Output(OP_HANDLE, ALLOCATE)
    combining_linalg_op = Output(OP_HANDLE, ALLOCATE)


_REDUCTION_DIMS: Final = "$target (`reduction_dims` `=` $reduction_dims^)? `by`"

TILE_REDUCTION_USING_FOR: Final = define_structured_op(
    "tile_reduction_using_for",
    TileReductionUsingFor,
    f"{_REDUCTION_DIMS} `tile_sizes` `=` $tile_sizes {SIGNATURE}",
)
TILE_REDUCTION_USING_FORALL: Final = define_structured_op(
    "tile_reduction_using_forall",
    TileReductionUsingForall,
    f"{_REDUCTION_DIMS} (`num_threads` `=` $num_threads^)? (`tile_sizes` `=` $tile_sizes^)? "
    f"(`mapping` `=` $mapping^)? {SIGNATURE}",
)
SPLIT_REDUCTION: Final = define_structured_op("split_reduction", SplitReduction)

# Splitting


class Split(View):
    target = Operand(OP_HANDLE, FREE)
    dynamic_chunk_sizes = OptionalOperand(SIZE_HANDLE, READ)
    dimension = Prop(c.I64_ATTR)
    static_chunk_sizes = Prop(c.I64_ATTR)
    multiway = OptionalProp(c.UNIT_ATTR)
    split_list = Output(OP_HANDLE, ALLOCATE)


def _parse_split_point(parser: Parser) -> tuple[Value | None, IntegerAttr]:
    if parser.is_at_value():
        return parser.parse_operand(), IntegerAttr.get(DYNAMIC)
    return None, IntegerAttr.get(parser.parse_integer())


def _print_split_point(printer: Printer, dynamic: Value | None, static: IntegerAttr) -> None:
    printer.write(f"{static.value if dynamic is None else printer.format_operands([dynamic])} ")


def _parse_repeated_type(parser: Parser) -> tuple[Type, Type]:
    type = parser.parse_type()
    return type, type


def _verify_split(split: Split) -> None:
    if (split.static_chunk_sizes.value == DYNAMIC) == (split.dynamic_chunk_sizes is None):
        raise split.error("expects either a dynamic or a static split point to be provided")


SPLIT: Final = define_structured_op(
    "split",
    Split,
    Format(
        "$target `after` custom<SplitPoint>($dynamic_chunk_sizes, $static_chunk_sizes) attr-dict `:` "
        "custom<RepeatedType>(type($target), type($split_list)) (`,` type($dynamic_chunk_sizes)^)?",
        Directive("SplitPoint", _parse_split_point, _print_split_point),
        Directive(
            "RepeatedType", _parse_repeated_type, lambda printer, type, _: printer.write(printer.format(type))
        ),
    ),
    _verify_split,
)


class MultiTileSizes(View):
    target = Operand(OP_HANDLE, WRITE)
    dimension = Prop(c.I64_ATTR)
    target_size = Prop(c.I64_ATTR)
    divisor = Prop(c.I64_ATTR, default=IntegerAttr.get(1))
    low_size = Output(SIZE_HANDLE, ALLOCATE)
    high_size = Output(SIZE_HANDLE, ALLOCATE)
    split_point = Output(SIZE_HANDLE, ALLOCATE)


class ContinuousTileSizes(View):
    target = Operand(OP_HANDLE, WRITE)
    dimension = Prop(NON_NEGATIVE_I64_ATTR)
    target_size = Prop(NON_NEGATIVE_I64_ATTR)
    tile_sizes = Output(SIZE_HANDLE, ALLOCATE)
    chunk_sizes = Output(SIZE_HANDLE, ALLOCATE)


def _create_size_format(*results: str) -> Format:
    """Return the format of an op whose `results` have one type, which is written once."""

    def parse_types(parser: Parser) -> tuple[Type, ...]:
        start = parser.position
        signature = parser.parse_function_type()
        if len(signature.inputs) != 1 or len(signature.results) != 1:
            raise parser.create_op_error(
                "expects a trailing functional type with one argument and one result", start
            )
        return signature.inputs[0], *signature.results * len(results)

    def print_types(printer: Printer, target: Type, *result_types: Type) -> None:
        printer.write(printer.format_signature([target], [result_types[0]]))

    types = ", ".join(f"type(${name})" for name in ("target", *results))
    return Format(
        f"$target attr-dict `:` custom<Types>({types})", Directive("Types", parse_types, print_types)
    )


def _verify_same_result_types(sizes: View) -> None:
    if len(set(sizes.op.result_types)) != 1:
        raise sizes.error("expects all results type to be the same")


MULTITILE_SIZES: Final = define_structured_op(
    "multitile_sizes",
    MultiTileSizes,
    _create_size_format("low_size", "high_size", "split_point"),
    _verify_same_result_types,
)
CONTINUOUS_TILE_SIZES: Final = define_structured_op(
    "continuous_tile_sizes",
    ContinuousTileSizes,
    _create_size_format("tile_sizes", "chunk_sizes"),
    _verify_same_result_types,
)
