"""Replacing a scheduled sparse `linalg.generic` with loops: one loop sequence for each merge lattice."""

from typing import Final

from pyopt.dialects.linalg.attributes import REDUCTION as REDUCTION_LOOP
from pyopt.dialects.linalg.ops import GENERIC
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.scf import ops as scf
from pyopt.dialects.sparse_tensor.build import create_load
from pyopt.dialects.sparse_tensor.encoding import DENSE, get_sparse_encoding, has_non_identity_map
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.values import Value, get_types
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.patterns import CANONICAL, PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.sparse_tensor.builder import Builder
from pyopt.transforms.sparse_tensor.iterators import Iterator
from pyopt.transforms.sparse_tensor.loop_emitter import LoopEmitter
from pyopt.transforms.sparse_tensor.queries import is_empty_allocation
from pyopt.transforms.sparse_tensor.schedule import SORTED, is_kernel
from pyopt.transforms.sparse_tensor.sparsification import expressions
from pyopt.transforms.sparse_tensor.sparsification.expressions import Expression
from pyopt.transforms.sparse_tensor.sparsification.lattices import Lattice, LatticeBuilder, LatticePoint
from pyopt.transforms.sparse_tensor.sparsification.operands import (
    KernelOperand,
    create_counting_iterator,
    emit_loop_sizes,
    emit_subscript,
)
from pyopt.transforms.sparse_tensor.sparsification.statements import (
    HAS_TERM,
    OUTPUT,
    REDUCTION,
    StatementEmitter,
)

NO_PARALLELIZATION: Final = "none"
MAX_STATEMENT_SIZE: Final = 200_000  # expression nodes in all copies of a kernel's statement


def _count_outer_parallel_loops(kernel: LinalgOp) -> int:
    return min(kernel.reduction_loops, default=kernel.num_loops)


def _needs_insertions(kernel: LinalgOp, expression: Expression) -> bool:
    """Return whether the output of `kernel` gains entries. Raise MatchFailure if it cannot be written."""
    output = len(kernel.op.operands) - 1
    encoding = get_sparse_encoding(kernel.op.result.type)
    if encoding is None or encoding.is_all_dense or expressions.has_sparsity_of(expression, output):
        return False
    if not is_empty_allocation(kernel.op.operands[output]):
        raise MatchFailure("the sparse output gains entries, but its init is not a new, empty tensor")
    leading_loops = kernel.indexing_maps[output].get_dim_positions()[:-1]
    if leading_loops != list(range(len(leading_loops))) or _count_outer_parallel_loops(kernel) < len(
        leading_loops
    ):
        raise MatchFailure("the loops do not produce the entries of the sparse output in storage order")
    return True


class _KernelEmitter:
    """Constructing it checks `kernel`, and raises MatchFailure; `emit` then cannot fail."""

    def __init__(self, rw: Rewriter, kernel: LinalgOp, strategy: str, densify: bool) -> None:
        if any(has_non_identity_map(type) for type in kernel.op.operand_types) or not kernel.op.attrs.has(
            SORTED
        ):
            raise MatchFailure("its loops are not scheduled; run -sparse-schedule first")
        self.b = Builder(rw)
        self.kernel = kernel
        self.strategy = strategy
        self.loop_count = kernel.num_loops
        self.operands = [KernelOperand(*pair) for pair in zip(kernel.op.operands, kernel.indexing_maps)]
        self.output = len(self.operands) - 1
        self.root = expressions.build_expression(kernel, densify)
        if self.root.size > MAX_STATEMENT_SIZE:
            raise MatchFailure(f"its expression has more than {MAX_STATEMENT_SIZE} nodes as a tree")
        self.root = self.root.copy_as_tree()
        if kernel.reduction_loops and expressions.negates_tensor(self.root, self.output):
            if not densify:
                raise MatchFailure(
                    "the reduction negates its accumulator, so it depends on the implicit zeros"
                )
            self.root = expressions.densify_expression(self.root)
        self.inserts = _needs_insertions(kernel, self.root)
        self.reads_output = kernel.body.args[-1].is_used
        if self.reads_output and not self.inserts:
            self.root = expressions.overwrite_absent_elements(
                self.root, self.output, kernel.body.args[-1].type
            )
        self.emitter = LoopEmitter(self.b, GENERIC.name)
        self.statements = StatementEmitter(kernel, self.operands, self.emitter, self.inserts)
        self.counters: list[Iterator] = []  # the levels of the universe
        self.sparse_masks = [self._get_operand_mask(loop, False) for loop in range(self.loop_count)]
        self.dense_masks = [self._get_operand_mask(loop, True) for loop in range(self.loop_count)]
        self.lattices: dict[tuple[Expression, int], Lattice] = {}
        self.statement_sizes: dict[tuple[Expression, int], int] = {}
        self._build_lattices(self.root, 0)

    def _get_operand_mask(self, loop: int, is_dense: bool) -> int:
        levels = [operand.get_level(loop) for operand in self.operands]
        return sum(
            1 << n for n, level in enumerate(levels) if level is not None and level.is_dense == is_dense
        )

    def _build_lattices(self, expression: Expression, loop: int) -> int:
        """Fill `lattices` for the loops from `loop` on, and return the total size of their statements."""
        if loop == self.loop_count:
            return expression.size
        key = (expression, loop)
        if key not in self.lattices:
            builder = LatticeBuilder(self.output, self.inserts)
            lattice = builder.build_minimal(expression, self.sparse_masks[loop], self.dense_masks[loop])
            self._check_level_order(lattice, loop)
            self.lattices[key], size = lattice, 0
            for point in lattice:
                size += sum(
                    self._build_lattices(case.expression, loop + 1) for case in _get_cases(lattice, point)
                )
                if size > MAX_STATEMENT_SIZE:
                    raise MatchFailure(
                        f"its loops would need more than {MAX_STATEMENT_SIZE} expression nodes"
                    )
            self.statement_sizes[key] = size
        return self.statement_sizes[key]

    def _check_level_order(self, lattice: Lattice, loop: int) -> None:
        """Raise MatchFailure if `loop` needs increasing coordinates from an unordered level."""
        output_level = self.operands[-1].get_level(loop)
        inserts_in_order = (
            self.inserts
            and output_level is not None
            and output_level.is_ordered
            and not self._is_in_expansion(loop)
        )
        for index, operand in enumerate(self.operands[:-1]):
            level = operand.get_level(loop)
            if level is None or level.is_ordered or not lattice[0].conditions >> index & 1:
                continue
            if inserts_in_order or operand.windows or lattice[0].conditions.bit_count() > 1:
                raise MatchFailure(
                    f"loop d{loop} needs the coordinates of operand {index} in order, but they are unordered"
                )

    def _is_in_expansion(self, loop: int) -> bool:
        """Return whether `loop` writes the last level of the output through a dense workspace."""
        return self.inserts and loop >= len(self.operands[-1].levels) - 1 == _count_outer_parallel_loops(
            self.kernel
        )

    def emit(self) -> Value:
        """Emit the loops, and return the result tensor."""
        b, output = self.b, self.operands[-1]
        sizes = emit_loop_sizes(b, self.kernel)
        for operand in self.operands:
            operand.emit_buffer(b)
        needs_no_zeros = output.is_sparse and (is_empty_allocation(output.tensor) or not self.root.is_sparse)
        if not self.reads_output and not needs_no_zeros:
            b.fill_with_zero(output.buffer)
        loop_sizes = b.indices(sizes)
        self.counters = [create_counting_iterator(b, size) for size in loop_sizes]
        storages = [operand.create_iterators(b) for operand in self.operands]
        b.index(0)  # fixes the order of the hoisted constants
        for operand, levels in zip(self.operands, storages):
            operand.create_window_iterators(b, levels, loop_sizes)
        for operand in self.operands:
            self._locate_levels(operand, 0)
        self._emit_loops(self.root, 0)
        if output.is_sparse:
            return create_load(b.rw, self.statements.carried.get(OUTPUT, output.tensor), self.inserts)
        return b.to_tensor(output.buffer, output.tensor.type)

    def _locate_levels(self, operand: KernelOperand, depth: int) -> None:
        """Locate the dense levels of `operand` whose subscript, not a loop, is known inside `depth` loops."""
        ready_depth = 0
        for level, subscript in enumerate(operand.subscripts if operand.is_sparse else ()):
            ready_depth = max(ready_depth, subscript.dims.bit_length())
            if ready_depth == depth and not subscript.is_dim and level not in operand.windows:
                iterator = operand.level_iterators[level]
                iterator.start(operand.get_parent_iterator(level))
                iterator.locate(emit_subscript(self.b, subscript, self.statements.get_coordinates()))

    # Loop sequences

    def _emit_loops(self, expression: Expression, loop: int) -> None:
        """Emit the loops from `loop` on that compute `expression`."""
        statements = self.statements
        if loop == self.loop_count:
            statements.emit_statement(expression)
            return
        lattice = self.lattices[expression, loop]
        hoisted: list[Expression] = []
        was_reducing = REDUCTION in statements.carried
        self._hoist_invariants(expression, loop, hoisted)
        is_expanded = self._is_in_expansion(loop) and not self._is_in_expansion(loop - 1)
        if is_expanded:
            statements.start_expansion()

        iterators = {}
        for point in lattice:
            iterators.update(self._get_iterators(point, loop))
        self.emitter.enter_sequence(list(iterators.items()))
        is_universal = any(not point.conditions & self.sparse_masks[loop] for point in lattice[1:])
        for point in lattice:
            self._emit_loop(lattice, point, loop, is_universal)
        self.emitter.exit_sequence()

        for leaf in hoisted:
            leaf.value = None
        if REDUCTION in statements.carried and not was_reducing:
            statements.emit_store(statements.carried.pop(REDUCTION))
            statements.carried.pop(HAS_TERM, None)
        if is_expanded:
            statements.end_expansion()

    def _hoist_invariants(self, expression: Expression, loop: int, hoisted: list[Expression]) -> None:
        """Load the elements that `loop` and the loops inside it do not index, and add them to `hoisted`."""
        statements = self.statements
        if expression.kind == expressions.TENSOR:
            subscripts = self.operands[expression.index].subscripts
            if max([subscript.dims.bit_length() for subscript in subscripts], default=0) != loop:
                return
            if expression.index != self.output:
                expression.value = statements.emit_load(expression.index)
                hoisted.append(expression)
            elif REDUCTION not in statements.carried:
                is_new = statements.identity is not None and statements.expansion is None
                initial = statements.identity if is_new else statements.emit_load(self.output)
                assert initial is not None
                statements.carried[REDUCTION] = initial
                if self.inserts:
                    statements.carried[HAS_TERM] = self.b.boolean(False)
            return
        outer_identity = statements.identity
        if expression.kind == expressions.REDUCE:
            statements.identity = statements.get_identity(expression)
        for operand in expression.operands:
            self._hoist_invariants(operand, loop, hoisted)
        statements.identity = outer_identity

    def _get_iterators(self, point: LatticePoint, loop: int) -> dict[Iterator, Iterator | None]:
        """Return the iterators that the loop of `point` moves, each with its parent."""
        iterators: dict[Iterator, Iterator | None] = {}
        for index, operand in enumerate(self.operands):
            if point.tensors >> index & 1 and loop in operand.loop_levels:
                iterators[operand.loop_iterators[loop]] = operand.get_parent_iterator(
                    operand.loop_levels[loop]
                )
        if point.conditions >> len(self.operands):
            iterators[self.counters[loop]] = None
        has_bound = bool(iterators) and bool(
            point.conditions & (self.sparse_masks[loop] | self.dense_masks[loop])
        )
        output, level = self.operands[-1], self.operands[-1].get_level(loop)
        if output.is_sparse and not self.inserts and level is not None and level.format == DENSE:
            iterators[output.loop_iterators[loop]] = output.get_parent_iterator(output.loop_levels[loop])
        if not has_bound:
            iterators[self.counters[loop]] = None
        return iterators

    def _emit_loop(self, lattice: Lattice, point: LatticePoint, loop: int, is_universal: bool) -> None:
        statements = self.statements
        iterators = list(self._get_iterators(point, loop))
        sparse = [iterator for iterator in iterators if not iterator.is_random_access]
        is_parallel = self._is_parallel(point, loop, bool(sparse))
        statements.set_carried(
            self.emitter.enter_loop(iterators, statements.get_carried(), is_parallel, is_universal)
        )
        for index, operand in enumerate(self.operands):
            if point.tensors >> index & 1 or (index == self.output and not self.inserts):
                self._locate_levels(operand, loop + 1)

        cases = _get_cases(lattice, point)
        levels = [
            operand.get_level(loop) for n, operand in enumerate(self.operands) if point.conditions >> n & 1
        ]
        is_unconditional = all(level is None or level.is_unique for level in levels) and not (
            is_universal and sparse
        )
        if point.conditions.bit_count() == 1 and is_unconditional:
            self._emit_case(point.expression, loop)
        else:
            self._emit_cases(cases, loop)
        statements.set_carried(self.emitter.exit_loop(statements.get_carried()))

    def _emit_case(self, expression: Expression, loop: int) -> None:
        self._emit_loops(expression, loop + 1)
        if HAS_TERM in self.statements.carried:
            self.statements.carried[HAS_TERM] = self.b.boolean(True)

    def _emit_cases(self, cases: Lattice, loop: int) -> None:
        """Emit a chain of `scf.if` ops that runs the first of `cases` whose operands have an entry."""
        b, statements = self.b, self.statements
        before = statements.get_carried()
        branches: list[Operation] = []
        for case in cases:
            regions = [Region(Block()), Region(Block())]
            branches.append(
                b.rw.create(scf.IF, [self._emit_condition(case, loop)], get_types(before), regions=regions)
            )
            b.rw.move_to_end(regions[0].entry)
            self._emit_case(case.expression, loop)
            b.yield_values(statements.get_carried())
            statements.set_carried(before)
            b.rw.move_to_end(regions[1].entry)
        for branch in reversed(branches):
            b.rw.move_to_end(branch.regions[1].entry)
            b.yield_values(statements.get_carried())
            statements.set_carried(branch.result_values)

    def _emit_condition(self, point: LatticePoint, loop: int) -> Value:
        b, condition = self.b, None
        for index in range(point.conditions.bit_length()):
            if point.conditions >> index & 1:
                if self.sparse_masks[loop] >> index & 1:
                    coordinate = self.operands[index].loop_iterators[loop].coordinate
                    clause = b.compare("eq", coordinate, self.emitter.get_coordinate(loop))
                else:
                    clause = b.boolean(True)
                condition = clause if condition is None else b.logical_and(condition, clause)
        assert condition is not None
        return condition

    def _is_parallel(self, point: LatticePoint, loop: int, is_sparse: bool) -> bool:
        """Return whether the strategy selects `loop`, and its iterations can run in any order."""
        strategy = self.strategy
        if strategy == NO_PARALLELIZATION or self.inserts:
            return False
        if (is_sparse and strategy.startswith("dense")) or (loop > 0 and "outer" in strategy):
            return False
        if REDUCTION not in self.statements.carried:
            return (
                self.kernel.iterator_types[loop] != REDUCTION_LOOP and loop in self.operands[-1].loop_levels
            )
        combiner, terms = point.expression, point.expression.operands
        return (
            loop + 1 == self.loop_count
            and point.conditions.bit_count() == 1
            and combiner.kind in (expressions.SUM, expressions.PRODUCT)
            and sorted([term.reads_tensor(self.output) for term in terms]) == [False, True]
            and any(term.is_tensor(self.output) for term in terms)
        )


def _get_cases(lattice: Lattice, point: LatticePoint) -> Lattice:
    """Return the points whose expressions the loop of `point` may compute."""
    return [other for other in lattice if other is point or point.dominates(other)]


def sparsify_kernels(rw: Rewriter, root: Operation, strategy: str, densify: bool = False) -> None:
    """Replace each scheduled sparse kernel in `root` with loops, parallelized as `strategy` says.

    With `densify`, a kernel that needs the implicit zeros of an operand visits them; otherwise it is kept.
    """

    def sparsify_kernel(kernel: LinalgOp, rw: Rewriter) -> bool:
        if not is_kernel(kernel):
            return False
        try:
            emitter = _KernelEmitter(rw, kernel, strategy, densify)
        except MatchFailure as failure:
            return rw.notify_match_failure(kernel, f"sparse kernel not sparsified: {failure}")
        rw.replace(kernel, emitter.emit())
        return True

    patterns = PatternSet()
    patterns.on(GENERIC)(sparsify_kernel)
    patterns.by_name[scf.FOR.name] = CANONICAL.get_for_kind(scf.FOR)
    apply_patterns(rw, root, patterns)


def check_sparsifiable(rw: Rewriter, kernel: LinalgOp) -> None:
    """Raise MatchFailure, with the reason, unless `sparsify_kernels` can replace `kernel`."""
    _KernelEmitter(rw, kernel, NO_PARALLELIZATION, True)
