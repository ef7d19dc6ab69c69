"""Software pipelining of an `scf.for` with constant bounds.

Each op of the body has a stage. At time `t`, an op of stage `s` executes for iteration `t - s`. The prologue
covers the times at which the last stage has not started, and the epilogue those after the first has finished.
"""

from collections.abc import Callable

from pyopt.analysis.dependence.accesses import AccessCollector
from pyopt.analysis.dependence.dependence import (
    build_conflict,
    describe_access_pair,
    get_distance,
    list_conflicting_pairs,
)
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.ops import ADDI, DIVSI, MAXSI, MULI, SUBI
from pyopt.dialects.scf.build import build_for, build_yield
from pyopt.dialects.scf.views import For
from pyopt.interfaces.trip_count import compute_trip_count
from pyopt.ir.mapping import IRMapping
from pyopt.ir.operation import Operation
from pyopt.ir.types import INDEX
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.utils.unrolling import reserve_body_copies

type Stages = dict[Operation, int]
"""The stage of each op of a loop body, in the order in which the pipelined loop executes them."""


def _list_used_values(op: Operation) -> list[Value]:
    """Return the operands of `op`, and the values that its regions use from outside."""
    nested = [operand for inner in op.walk_post_order()[:-1] for operand in inner.operands]
    return op.operands + [operand for operand in nested if not op.defines(operand)]


def schedule_loop(loop: For, interval: int, read_latency: int) -> Stages:
    """Return a modulo schedule that starts an iteration every `interval` cycles.

    A `vector.transfer_read` takes `read_latency` cycles, and any other op one.
    """
    lower, upper = loop.lower.as_int, loop.upper.as_int
    if lower is None or upper is None:
        raise MatchFailure("the loop bounds are not constant")
    if interval < 1 or read_latency < 0:
        raise MatchFailure(f"expected a positive interval and latency, got {interval} and {read_latency}")
    cycles: dict[Operation, int] = {}
    for op in loop.body.list_ops()[:-1]:
        cycles[op] = 0
        for producer in filter(None, [value.defining_op for value in _list_used_values(op)]):
            latency = read_latency if producer.name == "vector.transfer_read" else 1
            cycles[op] = max(cycles[op], cycles.get(producer, 0) + min(latency, max(upper - lower - 1, 0)))
    return {op: cycles[op] // interval for op in sorted(cycles, key=lambda op: cycles[op] % interval)}


class _Pipeliner:
    def __init__(self, rw: Rewriter, loop: For, stages: Stages) -> None:
        self.rw, self.loop, self.stages = rw, loop, stages
        self.last_stage = max(stages.values(), default=0)
        self.positions = {op: position for position, op in enumerate(stages)}
        self.next_values = dict(zip(loop.iter_args, loop.body.terminator.operands, strict=True))
        self.versions: dict[tuple[Value, int], Value] = {}  # by value and iteration, outside the loop

    def get_producer(self, value: Value) -> Operation | None:
        """Return the body op that computes `value`; for an iteration argument, one iteration earlier."""
        op = self.next_values.get(value, value).defining_op
        return op if op in self.stages else None

    def get_stage(self, value: Value) -> int:
        producer = self.get_producer(value)
        assert producer is not None
        return self.stages[producer]

    def compute_max_distance(self, first: Operation, second: Operation) -> int:
        """Return the greatest iteration distance from `first` at which `second` runs before it."""
        return self.stages[first] - self.stages[second] - (self.positions[first] <= self.positions[second])

    def check_schedule(self) -> None:
        """Raise MatchFailure unless the stages preserve every dependence."""
        loop = self.loop
        trip_count = compute_trip_count(loop.lower, loop.upper, loop.step)
        if loop.step.type is not INDEX or loop.unsigned is not None or not trip_count:
            raise MatchFailure("expected a signed loop over 'index' with a positive constant trip count")
        if trip_count < self.last_stage:
            raise MatchFailure(
                f"the trip count, {trip_count}, is less than the last stage, {self.last_stage}"
            )
        if any(self.get_producer(argument) is None for argument in self.next_values):
            raise MatchFailure("a yielded value is not computed by an op of the body")
        for op in self.stages:
            for value in _list_used_values(op):
                producer = self.get_producer(value)
                if producer is not None and self.compute_max_distance(producer, op) >= (
                    value in self.next_values
                ):
                    raise MatchFailure(
                        f"'{op.name}' is scheduled before '{producer.name}', which it depends on"
                    )
        accesses = AccessCollector().collect(loop.op)
        distance, step = get_distance(loop.induction_variable), loop.step.as_int or 0
        for access, other in list_conflicting_pairs(accesses, accesses):
            first, second = loop.body.find_ancestor_op(access.op), loop.body.find_ancestor_op(other.op)
            assert first is not None and second is not None
            low, high = int(not first.is_before(second)), self.compute_max_distance(first, second)
            reversal = [distance.shift(-low * step), distance.multiply(-1).shift(high * step)]
            if low <= high and not build_conflict(access, other, loop.op).extend((), reversal).is_empty():
                raise MatchFailure(f"the schedule may reverse {describe_access_pair(access, other)}")

    def build_offset(self, base: Value, iteration_count: Value) -> Value:
        return arith.binary(self.rw, ADDI, base, arith.binary(self.rw, MULI, self.loop.step, iteration_count))

    def clone_stages(self, time: int, is_active: Callable[[int], bool]) -> None:
        """Clone the ops of the active stages for `time`, outside the loop."""
        for op, stage in self.stages.items():
            if is_active(stage):
                iteration = time - stage
                values = {v: self.versions.get((v, iteration), v) for v in _list_used_values(op)}
                clone = self.rw.clone(op, IRMapping(values))
                for result, copy in zip(op.results, clone.results, strict=True):
                    self.versions[result, iteration] = copy
                for argument, yielded in self.next_values.items():
                    if yielded.defining_op is op:
                        self.versions[argument, iteration + 1] = self.versions[yielded, iteration]

    def build_prologue(self) -> None:
        loop = self.loop
        self.versions = {
            (argument, 0): init for argument, init in zip(loop.iter_args, loop.inits, strict=True)
        }
        for time in range(self.last_stage):
            self.versions[loop.induction_variable, time] = self.build_offset(
                loop.lower, arith.index(self.rw, time)
            )
            self.clone_stages(time, time.__ge__)

    def list_carried_versions(self) -> list[tuple[Value, int]]:
        """Return the (value, age) pairs that the kernel carries. `age` counts stages after the producer."""
        max_ages: dict[Value, int] = {}
        for op, stage in self.stages.items():
            for value in _list_used_values(op):
                if self.get_producer(value) is not None and (age := stage - self.get_stage(value)) > 0:
                    max_ages[value] = max(age, max_ages.get(value, 0))
        delayed = [(value, age) for value, max_age in max_ages.items() for age in range(max_age, 0, -1)]
        return [(argument, 0) for argument in self.next_values] + delayed

    def build_kernel(self, carried: list[tuple[Value, int]]) -> For:
        rw, loop = self.rw, self.loop
        inits = [
            self.versions[value, self.last_stage - self.get_stage(value) - age] for value, age in carried
        ]
        shortening = arith.binary(rw, MULI, loop.step, arith.index(rw, self.last_stage))
        kernel = build_for(rw, loop.lower, arith.binary(rw, SUBI, loop.upper, shortening), loop.step, inits)
        current = dict(zip(carried, kernel.iter_args, strict=True))

        def get_version(value: Value, stage: int) -> Value:
            if value is loop.induction_variable:
                return self.build_offset(kernel.induction_variable, arith.index(rw, self.last_stage - stage))
            if self.get_producer(value) is None:
                return value
            age = stage - self.get_stage(value)
            return current[value, age] if age >= 0 else current[self.next_values[value], 0]

        with rw.inside(kernel.body):
            for op, stage in self.stages.items():
                clone = rw.clone(op, IRMapping({v: get_version(v, stage) for v in _list_used_values(op)}))
                current.update({(result, 0): clone.results[result.index] for result in op.results})
            build_yield(
                rw, [current[(v, age - 1) if age else (self.next_values[v], 0)] for v, age in carried]
            )
        return kernel

    def build_epilogue(self, carried: list[tuple[Value, int]], results: list[Value]) -> list[Value]:
        """Finish the last iterations, which are numbered from 0 here. Return the results of the loop."""
        rw, loop, count = self.rw, self.loop, self.last_stage
        self.versions = {
            (value, count - self.get_stage(value) - age): result
            for (value, age), result in zip(carried, results, strict=True)
        }
        zero, one = arith.index(rw, 0), arith.index(rw, 1)
        rounding = arith.select(rw, arith.cmpi(rw, "slt", loop.step, zero), one, arith.index(rw, -1))
        extent = arith.binary(rw, ADDI, arith.binary(rw, SUBI, loop.upper, loop.lower), loop.step)
        trip_count = arith.binary(rw, DIVSI, arith.binary(rw, ADDI, extent, rounding), loop.step)
        position = arith.binary(rw, MAXSI, zero, arith.binary(rw, SUBI, trip_count, arith.index(rw, count)))
        for iteration in range(count):
            self.versions[loop.induction_variable, iteration] = self.build_offset(loop.lower, position)
            position = arith.binary(rw, ADDI, position, one)
        for elapsed in range(count):
            self.clone_stages(count + elapsed, elapsed.__lt__)
        return [self.versions[argument, count] for argument in self.next_values]


def pipeline_loop(rw: Rewriter, loop: For, stages: Stages) -> For:
    """Replace `loop` with a prologue, a kernel and an epilogue, and return the kernel.

    Raise MatchFailure if `stages` would change the results.
    """
    pipeliner = _Pipeliner(rw, loop, stages)
    pipeliner.check_schedule()
    reserve_body_copies(loop, pipeliner.last_stage + 1)
    rw.move_to(loop)
    pipeliner.build_prologue()
    carried = pipeliner.list_carried_versions()
    kernel = pipeliner.build_kernel(carried)
    rw.replace(loop, pipeliner.build_epilogue(carried, kernel.results))
    return kernel
