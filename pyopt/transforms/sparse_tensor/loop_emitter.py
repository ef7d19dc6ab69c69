"""The loop emitter: opens and closes the loops that co-iterate a set of level iterators.

A *loop sequence* is the consecutive loops over one index. Each resumes where the previous one stopped. If one
of them must visit every coordinate, they all carry the *universal index*, which counts the coordinates.
"""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.scf import ops as scf
from pyopt.dialects.scf.build import build_for
from pyopt.ir.attributes import StringAttr
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import INDEX
from pyopt.ir.values import Value, get_types
from pyopt.transforms.sparse_tensor.builder import Builder
from pyopt.transforms.sparse_tensor.iterators import Iterator

EMITTED_FROM: Final = "Emitted from"
"""The attribute that marks a generated loop with the name of its source op."""


class _Loop:
    def __init__(
        self, op: Operation, coordinate: Value, iterators: list[Iterator], is_universal: bool
    ) -> None:
        self.op = op
        self.coordinate = coordinate
        self.iterators = iterators
        self.is_universal = is_universal


class LoopEmitter:
    """`loops` are the open loops, outermost first. The insertion point is inside the innermost one."""

    def __init__(self, b: Builder, source_name: str) -> None:
        self.b = b
        self.tag = StringAttr.get(source_name)
        self.loops: list[_Loop] = []
        self.universal_indices: list[Value] = []
        self.is_resumed: list[bool] = []  # for each open sequence, whether its universal index has advanced

    def get_coordinate(self, depth: int) -> Value:
        return self.loops[depth].coordinate

    def enter_sequence(self, iterators: Sequence[tuple[Iterator, Iterator | None]]) -> None:
        """Start each of `iterators` under the parent that it is paired with."""
        for iterator, parent in iterators:
            iterator.start(parent)
            if iterator.is_random_access:
                iterator.locate(self.b.index(0))
        self.universal_indices.append(self.b.index(0))
        self.is_resumed.append(False)

    def exit_sequence(self) -> None:
        self.universal_indices.pop()
        self.is_resumed.pop()

    def enter_loop(
        self,
        iterators: list[Iterator],
        carried: list[Value],
        is_parallel: bool = False,
        is_universal: bool = False,
    ) -> list[Value]:
        """Open a loop over `iterators`, and return the values that stand for `carried` in its body."""
        dense = [iterator for iterator in iterators if iterator.is_random_access]
        sparse = [iterator for iterator in iterators if not iterator.is_random_access]
        sparse.sort(key=lambda iterator: -iterator.priority)
        if not sparse or (len(sparse) == 1 and sparse[0].supports_for_loop and not is_universal):
            carried = self._enter_for_loop((sparse or dense)[0], carried, is_parallel)
        else:
            carried = self._enter_while_loop(sparse, carried, is_universal)
        self.b.rw.set_attr(self.loops[-1].op, EMITTED_FROM, self.tag)
        for iterator in dense:
            iterator.locate(self.loops[-1].coordinate)
        return carried

    def _enter_for_loop(self, iterator: Iterator, carried: list[Value], is_parallel: bool) -> list[Value]:
        rw = self.b.rw
        step = self.b.index(1)
        if iterator.is_random_access and self.is_resumed[-1]:
            lower, upper = self.universal_indices[-1], iterator.emit_upper_bound()
        else:
            lower, upper = iterator.emit_for_bounds()
        if is_parallel:
            body = Block([INDEX], rw.loc)
            op = rw.build(
                scf.PARALLEL,
                get_types(carried),
                lower=lower,
                upper=upper,
                steps=step,
                inits=carried,
                region=Region(body),
            ).op
        else:
            loop = build_for(rw, lower, upper, step, carried)
            op, body, carried = loop.op, loop.body, loop.iter_args
        rw.move_to_end(body)
        coordinate: Value = body.args[0]
        if not iterator.is_random_access:
            iterator.set_cursor([coordinate])
            coordinate = iterator.dereference()
        self.loops.append(_Loop(op, coordinate, [], False))
        return carried

    def _enter_while_loop(
        self, iterators: list[Iterator], carried: list[Value], is_universal: bool
    ) -> list[Value]:
        b = self.b
        cursors = [value for iterator in iterators for value in iterator.get_cursor()]
        op = b.create_while([*cursors, *carried, *(self.universal_indices[-1:] if is_universal else [])])
        before, after = op.regions[0].entry, op.regions[1].entry

        b.rw.move_to_end(before)
        values = iterators[0].set_cursor(before.args)
        condition = iterators[0].emit_not_end()
        for iterator in iterators[1:]:
            values = iterator.set_cursor(values)
            condition = b.logical_and(condition, iterator.emit_not_end())
        b.rw.create(scf.CONDITION, [condition, *before.args])

        b.rw.move_to_end(after)
        values = after.arg_values
        for iterator in iterators:
            values = iterator.set_cursor(values)
            iterator.dereference()
        coordinate = values[-1] if is_universal else iterators[0].coordinate
        for iterator in [] if is_universal else iterators[1:]:
            coordinate = b.select(
                b.compare("ult", iterator.coordinate, coordinate), iterator.coordinate, coordinate
            )
        self.loops.append(_Loop(op, coordinate, iterators, is_universal))
        return values[: len(carried)]

    def exit_loop(self, carried: list[Value]) -> list[Value]:
        """Close the innermost loop, whose iteration ends with `carried`, and return their final values."""
        b, loop = self.b, self.loops.pop()
        location = b.rw.loc
        b.rw.move_to_end(loop.op.regions[-1].entry)
        results = loop.op.result_values
        if loop.op.kind is scf.PARALLEL:
            self._emit_parallel_reduction(loop.op, carried)
        elif loop.op.kind is scf.FOR:
            b.yield_values(carried)
        else:
            one = b.index(1)
            yielded: list[Value] = []
            for iterator in loop.iterators:
                iterator.advance_if(b.compare("eq", iterator.coordinate, loop.coordinate))
                yielded += iterator.get_cursor()
                results = iterator.set_cursor(results)
            yielded += carried
            if loop.is_universal:
                yielded.append(b.add(loop.coordinate, one))
                self.universal_indices[-1], self.is_resumed[-1] = results.pop(), True
            b.yield_values(yielded)
        b.rw.move_after(loop.op)
        b.rw.loc = location
        return results

    def _emit_parallel_reduction(self, loop: Operation, carried: list[Value]) -> None:
        """End `loop` with an `scf.reduce` that takes over the op which combines its init with a new term."""
        rw = self.b.rw
        if not carried:
            rw.create(scf.REDUCE)
            return
        combiner = carried[0].defining_op
        assert combiner is not None
        term = combiner.operands[1 if combiner.operands[0] is loop.operands[-1] else 0]
        block = Block([term.type, term.type], rw.loc)
        rw.create(scf.REDUCE, [term], regions=[Region(block)])
        rw.move_to_end(block)
        rw.move(combiner)
        rw.set_operands(combiner, block.args)
        rw.create(scf.REDUCE_RETURN, [combiner.result])
