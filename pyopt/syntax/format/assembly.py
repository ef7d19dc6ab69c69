"""A compiled op format: its elements, and the construction of an op's state from their slots."""

from collections.abc import Callable
from typing import Any

from pyopt.ir.attributes import get_segment_sizes_attr
from pyopt.ir.base import Type
from pyopt.ir.constraints import TypeConstraint
from pyopt.ir.fields import SEGMENT_SIZES, SINGLE
from pyopt.ir.opdef import OpDef, extend_with_group
from pyopt.ir.operation import Operation, Region
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.syntax.format.elements import Element, Slots, link_elements, parse_sequence, print_sequence
from pyopt.syntax.op_printer import Printer, Syntax
from pyopt.syntax.parser import OpState, Parser


class SlotMap:
    """The first slot index of each category.

    The slot after a category's last field holds all of its fields.
    """

    __slots__ = ("operand_types", "operands", "regions", "result_types", "size", "successors")

    def __init__(self, kind: OpDef[View]) -> None:
        layout = kind.schema
        self.operands = len(layout.operands)
        self.operand_types = 2 * (self.operands + 1)
        self.result_types = self.operand_types + self.operands + 1
        self.regions = self.result_types + len(layout.results) + 1
        self.successors = self.regions + len(layout.regions) + 1
        self.size = self.successors + len(layout.successors) + 1


class Inference:
    """Fills the type slot `target` from the slot `source`, from the attribute `key`, or with `fixed_type`."""

    __slots__ = ("constraint", "derive", "key", "name", "fixed_type", "source", "target")

    def __init__(self, target: int) -> None:
        self.target = target
        self.source = -1
        self.key = ""
        self.fixed_type: Type | None = None
        self.derive: Callable[[Any], Any] | None = None
        self.name = ""  # of the source, which must meet `constraint` before anything is derived from it
        self.constraint: TypeConstraint | None = None

    def apply(self, parser: Parser, state: OpState, slots: Slots) -> None:
        type: Any = self.fixed_type
        if self.source >= 0:
            type = slots[self.source]
            if isinstance(type, list):
                type = type[0] if type else None
        elif self.key:
            attr = state.attrs.find(self.key)
            type = None if attr is None else attr.get_value_type()
        if self.derive is not None and type is not None:
            constraint = self.constraint
            if constraint is not None and not constraint.is_satisfied_by(type):
                raise parser.create_op_error(
                    f"'{self.name}' must be {constraint.description}, but got '{type}'", state.start
                )
            type = self.derive(type)
        slots[self.target] = type


class CompiledFormat(Syntax):
    __slots__ = ("empty_slots", "first", "inferences", "infers_results", "slot_map", "text")

    def __init__(
        self,
        text: str,
        elements: list[Element],
        slot_map: SlotMap,
        inferences: list[Inference],
        infers_results: bool,
    ) -> None:
        self.text = text
        self.first = link_elements(elements)
        self.slot_map = slot_map
        self.inferences = inferences
        self.infers_results = infers_results
        self.empty_slots: Slots = [None] * slot_map.size

    def print(self, printer: Printer, op: Operation) -> None:
        print_sequence(self.first, printer, op)

    def parse(self, parser: Parser, state: OpState) -> None:
        slots = self.empty_slots.copy()
        parse_sequence(self.first, parser, state, slots)
        for inference in self.inferences:
            inference.apply(parser, state, slots)
        kind, slot_map = state.kind, self.slot_map
        layout = kind.schema
        self._collect_operands(parser, state, slots)
        if self.infers_results and kind.infer is not None:
            state.result_types = kind.infer(state.operands, state.attrs)
        else:
            for slot in range(slot_map.result_types, slot_map.regions):
                extend_with_group(state.result_types, slots[slot])
        if layout.regions:
            for region in layout.regions:
                is_filled = extend_with_group(state.regions, slots[slot_map.regions + region.index])
                if not is_filled and region.arity == SINGLE and slots[slot_map.successors - 1] is None:
                    state.regions.append(Region())
            extend_with_group(state.regions, slots[slot_map.successors - 1])
        if layout.successors:
            for slot in range(slot_map.successors, slot_map.size):
                extend_with_group(state.successors, slots[slot])

    def _collect_operands(self, parser: Parser, state: OpState, slots: Slots) -> None:
        slot_map = self.slot_map
        fields = state.kind.schema.operands
        operands = state.operands
        all_operands, all_types = slots[2 * slot_map.operands], slots[slot_map.result_types - 1]
        if all_operands is not None:
            operands += all_operands
            if all_types is None:
                all_types = []
                for field in fields:
                    extend_with_group(all_types, slots[slot_map.operand_types + field.index])
        else:
            for field in fields:
                group = slots[2 * field.index]
                if group is None:
                    continue
                types = slots[slot_map.operand_types + field.index]
                if isinstance(group, Value) and isinstance(types, Type):
                    operands.append(parser.check_type(group, types))
                    continue
                values: list[Value] = []
                extend_with_group(values, group)
                operands += values
                if isinstance(types, Type):
                    parser.check_common_type(values, types)
                elif all_types is None:
                    parser.check_types(values, types or [], slots[2 * field.index + 1] or -1)
            if state.kind.is_segmented:
                sizes = [extend_with_group([], slots[2 * field.index]) for field in fields]
                state.set(SEGMENT_SIZES, get_segment_sizes_attr(sizes))
        if all_types is not None:
            parser.check_types(operands, all_types, slots[2 * slot_map.operands + 1] or -1)
