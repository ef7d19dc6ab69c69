"""The state of a running transform script: the payload of each handle, and the invalidated handles."""

from collections.abc import Sequence
from typing import Any, Final

from pyopt.dialects.transform.types import (
    OPS,
    PARAMETERS,
    VALUES,
    NamedOpType,
    find_parameter_error,
    get_payload_kind,
)
from pyopt.ir.base import Attribute
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError, create_error_at
from pyopt.ir.operation import Block, Operation
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.values import BlockArgument, Result, Value

type Payload = Sequence[Operation | Value | Attribute]
"""What a handle holds: ops, values or parameters, according to its type."""

_USE_AFTER_CONSUME: Final = "op uses a handle invalidated by a previously executed transform op"


class TransformState:
    """The mapping between handles and their payload.

    `root` and `extra_bindings` are the arguments of the entry point. `tables` caches the symbol tables of
    the script, not those of the payload.
    """

    def __init__(self, root: Operation, extra_bindings: Sequence[Payload] = ()) -> None:
        self.root = root
        self.extra_bindings = extra_bindings
        self.tables = SymbolTableCollection()
        self.call_count = 0
        self.call_depth = 0
        self.handles_of: dict[Operation | Value, dict[Value, None]] = {}  # the reverse mapping
        self.covering_loops: set[Operation] = set()  # loops from tiling, whose tiles cover each result
        self._payloads: dict[Value, list[Any]] = {}
        self._invalidations: dict[Value, tuple[str, list[Diagnostic]]] = {}
        self._top_level_op = root
        while (parent := self._top_level_op.parent_op) is not None:
            self._top_level_op = parent

    def __getitem__(self, handle: Value) -> list[Operation]:
        """Return the payload ops of `handle`, which are none if its defining op failed."""
        return self.get_payload(handle)

    def get_values(self, handle: Value) -> list[Value]:
        return self.get_payload(handle)

    def get_params(self, handle: Value) -> list[Attribute]:
        return self.get_payload(handle)

    def get_payload(self, handle: Value) -> list[Any]:
        """Return the ops, values or parameters of `handle`. The caller must not modify the list."""
        return self._payloads.get(handle, [])

    def bind(self, handle: Value, payload: Payload) -> None:
        """Associate `handle` with `payload`. Raise an error if its type does not admit that payload."""
        _check_payload_type(handle, payload)
        self.release(handle)
        self._payloads[handle] = list(payload)
        for entity in payload:
            if isinstance(entity, (Operation, Value)):
                self.handles_of.setdefault(entity, {})[handle] = None

    def release(self, handle: Value) -> None:
        """Remove `handle`, which has gone out of scope."""
        self._invalidations.pop(handle, None)
        self._unlink(handle, self._payloads.pop(handle, ()))

    def _unlink(self, handle: Value, payload: Sequence[Any]) -> None:
        for entity in payload:
            handles = self.handles_of.get(entity)
            if handles is not None:
                handles.pop(handle, None)
                if not handles:
                    del self.handles_of[entity]

    def is_attached(self, entity: Operation | Value) -> bool:
        """Return whether `entity` is still part of the payload IR."""
        if isinstance(entity, Value):
            block = entity.parent_block
            return block is not None and self._top_level_op.contains(block.parent_op)
        return self._top_level_op.contains(entity)

    def replace_payload(self, handle: Value, replacements: dict[Any, Any]) -> None:
        """Substitute `replacements` in the payload of `handle`."""
        self.bind(handle, [replacements.get(entity, entity) for entity in self._payloads[handle]])

    def prepare_operands(self, transform_op: Operation) -> None:
        """Raise an error if an operand of `transform_op` is invalidated, and drop their erased payload."""
        for operand in transform_op.operands:
            if operand in self._invalidations:
                message, notes = self._invalidations[operand]
                raise DiagnosticError(Diagnostic("error", transform_op.loc, message, notes))
            if get_payload_kind(operand.type) != PARAMETERS:
                payload = self.get_payload(operand)
                attached = [entity for entity in payload if self.is_attached(entity)]
                if len(attached) != len(payload):
                    self.bind(operand, attached)

    def invalidate(self, handle: Value, message: str, *notes: Diagnostic) -> None:
        """Make any later use of `handle` an error with `message`. The running op can still read it."""
        if handle not in self._invalidations:
            self._invalidations[handle] = message, list(notes)
            self._unlink(handle, self.get_payload(handle))

    def consume(self, transform_op: Operation, position: int) -> None:
        """Invalidate the handles to the payload of operand `position` of `transform_op`, or to nested IR."""
        consumed = transform_op.operands[position]
        payload, kind = self.get_payload(consumed), get_payload_kind(consumed.type)
        text = f"invalidated by this transform op that consumes its operand #{position}"
        if kind == OPS and not payload:
            message = (
                "op uses a handle associated with empty payload and invalidated by a previously executed "
                "transform op"
            )
            self.invalidate(consumed, message, Diagnostic("note", transform_op.loc, text))
        scope = "all handles to payload IR entities associated with this operand and entities nested in them"
        cause = Diagnostic("note", transform_op.loc, f"{text} and invalidates {scope}")
        if kind == OPS:
            for op in payload:
                self._invalidate_nested(op, cause)
        elif kind == VALUES:
            scope = "handles to the same values as associated with it"
            value_cause = Diagnostic("note", transform_op.loc, f"{text} and invalidates {scope}")
            for value in payload:
                self._invalidate_value(value, value_cause)
                block_ops = value.block.list_ops() if isinstance(value, BlockArgument) else [value.op]
                for op in block_ops:
                    self._invalidate_nested(op, cause)

    def _invalidate_nested(self, ancestor: Operation, cause: Diagnostic) -> None:
        handles_of = self.handles_of
        has_value_handles = any(get_payload_kind(handle.type) == VALUES for handle in self._payloads)
        for op in ancestor.walk():
            for handle in list(handles_of.get(op, ())):
                self.invalidate(
                    handle,
                    _USE_AFTER_CONSUME,
                    Diagnostic("note", handle.location, "handle to invalidated ops"),
                    cause,
                    Diagnostic("note", ancestor.loc, "ancestor payload op"),
                    Diagnostic("note", op.loc, "nested payload op"),
                )
            if has_value_handles:
                arguments = [arg for region in op.regions for block in region.blocks for arg in block.args]
                for value in filter(handles_of.__contains__, [*op.results, *arguments]):
                    self._invalidate_value(
                        value,
                        cause,
                        Diagnostic("note", ancestor.loc, "ancestor op associated with the consumed handle"),
                        Diagnostic("note", op.loc, f"op defining the value as {_describe_position(value)}"),
                    )

    def _invalidate_value(self, value: Value, *notes: Diagnostic) -> None:
        for handle in list(self.handles_of.get(value, ())):
            self.invalidate(
                handle,
                _USE_AFTER_CONSUME,
                Diagnostic("note", handle.location, "invalidated handle"),
                *notes,
                Diagnostic("note", value.location, "payload value"),
            )


def _describe_position(value: Value) -> str:
    if isinstance(value, Result):
        return f"result #{value.index}"
    assert isinstance(value, BlockArgument)
    return f"block argument #{value.index} of {describe_block(value.block)}"


def describe_block(block: Block) -> str:
    region = block.parent
    assert region is not None and region.parent is not None
    return f"block #{region.get_block_index(block)} in region #{region.parent.regions.index(region)}"


def _check_payload_type(handle: Value, payload: Payload) -> None:
    type = handle.type
    for entity in payload:
        if isinstance(entity, Operation):
            if isinstance(type, NamedOpType) and entity.name != type.op_name:
                names = f"{type.op_name} vs {entity.name}"
                message = f"incompatible payload operation name expected {names} -> {entity.format_generic()}"
                raise create_error_at(handle.location, message).attach_note("payload operation", entity.loc)
        elif isinstance(entity, Attribute) and (message := find_parameter_error(type, entity)):
            raise create_error_at(handle.location, message)
