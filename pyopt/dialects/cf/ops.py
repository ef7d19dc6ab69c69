"""The ops of the cf dialect."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.utils.constants import create_case_values_attr
from pyopt.interfaces.control_flow import Branch, OperandConstants
from pyopt.interfaces.side_effects import WRITE, Effect
from pyopt.interfaces.verification import verify_branch
from pyopt.ir.attributes import DenseArrayAttr, IntegerAttr, get_segment_sizes_attr
from pyopt.ir.constraints import ANY_INTEGER, DENSE_I32_ARRAY_ATTR, I1_TYPE, STRING_ATTR, AttrConstraint
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.fields import Operand, Operands, OptionalProp, Prop, Successor, Successors
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.types import IndexType, IntegerType, bit_width
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter
from pyopt.syntax.format.definition import Custom
from pyopt.syntax.op_printer import Printer
from pyopt.syntax.parser import OpState, Parser

DIALECT: Final = Dialect("cf")

_BRANCH: Final = Trait.PURE | Trait.TERMINATOR


class Assert(View):
    condition = Operand(I1_TYPE)
    msg = Prop(STRING_ATTR)


ASSERT: Final = OpDef(
    "cf.assert", Assert, syntax="$condition `,` $msg attr-dict", effects=lambda _: [Effect(WRITE)]
)


class Br(Branch):
    values = Operands()
    target = Successor()

    def get_successor_operands(self) -> list[list[Value]]:
        return [self.values]

    def set_successor_operands(self, groups: list[list[Value]]) -> None:
        self.op.set_operands(groups[0])


BR: Final = OpDef(
    "cf.br",
    Br,
    traits=_BRANCH,
    syntax="$target (`(` $values^ `:` type($values) `)`)? attr-dict",
    verify_context=verify_branch,
)


class CondBr(Branch):
    condition = Operand(I1_TYPE)
    true_values = Operands()
    false_values = Operands()
    branch_weights = OptionalProp(DENSE_I32_ARRAY_ATTR)
    true_target = Successor()
    false_target = Successor()

    def get_successor_operands(self) -> list[list[Value]]:
        return [self.true_values, self.false_values]

    def set_successor_operands(self, groups: list[list[Value]]) -> None:
        self.op.kind.assign(self.op, {"true_values": groups[0], "false_values": groups[1]})

    def get_condition_operands(self) -> list[Value]:
        return [self.condition]

    def get_successor_for_operands(self, constants: OperandConstants) -> Block | None:
        condition = constants[0]
        return self.op.successors[not condition.value] if isinstance(condition, IntegerAttr) else None


def _verify_cond_br(branch: CondBr) -> None:
    verify_branch(branch)
    weights = () if branch.branch_weights is None else branch.branch_weights.values
    if len(weights) not in (0, 2):
        raise branch.op.create_error(
            f"expects number of branch weights to match number of successors: {len(weights)} vs 2"
        )
    if weights and not any(weights):
        raise branch.op.create_error("branch weights cannot all be zero")


COND_BR: Final = OpDef(
    "cf.cond_br",
    CondBr,
    traits=_BRANCH,
    syntax="$condition (`weights` `(` $branch_weights^ `)`)? `,` "
    "$true_target (`(` $true_values^ `:` type($true_values) `)`)? `,` "
    "$false_target (`(` $false_values^ `:` type($false_values) `)`)? attr-dict",
    verify_context=_verify_cond_br,
)


class SuccessorEdge:
    """A successor block and the operands forwarded to it."""

    __slots__ = ("target", "values")

    def __init__(self, target: Block, values: Sequence[Value] = ()) -> None:
        self.target = target
        self.values = list(values)


_CASE_VALUES_ATTR: Final = AttrConstraint(
    DenseElementsAttr,
    "integer elements attribute",
    lambda attr: isinstance(attr.type.element, (IntegerType, IndexType)),
)


class Switch(Branch):
    flag = Operand(ANY_INTEGER)
    default_values = Operands()
    case_operands = Operands()
    case_values = OptionalProp(_CASE_VALUES_ATTR)
    case_operand_segments = Prop(DENSE_I32_ARRAY_ATTR)
    default_target = Successor()
    case_targets = Successors()

    @property
    def default(self) -> SuccessorEdge:
        return SuccessorEdge(self.default_target, self.default_values)

    @property
    def cases(self) -> list[tuple[int, SuccessorEdge]]:
        numbers = [] if self.case_values is None else self.case_values.get_values()
        rows = zip(numbers, self.case_targets, self.get_successor_operands()[1:], strict=True)
        return [(number, SuccessorEdge(target, values)) for number, target, values in rows]

    def get_successor_operands(self) -> list[list[Value]]:
        operands, groups, start = self.case_operands, [self.default_values], 0
        for size in self.case_operand_segments.values:
            groups.append(operands[start : start + size])
            start += size
        return groups

    def set_successor_operands(self, groups: list[list[Value]]) -> None:
        self.op.kind.assign(self.op, _get_successor_operand_fields(groups))

    def get_condition_operands(self) -> list[Value]:
        return [self.flag]

    def get_successor_for_operands(self, constants: OperandConstants) -> Block | None:
        flag, cases = constants[0], self.cases
        if not isinstance(flag, IntegerAttr):
            return None if cases else self.default_target
        mask = (1 << bit_width(self.flag.type)) - 1
        targets = (edge.target for value, edge in cases if value & mask == flag.value & mask)
        return next(targets, self.default_target)


def _get_successor_operand_fields(groups: list[list[Value]]) -> dict[str, object]:
    """Return the `Switch` fields for `groups`, which has one operand list per successor."""
    return {
        "default_values": groups[0],
        "case_operands": [value for group in groups[1:] for value in group],
        "case_operand_segments": get_segment_sizes_attr([len(group) for group in groups[1:]]),
    }


def _parse_successor_edge(parser: Parser) -> SuccessorEdge:
    parser.expect(":")
    return SuccessorEdge(*parser.parse_successor_and_use_list())


def _parse_switch(parser: Parser, state: OpState) -> None:
    flag = parser.parse_operand()
    parser.expect(":")
    type = parser.parse_type_of_kind(IntegerType)
    parser.expect(",")
    parser.expect("[")
    parser.expect("default")
    default = _parse_successor_edge(parser)
    numbers, edges = [], []
    while parser.consume_if(","):
        numbers.append(parser.parse_integer())
        edges.append(_parse_successor_edge(parser))
    parser.expect("]")
    state.merge(parser.parse_optional_attr_dict())
    state.set("case_values", create_case_values_attr(numbers, type))
    state.set("case_operand_segments", get_segment_sizes_attr([len(edge.values) for edge in edges]))
    case_operands = [value for edge in edges for value in edge.values]
    state.set_operand_groups([parser.check_type(flag, type)], default.values, case_operands)
    state.successors = [default.target, *[edge.target for edge in edges]]


def _print_switch(printer: Printer, switch: Switch) -> None:
    flag, cases = switch.flag, switch.cases
    printer.write(f" {flag.name} : {printer.format(flag.type)}, [")
    printer.print_newline()
    printer.write(f"  default: {printer.format_successor(switch.default_target, switch.default_values)}")
    for number, edge in cases:
        printer.write(",")
        printer.print_newline()
        unsigned = number & ((1 << bit_width(flag.type)) - 1)
        printer.write(f"  {unsigned}: {printer.format_successor(edge.target, edge.values)}")
    if cases:
        printer.print_newline()
    printer.write("]" + printer.format_optional_attr_dict(switch.op.attrs, switch.op.kind.inherent))


def _verify_switch(switch: Switch) -> None:
    sizes, count = switch.case_operand_segments.values, len(switch.case_targets)
    if any(size < 0 for size in sizes):
        raise switch.error("'case_operand_segments' attribute cannot have negative elements")
    if sum(sizes) != len(switch.case_operands):
        raise switch.error(
            f"caseOperands count ({len(switch.case_operands)}) does not match with the total size "
            f"({sum(sizes)}) specified in attribute 'case_operand_segments'"
        )
    if len(sizes) != count:
        raise switch.error(
            f"'case_operand_segments' attribute does not give a size for each of {count} cases"
        )
    verify_branch(switch)
    values = switch.case_values
    if values is not None and values.type.element is not switch.flag.type:
        raise switch.error(
            f"'flag' type ('{switch.flag.type}') should match case value type ('{values.type.element}')"
        )
    value_count = 0 if values is None else values.type.num_elements
    if value_count != count:
        raise switch.error(
            f"number of case values ({value_count}) should match number of case destinations ({count})"
        )


SWITCH: Final = OpDef(
    "cf.switch",
    Switch,
    traits=_BRANCH,
    syntax=Custom(_parse_switch, _print_switch),
    verify_context=_verify_switch,
)


def build_br(rw: Rewriter, edge: SuccessorEdge) -> Br:
    return rw.build(BR, target=edge.target, values=edge.values)


def build_cond_br(
    rw: Rewriter,
    condition: Value,
    if_true: SuccessorEdge,
    if_false: SuccessorEdge,
    weights: DenseArrayAttr | None = None,
) -> CondBr:
    return rw.build(
        COND_BR,
        condition=condition,
        true_target=if_true.target,
        true_values=if_true.values,
        false_target=if_false.target,
        false_values=if_false.values,
        branch_weights=weights,
    )


def build_switch(
    rw: Rewriter, flag: Value, default: SuccessorEdge, cases: Sequence[tuple[int, SuccessorEdge]]
) -> Switch:
    return rw.build(
        SWITCH,
        flag=flag,
        default_target=default.target,
        case_values=create_case_values_attr([number for number, _ in cases], flag.type),
        case_targets=[edge.target for _, edge in cases],
        **_get_successor_operand_fields([default.values, *[edge.values for _, edge in cases]]),
    )
