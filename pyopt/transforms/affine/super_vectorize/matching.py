"""Choosing the loops to vectorize, and proving that their accesses are contiguous."""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.dependence.accesses import Access, AccessCollector
from pyopt.analysis.dependence.domains import is_affine_variable
from pyopt.analysis.dependence.linear import Opaque, Quotient
from pyopt.analysis.dependence.parallelism import find_sequential_reason
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.views import For
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.interfaces.speculation import is_pure
from pyopt.ir.operation import Operation
from pyopt.ir.types import is_scalar
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.super_vectorize.vectorizer import NestVectorizer, has_partial_vector

_MAX_VECTOR_RANK: Final = 3


def vectorize_loops(
    rw: Rewriter, root: Operation, shape: Sequence[int], memref_dims: Sequence[int], allow_reductions: bool
) -> None:
    """Vectorize nests of `len(shape)` parallel loops in `root`, innermost first.

    If `memref_dims` is not empty, each loop must index that memref dimension, counted from the last.
    """
    if not 1 <= len(shape) <= _MAX_VECTOR_RANK:
        return
    matcher = _Matcher(rw, memref_dims or [-1] * len(shape), allow_reductions)
    loops = [ops.FOR.get_view(op) for op in root.walk_post_order() if op.kind is ops.FOR]
    matches = [(loop, dims) for loop in loops if (dims := matcher.match(loop, 0)) is not None]
    ancestors: set[Operation] = set()  # of vectorized loops
    for loop, dims in matches:
        if loop.op in ancestors:
            continue
        accesses = matcher.collector.collect(loop.op)
        if reason := _find_unsoundness(loop, dims, shape, accesses):
            rw.explain(loop, f"loop not vectorized: {reason}")
            continue
        parent = loop.op.parent_op
        if NestVectorizer(rw, shape, dims, accesses).run(loop):
            while parent is not None and parent not in ancestors:
                ancestors.add(parent)
                parent = parent.parent_op


def _list_varying_dims(access: Access, variable: Value) -> list[int]:
    """Return the dimensions, counted from the last, whose index depends on `variable`."""
    return [
        dim
        for dim, index in enumerate(reversed(access.indices or []))
        if any(
            v is variable or (isinstance(v, Opaque) and variable in v.operands)
            for v in index.list_variables()
        )
    ]


class _Matcher:
    def __init__(self, rw: Rewriter, memref_dims: Sequence[int], allow_reductions: bool) -> None:
        self.rw = rw
        self.memref_dims = memref_dims
        self.allow_reductions = allow_reductions
        self.collector = AccessCollector()
        self.varying_dims: dict[Operation, int | None] = {}

    def match(self, loop: For, level: int) -> dict[Value, int] | None:
        """Map the induction variables of `loop` and inner loops to the vector dimensions from `level` on."""
        if loop.op not in self.varying_dims:
            self.varying_dims[loop.op] = self._find_varying_dim(loop)
        dim = self.varying_dims[loop.op]
        if dim is None or (-1 not in (dim, self.memref_dims[level]) and dim != self.memref_dims[level]):
            return None
        dims = {loop.induction_variable: level}
        if level + 1 == len(self.memref_dims):
            return dims
        for inner in ops.FOR.walk(loop.op)[1:]:
            dims |= self.match(inner, level + 1) or {}
        return dims if len(dims) > 1 else None

    def _find_varying_dim(self, loop: For) -> int | None:
        """Return the one memref dimension that `loop` indexes, -1 for none, or None if it is no candidate."""
        reason = _find_unsupported_op(loop) or find_sequential_reason(
            loop, self.collector, self.allow_reductions, self.rw.explaining
        )
        if not reason:
            accesses = self.collector.collect(loop.op)
            dims = {dim for access in accesses for dim in _list_varying_dims(access, loop.induction_variable)}
            if len(dims) <= 1:
                return dims.pop() if dims else -1
            reason = "it indexes different memref dimensions"
        self.rw.explain(loop, f"loop not vectorized: {reason}")
        return None


def _find_unsupported_op(loop: For) -> str:
    for op in loop.region.walk():
        if op.regions and op.kind is not ops.FOR:
            return f"it contains '{op.name}'"
        memref = op.operands[op.kind is ops.STORE] if op.kind in (ops.LOAD, ops.STORE) else None
        if memref is not None and get_memref_type(memref).layout is not None:
            return "a memref has a layout"
        if not all(value is memref or is_scalar(value.type) for value in (*op.operands, *op.results)):
            return f"'{op.name}' has an operand or a result that is not a scalar"
    return ""


def _find_unsoundness(root: For, dims: dict[Value, int], shape: Sequence[int], accesses: list[Access]) -> str:
    """Return why consecutive iterations of the loops of `dims` cannot be the elements of one vector."""
    for loop in ops.FOR.walk(root.op):
        operands = loop.lower_operands + loop.upper_operands
        if any(_depends_on(operand, dims, root) for operand in operands):
            return "the bounds of an inner loop depend on a vectorized loop"
        dim = dims.get(loop.induction_variable)
        if dim is None:
            continue
        if loop.step.value != 1:
            return f"the step is {loop.step.value}, not 1"
        if any(dims.get(inner.induction_variable) == dim for inner in ops.FOR.walk(loop.op)[1:]):
            return "two nested loops compete for one vector dimension"
        if has_partial_vector(loop, shape[dim]):
            for op in loop.region.walk():
                if op.kind.dialect != "affine" and not is_pure(op):
                    return f"'{op.name}' may trap on the elements past the upper bound"
    return next(filter(None, [_find_access_failure(access, root, dims) for access in accesses]), "")


def _depends_on(value: Value, dims: dict[Value, int], root: For) -> bool:
    """Return whether `value` may differ between the elements of a vector."""
    pending, visited = [value], {value}
    while pending:
        current = pending.pop()
        if current in dims:
            return True
        if not is_affine_variable(current, root.op):
            op = current.defining_op
            if op is None or (op.kind is not ops.APPLY and current.constant is None):
                return True
            pending += [operand for operand in op.operands if operand not in visited]
            visited.update(op.operands)
    return False


def _find_access_failure(access: Access, root: For, dims: dict[Value, int]) -> str:
    used: list[object] = []
    for index in access.indices or []:
        direct = [term for term in index.terms if term in dims]
        others = [term for term in index.terms if term not in dims]
        nested = [
            v
            for term in others
            for v in (term.dividend.list_variables() if isinstance(term, Quotient) else [term])
        ]
        values = [value for v in nested for value in (v.operands if isinstance(v, Opaque) else [v])]
        if (
            len(direct) > 1
            or any(index.terms[term] != 1 for term in direct)
            or any(isinstance(value, Value) and _depends_on(value, dims, root) for value in values)
        ):
            return f"'{access.op.name}' does not access consecutive elements"
        used += direct
    if access.is_write and len(used) != len(set(dims.values())):
        return "a store does not vary in every vector dimension"
    return ""
