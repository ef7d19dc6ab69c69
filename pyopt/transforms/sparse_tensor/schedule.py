"""Rewriting each sparse `linalg.generic` so that its loops iterate over its operands in storage order."""

from typing import Final

from pyopt.analysis.iteration_graph import DEFAULT
from pyopt.analysis.sparse_kernel import Kernel, translate_to_levels
from pyopt.analysis.sparse_schedule import Schedule, describe_conflict, find_schedule, format_loop_names
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.ops import ADDI, MULI
from pyopt.dialects.linalg import build as linalg
from pyopt.dialects.linalg.attributes import ITERATOR_TYPE
from pyopt.dialects.linalg.ops import GENERIC, INDEX
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.sparse_tensor.encoding import get_sparse_encoding, has_non_identity_map
from pyopt.dialects.sparse_tensor.ops import CONVERT
from pyopt.ir.affine.expr import ADD, AffineExpr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import TRUE, ArrayAttr, IntegerAttr
from pyopt.ir.operation import Operation
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import BaseMemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.morph import generalize_op
from pyopt.transforms.sparse_tensor.levels import (
    demap_init_allocation,
    demap_results,
    populate_demap_patterns,
    use_level_views,
)

SORTED: Final = "sorted"


def is_sparse(op: Operation) -> bool:
    return any(get_sparse_encoding(operand.type) is not None for operand in op.operands)


def is_kernel(op: LinalgOp) -> bool:
    """Return whether `op` has a sparse operand, one result and no memref operand."""
    has_buffer = any(isinstance(operand.type, BaseMemRefType) for operand in op.op.operands)
    return len(op.op.results) == 1 and not has_buffer and is_sparse(op.op)


def _is_loop_permutation(schedule: Schedule) -> bool:
    return not schedule.conversions and schedule.kernel.source_loops.is_permutation


class Scheduler:
    """Schedules kernels. The cache is keyed by maps, iterator types and encodings, and by shapes where they
    matter.
    """

    def __init__(
        self, strategy: str = DEFAULT, demap_allocations: bool = False, uses_cost_model: bool = False
    ) -> None:
        """With `demap_allocations`, the allocation of each kernel's init gets its level type."""
        self.strategy = strategy
        self.is_sparsified_next = False  # whether sparsification follows, with no pass in between
        self.uses_cost_model = uses_cost_model
        self.demap_allocations = demap_allocations
        self.schedule_cache: dict[tuple[object, ...], Schedule | None] = {}

    def get_schedule(self, op: LinalgOp) -> Schedule | None:
        if not is_kernel(op):
            return None
        types = op.op.operand_types
        encodings = [get_sparse_encoding(type) for type in types]
        loops = (*op.indexing_maps, *op.iterator_types)
        shape_independent = self.schedule_cache.get((loops, *encodings))
        if shape_independent is not None:
            return shape_independent
        key = (loops, *types)
        if key not in self.schedule_cache:
            has_blocks = any(e is not None and e.lvl_rank != e.dim_rank for e in encodings)
            # Splitting a loop into blocks gives the other operands subscripts that may have no iterator.
            prefers_iterators = self.is_sparsified_next or (has_blocks and self.demap_allocations)
            schedule = find_schedule(Kernel.from_op(op), self.strategy, prefers_iterators)
            self.schedule_cache[key] = schedule
            if schedule is not None and not has_blocks and _is_loop_permutation(schedule):
                self.schedule_cache[(loops, *encodings)] = schedule
        return self.schedule_cache[key]

    def schedule_kernel(self, op: LinalgOp, rw: Rewriter) -> bool:
        """Demap `op` and order its loops. A kernel with the `sorted` attribute keeps its loop order."""
        if op.op.attrs.has(SORTED):
            return _remove_maps(rw, op, self.demap_allocations)
        schedule = self.get_schedule(op)
        if schedule is None:
            return False
        if self.uses_cost_model or rw.explaining:
            schedule = self._compare_costs(rw, op, schedule)
        if self.demap_allocations or schedule.conversions:
            demap_init_allocation(rw, op.op)
        copies = _convert_inputs(rw, op.op, schedule)
        _apply_kernel(rw, op, schedule.kernel)
        rw.set_attr(op, SORTED, TRUE)
        rw.move_after(op)
        for operand, copy in zip(schedule.conversions, copies):
            if not self.is_sparsified_next and _is_forwarded_operand(op, operand):
                rw.explain(
                    op, f"the copy of operand {operand} is not deallocated, since it may replace the result"
                )
                continue
            rw.loc = copy.location
            rw.create(get_op_def("bufferization.dealloc_tensor"), [copy])
        return True

    def generalize_kernels(self, rw: Rewriter, root: Operation) -> None:
        """Turn each named op that has a schedule into a `linalg.generic`."""
        for op in root.walk():
            named = None if op.kind is GENERIC else LinalgOp.match(op)
            if named is None:
                continue
            if self.get_schedule(named) is None:
                self.warn_if_unscheduled(rw, named)
            else:
                generalize_op(rw, op)

    def _compare_costs(self, rw: Rewriter, op: LinalgOp, default: Schedule) -> Schedule:
        """Return the schedule to apply, and explain the choice."""
        from pyopt.transforms.sparse_tensor.cost_model import compare_schedules

        comparison = compare_schedules(op, default)
        chosen = comparison.best if comparison is not None and self.uses_cost_model else default
        if rw.explaining and chosen is default:
            self._explain(rw, op, default)
        for remark in [] if comparison is None else comparison.describe(self.uses_cost_model):
            rw.explain(op, remark)
        return chosen

    def _explain(self, rw: Rewriter, op: LinalgOp, schedule: Schedule) -> None:
        for operand, type in schedule.conversions.items():
            reason = describe_conflict(Kernel.from_op(op), self.strategy)
            rw.explain(op, f"converted operand {operand} to '{type}', because {reason}")
        order = ", ".join(format_loop_names(schedule.kernel))
        rw.explain(op, f"ordered the loops as ({order}) under the mask '{schedule.mask.name}'")

    def warn_if_unscheduled(self, rw: Rewriter, op: LinalgOp) -> None:
        if op.op.attrs.has(SORTED) or not is_sparse(op.op):
            return
        if is_kernel(op):
            reason = describe_conflict(Kernel.from_op(op), self.strategy)
        else:
            reason = "expected one result and no memref operand"
        rw.warn(op, f"sparse kernel cannot be scheduled: {reason}")


def reinterpret_maps(
    rw: Rewriter, root: Operation, scheduler: Scheduler | None, demaps_other_ops: bool = True
) -> None:
    """Schedule the sparse kernels in `root`, if there is a `scheduler`, and view tensors by level."""
    patterns = PatternSet()
    if demaps_other_ops:
        populate_demap_patterns(patterns)
    if scheduler is not None:
        patterns.on(GENERIC)(scheduler.schedule_kernel)
    apply_patterns(rw, root, patterns)
    if scheduler is not None:
        for generic in GENERIC.walk(root):
            scheduler.warn_if_unscheduled(rw, generic)


def _remove_maps(rw: Rewriter, op: LinalgOp, demap_allocations: bool) -> bool:
    if not any(has_non_identity_map(operand.type) for operand in op.op.operands) or not is_kernel(op):
        return False
    kernel = translate_to_levels(Kernel.from_op(op))
    if not isinstance(kernel, Kernel):
        return False
    if demap_allocations:
        demap_init_allocation(rw, op.op)
    _apply_kernel(rw, op, kernel)
    return True


def _convert_inputs(rw: Rewriter, op: Operation, schedule: Schedule) -> list[Value]:
    """Apply `schedule.conversions` to the inputs of `op`. Return the copies, which the caller deallocates."""
    if not schedule.conversions:
        return []
    if schedule.converts_levels:
        use_level_views(rw, op)
    copies: list[Value] = []
    for operand, type in schedule.conversions.items():
        source = op.operands[operand]
        with rw.guard_insertion_point():
            rw.loc = source.location
            copies.append(rw.build(CONVERT, [type], source=source).result)
        rw.set_operand(op, operand, copies[-1])
    return copies


def _is_forwarded_operand(op: LinalgOp, operand: int) -> bool:
    """Return whether canonicalization would replace the result of `op` with its operand `operand`."""
    has_same_type = op.op.operands[operand].type is op.op.result.type
    has_same_map = op.indexing_maps[operand] is op.indexing_maps[-1]
    return has_same_type and has_same_map and op.yielded[0] is op.body.args[operand]


def _apply_kernel(rw: Rewriter, op: LinalgOp, kernel: Kernel) -> None:
    """Give the op the loops of `kernel`, and the level views of its operands."""
    use_level_views(rw, op.op)
    iterators = ArrayAttr.get([ITERATOR_TYPE.from_keyword(kind) for kind in kernel.iterators])
    rw.update(op, maps_attr=ArrayAttr.get(kernel.maps), iterators_attr=iterators)
    if not kernel.source_loops.is_identity:
        _remap_index_ops(rw, op, kernel.source_loops)
    demap_results(rw, op.op)


def _remap_index_ops(rw: Rewriter, op: LinalgOp, source_loops: AffineMap) -> None:
    """Rewrite each `linalg.index` in `op` through `source_loops`, so that it keeps its value."""
    for nested in op.body.list_ops():
        index = INDEX.match(nested)
        if index is None:
            continue
        expr = source_loops.results[index.dim.value]
        if expr.is_dim:
            rw.update(index, dim=IntegerAttr.get(expr.value))
        else:
            rw.move_to(index)
            rw.replace(index, _materialize_index_expr(rw, expr))


def _materialize_index_expr(rw: Rewriter, expr: AffineExpr) -> Value:
    """Build `expr`, a linear sum of loop indices, from the arith ops that sparse code generation supports."""
    if expr.is_dim:
        return linalg.create_index(rw, expr.value)
    if expr.is_constant:
        return arith.index(rw, expr.value)
    return arith.binary(
        rw,
        ADDI if expr.kind == ADD else MULI,
        _materialize_index_expr(rw, expr.lhs),
        _materialize_index_expr(rw, expr.rhs),
    )
