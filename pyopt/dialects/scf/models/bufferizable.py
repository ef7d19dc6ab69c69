"""The bufferization models of the scf ops."""

from collections.abc import Sequence

from pyopt.dialects.bufferization.analysis_state import AnalysisState, get_owner
from pyopt.dialects.bufferization.bufferizer import Bufferizer
from pyopt.dialects.bufferization.build import create_to_tensor
from pyopt.dialects.memref.build import cast_if_needed
from pyopt.dialects.scf import ops, views
from pyopt.interfaces.bufferizable import (
    BUFFERIZABLE,
    AliasingOperand,
    AliasingValue,
    Bufferizable,
    BufferRelation,
    DestinationStyleModel,
    UnstructuredControlFlowModel,
    get_tensor_uses,
    is_tensor,
)
from pyopt.ir.base import Type
from pyopt.ir.op_fold_result import get_constant_int
from pyopt.ir.operation import Operation, Region
from pyopt.ir.types import BaseMemRefType
from pyopt.ir.values import BlockArgument, Result, Use, Value


def _get_index(value: Value) -> int:
    assert isinstance(value, (Result, BlockArgument))
    return value.index


def _recreate(
    bufferizer: Bufferizer, op: Operation, operands: Sequence[Value], result_types: Sequence[Type]
) -> Operation:
    """Create an op like `op`, and move the regions of `op` into it."""
    rw = bufferizer.rw
    return rw.create(op.kind, operands, result_types, op.attrs, [rw.take_region(r) for r in op.regions])


class _TerminatorModel(Bufferizable):
    def must_bufferize_in_place(self, use: Use) -> bool:
        """A copy here would be an allocation that escapes from the region."""
        return True


@BUFFERIZABLE.on(ops.CONDITION)
class ConditionModel(views.Condition, _TerminatorModel):
    def bufferize(self, bufferizer: Bufferizer) -> None:
        loop = ops.WHILE.match(self.op.parent_op)
        assert loop is not None
        values = [bufferizer.get_buffer_like(*pair) for pair in zip(self.values, loop.after.entry.args)]
        bufferizer.rw.set_operands(self, [self.condition, *values])


@BUFFERIZABLE.on(ops.YIELD)
class YieldModel(views.Yield, _TerminatorModel):
    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        parent = self.op.parent_op
        if parent is None or parent.kind not in (ops.IF, ops.INDEX_SWITCH, ops.EXECUTE_REGION):
            return ()
        is_only_yield = parent.kind is ops.EXECUTE_REGION
        relation = BufferRelation.EQUIVALENT if is_only_yield else BufferRelation.MAYBE_EQUIVALENT
        return [(parent.results[use.index], relation)]

    def bufferize(self, bufferizer: Bufferizer) -> None:
        parent = self.op.parent_op
        assert parent is not None
        if parent.kind is ops.EXECUTE_REGION:
            values = bufferizer.get_buffers(self.values)
        else:
            receivers = (
                parent.regions[0].entry.arg_values if parent.kind is ops.WHILE else parent.result_values
            )
            values = [bufferizer.get_buffer_like(*pair) for pair in zip(self.values, receivers, strict=True)]
        bufferizer.rw.set_operands(self, values)


@BUFFERIZABLE.on(ops.EXECUTE_REGION)
class ExecuteRegionModel(views.ExecuteRegion, UnstructuredControlFlowModel):
    def _get_yields(self) -> list[Operation]:
        return [block.terminator for block in self.region.blocks if block.terminator.kind is ops.YIELD]

    def _get_only_yield(self) -> Operation:
        yields = self._get_yields()
        if len(yields) != 1:
            raise self.error("op without unique scf.yield is not supported")
        return yields[0]

    def is_writable(self, value: Value, state: AnalysisState) -> bool:
        return True

    def get_aliasing_operands(self, value: Value, state: AnalysisState) -> Sequence[AliasingOperand]:
        if not isinstance(value, Result):
            return super().get_aliasing_operands(value, state)
        return [(op.get_operand_uses()[value.index], BufferRelation.EQUIVALENT) for op in self._get_yields()]

    def verify_analysis(self, state: AnalysisState) -> None:
        if self.has_tensor_semantics():
            self._get_only_yield()

    def bufferize(self, bufferizer: Bufferizer) -> None:
        new = _recreate(bufferizer, self.op, [], self._get_only_yield().operand_types)
        for block in new.regions[0].blocks:
            bufferizer.bufferize_block_signature(block)
        bufferizer.replace_with_buffers(self.op, new.result_values)


@BUFFERIZABLE.on(ops.IF, ops.INDEX_SWITCH)
class ConditionalModel(Bufferizable):
    def _get_yielded_uses(self, result: Value) -> list[Use]:
        regions = self.op.regions
        ordered = regions if self.op.kind is ops.IF else [*regions[1:], regions[0]]
        return [region.entry.terminator.get_operand_uses()[_get_index(result)] for region in ordered]

    def get_aliasing_operands(self, value: Value, state: AnalysisState) -> Sequence[AliasingOperand]:
        return [(use, BufferRelation.MAYBE_EQUIVALENT) for use in self._get_yielded_uses(value)]

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        types = [bufferizer.get_buffer_type(use.value) for use in self._get_yielded_uses(value)]
        type = bufferizer.join_buffer_types(value, types)
        if type is None:
            branches = "then/else branches" if self.op.kind is ops.IF else "switch cases"
            raise self.op.create_error(f"inconsistent memory space on {branches}")
        return type

    def bufferize(self, bufferizer: Bufferizer) -> None:
        op = self.op
        new = _recreate(bufferizer, op, op.operands, bufferizer.get_bufferized_types(op.results))
        bufferizer.replace_with_buffers(op, new.result_values)


def _is_private_to_loop(
    state: AnalysisState, value: Value, loop: Operation, iter_args: Sequence[Value]
) -> bool:
    """Return whether each alias of `value` is writable, and is one of `iter_args` or is defined in `loop`."""
    return all(
        alias in iter_args if get_owner(alias) is loop else loop.defines(alias) and state.is_writable(alias)
        for alias in state.get_alias_set(value)
    )


def _verify_equivalent_to_arguments(
    state: AnalysisState, terminator: Operation, values: list[Value], arguments: list[Value], label: str
) -> None:
    if state.options.allow_return_allocs_from_loops:
        return
    for index, value in enumerate(values):
        if is_tensor(value) and not (
            index < len(arguments) and state.are_equivalent(value, arguments[index])
        ):
            raise terminator.create_error(
                f"{label} #{index} is not equivalent to the corresponding iter bbArg"
            )


class _SequentialLoopModel(Bufferizable):
    """The loop writes its inits, so that its body may write the iter args in place."""

    def writes_operand(self, use: Use, state: AnalysisState) -> bool:
        return True

    def is_writable(self, value: Value, state: AnalysisState) -> bool:
        return True

    def _replace_loop(self, bufferizer: Bufferizer, inits: list[Value], iter_args: list[Value]) -> None:
        op = self.op
        buffers = bufferizer.get_buffers(inits)
        types = bufferizer.get_bufferized_types(iter_args)
        operands = op.operands[: len(op.operands) - len(inits)]
        operands += [cast_if_needed(bufferizer.rw, *pair) for pair in zip(buffers, types, strict=True)]
        argument_types = [bufferizer.get_bufferized_types(region.entry.args) for region in op.regions]
        new = _recreate(bufferizer, op, operands, bufferizer.get_bufferized_types(op.results))
        for region, types in zip(new.regions, argument_types, strict=True):
            bufferizer.retype_arguments(region.entry, types)
        bufferizer.replace_with_buffers(op, new.result_values)


@BUFFERIZABLE.on(ops.FOR)
class ForModel(views.For, _SequentialLoopModel):
    def reads_operand(self, use: Use, state: AnalysisState) -> bool:
        """Without an iteration, the results are the inits."""
        lower, upper = get_constant_int(self.lower), get_constant_int(self.upper)
        if lower is None or upper is None or upper <= lower:
            return True
        return state.is_value_read(self.body.args[use.index - 2])

    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        index = use.index - 3
        is_equivalent = state.are_equivalent(self.body.args[index + 1], self.body.terminator.operands[index])
        return [
            (self.op.results[index], BufferRelation.EQUIVALENT if is_equivalent else BufferRelation.UNKNOWN)
        ]

    def verify_analysis(self, state: AnalysisState) -> None:
        terminator = self.body.terminator
        _verify_equivalent_to_arguments(
            state, terminator, terminator.operands, self.iter_args, "Yield operand"
        )

    def resolve_conflicts(self, bufferizer: Bufferizer, state: AnalysisState) -> None:
        """The analysis assumes that a result aliases only its own init, so any other buffer is copied."""
        super().resolve_conflicts(bufferizer, state)
        if not state.is_analyzed:
            return
        yielded_sets: set[Value] = set()
        for use in get_tensor_uses(self.body.terminator):
            leader = state.get_alias_set(use.value)[0]
            iter_arg = self.body.args[use.index + 1]
            if leader in yielded_sets or not _is_private_to_loop(state, use.value, self.op, [iter_arg]):
                bufferizer.copy_operand(use)
            else:
                yielded_sets.add(leader)

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        if isinstance(value, Result):
            return bufferizer.get_buffer_type(self.body.args[value.index + 1])
        index = _get_index(value) - 1
        return bufferizer.infer_iter_arg_type(value, self.inits[index], self.body.terminator.operands[index])

    def bufferize(self, bufferizer: Bufferizer) -> None:
        self._replace_loop(bufferizer, self.inits, self.iter_args)


@BUFFERIZABLE.on(ops.WHILE)
class WhileModel(views.While, _SequentialLoopModel):
    def _is_carried_in_place(self, index: int, state: AnalysisState) -> bool:
        before, after = self.before.entry, self.after.entry
        return (
            index < min(len(before.args), len(after.args))
            and state.are_equivalent(before.args[index], before.terminator.operands[index + 1])
            and state.are_equivalent(after.args[index], after.terminator.operands[index])
        )

    def get_aliasing_values(self, use: Use, state: AnalysisState) -> Sequence[AliasingValue]:
        index, results = use.index, self.op.results
        if index >= len(results) or results[index].type is not use.value.type:
            return ()
        is_equivalent = self._is_carried_in_place(index, state)
        return [(results[index], BufferRelation.EQUIVALENT if is_equivalent else BufferRelation.UNKNOWN)]

    def verify_analysis(self, state: AnalysisState) -> None:
        before, after = self.before.entry, self.after.entry
        condition, terminator = self.condition_op, after.terminator
        _verify_equivalent_to_arguments(
            state, condition.op, condition.values, before.arg_values, "Condition arg"
        )
        _verify_equivalent_to_arguments(
            state, terminator, terminator.operands, after.arg_values, "Yield operand"
        )

    def resolve_conflicts(self, bufferizer: Bufferizer, state: AnalysisState) -> None:
        super().resolve_conflicts(bufferizer, state)
        if not state.is_analyzed:
            return
        before, after = self.before.entry, self.after.entry
        copied = [
            use
            for use in get_tensor_uses(before.terminator)
            if not self._is_carried_in_place(use.index - 1, state)
        ]
        yielded_sets = [state.get_alias_set(use.value)[0] for use in get_tensor_uses(after.terminator)]
        for use in get_tensor_uses(after.terminator):
            # The "before" region must not write to a buffer that has another user.
            is_private = _is_private_to_loop(state, use.value, self.op, after.args[use.index : use.index + 1])
            leader = state.get_alias_set(use.value)[0]
            is_shared = not is_private or yielded_sets.count(leader) > 1
            if is_shared and state.is_value_written(before.args[use.index]):
                copied.append(use)
        for use in copied:
            bufferizer.copy_operand(use)

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        index = _get_index(value)
        if isinstance(value, BlockArgument) and value.block is self.before.entry:
            yielded = self.after.entry.terminator.operands[index]
            return bufferizer.infer_iter_arg_type(value, self.op.operands[index], yielded)
        return bufferizer.get_buffer_type(self.condition_op.values[index])

    def bufferize(self, bufferizer: Bufferizer) -> None:
        self._replace_loop(bufferizer, self.inits, self.before.entry.arg_values)


@BUFFERIZABLE.on(ops.FORALL)
class ForallModel(views.Forall, DestinationStyleModel):
    def is_writable(self, value: Value, state: AnalysisState) -> bool:
        return True

    def is_repetitive_region(self, region: Region) -> bool:
        for bounds in zip(self.lower, self.upper, self.steps, strict=True):
            lower, upper, step = map(get_constant_int, bounds)
            if lower is None or upper is None or step is None or lower + step < upper:
                return True
        return False

    def is_parallel_region(self, region: Region) -> bool:
        return self.is_repetitive_region(region)

    def get_buffer_type(self, value: Value, bufferizer: Bufferizer) -> BaseMemRefType:
        index = value.index if isinstance(value, Result) else _get_index(value) - self.rank
        return bufferizer.get_buffer_type(self.inits[index])

    def bufferize(self, bufferizer: Bufferizer) -> None:
        rw, body, shared_outputs = bufferizer.rw, self.body, self.iter_args
        buffers = bufferizer.get_buffers(self.inits)
        with rw.guard_insertion_point():
            rw.move_to_start(body)
            for argument, buffer in zip(shared_outputs, buffers, strict=True):
                rw.replace_uses(argument, create_to_tensor(rw, buffer, argument.type))
        rw.erase_arguments(body, shared_outputs)
        rw.update(_recreate(bufferizer, self.op, self.op.operands, []), inits=[])
        bufferizer.replace_with_buffers(self.op, buffers)
