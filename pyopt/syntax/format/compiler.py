"""Compiles an op's format string into elements, when the op is first parsed or printed."""

from typing import Any

from pyopt.ir.attributes import UnitAttr
from pyopt.ir.fields import (
    SEGMENT_SIZES,
    SINGLE,
    VARIADIC,
    Field,
    OperandField,
    OutputField,
    PropField,
    RegionField,
    SuccessorField,
    ValueField,
)
from pyopt.ir.opdef import OpDef
from pyopt.ir.traits import Trait
from pyopt.ir.type_constraints import SameType, TypesMatchWith
from pyopt.ir.view import View
from pyopt.syntax.format import elements
from pyopt.syntax.format.assembly import CompiledFormat, Inference, SlotMap
from pyopt.syntax.format.definition import Format
from pyopt.syntax.format.elements import Element, Literal, Property, Variable
from pyopt.syntax.format.spacing import Spacing
from pyopt.syntax.format.trees import get_format_tree
from pyopt.syntax.op_printer import Syntax


def get_compiled_syntax(kind: OpDef[View]) -> Syntax | None:
    """Return the custom syntax of `kind`, compiling its format on the first call."""
    syntax = Format(kind.syntax) if isinstance(kind.syntax, str) else kind.syntax
    if isinstance(syntax, Format):
        syntax = kind.syntax = _Compiler(kind, syntax).compile()
    return syntax if isinstance(syntax, Syntax) else None


def get_format_string(kind: OpDef[View]) -> str | None:
    """Return the format string of `kind`, or None if it has none."""
    syntax = kind.syntax
    if isinstance(syntax, (Format, CompiledFormat)):
        return syntax.text
    return syntax if isinstance(syntax, str) else None


class _Compiler:
    def __init__(self, kind: OpDef[View], format: Format) -> None:
        self.kind = kind
        self.format = format
        self.slot_map = SlotMap(kind)
        self.spacing = Spacing()
        self.printed_keys: set[str] = {SEGMENT_SIZES} if kind.is_segmented else set()
        self.resolved_type_slots: set[int] = set()  # the type slots that have a source
        self.dictionaries: list[elements.AttributeDictionary] = []

    def compile(self) -> CompiledFormat:
        sequence = [self._compile_element(node) for node in get_format_tree(self.format.text)[1:]]
        props = self.kind.schema.props
        for dictionary in self.dictionaries:
            dictionary.elided = frozenset(self.printed_keys)
            dictionary.defaulted = [
                p for p in props if p.default is not None and p.key not in self.printed_keys
            ]
        inferences, infers_results = self._build_inferences()
        return CompiledFormat(self.format.text, sequence, self.slot_map, inferences, infers_results)

    def _create_error(self, message: str) -> TypeError:
        return TypeError(f"the format of '{self.kind.name}' {message}")

    # Elements

    def _get_field(self, name: str) -> Field:
        layout = self.kind.schema
        field = layout.fields.get(name) or next((prop for prop in layout.props if prop.key == name), None)
        if field is None:
            raise self._create_error(f"mentions '${name}', which is no field of its view")
        return field

    def _compile_element(self, node: Any) -> Element:
        rule = node[0]
        if rule == "literal":
            return Literal("" if node[1] == "\\n" else node[1].strip(), self.spacing.format_literal(node[1]))
        if rule == "group":
            return self._compile_group(node)
        if rule == "oilist":
            return elements.ClauseList({clause[1][1]: self._compile_clause(clause) for clause in node[1:]})
        if rule in ("attr_dict", "keyword_dict"):
            self.spacing.after_punctuation = False
            self.dictionaries.append(elements.AttributeDictionary(rule == "keyword_dict"))
            return self.dictionaries[-1]
        if rule == "signature":
            return self._add_prefix(
                elements.Signature(self._compile_types(node[1]), self._compile_types(node[2]))
            )
        return self._add_prefix(
            self._compile_directive(node) if rule == "custom" else self._compile_variable(node)
        )

    def _add_prefix(self, element: Element) -> Element:
        element.prefix = self.spacing.get_value_prefix()
        return element

    def _compile_variable(self, node: Any, qualified: bool = False) -> Variable:
        rule, slot_map, layout = node[0], self.slot_map, self.kind.schema
        if rule in ("qualified", "reference"):
            return self._compile_variable(node[1], rule == "qualified")
        if rule == "types":
            return self._compile_types(node[1])
        if rule == "attr_dict":
            return elements.AttributeDictionary(False)
        if rule == "every":
            if node[1] == "operands":
                return elements.OperandGroup(None, 2 * slot_map.operands)
            if node[1] == "regions":
                return elements.RegionGroup(None, slot_map.regions + len(layout.regions))
            return elements.SuccessorGroup(None, slot_map.successors + len(layout.successors))
        field = self._get_field(node[1])
        if isinstance(field, PropField):
            self.printed_keys.add(field.key)
            return Property(field, qualified)
        if isinstance(field, OperandField):
            return elements.OperandGroup(field, 2 * field.index)
        if isinstance(field, RegionField):
            return elements.RegionGroup(field, slot_map.regions + field.index)
        if isinstance(field, SuccessorField):
            return elements.SuccessorGroup(field, slot_map.successors + field.index)
        raise self._create_error(f"uses the result '${field.name}' outside `type(...)`")

    def _get_type_slot(self, field: ValueField) -> int:
        slot_map = self.slot_map
        return field.index + (
            slot_map.result_types if isinstance(field, OutputField) else slot_map.operand_types
        )

    def _compile_types(self, node: Any) -> elements.TypeGroup:
        if node[0] == "reference":
            return self._compile_types(node[1])
        if node[0] == "every":
            of_results = node[1] == "results"
            group = elements.TypeGroup(
                None, of_results, (self.slot_map.regions if of_results else self.slot_map.result_types) - 1
            )
        else:
            field = self.kind.schema.get_value_field(node[1])
            group = elements.TypeGroup(field, isinstance(field, OutputField), self._get_type_slot(field))
        self.resolved_type_slots.add(group.slot)
        return group

    def _compile_directive(self, node: Any) -> Element:
        directive = self.format.directives.get(node[1])
        if directive is None:
            raise self._create_error(f"uses custom<{node[1]}>, which it was not given")
        parameters = [self._compile_variable(parameter) for parameter in node[2:]]
        references = [
            variable
            for variable, parameter in zip(parameters, node[2:], strict=True)
            if parameter[0] == "reference" or (parameter[0] == "types" and parameter[1][0] == "reference")
        ]
        return elements.DirectiveCall(directive, parameters, references)

    def _compile_guarded_element(self, node: Any, is_opening: bool) -> Element:
        """Compile an element of an optional group.

        A unit attribute there records that the group is present.
        """
        if node[0] == "variable" and not is_opening:
            field = self._get_field(node[1])
            if isinstance(field, PropField) and field.constraint.cls is UnitAttr:
                flag = Property(field, False)
                flag.is_flag = True
                self.printed_keys.add(field.key)
                return flag
        element = self._compile_element(node)
        if isinstance(element, Property):
            element.is_guarded = True
        return element

    def _compile_group(self, node: Any) -> Element:
        branches: list[list[Element]] = [[], []]
        anchors: list[Element] = []
        is_inverted = False
        for branch, sequence in enumerate(node[1:]):
            for index, child in enumerate(sequence[1:]):
                element = self._compile_guarded_element(
                    child[1] if child[0] == "anchor" else child, index + branch == 0
                )
                branches[branch].append(element)
                if child[0] == "anchor":
                    anchors.append(element)
                    is_inverted = branch == 1
        if not anchors:
            raise self._create_error("has an optional group without an anchor")
        return elements.OptionalGroup(branches[0], branches[1], anchors, is_inverted)

    def _compile_clause(self, node: Any) -> elements.OptionalGroup:
        clause = [self._compile_guarded_element(child, False) for child in node[1:]]
        return elements.OptionalGroup(clause, [], clause, False)

    # The types that the format leaves out

    def _build_inferences(self) -> tuple[list[Inference], bool]:
        layout, slot_map = self.kind.schema, self.slot_map
        unresolved: list[ValueField] = []
        if slot_map.result_types - 1 not in self.resolved_type_slots:
            unresolved += layout.operands
        if slot_map.regions - 1 not in self.resolved_type_slots:
            unresolved += layout.results
        unresolved = [
            field for field in unresolved if self._get_type_slot(field) not in self.resolved_type_slots
        ]
        plan: list[Inference] = []
        while True:
            planned = len(plan)
            for field in list(unresolved):
                inference = self._find_inference(field)
                if inference is not None:
                    plan.append(inference)
                    self.resolved_type_slots.add(inference.target)
                    unresolved.remove(field)
            if len(plan) == planned:
                break
        for field in unresolved:
            if isinstance(field, OperandField) or self.kind.infer is None:
                raise self._create_error(f"gives no type for '${field.name}'")
        return plan, bool(unresolved)

    def _find_inference(self, field: ValueField) -> Inference | None:
        inference = Inference(self._get_type_slot(field))
        is_operand = isinstance(field, OperandField)
        for rule in self.kind.rules:
            if (
                isinstance(rule, TypesMatchWith)
                and rule.target == field.name
                and self._set_inference_source(inference, [rule.source])
            ):
                inference.derive = rule.derive
                return inference
        if field.arity == VARIADIC and not is_operand:
            return None
        for rule in self.kind.rules:
            if (
                isinstance(rule, SameType)
                and field.name in rule.names
                and self._set_inference_source(inference, rule.names)
            ):
                return inference
        layout, traits = self.kind.schema, self.kind.traits
        peers = [operand.name for operand in layout.operands]
        if traits & Trait.SAME_OPERANDS_AND_RESULT_TYPE:
            if self._set_inference_source(inference, peers + [result.name for result in layout.results]):
                return inference
        elif (
            traits & Trait.SAME_TYPE_OPERANDS and is_operand and self._set_inference_source(inference, peers)
        ):
            return inference
        inference.fixed_type = field.constraint.only
        return (
            inference if inference.fixed_type is not None and (is_operand or field.arity == SINGLE) else None
        )

    def _set_inference_source(self, inference: Inference, names: list[str]) -> bool:
        """Set the source of `inference` to the first field in `names` whose type is known. Return whether
        there is one.
        """
        for name in names:
            source = self._get_field(name)
            if isinstance(source, PropField):
                inference.key = source.key
                return True
            if isinstance(source, ValueField) and self._get_type_slot(source) in self.resolved_type_slots:
                inference.source = self._get_type_slot(source)
                inference.name, inference.constraint = name, source.constraint
                return True
        return False
