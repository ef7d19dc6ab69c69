"""Fusing a producer into an existing op that contains its users, usually an `scf.forall`."""

from pyopt.analysis.tile_coverage import TileCoverage
from pyopt.dialects.linalg.ops import GENERIC
from pyopt.dialects.scf import ops as scf
from pyopt.dialects.scf.views import Forall
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor.ops import EXTRACT_SLICE
from pyopt.dialects.tensor.views import ExtractSlice, SliceInsertion
from pyopt.interfaces.destination_style import DESTINATION_STYLE
from pyopt.interfaces.loop_like import LOOP_LIKE, LoopLike
from pyopt.interfaces.shaped import SHAPED_DIM
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.operation import Operation
from pyopt.ir.values import Result, Use, Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.tiling.fusion import MAX_TILES_PER_PRODUCER, can_fuse_slice, replace_slice_with_tile


class ContainingOpFusion:
    """Fuses producers into `op`, which is replaced if it gains a result.

    `is_from_tiling` states that `op` is a loop whose tiles are known to cover each of its results.
    """

    def __init__(self, rw: Rewriter, op: Operation, is_from_tiling: bool) -> None:
        self.rw = rw
        self.op = op
        self.is_from_tiling = is_from_tiling

    def list_uses(self, producer: Operation) -> list[Use]:
        """Return the uses of `producer` by the containing op and the ops inside it."""
        return [
            use for result in producer.results for use in result.list_uses() if self.op.contains(use.owner)
        ]

    def fuse_next_use(self, producer: Operation) -> Operation:
        """Compute one use of `producer` in place, and return the new op, or raise MatchFailure."""
        uses = self.list_uses(producer)
        if self.op.contains(producer) or not is_memory_effect_free(producer):
            raise MatchFailure("it has memory effects, or is inside the containing op")
        if len(uses) > MAX_TILES_PER_PRODUCER:
            raise MatchFailure(f"it has more than {MAX_TILES_PER_PRODUCER} uses in the containing op")
        for use in uses:
            slice, result = EXTRACT_SLICE.match(use.owner), use.value
            if slice is not None and isinstance(result, Result) and can_fuse_slice(result, slice):
                return self._fuse_slice(result, slice)
        for use in uses:
            if use.owner is self.op:
                return self._fuse_loop_init(use)
        return self._clone_for_use(uses[0])

    def _clone_for_use(self, use: Use) -> Operation:
        result, user = use.value, use.owner
        assert isinstance(result, Result)
        parent = user.parent_op
        with self.rw.at(parent if parent is not None and parent.kind is scf.IN_PARALLEL else user):
            copy = self.rw.clone(result.op)
        self.rw.set_use(use, copy.results[result.index])
        return copy

    def _fuse_slice(self, result: Result, slice: ExtractSlice) -> Operation:
        later_uses = self._list_uses_to_yield(result, slice)
        destination = (
            self._add_shared_output(result) if later_uses else self._find_shared_output(result, slice)
        )
        tiled = replace_slice_with_tile(self.rw, result, slice, destination)
        if later_uses and destination is not None:
            with self.rw.guard_insertion_point():
                self.rw.move_to_start(Forall(self.op).body.terminator.regions[0].entry)
                tensor.create_parallel_insert_slice(
                    self.rw, tiled.values[result.index], destination, slice.slice_parameters
                )
            for use in later_uses:
                self.rw.set_use(use, self.op.results[-1])
        self.rw.erase(slice)
        return tiled.op

    def _list_uses_to_yield(self, result: Result, slice: ExtractSlice) -> list[Use]:
        """Return the uses of `result` after the loop, if the tiles of `slice` can be assembled for them."""
        loop, block = LOOP_LIKE.match(self.op), self.op.parent
        if loop is None or block is None or self.op.kind is not scf.FORALL or result.op.kind is not GENERIC:
            return []
        uses = [
            use
            for use in result.list_uses()
            if (user := block.find_ancestor_op(use.owner)) is not None and self.op.is_before(user)
        ]
        if (
            uses
            and slice.op.parent_op is self.op
            and TileCoverage(loop).is_partition(slice.slice_parameters, result)
        ):
            return uses
        return []

    def _add_shared_output(self, result: Result) -> Value:
        """Replace the loop by one that also carries the init of `result`, and return the new iter arg."""
        rw, old = self.rw, Forall(self.op)
        init = GENERIC.get_view(result.op).get_tied_init(result)
        with rw.at(old):
            types = [*old.op.result_types, init.type]
            self.op = rw.create(
                scf.FORALL, old.op.operands, types, old.op.attrs, [rw.take_region(old.region)]
            )
        rw.update(self.op, inits=[*old.inits, init])
        rw.replace(old, self.op.result_values[:-1])
        return rw.add_argument(Forall(self.op).body, init.type)

    def _find_shared_output(self, result: Result, slice: ExtractSlice) -> Value | None:
        """Return an iter arg that has the init of `result`, and of which this iteration owns `slice`."""
        loop, producer = LOOP_LIKE.match(self.op), DESTINATION_STYLE.match(result.op)
        if loop is None or producer is None:
            return None
        for init, iter_arg in zip(loop.get_inits(), loop.get_region_iter_args()):
            if init is producer.get_tied_init(result) and self._is_own_tile(loop, iter_arg, slice, init):
                return iter_arg
        return None

    def _is_own_tile(self, loop: LoopLike, iter_arg: Value, slice: ExtractSlice, init: Value) -> bool:
        """Return whether `slice` of `iter_arg` is what this iteration writes, and no other iteration does."""
        insertion = _find_insertion(loop, iter_arg)
        if insertion is None or not TileCoverage(loop).are_same_tile(
            insertion.slice_parameters, slice.slice_parameters
        ):
            return False
        return loop.is_parallel() or self._is_partition(loop, insertion, init)

    def _is_partition(self, loop: LoopLike, insertion: SliceInsertion, init: Value) -> bool:
        coverage, parameters = TileCoverage(loop), insertion.slice_parameters
        return (
            coverage.uses_each_variable(parameters)
            if self.is_from_tiling
            else coverage.is_partition(parameters, init)
        )

    def _fuse_loop_init(self, use: Use) -> Operation:
        """Fuse the producer of an init of the loop into the one slice of its iter arg."""
        loop, result = LOOP_LIKE.match(self.op), use.value
        if loop is None or not isinstance(result, Result) or result not in loop.get_inits():
            raise MatchFailure("it is an operand of the containing op")
        iter_arg = loop.get_region_iter_args()[use.index - len(self.op.operands)]
        insertion, producer = _find_insertion(loop, iter_arg), DESTINATION_STYLE.match(result.op)
        readers = [
            user
            for user in iter_arg.users()
            if SHAPED_DIM.match(user) is None and (insertion is None or user is not insertion.op)
        ]
        slice = EXTRACT_SLICE.match(readers[0]) if len(readers) == 1 else None
        if slice is None or insertion is None or producer is None or not can_fuse_slice(result, slice):
            raise MatchFailure("the loop does not read its result through one slice that a tile computes")
        if not self._is_own_tile(loop, iter_arg, slice, result) or not self._is_partition(
            loop, insertion, result
        ):
            reason = "the loop is not known to write each element of its result exactly once"
            if not loop.is_parallel():
                raise MatchFailure(reason)
            self.rw.explain(result.op, f"kept as the init of the loop: {reason}")
            return self._fuse_slice(result, slice)
        tiled = replace_slice_with_tile(self.rw, result, slice, iter_arg)
        self.rw.erase(slice)
        self.rw.set_use(use, producer.get_tied_init(result))
        return tiled.op


def _find_insertion(loop: LoopLike, iter_arg: Value) -> SliceInsertion | None:
    """Return the one op that inserts into `iter_arg` what the iteration has computed."""
    insertions = [
        insertion
        for user in iter_arg.users()
        if (insertion := SliceInsertion.match(user)) is not None and insertion.dest is iter_arg
    ]
    if len(insertions) != 1:
        return None
    yielded = loop.get_yielded_values()
    if yielded is not None and insertions[0].op.result_values != [
        yielded[loop.get_region_iter_args().index(iter_arg)]
    ]:
        return None
    return insertions[0]
