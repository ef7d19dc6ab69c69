"""Whether one write, if it is in place, may change what one read sees."""

from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.interfaces.bufferizable import BufferRelation
from pyopt.interfaces.subset import SUBSET_INSERTION, SubsetInsertion
from pyopt.ir.values import BlockArgument, Result, Use, Value
from pyopt.transforms.bufferization.program_order import ProgramOrder, are_mutually_exclusive


def find_overwritten_definition(
    state: AnalysisState, order: ProgramOrder, read: Use, write: Use
) -> Value | None:
    """Return a definition that `write` may overwrite before `read` reads it, if there is one."""
    reader, writer = read.owner, write.owner
    definitions = state.find_definitions(read.value)
    aliases = state.get_aliasing_values(write)
    written = aliases[0][0] if len(aliases) == 1 else None
    for definition in definitions:
        if definition is not written and _may_write_after(order, write, definition):
            break
    else:
        return None
    if not order.may_repeat(reader, writer, definitions):
        if read is write or order.happens_before(reader, writer) or are_mutually_exclusive(reader, writer):
            return None
        if reader is writer and _is_elementwise_update(state, read, write):
            return None
    return None if _are_subsets_compatible(state, read, write) else definition


def _may_write_after(order: ProgramOrder, write: Use, definition: Value) -> bool:
    writer = write.owner
    if isinstance(definition, BlockArgument):
        return order.is_dominated_by_block(writer, definition.block)
    assert isinstance(definition, Result)
    op = definition.op
    return not order.happens_before(writer, op) and (op is writer or not op.contains(writer))


def can_follow_equivalent(value: Value, use: Use, relation: int) -> bool:
    """Return whether `value` is the buffer of `use` with the same shape: the op is no slice and no
    reshape.
    """
    op = value.defining_op
    is_cast = op is not None and op.name == "tensor.cast"
    return relation != BufferRelation.UNKNOWN and (use.value.type is value.type or is_cast)


def _is_elementwise_update(state: AnalysisState, read: Use, write: Use) -> bool:
    """Return whether one op reads and writes the same buffer, each element just before it overwrites it."""
    if not state.get_model(read.owner).is_elementwise_access([read, write]):
        return False
    return _is_derived_from(state, read, write.value) or _is_derived_from(state, write, read.value)


def _is_derived_from(state: AnalysisState, use: Use, source: Value) -> bool:
    return source in state.find_in_reverse_chain(use, lambda value: value is source, can_follow_equivalent)


def _is_inserted_subset(state: AnalysisState, use: Use, insertion: SubsetInsertion) -> bool:
    """Return whether every buffer that `use` may be is in the subset that `insertion` overwrites."""

    def is_subset(value: Value) -> bool:
        return isinstance(value, Result) and insertion.is_equivalent_subset(value, state.are_equivalent)

    return all(is_subset(end) for end in state.find_in_reverse_chain(use, is_subset))


def _are_subsets_compatible(state: AnalysisState, read: Use, write: Use) -> bool:
    """Return whether the accesses belong to an in-place update of a subset that is then inserted back."""
    insertion = SUBSET_INSERTION.match(read.owner)
    if insertion is not None:
        source, destination = insertion.get_source_use(), insertion.get_container_use()
        # An insertion does not read the part of its destination that it overwrites.
        if read is destination and _is_inserted_subset(state, write, insertion):
            return True
        if read is source and write is destination and _is_inserted_subset(state, read, insertion):
            return True
    insertion = SUBSET_INSERTION.match(write.owner)
    if insertion is None or write is not insertion.get_container_use():
        return False
    source = insertion.get_source_use()  # a subset that is inserted into itself does not change
    return state.are_equivalent(read.value, source.value) and _is_inserted_subset(state, source, insertion)
