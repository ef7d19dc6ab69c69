"""Ownership-based buffer deallocation.

Each block has an `i1` for each memref, which says whether the block must free it. Before each terminator, a
`bufferization.dealloc` frees the owned memrefs that are not passed on, and passes on the ownership of the
rest. A function never frees its arguments, and its caller frees its results.
"""

from collections.abc import Sequence
from typing import Final

from pyopt.analysis.alias import is_buffer
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith import ops as arith_ops
from pyopt.dialects.bufferization import ops
from pyopt.dialects.func.ops import FUNC, RETURN, Func
from pyopt.dialects.memref import ops as memref_ops
from pyopt.dialects.scf.build import build_if, build_yield
from pyopt.dialects.utils.constants import is_same_value
from pyopt.dialects.utils.functions import get_attribute_list, get_result_attrs
from pyopt.interfaces.call import CALL_LIKE
from pyopt.interfaces.control_flow import BRANCH, REGION_BRANCH, REGION_BRANCH_TERMINATOR, Branch
from pyopt.interfaces.side_effects import FREE, get_effects, has_effect_on, is_allocation
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.attributes import StridedLayoutAttr
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.dominance import list_blocks_in_post_order
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.symbol_table import SymbolTableCollection, get_symbol_visibility
from pyopt.ir.traits import Trait
from pyopt.ir.types import I1, INDEX, FunctionType, MemRefType, UnrankedMemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.native import mypyc_attr
from pyopt.transforms.bufferization.buffer_liveness import BufferLiveness

MANUAL_DEALLOCATION: Final = "bufferization.manual_deallocation"


@mypyc_attr(allow_interpreted_subclasses=True)
class DeallocationPolicy:
    """Which buffers are freed automatically. By default, all that are not marked for manual deallocation.

    With `dynamic_ownership`, a private function returns the ownership of its results instead of cloning them.
    """

    def __init__(self, dynamic_ownership: bool = False) -> None:
        self.dynamic_ownership = dynamic_ownership
        self.symbol_tables = SymbolTableCollection()

    def is_manual(self, op: Operation) -> bool:
        """Return whether the program itself manages the buffers that `op` allocates or frees."""
        return op.attrs.has(MANUAL_DEALLOCATION)

    def is_owned_by_caller(self, function: Operation | None, result_index: int) -> bool:
        """Return whether each caller of `function` frees its result `result_index`."""
        return True

    def returns_ownership(self, function: Operation | None) -> bool:
        """Return whether `function` has an `i1` result for each memref result."""
        return (
            self.dynamic_ownership
            and function is not None
            and function.kind is FUNC
            and bool(function.regions[0].blocks)
            and get_symbol_visibility(function) == "private"
        )


def deallocate_buffers(rw: Rewriter, root: Operation, policy: DeallocationPolicy) -> None:
    """Free the buffers of each function in `root`. Raise an error if one does not meet the preconditions."""
    for function in FUNC.walk(root):
        if function.body.blocks:
            _verify_preconditions(function.op)
            deallocate_function_buffers(rw, function, policy)


def deallocate_function_buffers(rw: Rewriter, function: Func, policy: DeallocationPolicy) -> None:
    """Free the buffers of `function`, assuming that ops with unknown effects neither allocate nor free."""
    _Deallocator(rw, function.op, policy).process_region(function.body)
    if policy.returns_ownership(function.op):
        results = function.type.results
        count = len([type for type in results if isinstance(type, (MemRefType, UnrankedMemRefType))])
        attrs = [get_result_attrs(function.op, index) for index in range(len(results))] + [EMPTY] * count
        type = FunctionType.get(function.type.inputs, [*results, *[I1] * count])
        rw.update(function, function_type=type, res_attrs=get_attribute_list(attrs))


def _has_cycle(region: Region) -> bool:
    numbers = {block: number for number, block in enumerate(list_blocks_in_post_order(region))}
    return any(
        numbers[successor] >= number for block, number in numbers.items() for successor in block.successors
    )


def _verify_preconditions(function: Operation) -> None:
    """Raise an error if `function` has a loop of branches, or an op whose effect on buffers is unknown."""
    nested_ops = function.regions[0].walk_post_order()
    for op in [function, *nested_ops]:
        if any(len(region.blocks) > 1 and _has_cycle(region) for region in op.regions):
            raise function.create_error("Only structured control-flow loops are supported.")
    for op in nested_ops:
        has_buffers = any(map(is_buffer, op.operands)) or any(map(is_buffer, op.results))
        if not has_buffers and not op.has_trait(Trait.UNREGISTERED):
            continue
        if op.kind is ops.DEALLOC:
            raise op.create_error("No deallocation operations must be present when running this pass!")
        if get_effects(op) is None and CALL_LIKE.match(op) is None:
            raise op.create_error("ops with unknown memory side effects are not supported")
        yields_values = len(op.regions) > 1 or (op.regions and any(map(is_buffer, op.results)))
        if yields_values and REGION_BRANCH.match(op) is None:
            raise op.create_error(
                "All operations with attached regions need to implement the RegionBranchOpInterface."
            )


def _list_blocks_depth_first(region: Region) -> list[Block]:
    """Return the blocks of `region`, each after its dominators. Unreachable blocks come last."""
    visited: dict[Block, None] = {}
    worklist = region.blocks[::-1]
    while worklist:
        block = worklist.pop()
        if block not in visited:
            visited[block] = None
            worklist += reversed(block.successors)
    return list(visited)


class _Deallocator:
    """`ownerships` maps a memref in a block to its `i1`, or to None if it could be one of several."""

    def __init__(self, rw: Rewriter, function: Operation, policy: DeallocationPolicy) -> None:
        self.rw = rw
        self.policy = policy
        self.liveness = BufferLiveness(function)
        self.ownerships: dict[tuple[Value, Block | None], Value | None] = {}
        self.candidates: list[Value] = []  # the memrefs that the current block may have to free

    def _create_bool(self, value: bool) -> Value:
        return arith.constant(self.rw, value, I1)

    def _create_bool_at_start(self, op: Operation, value: bool) -> Value:
        assert op.parent is not None
        self.rw.move_to_start(op.parent)
        self.rw.loc = op.loc
        return self._create_bool(value)

    def _add_candidate(self, buffer: Value, ownership: Value) -> None:
        self.ownerships[buffer, buffer.parent_block] = ownership
        self.candidates.append(buffer)

    def process_region(self, region: Region) -> None:
        for block in _list_blocks_depth_first(region):
            block_ops = block.list_ops()
            for op in block_ops:
                if not op.has_trait(Trait.ISOLATED):
                    for nested in op.regions:
                        self.process_region(nested)
            self._enter_block(block)
            for op in block_ops:
                self._process_op(op)

    def _enter_block(self, block: Block) -> None:
        rw, owner = self.rw, block.parent_op
        self.candidates = []
        rw.move_to_start(block)
        for buffer in self.liveness.get_live_in(block):
            rw.loc, defining_block = buffer.location, buffer.parent_block
            if defining_block is not None and defining_block.parent is block.parent:
                self.ownerships[buffer, block] = self.ownerships.get((buffer, defining_block))
                self.candidates.append(buffer)
            else:
                self.ownerships[buffer, block] = self._create_bool(False)
        is_forwarded = bool(block.branches) or REGION_BRANCH.match(owner) is not None
        is_forwarded = is_forwarded or (block.parent is not None and block.parent.entry is not block)
        for argument in list(filter(is_buffer, block.args)):
            rw.loc = argument.loc
            self._add_candidate(
                argument, rw.add_argument(block, I1) if is_forwarded else self._create_bool(False)
            )

    def _process_op(self, op: Operation) -> None:
        if op.kind.traits & Trait.TERMINATOR:
            self._process_terminator(op)
        elif op.regions and (branch := REGION_BRANCH.match(op)) is not None:
            # The regions never own what the op forwards to them.
            count = len(list(filter(is_buffer, branch.get_entry_successor_operands())))
            self._append_operands(op, [self._create_bool_at_start(op, False)] * count)
            self._append_ownership_results(op)
        elif (call := CALL_LIKE.match(op)) is not None:
            callee = call.resolve_callee(self.policy.symbol_tables)
            if self.policy.returns_ownership(callee):
                self._append_ownership_results(op)
            else:
                self.rw.move_to(op)
                ownership = self._create_bool(True)
                for result in filter(is_buffer, op.results):
                    is_owned = self.policy.is_owned_by_caller(callee, result.index)
                    self._add_candidate(result, ownership if is_owned else self._create_bool(False))
        else:
            self._process_effects(op)

    def _append_operands(self, op: Operation, values: list[Value]) -> None:
        if values:
            field = op.kind.schema.operands[-1]
            self.rw.update(op, **{field.name: field.get_values(op) + values})

    def _append_ownership_results(self, op: Operation) -> None:
        """Recreate `op` with an `i1` result for each memref result."""
        rw, buffers = self.rw, list(filter(is_buffer, op.results))
        if not buffers:
            return
        rw.move_to(op)
        regions = [rw.take_region(region) for region in op.regions]
        attrs = op.attrs.set("res_attrs", None)
        new = rw.create(op.kind, op.operands, op.result_types + [I1] * len(buffers), attrs, regions)
        for buffer, ownership in zip(buffers, new.results[len(op.results) :], strict=True):
            self.liveness.replace(buffer, new.results[buffer.index])
            self._add_candidate(new.results[buffer.index], ownership)
        rw.replace(op, new.results[: len(op.results)])

    def _process_effects(self, op: Operation) -> None:
        is_manual = self.policy.is_manual(op)
        if any(effect.kinds & FREE for effect in get_effects(op) or []):
            for operand in filter(is_buffer, op.operands):
                if has_effect_on(op, FREE, operand):
                    if not is_manual:
                        raise op.create_error("memory free side-effect on MemRef value not supported!")
                    self._assert_not_owned(op, operand)
        for result in filter(is_buffer, op.results):
            if not is_allocation(result):
                self._inherit_ownership(op, result)
            elif is_manual or op.kind is memref_ops.ALLOCA:
                self.ownerships[result, op.parent] = self._create_bool_at_start(op, False)
            else:
                self._add_candidate(result, self._create_bool_at_start(op, True))

    def _assert_not_owned(self, op: Operation, buffer: Value) -> None:
        ownership = self.ownerships.get((buffer, op.parent))
        if ownership is not None:
            from pyopt.dialects.cf.ops import ASSERT

            self.rw.move_to(op)
            is_not_owned = arith.binary(self.rw, arith_ops.XORI, ownership, self._create_bool(True))
            message = "expected that the block does not have ownership"
            self.rw.build(ASSERT, condition=is_not_owned, msg=message)

    def _inherit_ownership(self, op: Operation, result: Value) -> None:
        """Give `result`, a view of the operands of `op`, their ownership if they agree on it."""
        keys = [(operand, operand.parent_block) for operand in op.operands if is_buffer(operand)]
        inherited = [self.ownerships[key] for key in keys if key in self.ownerships]
        if not inherited:
            self.rw.move_to(op)
            inherited = [self._create_bool(False)]
        first = inherited[0]
        is_unique = all(is_same_value(first, other) for other in inherited)
        self.ownerships[result, op.parent] = first if is_unique else None

    # Terminators

    def _process_terminator(self, op: Operation) -> None:
        self.rw.move_to(op)
        if op.successors:
            from pyopt.dialects.cf.ops import COND_BR

            branch = BRANCH.match(op)
            if branch is None or (len(op.successors) > 1 and op.kind is not COND_BR):
                raise op.create_error(
                    "only BranchOpInterface operations with exactly one successor are supported yet"
                )
            if len(op.successors) == 1:
                self._process_branch(branch)
            else:
                self._process_conditional_branch(branch)
            return
        terminator = REGION_BRANCH_TERMINATOR.match(op)
        passes_ownership = terminator is not None and REGION_BRANCH.match(op.parent_op) is not None
        if op.kind is RETURN:
            passes_ownership = self.policy.returns_ownership(op.parent_op)
            if not passes_ownership:
                for use in op.get_operand_uses():
                    if is_buffer(use.value) and self.policy.is_owned_by_caller(op.parent_op, use.index):
                        self.rw.set_use(use, self._materialize_owned(use.value, op.parent))
        operands = op.operands if terminator is None else terminator.get_successor_operands()
        retained = list(filter(is_buffer, operands))
        if retained or self.candidates:
            ownerships = self._create_dealloc(*self._extract_candidates(op), retained)
            self._append_operands(op, ownerships if passes_ownership else [])

    def _extract_candidates(self, terminator: Operation) -> tuple[list[Value], list[Value]]:
        """Create the base buffer of each memref that the block may own. Return those and their ownerships."""
        rw = self.rw
        base_buffers, conditions = [], []
        for candidate in self.candidates:
            ownership = self.ownerships[candidate, terminator.parent]
            if ownership is None:
                raise terminator.create_error("MemRef value does not have valid ownership")
            base_buffers.append(_extract_base_buffer(rw, candidate))
            conditions.append(ownership)
        return base_buffers, conditions

    def _create_dealloc(
        self, buffers: list[Value], conditions: list[Value], retained: list[Value]
    ) -> list[Value]:
        """Create a `bufferization.dealloc`, and return the new ownership of each of `retained`."""
        dealloc = self.rw.build(
            ops.DEALLOC, [I1] * len(retained), memrefs=buffers, conditions=conditions, retained=retained
        )
        for buffer, ownership in zip(retained, dealloc.op.results, strict=True):
            self.ownerships[buffer, self.rw.block] = ownership
        return dealloc.op.result_values

    def _get_retained(self, operands: Sequence[Value], successor: Block) -> list[Value]:
        return [*filter(is_buffer, operands), *self.liveness.get_live_in(successor)]

    def _process_branch(self, branch: Branch) -> None:
        operands = branch.get_successor_operands()[0]
        retained = self._get_retained(operands, branch.op.successors[0])
        ownerships = self._create_dealloc(*self._extract_candidates(branch.op), retained)
        branch.set_successor_operands([operands + ownerships[: len(list(filter(is_buffer, operands)))]])
        self.rw.notify_modified(branch)

    def _process_conditional_branch(self, branch: Branch) -> None:
        """Create one dealloc for each successor, which frees nothing unless that successor is taken."""
        rw, op = self.rw, branch.op
        condition = op.operands[0]
        buffers, conditions = self._extract_candidates(op)
        groups: list[list[Value]] = []
        updated: list[dict[Value, Value]] = []
        for successor, operands in zip(op.successors, branch.get_successor_operands(), strict=True):
            retained = self._get_retained(operands, successor)
            guarded = []
            for ownership in conditions:
                is_taken = (
                    arith.binary(rw, arith_ops.XORI, self._create_bool(True), condition)
                    if groups
                    else condition
                )
                guarded.append(arith.binary(rw, arith_ops.ANDI, ownership, is_taken))
            updated.append(dict(zip(retained, self._create_dealloc(buffers, guarded, retained), strict=True)))
            groups.append(operands + [updated[-1][operand] for operand in operands if is_buffer(operand)])
        branch.set_successor_operands(groups)
        rw.notify_modified(op)
        for buffer, ownership in updated[1].items():
            if buffer in updated[0]:
                self.ownerships[buffer, op.parent] = arith.select(
                    rw, condition, updated[0][buffer], ownership
                )

    def _materialize_owned(self, buffer: Value, block: Block | None) -> Value:
        """Return `buffer` if `block` owns it at run time, and otherwise a clone of it."""
        rw = self.rw
        ownership = self.ownerships.get((buffer, block))
        select = arith_ops.SELECT.defining(buffer)
        if ownership is None and select is not None:
            if_true, if_false = [self.ownerships.get((value, block)) for value in select.op.operands[1:]]
            if if_true is not None and if_false is not None:
                ownership = arith.select(rw, select.op.operands[0], if_true, if_false)
        if ownership is not None and ownership.as_int:
            return buffer
        if ownership is None:
            owned: Value = rw.create(ops.CLONE, [buffer], [buffer.type]).result
        else:
            conditional = build_if(rw, ownership, [buffer.type])
            with rw.inside(conditional.then_block):
                build_yield(rw, [buffer])
            with rw.inside(conditional.else_region.entry):
                build_yield(rw, rw.create(ops.CLONE, [buffer], [buffer.type]).results)
            owned = conditional.op.result
        self._add_candidate(owned, self._create_bool(True))
        return owned


def _extract_base_buffer(rw: Rewriter, buffer: Value) -> Value:
    type = buffer.type
    assert isinstance(type, (MemRefType, UnrankedMemRefType))
    base_type = MemRefType.get((), type.element, None, type.memory_space)
    if not type.has_rank:
        view_type = base_type.with_layout(StridedLayoutAttr.get(()))
        fields = SliceParameters([0], [], []).get_fields()
        buffer = rw.build_value(memref_ops.REINTERPRET_CAST, [view_type], source=buffer, **fields)
    result_types = [base_type, *[INDEX] * (1 + 2 * type.rank)]
    return rw.create(memref_ops.EXTRACT_STRIDED_METADATA, [buffer], result_types).result
