"""The views of the llvm branches and calls."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.llvm import constraints as c
from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm.views import HasAliasMetadata, HasFastmathFlags
from pyopt.interfaces.call import CallLike
from pyopt.interfaces.control_flow import Branch
from pyopt.ir.attributes import DenseArrayAttr, SymbolRefAttr, get_segment_sizes_attr
from pyopt.ir.constraints import (
    ARRAY_ATTR,
    DENSE_I32_ARRAY_ATTR,
    DICTIONARY_ARRAY_ATTR,
    FLAT_SYMBOL_REF_ATTR,
    I1_TYPE,
    SIGNLESS_INTEGER,
    UNIT_ATTR,
    AttrConstraint,
)
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.fields import (
    Operand,
    Operands,
    OptionalOperand,
    OptionalOutput,
    OptionalProp,
    Prop,
    Successor,
    Successors,
)
from pyopt.ir.types import is_int_or_index
from pyopt.ir.values import Value
from pyopt.ir.view import View

NO_SEGMENTS: Final = get_segment_sizes_attr([])


def split_segments(values: Sequence[Value], sizes: DenseArrayAttr) -> list[list[Value]]:
    """Return `values` in consecutive groups of `sizes`."""
    groups, start = [], 0
    for size in sizes.values:
        groups.append(list(values[start : start + size]))
        start += size
    return groups


def join_segments(groups: Sequence[Sequence[Value]]) -> tuple[list[Value], DenseArrayAttr]:
    """Return the concatenation of `groups`, and their sizes."""
    return [value for group in groups for value in group], get_segment_sizes_attr([len(g) for g in groups])


class Return(View):
    arg = OptionalOperand(c.LLVM_TYPE)


class Br(Branch):
    dest_operands = Operands(c.LLVM_TYPE)
    loop_annotation = OptionalProp(c.LOOP_ANNOTATION_ATTR)
    dest = Successor()

    def get_successor_operands(self) -> list[list[Value]]:
        return [self.dest_operands]

    def set_successor_operands(self, groups: list[list[Value]]) -> None:
        self.op.set_operands(groups[0])


class WeightedBranch(Branch):
    branch_weights = OptionalProp(DENSE_I32_ARRAY_ATTR)


class CondBr(WeightedBranch):
    condition = Operand(I1_TYPE)
    true_dest_operands = Operands(c.LLVM_TYPE)
    false_dest_operands = Operands(c.LLVM_TYPE)
    loop_annotation = OptionalProp(c.LOOP_ANNOTATION_ATTR)
    true_dest = Successor()
    false_dest = Successor()

    def get_successor_operands(self) -> list[list[Value]]:
        return [self.true_dest_operands, self.false_dest_operands]

    def set_successor_operands(self, groups: list[list[Value]]) -> None:
        self.op.kind.assign(self.op, {"true_dest_operands": groups[0], "false_dest_operands": groups[1]})

    def get_condition_operands(self) -> list[Value]:
        return [self.condition]


class Switch(WeightedBranch):
    value = Operand(SIGNLESS_INTEGER)
    default_operands = Operands()
    case_operands = Operands()
    case_values = OptionalProp(
        AttrConstraint(
            DenseElementsAttr, "integer elements attribute", lambda attr: is_int_or_index(attr.type.element)
        )
    )
    case_operand_segments = Prop(DENSE_I32_ARRAY_ATTR)
    default_destination = Successor()
    case_destinations = Successors()

    def get_case_values(self) -> list[int]:
        return [] if self.case_values is None else self.case_values.get_values()

    def get_successor_operands(self) -> list[list[Value]]:
        return [self.default_operands, *split_segments(self.case_operands, self.case_operand_segments)]

    def set_successor_operands(self, groups: list[list[Value]]) -> None:
        operands, sizes = join_segments(groups[1:])
        self.op.kind.assign(
            self.op,
            {"default_operands": groups[0], "case_operands": operands, "case_operand_segments": sizes},
        )

    def get_condition_operands(self) -> list[Value]:
        return [self.value]


class HasParameterAttributes(View):
    arg_attrs = OptionalProp(DICTIONARY_ARRAY_ATTR)
    res_attrs = OptionalProp(DICTIONARY_ARRAY_ATTR)


class HasOperandBundles(View):
    """An op whose last operand group, `op_bundle_operands`, is divided into tagged bundles."""

    op_bundle_sizes = Prop(DENSE_I32_ARRAY_ATTR, default=NO_SEGMENTS)
    op_bundle_tags = OptionalProp(ARRAY_ATTR)

    def get_bundle_operands(self) -> list[Value]:
        return self.op.kind.schema.operands[-1].get_values(self.op)

    def get_bundles(self) -> list[list[Value]]:
        return split_segments(self.get_bundle_operands(), self.op_bundle_sizes)


class CallBase(CallLike, HasParameterAttributes, HasOperandBundles):
    """A call or an invoke. Without a `callee`, the first of `callee_operands` is the function pointer."""

    var_callee_type = OptionalProp(c.FUNCTION_TYPE_ATTR)
    callee = OptionalProp(FLAT_SYMBOL_REF_ATTR)
    callee_operands = Operands(c.LLVM_TYPE)
    c_conv = Prop(c.CALLING_CONVENTION_ATTR, "CConv", default=enums.C_CALLING_CONVENTION)
    result = OptionalOutput(c.LLVM_TYPE)

    def get_callee(self) -> SymbolRefAttr | Value:
        return self.callee or self.op.operands[0]

    def get_argument_operands(self) -> list[Value]:
        return self.callee_operands[self.callee is None :]

    def set_argument_operands(self, values: list[Value]) -> None:
        self.op.kind.assign(
            self.op, {"callee_operands": self.callee_operands[: self.callee is None] + values}
        )


class Call(CallBase, HasFastmathFlags, HasAliasMetadata):
    op_bundle_operands = Operands(c.LLVM_TYPE)
    tail_call_kind = Prop(c.TAIL_CALL_KIND_ATTR, "TailCallKind", default=enums.NO_TAIL_CALL)
    memory_effects = OptionalProp(c.MEMORY_EFFECTS_ATTR)
    convergent = OptionalProp(UNIT_ATTR)
    no_unwind = OptionalProp(UNIT_ATTR)
    will_return = OptionalProp(UNIT_ATTR)
    no_inline = OptionalProp(UNIT_ATTR)
    always_inline = OptionalProp(UNIT_ATTR)
    inline_hint = OptionalProp(UNIT_ATTR)
