"""Verifiers for the transform ops and the dialect's discardable attributes."""

from pyopt.dialects.transform import views
from pyopt.dialects.transform.types import find_parameter_error, get_payload_kind
from pyopt.dialects.transform.views import CONSUMED, READONLY, TARGET_TAG, WITH_NAMED_SEQUENCE, NamedSequence
from pyopt.dialects.utils.functions import verify_attribute_lists, verify_function
from pyopt.interfaces.side_effects import FREE
from pyopt.ir.attributes import UNIT, IntegerAttr, StringAttr, SymbolRefAttr
from pyopt.ir.base import Attribute
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.fields import SINGLE
from pyopt.ir.operation import Operation, Region
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.traits import Trait
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Use, Value
from pyopt.ir.view import View


def get_callee(op: Operation, tables: SymbolTableCollection) -> NamedSequence | None:
    """Return the named sequence that `op` includes, or None. `op` may be unverified."""
    target = op.get_attr("target") if views.Include.match(op) is not None else None
    return NamedSequence.match(tables.lookup(op, target)) if isinstance(target, SymbolRefAttr) else None


def get_consumed_operand_indices(op: Operation, tables: SymbolTableCollection) -> list[int]:
    """Return the indices of the operands that `op` consumes."""
    callee = get_callee(op, tables)
    if callee is not None:
        count = min(len(op.operands), len(callee.type.inputs))
        return [index for index in range(count) if callee.has_argument_annotation(index, CONSUMED)]
    if views.ForwardsOperands.match(op) is not None:
        arguments = op.regions[0].entry.args if op.regions and op.regions[0].blocks else []
        return [
            argument.index
            for argument in arguments[: len(op.operands)]
            if find_consuming_uses(argument, tables)
        ]
    if op.kind.effects is not None and len(op.operands) >= sum(
        f.arity == SINGLE for f in op.kind.schema.operands
    ):
        freed = [effect.value for effect in op.kind.effects(op.kind.get_view(op)) if effect.kinds & FREE]
        return [index for index, operand in enumerate(op.operands) if operand in freed]
    return [
        index
        for field in op.kind.schema.operands
        if field.effect & FREE
        for index in range(*field.get_span(op))
    ]


def find_consuming_uses(handle: Value, tables: SymbolTableCollection) -> list[Use]:
    """Return the uses of `handle` that consume it, newest first."""
    return [use for use in handle.list_uses() if use.index in get_consumed_operand_indices(use.owner, tables)]


def verify_attribute(op: Operation, name: str, attr: Attribute) -> None:
    if name == WITH_NAMED_SEQUENCE:
        if not op.has_trait(Trait.SYMBOL_TABLE):
            raise op.create_error(f'"{name}" attribute can only be attached to operations with symbol tables')
        _verify_no_recursion(op)
    elif name == TARGET_TAG:
        if not isinstance(attr, StringAttr):
            raise op.create_error(f'"{name}" attribute must be a string')
    elif name not in (CONSUMED, READONLY):
        raise op.create_error(f'unknown attribute: "{name}"')
    elif attr is not UNIT:
        raise op.create_error(f'"{name}" must be a unit attribute')


def _verify_no_recursion(library: Operation) -> None:
    tables = SymbolTableCollection()
    finished: set[Operation] = set()
    active: dict[Operation, None] = {}

    def visit(sequence: Operation) -> None:
        if sequence in active:
            cycle = list(active)[list(active).index(sequence) :][::-1]
            error = cycle[0].create_error("recursion not allowed in named sequences")
            for member in cycle[1:]:
                error.attach_note("operation on recursion stack", member.loc)
            raise error
        if sequence not in finished:
            active[sequence] = None
            for op in sequence.walk():
                if (callee := get_callee(op, tables)) is not None:
                    visit(callee.op)
            del active[sequence]
            finished.add(sequence)

    for op in tables.get_table(library).symbols.values():
        if NamedSequence.match(op) is not None:
            visit(op)


def verify_sequence(sequence: NamedSequence) -> None:
    op = sequence.op
    table = op.get_parent_with_trait(Trait.SYMBOL_TABLE)
    if table is not None and not table.attrs.has(WITH_NAMED_SEQUENCE):
        error = op.create_error(
            f"expects the parent symbol table to have the '{WITH_NAMED_SEQUENCE}' attribute"
        )
        raise error.attach_note("symbol table operation", table.loc)
    ancestor = op.parent_op
    while ancestor is not None and ancestor.kind.dialect != "transform":
        ancestor = ancestor.parent_op
    if ancestor is not None:
        error = op.create_error("cannot be defined inside another transform op")
        raise error.attach_note("ancestor transform op", ancestor.loc)
    if sequence.body.blocks:
        verify_function(sequence)
        _verify_yield(sequence)
    else:
        verify_attribute_lists(sequence.op)


def _verify_yield(sequence: NamedSequence) -> None:
    last, results = sequence.body.entry.last, sequence.type.results
    if last is None:
        raise sequence.op.create_error("expected a non-empty body block")
    if views.Yield.match(last) is None:
        raise sequence.op.create_error("expected 'transform.yield' as terminator").attach_note(
            "terminator", last.loc
        )
    if len(last.operands) != len(results):
        raise last.create_error("expected terminator to have as many operands as the parent op has results")
    for index, operand in enumerate(last.operands):
        if operand.type is not results[index]:
            raise last.create_error(
                f"the type of the terminator operand #{index} must match the type of the corresponding "
                f"parent op result ('{operand.type}' vs '{results[index]}')"
            )


def verify_consume_annotations(sequence: NamedSequence, tables: SymbolTableCollection) -> None:
    """Verify that the consumed and readonly annotations of `sequence` match its body."""
    if not sequence.body.blocks:
        verify_all_annotated(sequence)
    consumed = {
        op.operands[index]
        for op in sequence.body.walk()
        for index in get_consumed_operand_indices(op, tables)
    }
    for index in range(len(sequence.type.inputs)):
        if not sequence.has_argument_annotation(index, READONLY):
            continue
        if sequence.has_argument_annotation(index, CONSUMED):
            raise sequence.op.create_error(f"argument #{index} cannot be both readonly and consumed")
        if consumed and sequence.body.entry.args[index] in consumed:
            raise sequence.op.create_error(
                f"argument #{index} is consumed in the body but is not marked as such"
            )


def verify_all_annotated(sequence: NamedSequence) -> None:
    for index in range(len(sequence.type.inputs)):
        if not sequence.has_argument_annotation(index, READONLY) and not sequence.has_argument_annotation(
            index, CONSUMED
        ):
            message = "must provide consumed/readonly status for arguments of external or called ops"
            raise sequence.op.create_error(message)


def verify_include(include: views.Include, tables: SymbolTableCollection) -> None:
    op = include.op
    callee = get_callee(op, tables)
    if callee is None:
        raise op.error("does not reference a named transform sequence")
    inputs, results = callee.type.inputs, callee.type.results
    if len(inputs) != len(op.operands):
        raise op.create_error("incorrect number of operands for callee")
    for index, operand in enumerate(op.operands):
        if operand.type is not inputs[index]:
            raise op.error(
                f"operand type mismatch: expected operand type '{inputs[index]}', "
                f"but provided '{operand.type}' for operand number {index}"
            )
    if len(results) != len(op.results):
        raise op.create_error("incorrect number of results for callee")
    for result in op.results:
        if get_payload_kind(result.type) != get_payload_kind(results[result.index]):
            raise op.error(
                f"type of result #{result.index} must implement the same transform dialect interface "
                "as the corresponding callee result"
            )
    verify_all_annotated(callee)


def verify_split(split: views.SplitHandle) -> None:
    overflow = split.overflow_result
    if overflow is not None and not 0 <= overflow.value < len(split.parts):
        raise split.error("overflow_result is not a valid result index")
    if any(get_payload_kind(part.type) != get_payload_kind(split.handle.type) for part in split.parts):
        raise split.error(
            "expects result types to implement the same transform interface as the operand type"
        )


def verify_position_list(selection: views.PositionList) -> None:
    positions = selection.raw_position_list.values
    if selection.is_all is None and not positions:
        raise selection.error("must request specific values in the list if 'all' is not specified")
    if selection.is_all is not None and selection.is_inverted is not None:
        raise selection.error("cannot request both 'all' and 'inverted' values in the list")
    if selection.is_all is not None and positions:
        raise selection.error("cannot both request 'all' and specific values in the list")
    if len(set(positions)) != len(positions):
        raise selection.error("expected the listed values to be unique")


def verify_replicate(replicate: views.Replicate) -> None:
    if replicate.op.operand_types[1:] != replicate.op.result_types:
        raise replicate.error("failed to verify that all of {handles, replicated} have same type")


def verify_num_associations(count: views.NumAssociations) -> None:
    if error_message := find_parameter_error(count.num.type, IntegerAttr.get(0)):
        raise create_error_at(count.op.loc, error_message)


def verify_tile(tile: views.Tile) -> None:
    sizes, scalable = tile.static_sizes.values, tile.scalable_sizes.values
    if len(sizes) != len(scalable):
        raise tile.error(f"expected same number of sizes ({len(sizes)}) and scalable sizes ({len(scalable)})")
    if sizes.count(DYNAMIC) != len(tile.dynamic_sizes):
        raise tile.error("expected a handle for each dynamic size")
    loops, results = len(sizes) - sizes.count(0), len(tile.loops)
    if loops != results:
        raise tile.error(
            f"expected number of loops to tile ({loops}) to match number of `loops` results ({results})"
        )


def verify_children(parent: View, region: Region, view_class: type[View], message: str) -> None:
    """Raise `message` at `parent` unless every op directly in `region` has a view of `view_class`."""
    for op in region.list_ops():
        if view_class.match(op) is None:
            raise parent.error(message).attach_note("op without interface", op.loc)


def verify_pattern_descriptors(apply: views.ApplyPatterns) -> None:
    message = "expected children ops to implement PatternDescriptorOpInterface"
    verify_children(apply, apply.patterns, views.PatternDescriptor, message)
