"""The parts of each scf op, and how control flows through it."""

from collections.abc import Sequence
from typing import Final

from pyopt.interfaces.control_flow import OperandConstants, RegionBranch, RegionBranchTerminator
from pyopt.interfaces.destination_style import DestinationStyle
from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr, IntegerAttr
from pyopt.ir.constraints import (
    DENSE_I64_ARRAY_ATTR,
    I1_TYPE,
    INDEX_TYPE,
    RANKED_TENSOR,
    SIGNLESS_INTEGER_OR_INDEX,
    UNIT_ATTR,
    AttrConstraint,
)
from pyopt.ir.fields import Operand, Operands, OptionalProp, Outputs, Prop, RegionDef, VariadicRegion
from pyopt.ir.op_fold_result import OpFoldResult, get_mixed_values, split_mixed_values
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.values import Value
from pyopt.ir.view import View

PARALLEL_INSERT: Final = "tensor.parallel_insert_slice"
"""The one op that may be in `scf.forall.in_parallel`. Its operands start with its source and destination."""

DEVICE_MASK: Final = "#gpu.mask<"
_DEVICE_MAPPINGS: Final = (
    "#gpu.block<",
    "#gpu.warpgroup<",
    "#gpu.warp<",
    "#gpu.thread<",
    "#gpu.lane<",
    "#gpu.memory_space<",
    DEVICE_MASK,
)
MAPPING_ATTR: Final = AttrConstraint(
    ArrayAttr,
    "Device Mapping array attribute",
    lambda array: all(str(item).startswith(_DEVICE_MAPPINGS) for item in array.items),
)


class Yield(View):
    values = Operands()


class Condition(RegionBranchTerminator):
    condition = Operand(I1_TYPE)
    values = Operands()

    def get_successor_operands(self) -> list[Value]:
        return self.op.operands[1:]

    def get_successor_regions(self, constants: OperandConstants) -> list[Region | None]:
        successors = super().get_successor_regions(constants)  # the exit, then the "after" region
        condition = constants[0]
        return [successors[bool(condition.value)]] if isinstance(condition, IntegerAttr) else successors


class ExecuteRegion(RegionBranch):
    no_inline = OptionalProp(UNIT_ATTR)
    results = Outputs()
    region = RegionDef()


class If(RegionBranch):
    condition = Operand(I1_TYPE)
    results = Outputs()
    then_region = RegionDef(blocks=1, key="thenRegion")
    else_region = RegionDef(max_blocks=1, key="elseRegion")

    @property
    def then_block(self) -> Block:
        return self.op.regions[0].entry

    @property
    def else_block(self) -> Block | None:
        blocks = self.op.regions[1].blocks
        return blocks[0] if blocks else None

    def is_conditional(self) -> bool:
        return True

    def get_entry_successor_regions(self, constants: OperandConstants) -> list[Region | None]:
        successors, condition = self.get_successor_regions(None), constants[0]
        return [successors[not condition.value]] if isinstance(condition, IntegerAttr) else successors


class IndexSwitch(RegionBranch):
    index = Operand(INDEX_TYPE)
    cases = Prop(DENSE_I64_ARRAY_ATTR)
    results = Outputs()
    default_region = RegionDef(blocks=1, key="defaultRegion")
    case_regions = VariadicRegion(blocks=1, key="caseRegions")

    def get_case_region(self, index: int) -> Region:
        cases = self.cases.values
        return self.op.regions[cases.index(index) + 1 if index in cases else 0]

    def is_conditional(self) -> bool:
        return True

    def get_entry_successor_regions(self, constants: OperandConstants) -> list[Region | None]:
        index = constants[0]
        return [self.get_case_region(index.value)] if isinstance(index, IntegerAttr) else [*self.op.regions]


class Loop(View):
    """An op whose one block is the body of a loop."""

    region = RegionDef(blocks=1)

    @property
    def body(self) -> Block:
        return self.op.regions[0].entry


class For(Loop, RegionBranch):
    lower = Operand(SIGNLESS_INTEGER_OR_INDEX)
    upper = Operand(SIGNLESS_INTEGER_OR_INDEX)
    step = Operand(SIGNLESS_INTEGER_OR_INDEX)
    inits = Operands()
    unsigned = OptionalProp(UNIT_ATTR, "unsignedCmp")
    results = Outputs()

    @property
    def induction_variable(self) -> Value:
        return self.body.args[0]

    @property
    def iter_args(self) -> list[Value]:
        return self.body.arg_values[1:]

    def get_successor_regions(self, source: Region | None) -> list[Region | None]:
        return [self.op.regions[0], None]

    def get_successor_inputs(self, successor: Region | None) -> list[Value]:
        return self.op.result_values if successor is None else self.iter_args

    def get_entry_successor_operands(self) -> list[Value]:
        return self.op.operands[3:]


class While(RegionBranch):
    inits = Operands()
    results = Outputs()
    before = RegionDef(blocks=1)
    after = RegionDef(blocks=1)

    @property
    def condition_op(self) -> Condition:
        return Condition(self.before.entry.terminator)

    def get_successor_regions(self, source: Region | None) -> list[Region | None]:
        return [None, self.after] if source is self.before else [self.before]

    def get_successor_inputs(self, successor: Region | None) -> list[Value]:
        return self.op.result_values if successor is None else successor.entry.arg_values

    def get_entry_successor_operands(self) -> list[Value]:
        return self.op.operands


class Parallel(Loop):
    lower = Operands(INDEX_TYPE)
    upper = Operands(INDEX_TYPE)
    steps = Operands(INDEX_TYPE)
    inits = Operands()
    results = Outputs()


class Reduce(View):
    values = Operands()
    reductions = VariadicRegion(blocks=1)


class ReduceReturn(View):
    value = Operand()


class Forall(Loop, DestinationStyle):
    dynamic_lower = Operands(INDEX_TYPE)
    dynamic_upper = Operands(INDEX_TYPE)
    dynamic_steps = Operands(INDEX_TYPE)
    static_lower = Prop(DENSE_I64_ARRAY_ATTR, "staticLowerBound")
    static_upper = Prop(DENSE_I64_ARRAY_ATTR, "staticUpperBound")
    static_steps = Prop(DENSE_I64_ARRAY_ATTR, "staticStep")
    inits = Operands(RANKED_TENSOR)
    mapping = OptionalProp(MAPPING_ATTR)
    results = Outputs()

    @property
    def rank(self) -> int:
        return len(self.static_lower.values)

    @property
    def lower(self) -> list[OpFoldResult]:
        return get_mixed_values(self.static_lower.values, self.dynamic_lower)

    @property
    def upper(self) -> list[OpFoldResult]:
        return get_mixed_values(self.static_upper.values, self.dynamic_upper)

    @property
    def steps(self) -> list[OpFoldResult]:
        return get_mixed_values(self.static_steps.values, self.dynamic_steps)

    @property
    def induction_variables(self) -> list[Value]:
        return self.body.arg_values[: self.rank]

    @property
    def iter_args(self) -> list[Value]:
        return self.body.arg_values[self.rank :]

    @property
    def inserts(self) -> list[Operation]:
        """The ops in the terminator."""
        return self.body.terminator.regions[0].entry.list_ops()

    def get_init_range(self) -> tuple[int, int]:
        return len(self.op.operands) - len(self.inits), len(self.op.operands)


def get_range_fields(
    lower: Sequence[OpFoldResult], upper: Sequence[OpFoldResult], steps: Sequence[OpFoldResult]
) -> dict[str, object]:
    """Return the fields of an `scf.forall` with the bounds `lower` and `upper` and `steps`."""
    fields: dict[str, object] = {}
    for name, items in (("lower", lower), ("upper", upper), ("steps", steps)):
        static, fields[f"dynamic_{name}"] = split_mixed_values(items)
        fields[f"static_{name}"] = DenseArrayAttr.get(static)
    return fields


class InParallel(View):
    region = RegionDef(blocks=1)
