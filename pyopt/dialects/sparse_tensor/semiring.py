"""The sparse_tensor ops whose regions say what to compute for present and absent entries."""

from typing import Final

from pyopt.dialects.sparse_tensor.encoding import get_sparse_encoding
from pyopt.ir.base import Type
from pyopt.ir.constraints import AFFINE_MAP_ATTR, RANKED_TENSOR, UNIT_ATTR
from pyopt.ir.fields import Operand, Operands, OptionalProp, Output, Outputs, RegionDef
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Region
from pyopt.ir.traits import Trait
from pyopt.ir.types import I1, INDEX, RankedTensorType
from pyopt.ir.values import BlockArgument, get_types
from pyopt.ir.view import View


class Yield(View):
    values = Operands()


YIELD: Final = OpDef(
    "sparse_tensor.yield",
    Yield,
    traits=Trait.PURE | Trait.TERMINATOR,
    syntax="$values attr-dict `:` type($values)",
    parents=[
        f"sparse_tensor.{name}"
        for name in ("binary", "unary", "reduce", "select", "foreach", "iterate", "coiterate")
    ],
)


def _verify_semiring_region(view: View, region: Region, name: str, inputs: list[Type], output: Type) -> None:
    """Verify that `region` maps `inputs` to `output`. An empty region produces no value, and is valid."""
    if not region.blocks:
        return
    op, block = view.op, region.entry
    if len(block.args) != len(inputs):
        raise op.create_error(f"{name} region must have exactly {len(inputs)} arguments")
    for argument in block.args:
        if argument.type is not inputs[argument.index]:
            raise op.create_error(f"{name} region argument {argument.index + 1} type mismatch")
    if block.last is None or block.last.kind is not YIELD:
        raise op.create_error(f"{name} region must end with sparse_tensor.yield")
    if block.last.operand_types != [output]:
        raise op.create_error(f"{name} region yield type mismatch")


class Binary(View):
    x = Operand()
    y = Operand()
    left_identity = OptionalProp(UNIT_ATTR)
    right_identity = OptionalProp(UNIT_ATTR)
    output = Output()
    overlap = RegionDef()
    left = RegionDef()
    right = RegionDef()


def _verify_binary(binary: Binary) -> None:
    output = binary.output.type
    _verify_semiring_region(binary, binary.overlap, "overlap", binary.op.operand_types, output)
    for side, ordinal, region, operand in [
        ("left", "first", binary.left, binary.x),
        ("right", "second", binary.right, binary.y),
    ]:
        _verify_semiring_region(binary, region, side, [operand.type], output)
        if not region.blocks and binary.op.attrs.has(f"{side}_identity") and operand.type is not output:
            raise binary.op.create_error(
                f"{side}=identity requires {ordinal} argument to have the same type as the output"
            )


BINARY: Final = OpDef(
    "sparse_tensor.binary",
    Binary,
    traits=Trait.PURE,
    syntax=r"$x `,` $y `:` attr-dict type($x) `,` type($y) `to` type($output) `\n`"
    r" `overlap` `=` $overlap `\n` `left` `=` (`identity` $left_identity^):($left)? `\n`"
    r" `right` `=` (`identity` $right_identity^):($right)?",
    verify_context=_verify_binary,
)


class Unary(View):
    x = Operand()
    output = Output()
    present = RegionDef()
    absent = RegionDef()


def _verify_unary(unary: Unary) -> None:
    op = unary.op
    _verify_semiring_region(unary, unary.present, "present", [unary.x.type], unary.output.type)
    _verify_semiring_region(unary, unary.absent, "absent", [], unary.output.type)
    if not unary.absent.blocks:
        return
    value = unary.absent.entry.terminator.operands[0]
    if isinstance(value, BlockArgument):
        if value.block is op.parent:
            raise op.create_error("absent region cannot yield linalg argument")
    elif value.constant is None and value.parent_block in (op.parent, unary.absent.entry):
        raise op.create_error("absent region cannot yield locally computed value")


UNARY: Final = OpDef(
    "sparse_tensor.unary",
    Unary,
    traits=Trait.PURE,
    syntax=r"$x attr-dict `:` type($x) `to` type($output) `\n`"
    r" `present` `=` $present `\n` `absent` `=` $absent",
    verify_context=_verify_unary,
)


class Reduce(View):
    x = Operand()
    y = Operand()
    identity = Operand()
    output = Output()
    region = RegionDef(blocks=1)


def _verify_reduce(reduce: Reduce) -> None:
    type = reduce.x.type
    _verify_semiring_region(reduce, reduce.region, "reduce", [type, type], type)


REDUCE: Final = OpDef(
    "sparse_tensor.reduce",
    Reduce,
    traits=Trait.PURE | Trait.SAME_OPERANDS_AND_RESULT_TYPE,
    syntax="$x `,` $y `,` $identity attr-dict `:` type($output) $region",
    verify_context=_verify_reduce,
)


class Select(View):
    x = Operand()
    output = Output()
    region = RegionDef(blocks=1)


def _verify_select(select: Select) -> None:
    _verify_semiring_region(select, select.region, "select", [select.x.type], I1)


SELECT: Final = OpDef(
    "sparse_tensor.select",
    Select,
    traits=Trait.PURE | Trait.SAME_OPERANDS_AND_RESULT_TYPE,
    syntax="$x attr-dict `:` type($x) $region",
    verify_context=_verify_select,
)


class Foreach(View):
    """The region takes the coordinates of an entry, its value, and the carried values."""

    tensor = Operand(RANKED_TENSOR)
    inits = Operands()
    order = OptionalProp(AFFINE_MAP_ATTR)
    results = Outputs()
    region = RegionDef(blocks=1)


def _verify_foreach(loop: Foreach) -> None:
    op, tensor, block = loop.op, loop.tensor.type, loop.region.entry
    assert isinstance(tensor, RankedTensorType)
    encoding = get_sparse_encoding(tensor)
    rank = tensor.rank
    if loop.order is not None and loop.order.num_dims != (rank if encoding is None else encoding.lvl_rank):
        raise op.create_error("Level traverse order does not match tensor's level rank")
    if len(block.args) != rank + len(op.operands):
        raise op.create_error("Unmatched number of arguments in the block")
    if len(op.results) != len(loop.inits):
        raise op.create_error("Mismatch in number of init arguments and results")
    if op.result_types != get_types(loop.inits):
        raise op.create_error("Mismatch in types of init arguments and results")
    if block.terminator.operand_types != op.result_types:
        raise op.create_error("Mismatch in types of yield values and results")
    for argument in block.args[:rank]:
        if argument.type is not INDEX:
            raise op.create_error(f"Expecting Index type for argument at index {argument.index}")
    if block.args[rank].type is not tensor.element:
        raise op.create_error(
            "Unmatched element type between input tensor and block argument, "
            f"expected:{tensor.element}, got: {block.args[rank].type}"
        )


FOREACH: Final = OpDef(
    "sparse_tensor.foreach",
    Foreach,
    syntax="`in` $tensor (`init` `(` $inits^ `)`)? attr-dict `:` type($tensor) (`,` type($inits)^)?"
    " (`->` type($results)^)? `do` $region",
    terminator=YIELD.name,
    verify_context=_verify_foreach,
)
