"""Changing how a buffer is allocated: on the stack, as a global, or once for each of several iterations."""

from math import prod

from pyopt.dialects.affine.compose import make_composed_apply
from pyopt.dialects.memref import ops
from pyopt.dialects.memref.build import create_subview
from pyopt.dialects.memref.views import Alloc
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.utils.static_values import materialize_indices
from pyopt.interfaces.data_layout import DataLayout
from pyopt.interfaces.loop_like import LOOP_LIKE, LoopLike
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.affine.expr import get_dim_expr, get_symbol_expr
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.op_fold_result import get_mixed_values
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTableCollection, get_nearest_symbol_table
from pyopt.ir.types import INDEX, MemRefType
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.memref.layout_propagation import find_layout_dependent_user, replace_with_layout


def create_alloca_patterns(size_limit: int) -> PatternSet:
    """Return the pattern that puts static allocations below `size_limit` bytes, if not 0, on the stack."""
    patterns = PatternSet()

    @patterns.on(ops.ALLOC)
    def convert_alloc_to_alloca(alloc: Alloc, rw: Rewriter) -> bool:
        type = get_shaped_type(alloc.memref)
        deallocs = [user for user in alloc.memref.users() if user.kind is ops.DEALLOC]
        if len(deallocs) != 1 or deallocs[0].parent is not alloc.op.parent or alloc.dynamic_sizes:
            return rw.notify_match_failure(alloc, "it is dynamic, or is not freed once in its own block")
        if size_limit and prod(type.shape) * DataLayout(alloc.op).get_size(type.element) >= size_limit:
            return rw.notify_match_failure(alloc, f"it has at least {size_limit} bytes")
        rw.erase(deallocs[0])
        rw.replace(alloc, rw.create(ops.ALLOCA, alloc.op.operands, [type], alloc.op.attrs))
        return True

    return patterns


def convert_alloca_to_global(
    rw: Rewriter, alloca: Alloc, tables: SymbolTableCollection
) -> tuple[Operation, Operation]:
    """Replace `alloca` with a new private global. Return the `memref.get_global` and the `memref.global`."""
    module, type = get_nearest_symbol_table(alloca.op), alloca.memref.type
    if module is None or alloca.op.operands:
        raise MatchFailure("expected a statically shaped buffer inside a symbol table")
    fields = {"sym_name": "alloca", "sym_visibility": "private", "type": type, "alignment": alloca.alignment}
    variable = ops.GLOBAL.build(alloca.op.loc, (), fields)
    name = tables.get_table(module).insert(variable)
    rw.move_to_end(module.regions[0].entry)
    rw.move(variable)
    rw.move_to(alloca)
    access = rw.build(ops.GET_GLOBAL, [type], name=SymbolRefAttr.get(name))
    rw.replace(alloca, access)
    return access.op, variable


def _get_enclosing_loop(op: Operation) -> LoopLike | None:
    parent = op.parent_op
    while parent is not None and not LOOP_LIKE.is_implemented_by(parent.kind):
        parent = parent.parent_op
    return LOOP_LIKE.match(parent)


def _list_accesses(alloc: Alloc) -> list[Operation]:
    return [user for user in alloc.memref.users() if user.kind is not ops.DEALLOC]


def is_used_only_in_loops(alloc: Alloc) -> bool:
    return all(_get_enclosing_loop(user) is not None for user in _list_accesses(alloc))


def _overwrites_first(user: Operation, alloc: Alloc, accesses: list[Operation]) -> bool:
    """Return whether `user` overwrites all of `alloc` before each of the other `accesses`."""
    copy, block = ops.COPY.match(user), user.parent
    if copy is None or block is None or copy.target is not alloc.memref or copy.source is alloc.memref:
        return False
    ancestors = [block.find_ancestor_op(access) for access in accesses if access is not user]
    return all(ancestor is not None and user.is_before(ancestor) for ancestor in ancestors)


def _find_buffered_loop(alloc: Alloc, skip_analysis: bool) -> LoopLike:
    accesses = _list_accesses(alloc)
    for user in reversed(accesses):
        loop = _get_enclosing_loop(user)
        if loop is None or loop.op.contains(alloc.op) or not all(map(loop.op.contains, accesses)):
            continue
        if skip_analysis or _overwrites_first(user, alloc, accesses):
            return loop
    raise MatchFailure("no loop contains every use, and overwrites the buffer before reading it")


def multibuffer_allocation(rw: Rewriter, alloc: Alloc, factor: int, skip_analysis: bool) -> Operation:
    """Replace `alloc` with `factor` buffers that consecutive iterations use in turn, and return them.

    With `skip_analysis`, the caller asserts that no iteration reads what an earlier one wrote.
    """
    loop, type = _find_buffered_loop(alloc, skip_analysis), alloc.memref.type
    assert isinstance(type, MemRefType)
    if loop.op.name not in ("scf.for", "affine.for") or type.layout is not None:
        raise MatchFailure("expected a buffer without a layout, in an 'scf.for' or 'affine.for'")
    ranges = loop.get_loop_ranges()
    if ranges is None:
        raise MatchFailure("the loop bounds are not plain values")
    if (user := find_layout_dependent_user(alloc.memref, ops.DEALLOC.name)) is not None:
        raise MatchFailure(f"'{user.name}' requires the layout of the buffer")
    if loop.get_induction_variables()[0].type is not INDEX:
        raise MatchFailure("the induction variable is not an index")
    rw.move_to(alloc)
    buffers = rw.create(
        ops.ALLOC, alloc.op.operands, [type.with_shape([factor, *type.shape])], alloc.op.attrs
    )
    rw.move_to_start(loop.get_loop_regions()[0].entry)
    index, lower, step = get_dim_expr(0), get_symbol_expr(0), get_symbol_expr(1)
    operands = [*loop.get_induction_variables(), *materialize_indices(rw, [ranges[0].lower, ranges[0].step])]
    position = make_composed_apply(rw, (index - lower) // step % factor, operands)
    sizes = get_mixed_values(type.shape, alloc.dynamic_sizes)
    current = create_subview(
        rw, buffers.result, SliceParameters([position, *[0] * type.rank], [1, *sizes]), [0]
    )
    for use in alloc.memref.list_uses():
        if use.owner.kind is ops.DEALLOC:
            rw.set_use(use, buffers.result)
    replace_with_layout(rw, alloc.memref, current)
    rw.erase(alloc)
    return buffers
