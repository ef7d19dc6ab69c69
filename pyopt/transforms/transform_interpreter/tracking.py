"""Keeping handles up to date when a transform op replaces their payload."""

from collections.abc import Sequence
from typing import Any, Final

from pyopt.dialects.transform.views import AllowsOtherReplacements
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Result, Value
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter, get_operation
from pyopt.transforms.transform_interpreter.handles import TransformState

_CASTS: Final = (
    "builtin.unrealized_conversion_cast",
    "memref.cast",
    "tensor.cast",
    "tensor.collapse_shape",
    "tensor.expand_shape",
    "tensor.reshape",
)


class TrackingRewriter(Rewriter):
    """A rewriter that records the replacement of each op and value."""

    def __init__(self, outer: Rewriter, state: TransformState) -> None:
        super().__init__(outer.diagnostics)
        self.state = state
        self.replacements: dict[Any, Any] = {}

    def replace_uses(self, old: Value, new: Value, except_in: Operation | None = None) -> None:
        if old is not new:
            self.replacements[old] = new
            if isinstance(old, Result) and isinstance(new, Result) and old.op is not new.op:
                self.replacements[old.op] = new.op
        super().replace_uses(old, new, except_in)

    def replace(self, op: Operation | View, new: Value | Sequence[Value] | Operation | View) -> None:
        super().replace(op, new)
        if isinstance(new, (Operation, View)):
            self.replacements[get_operation(op)] = get_operation(new)

    def update_handles(self, transform_op: Operation) -> None:
        """Apply the replacements that `transform_op` has made to every valid handle."""
        state = self.state
        accepts_any = AllowsOtherReplacements.match(transform_op) is not None
        resolved: dict[Any, Any] = {}
        for old in self.replacements:
            if old in state.handles_of and (new := self._find_replacement(old)) not in (None, old):
                if (
                    accepts_any
                    or isinstance(old, Value)
                    or new.kind is old.kind
                    or new.has_trait(Trait.CONSTANT)
                ):
                    resolved[old] = new
                    continue
                for handle in list(state.handles_of[old]):
                    state.invalidate(
                        handle,
                        "op uses a handle to an op that was replaced by one of another kind",
                        Diagnostic(
                            "note", transform_op.loc, f"this transform op replaced it by '{new.name}'"
                        ),
                        Diagnostic("note", old.loc, "replaced op"),
                    )
        self.replacements.clear()
        for handle in {handle: None for old in resolved for handle in state.handles_of.get(old, ())}:
            state.replace_payload(handle, resolved)

    def _find_replacement(self, old: Operation | Value) -> Any:
        """Return what replaced `old`, looking through casts; `old` if it remains; None if it was erased."""
        replacement: Any = old
        visited = set()
        while replacement is not None and not self.state.is_attached(replacement):
            visited.add(replacement)
            replacement = self.replacements.get(replacement)
            if replacement in visited:
                return None
        if isinstance(old, Value):
            return replacement
        source = replacement
        while (
            source is not None and source.kind is not old.kind and source.name in _CASTS and source.operands
        ):
            source = source.operands[0].defining_op
        return replacement if source is None else source
