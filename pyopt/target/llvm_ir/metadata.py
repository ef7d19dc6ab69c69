"""LLVM IR metadata: alias scopes, TBAA, access groups, loop annotations and branch weights."""

from collections.abc import Sequence
from typing import Final

from pyopt.ir.attributes import TRUE, ArrayAttr, DenseArrayAttr, IntegerAttr, StringAttr
from pyopt.ir.base import Attribute, DialectAttr, quote_string
from pyopt.ir.operation import Operation
from pyopt.target.llvm_ir.types import ExportError
lazy from pyopt.dialects.llvm import attributes, metadata_attributes

_LIST_KINDS: Final = {
    "access_groups": "llvm.access.group", "alias_scopes": "alias.scope", "noalias_scopes": "noalias",
}  # fmt: skip
_UNIT_KINDS: Final = {"invariant": "invariant.load", "invariantGroup": "invariant.group"}

# How a field of a loop annotation becomes a node: a name alone if the field is true, or with an i1 or i32.
_FLAG: Final = "flag"
_BOOL: Final = "bool"
_NEGATED: Final = "negated"
_COUNT: Final = "count"
_LOOP_PROPERTIES: Final = {
    "annotation.disable_nonforced": ("disable_nonforced", _FLAG),
    "annotation.must_progress": ("mustprogress", _FLAG),
    "annotation.is_vectorized": ("isvectorized", _COUNT),
    "vectorize.disable": ("vectorize.enable", _NEGATED),
    "vectorize.predicate_enable": ("vectorize.predicate.enable", _BOOL),
    "vectorize.scalable_enable": ("vectorize.scalable.enable", _BOOL),
    "vectorize.width": ("vectorize.width", _COUNT),
    "interleave.count": ("interleave.count", _COUNT),
    "unroll.disable": ("unroll.disable", _FLAG),
    "unroll.count": ("unroll.count", _COUNT),
    "unroll.runtime_disable": ("unroll.runtime.disable", _FLAG),
    "unroll.full": ("unroll.full", _FLAG),
    "unroll_and_jam.disable": ("unroll_and_jam.disable", _FLAG),
    "unroll_and_jam.count": ("unroll_and_jam.count", _COUNT),
    "licm.disable": ("licm.disable", _FLAG),
    "licm.versioning_disable": ("licm_versioning.disable", _FLAG),
    "distribute.disable": ("distribute.enable", _NEGATED),
    "pipeline.disable": ("pipeline.disable", _BOOL),
    "pipeline.initiationinterval": ("pipeline.initiationinterval", _COUNT),
    "peeled.count": ("peeled.count", _COUNT),
    "unswitch.partial_disable": ("unswitch.partial.disable", _FLAG),
}


def format_metadata_string(text: str) -> str:
    return "!" + quote_string(text)


def _format_loop_property(field: str, attr: IntegerAttr) -> list[str]:
    """Return the operands of the node for the `field` of a loop annotation, or none if it has no node."""
    suffix, form = _LOOP_PROPERTIES[field]
    if form == _FLAG and attr is not TRUE:
        if not field.startswith("unroll") or not field.endswith(".disable"):
            return []
        suffix = suffix.replace("disable", "enable")
    name = format_metadata_string("llvm.licm.disable" if suffix == "licm.disable" else f"llvm.loop.{suffix}")
    if form == _FLAG:
        return [name]
    if form == _COUNT:
        return [name, f"i32 {1 if attr is TRUE else attr.value}"]
    return [name, "i1 true" if (attr is TRUE) != (form == _NEGATED) else "i1 false"]


class MetadataTable:
    """The numbered metadata nodes of a module. `nodes[n]` is the text of `!n`."""

    def __init__(self) -> None:
        self.nodes: list[str] = []
        self._uniqued: dict[str, str] = {}
        self._by_attribute: dict[Attribute, str] = {}

    def get_node(self, operands: Sequence[str]) -> str:
        """Return a reference to the uniqued node with `operands`."""
        text = f"!{{{', '.join(operands)}}}"
        if text not in self._uniqued:
            self._uniqued[text] = f"!{len(self.nodes)}"
            self.nodes.append(text)
        return self._uniqued[text]

    def _create_distinct_node(self, operands: Sequence[str], is_self_referential: bool = True) -> str:
        reference = f"!{len(self.nodes)}"
        self.nodes.append(f"distinct !{{{', '.join([reference] * is_self_referential + [*operands])}}}")
        return reference

    def _create_scope_node(self, id: Attribute, operands: list[str], description: StringAttr | None) -> str:
        operands += [] if description is None else [format_metadata_string(description.value)]
        if isinstance(id, StringAttr):
            return self.get_node([format_metadata_string(id.value), *operands])
        return self._create_distinct_node(operands)

    def _collect_loop_properties(self, attr: Attribute) -> list[str]:
        assert isinstance(attr, DialectAttr)
        group = attr.get_mnemonic().removeprefix("llvm.loop_")
        nodes = []
        for name, value in vars(attr).items():
            if value is None or value == () or name.endswith("_loc"):
                continue
            if isinstance(value, IntegerAttr):
                operands = _format_loop_property(f"{group}.{name}", value)
                nodes += [self.get_node(operands)] if operands else []
            elif name == "parallel_accesses":
                groups = [self.convert(item) for item in value]
                nodes.append(self.get_node([format_metadata_string("llvm.loop.parallel_accesses"), *groups]))
            elif name.startswith("followup"):
                nodes.append(
                    self.get_node([format_metadata_string(f"llvm.loop.{group}.{name}"), self.convert(value)])
                )
            else:
                nodes += self._collect_loop_properties(value)
        return nodes

    def _convert_uncached(self, attr: Attribute) -> str:
        match attr:
            case metadata_attributes.AccessGroupAttr():
                return self._create_distinct_node([], False)
            case metadata_attributes.AliasScopeDomainAttr():
                return self._create_scope_node(attr.id, [], attr.description)
            case metadata_attributes.AliasScopeAttr():
                return self._create_scope_node(attr.id, [self.convert(attr.domain)], attr.description)
            case metadata_attributes.TBAARootAttr():
                return self.get_node([] if attr.id is None else [format_metadata_string(attr.id.value)])
            case metadata_attributes.TBAATypeDescriptorAttr():
                members = [
                    f"{self.convert(member.type_desc)}, i64 {member.offset}" for member in attr.members
                ]
                return self.get_node([format_metadata_string(attr.id), *members])
            case metadata_attributes.TBAATagAttr():
                operands = [
                    self.convert(attr.base_type),
                    self.convert(attr.access_type),
                    f"i64 {attr.offset}",
                ]
                return self.get_node(operands + ["i64 1"] * attr.constant)
            case metadata_attributes.MMRATagAttr():
                return self.get_node(
                    [format_metadata_string(attr.prefix), format_metadata_string(attr.suffix)]
                )
            case ArrayAttr():
                return self.get_node([self.convert(item) for item in attr.items])
            case metadata_attributes.LoopAnnotationAttr():
                return self._create_distinct_node(self._collect_loop_properties(attr))
        raise ExportError(f"{attr} has no counterpart in LLVM IR")

    def convert(self, attr: Attribute) -> str:
        """Return a reference to the node for `attr`."""
        if attr not in self._by_attribute:
            self._by_attribute[attr] = self._convert_uncached(attr)
        return self._by_attribute[attr]

    def _format_attachment(self, key: str, attr: Attribute) -> str | None:
        if key in _UNIT_KINDS:
            return f"{_UNIT_KINDS[key]} {self.get_node([])}"
        if key == "nontemporal":
            return f"nontemporal {self.get_node(['i32 1'])}"
        if key == "loop_annotation":
            return f"llvm.loop {self.convert(attr)}"
        if key == "dereferenceable" and isinstance(attr, attributes.DereferenceableAttr):
            return f"dereferenceable{'_or_null' * attr.may_be_null} {self.get_node([f'i64 {attr.bytes}'])}"
        if key == "branch_weights" and isinstance(attr, DenseArrayAttr) and attr.values:
            weights = [f"i32 {weight}" for weight in attr.values]
            return f"prof {self.get_node([format_metadata_string(key), *weights])}"
        if key == "tbaa" and isinstance(attr, ArrayAttr) and attr.items:
            if len(attr.items) > 1:
                raise ExportError("LLVM IR allows one TBAA tag on an instruction")
            return f"tbaa {self.convert(attr.items[0])}"
        if key in _LIST_KINDS and isinstance(attr, ArrayAttr) and attr.items:
            return f"{_LIST_KINDS[key]} {self.convert(attr)}"
        return None

    def format_attachments(self, op: Operation) -> str:
        """Format the `, !kind !n` suffixes for the attributes of `op`."""
        texts = [
            self._format_attachment(key, attr) for key, attr in op.attrs.items() if key in op.kind.inherent
        ]
        if (tags := op.attrs.find("llvm.mmra")) is not None:
            texts.append(f"mmra {self.convert(tags)}")
        return "".join([f", !{text}" for text in texts if text])
