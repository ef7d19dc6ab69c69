"""What the inliner asks of each dialect. The ops of a dialect without a `DialectInliner` are not inlined."""

from typing import TYPE_CHECKING, Final

from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.registry import import_dialect_module
from pyopt.ir.values import Value
from pyopt.support.native import mypyc_attr

if TYPE_CHECKING:
    from pyopt.rewrite.rewriter import Rewriter


@mypyc_attr(allow_interpreted_subclasses=True)
class DialectInliner:
    """The inlining rules of a dialect. By default its ops can be inlined, and its regions accept any code."""

    def is_legal_call(self, call: Operation, callee: Operation) -> bool:
        """Return whether `call`, an op of this dialect, may be replaced by the body of `callee`."""
        return True

    def is_legal_destination(self, destination: Region, body: Region, arguments: list[Value]) -> bool:
        """Return whether `body`, applied to `arguments`, may move to this dialect's `destination`."""
        return True

    def is_legal_op(self, op: Operation, destination: Region) -> bool:
        """Return whether `op`, an op of this dialect at any depth of a callee, may move to `destination`."""
        return True

    def build_branch(self, rw: Rewriter, target: Block, values: list[Value]) -> None:
        """Build the branch that replaces a return op of this dialect in a callee with several blocks."""
        raise NotImplementedError

    def build_arguments(
        self, rw: Rewriter, call: Operation, callee: Operation, arguments: list[Value]
    ) -> list[Value]:
        """Return the values that replace the arguments of `callee`, an op of this dialect."""
        return arguments

    def process_inlined_body(self, rw: Rewriter, call: Operation, callee: Operation, body: Region) -> None:
        """Adjust the detached `body`, which still has its parameters and is about to replace `call`."""


@mypyc_attr(allow_interpreted_subclasses=True)
class ClosedRegionInliner(DialectInliner):
    """The rules of a dialect whose ops can be inlined, but whose regions accept no inlined code."""

    def is_legal_destination(self, destination: Region, body: Region, arguments: list[Value]) -> bool:
        return False


_INLINERS: Final[dict[str, DialectInliner | None]] = {}


def register_inliner(dialect: str, inliner: DialectInliner) -> None:
    """Attach `inliner` to `dialect`. A built-in dialect does so in its module `models.inliner`."""
    _INLINERS[dialect] = inliner


def find_inliner(op: Operation) -> DialectInliner | None:
    """Return the inlining rules of the dialect of `op`, if it has any."""
    dialect = op.kind.dialect
    if dialect not in _INLINERS:
        import_dialect_module(dialect, "models.inliner")
        _INLINERS.setdefault(dialect, None)
    return _INLINERS[dialect]
