"""Views of the transform ops.

An operand's effect applies to its handle: FREE consumes it, and WRITE modifies the payload but keeps the
handle valid.
"""

from typing import Final

from pyopt.dialects.linalg.attributes import WINOGRAD_FMR
from pyopt.dialects.transform.types import ANY_HANDLE, OP_HANDLE, PARAMETER, SIZE_HANDLE, VALUE_HANDLE
from pyopt.interfaces.function import Function
from pyopt.interfaces.side_effects import ALLOCATE, FREE, READ, WRITE
from pyopt.ir import constraints as c
from pyopt.ir.attributes import DenseArrayAttr, IntegerAttr, get_bool_attr
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.enums import Enum
from pyopt.ir.fields import (
    Operand,
    Operands,
    OptionalOperand,
    OptionalProp,
    Output,
    Outputs,
    Prop,
    RegionDef,
    VariadicRegion,
)
from pyopt.ir.types import I1, I32
from pyopt.ir.view import View

WITH_NAMED_SEQUENCE: Final = "transform.with_named_sequence"
TARGET_TAG: Final = "transform.target_tag"
CONSUMED: Final = "transform.consumed"
READONLY: Final = "transform.readonly"

INTERFACES: Final = Enum("transform.interface", "LinalgOp TilingInterface LoopLikeInterface")
FAILURE_MODES: Final = Enum("transform.failures", {"propagate": 1, "suppress": 2})
COMPARISONS: Final = Enum("transform.predicate", "eq ne lt le gt ge")

STRING_ARRAY_ATTR: Final = c.require_array_of(c.STRING_ATTR, "string array attribute")
_SYMBOL_ARRAY_ATTR: Final = c.require_array_of(c.SYMBOL_REF_ATTR, "symbol ref array attribute")
POSITIVE_I64_ATTR: Final = c.I64_ATTR.with_predicate("whose value is positive", lambda attr: attr.value > 0)
FAILURE_MODE_ATTR: Final = c.require_integer_enum(FAILURE_MODES, "Silenceable error propagation policy", I32)

# Marker base classes


class Matcher(View):
    """An op that may be used in a matcher, because it does not modify the payload."""


class AllowsRepeatedPayload(View):
    """An op that may consume a handle which holds a payload op more than once."""


class AllowsOtherReplacements(View):
    """An op after which handles follow a payload op even to a replacement of another kind."""


class ForwardsOperands(View):
    """An op that binds the arguments of its body to its operands, and consumes those that the body does."""


class Descriptor(View):
    """An op that configures its parent op, and is not applied by itself."""


# Sequences


class NamedSequence(Function):
    body = RegionDef(max_blocks=1)

    def has_argument_annotation(self, argument: int, annotation: str) -> bool:
        """Return whether `argument` has `annotation`, which is CONSUMED or READONLY."""
        attrs = None if self.arg_attrs is None else self.arg_attrs.items[argument]
        return isinstance(attrs, DictionaryAttr) and attrs.has(annotation)


class Yield(View):
    values = Operands(ANY_HANDLE, READ)


class Include(Matcher):
    target = Prop(c.SYMBOL_REF_ATTR)
    failure_propagation_mode = Prop(FAILURE_MODE_ATTR)
    arguments = Operands(ANY_HANDLE)
    arg_attrs = OptionalProp(c.DICTIONARY_ARRAY_ATTR)
    res_attrs = OptionalProp(c.DICTIONARY_ARRAY_ATTR)
    results = Outputs(ANY_HANDLE)


class Sequence(Matcher, ForwardsOperands):
    failure_propagation_mode = Prop(FAILURE_MODE_ATTR)
    root = OptionalOperand(OP_HANDLE, READ)
    extra_bindings = Operands(ANY_HANDLE, READ)
    results = Outputs(OP_HANDLE, ALLOCATE)
    body = RegionDef(blocks=1)


class Foreach(ForwardsOperands):
    targets = Operands(ANY_HANDLE, READ)
    with_zip_shortest = OptionalProp(c.UNIT_ATTR)
    results = Outputs(ANY_HANDLE, ALLOCATE)
    body = RegionDef(blocks=1)


class Alternatives(View):
    scope = OptionalOperand(OP_HANDLE, FREE)
    results = Outputs(OP_HANDLE, ALLOCATE)
    alternatives = VariadicRegion(blocks=1)


class ForeachMatch(AllowsRepeatedPayload):
    root = Operand(OP_HANDLE, FREE)
    forwarded_inputs = Operands(ANY_HANDLE, READ)
    restrict_root = OptionalProp(c.UNIT_ATTR)
    flatten_results = OptionalProp(c.UNIT_ATTR)
    matchers = Prop(_SYMBOL_ARRAY_ATTR)
    actions = Prop(_SYMBOL_ARRAY_ATTR)
    updated = Output(OP_HANDLE, ALLOCATE)
    forwarded_outputs = Outputs(ANY_HANDLE, ALLOCATE)


class CollectMatching(View):
    root = Operand(OP_HANDLE, READ)
    matcher = Prop(c.SYMBOL_REF_ATTR)
    results = Outputs(ANY_HANDLE, ALLOCATE)


# Handle navigation


class Navigation(View):
    target = Operand(OP_HANDLE, READ)
    result = Output(OP_HANDLE, ALLOCATE)


class Match(Navigation, Matcher):
    ops = OptionalProp(STRING_ARRAY_ATTR)
    interface = OptionalProp(c.require_integer_enum(INTERFACES, "An interface to match", I32))
    op_attrs = OptionalProp(c.DICTIONARY_ATTR)
    filter_result_type = OptionalProp(c.TYPE_ATTR)
    filter_operand_types = OptionalProp(c.require_array_of(c.TYPE_ATTR, "type array attribute"))


class GetParent(Navigation, Matcher):
    isolated_from_above = OptionalProp(c.UNIT_ATTR)
    allow_empty_results = OptionalProp(c.UNIT_ATTR)
    op_name = OptionalProp(c.STRING_ATTR)
    deduplicate = OptionalProp(c.UNIT_ATTR)
    nth_parent = Prop(POSITIVE_I64_ATTR, default=IntegerAttr.get(1))


class GetProducer(Navigation, Matcher):
    operand_number = Prop(c.I64_ATTR)


class GetConsumers(Navigation):
    result_number = Prop(c.I64_ATTR)


class Select(Navigation):
    op_name = Prop(c.STRING_ATTR)


class GetDefiningOp(Matcher):
    target = Operand(VALUE_HANDLE, READ)
    result = Output(OP_HANDLE, ALLOCATE)


class PositionList(View):
    """An op that selects positions: `all`, a list, or `except(list)`. Negative ones count from the end."""

    raw_position_list = Prop(c.DENSE_I64_ARRAY_ATTR)
    is_inverted = OptionalProp(c.UNIT_ATTR)
    is_all = OptionalProp(c.UNIT_ATTR)


class GetValues(PositionList, Matcher):
    target = Operand(OP_HANDLE, READ)
    result = Output(VALUE_HANDLE, ALLOCATE)


class Replicate(View):
    pattern = Operand(OP_HANDLE, READ)
    handles = Operands(ANY_HANDLE, READ)
    replicated = Outputs(ANY_HANDLE, ALLOCATE)


class SplitHandle(View):
    handle = Operand(ANY_HANDLE, READ)
    pass_through_empty_handle = Prop(c.BOOL_ATTR, default=get_bool_attr(True))
    fail_on_payload_too_small = Prop(c.BOOL_ATTR, default=get_bool_attr(True))
    overflow_result = OptionalProp(c.I64_ATTR)
    parts = Outputs(ANY_HANDLE, ALLOCATE)


class MergeHandles(Matcher):
    handles = Operands(ANY_HANDLE, READ)
    deduplicate = OptionalProp(c.UNIT_ATTR)
    result = Output(ANY_HANDLE, ALLOCATE)


# Parameters and predicates


class ParamConstant(Matcher):
    value = Prop(c.ANY_ATTR)
    param = Output(PARAMETER, ALLOCATE)


class NumAssociations(Matcher):
    handle = Operand(ANY_HANDLE, READ)
    num = Output(PARAMETER, ALLOCATE)


class GetType(Matcher):
    value = Operand(VALUE_HANDLE, READ)
    elemental = OptionalProp(c.UNIT_ATTR)
    type_param = Output(PARAMETER, ALLOCATE)


class OpPredicate(Matcher):
    operand_handle = Operand(OP_HANDLE, READ)


class MatchOperationName(OpPredicate):
    op_names = Prop(STRING_ARRAY_ATTR)


class CompareParams(Matcher):
    param = Operand(PARAMETER, READ)
    reference = Operand(PARAMETER, READ)
    predicate = Prop(
        c.require_integer_enum(COMPARISONS, "allowed 32-bit signless integer cases: 0, 1, 2, 3, 4, 5", I32)
    )


class Annotate(View):
    target = Operand(OP_HANDLE, WRITE)
    name = Prop(c.STRING_ATTR)
    param = OptionalOperand(PARAMETER, READ)


# Replacing ops


class Replacing(View):
    """An op that replaces each payload op of `target`, and returns a handle to the replacements."""

    target = Operand(OP_HANDLE, FREE)
    transformed = Output(OP_HANDLE, ALLOCATE)


class MakeLoopIndependent(Replacing):
    num_loops = Prop(c.I64_ATTR)


class WinogradConv(Replacing):
    fmr = Prop(c.require_integer_enum(WINOGRAD_FMR, type=I32))


class Tile(Replacing):
    dynamic_sizes = Operands(SIZE_HANDLE, READ)
    static_sizes = Prop(c.DENSE_I64_ARRAY_ATTR, default=DenseArrayAttr.get(()), implicit=True)
    interchange = Prop(c.DENSE_I64_ARRAY_ATTR, default=DenseArrayAttr.get(()), implicit=True)
    scalable_sizes = Prop(c.DENSE_BOOL_ARRAY_ATTR, default=DenseArrayAttr.get((), I1), implicit=True)
    loops = Outputs(OP_HANDLE, ALLOCATE)


# Ops that simplify the regions of their target


class Cleanup(View):
    target = Operand(OP_HANDLE, WRITE)


class ApplyPatterns(Cleanup):
    apply_cse = OptionalProp(c.UNIT_ATTR)
    max_iterations = Prop(c.I64_ATTR, default=IntegerAttr.get(-1))
    max_num_rewrites = Prop(c.I64_ATTR, default=IntegerAttr.get(-1))
    patterns = RegionDef(max_blocks=1)


class PatternDescriptor(Descriptor):
    """An op inside `transform.apply_patterns` that selects a set of patterns."""


class ConversionDescriptor(Descriptor):
    """An op inside `transform.apply_conversion_patterns` that selects a set of patterns."""


class TypeConverterDescriptor(Descriptor):
    """An op that describes a type converter or its materializations."""


class FoldTensorEmpty(PatternDescriptor):
    fold_single_use_only = Prop(c.BOOL_ATTR, default=get_bool_attr(False))
