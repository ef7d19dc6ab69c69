"""Fusion of a parallel `linalg.generic` into the `linalg.generic` that reads its result."""

from typing import Final

from pyopt.dialects.affine.ops import build_apply
from pyopt.dialects.linalg import build, ops
from pyopt.dialects.linalg.views import Generic, Index
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.utils.shapes import is_sparse
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.mapping import IRMapping
from pyopt.ir.operation import Operation
from pyopt.ir.values import Result
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.generic_utils import (
    create_empty_like,
    determines_all_loops,
    list_index_ops,
    writes_every_element,
)

FUSE_PRODUCERS: Final = PatternSet()
REMOVE_INIT_DEPENDENCIES: Final = PatternSet()


def has_single_use(op: Operation) -> bool:
    """Return whether the results of `op` have one use in total."""
    used = [result for result in op.results if result.is_used]
    return len(used) == 1 and used[0].has_one_use


class _Fusion:
    """The fusion of `producer`, through its `result`, into operand `operand_index` of `consumer`.

    The constructor raises MatchFailure if that is impossible or could change the result.
    """

    def __init__(self, producer: Generic, result: Result, consumer: Generic, operand_index: int) -> None:
        self.producer, self.result, self.consumer = producer, result, consumer
        self.operand_index = operand_index
        input_count, consumer_input_count = len(producer.inputs), len(consumer.inputs)
        original_maps, consumer_maps = producer.indexing_maps, consumer.indexing_maps
        result_map = original_maps[input_count + result.index]
        if not producer.is_on_tensors or producer.reduction_loops or not result_map.is_permutation:
            raise MatchFailure("expected a producer on tensors that writes each element once")
        if not is_memory_effect_free(producer.op):
            raise MatchFailure("the body of the producer has memory effects")
        self.loop_map: AffineMap = result_map.invert_with_broadcast().compose(consumer_maps[operand_index])
        self.producer_maps = [map.compose(self.loop_map) for map in original_maps]
        other_maps = [map for index, map in enumerate(consumer_maps) if index != operand_index]
        if consumer.reduction_loops and not determines_all_loops(
            other_maps + self.producer_maps[:input_count]
        ):
            raise MatchFailure("no input would give the trip count of a loop of the reduction")
        self.kept_inits = self._select_kept_inits(other_maps)
        for index in self.kept_inits:
            if producer.body.args[index].is_used and not self.producer_maps[index].is_permutation:
                raise MatchFailure("the producer reads its init, which the fused op would update repeatedly")
        self.maps = [
            *consumer_maps[:operand_index],
            *self.producer_maps[:input_count],
            *consumer_maps[operand_index + 1 : consumer_input_count],
            *[self.producer_maps[index] for index in self.kept_inits],
            *consumer_maps[consumer_input_count:],
        ]
        if not determines_all_loops(self.maps):
            raise MatchFailure("no operand would give the trip count of a loop")

    def _select_kept_inits(self, consumer_maps: list[AffineMap]) -> list[int]:
        """Return the operand indices of the producer's inits that are read, or needed for a trip count."""
        producer, dropped, kept = self.producer, set[int](), []
        for index in range(*producer.get_init_range()):
            maps = [
                map
                for other, map in enumerate(producer.indexing_maps)
                if other != index and other not in dropped
            ]
            if producer.body.args[index].is_used or not determines_all_loops(maps + consumer_maps):
                kept.append(index)
            else:
                dropped.add(index)
        return kept

    def apply(self, rw: Rewriter) -> None:
        producer, consumer, position = self.producer, self.consumer, self.operand_index
        inputs = [*consumer.inputs[:position], *producer.inputs, *consumer.inputs[position + 1 :]]
        inits = [*[producer.op.operands[index] for index in self.kept_inits], *consumer.outputs]
        index_ops = list_index_ops(producer.body)
        self._extend_producer_body(rw)
        body = rw.take_region(producer.region)
        fused = build.create_generic(rw, inputs, inits, self.maps, consumer.iterator_types, body)
        if index_ops:
            with rw.guard_insertion_point():
                rw.move_to_start(fused.body)
                self._remap_index_ops(rw, index_ops)
        rw.replace(consumer, fused.op.result_values[len(self.kept_inits) :])
        rw.erase(producer)

    def _extend_producer_body(self, rw: Rewriter) -> None:
        """Turn the body of the producer into the fused body, so that no op of a chain is copied twice."""
        producer, consumer, position = self.producer, self.consumer, self.operand_index
        body, input_count, yielded = producer.body, len(producer.inputs), list(producer.yielded)
        producer_args, consumer_args = body.args, consumer.body.args
        mapping = IRMapping({consumer_args[position]: yielded[self.result.index]})
        others = [argument for argument in consumer_args if argument.index != position]
        copies = [rw.add_argument(body, argument.type, argument.loc) for argument in others]
        mapping.values.update(zip(others, copies, strict=True))
        first_init = len(consumer.inputs) - 1
        arguments = [
            *copies[:position],
            *producer_args[:input_count],
            *copies[position:first_init],
            *[producer_args[index] for index in self.kept_inits],
            *copies[first_init:],
        ]
        rw.set_arguments(body, arguments)
        rw.erase(body.terminator)
        with rw.inside(body):
            for op in consumer.body.list_ops()[:-1]:
                rw.clone(op, mapping)
            kept = [yielded[index - input_count] for index in self.kept_inits]
            build.create_yield(rw, [*kept, *map(mapping.lookup, consumer.yielded)])

    def _remap_index_ops(self, rw: Rewriter, index_ops: list[Index]) -> None:
        indices = [
            fold_new_value(rw, build.create_index(rw, loop)) for loop in range(self.consumer.num_loops)
        ]
        for index_op in index_ops:
            rw.replace(index_op, build_apply(rw, self.loop_map.select_results([index_op.dim.value]), indices))


@FUSE_PRODUCERS.on(ops.GENERIC)
def fuse_elementwise_producer(consumer: Generic, rw: Rewriter) -> bool:
    for operand_index, input in enumerate(consumer.inputs):
        producer = ops.GENERIC.defining(input)
        if producer is None or not isinstance(input, Result) or not has_single_use(producer.op):
            continue
        try:
            fusion = _Fusion(producer, input, consumer, operand_index)
        except MatchFailure as failure:
            rw.explain(consumer, f"did not fuse the producer of input #{operand_index}: {failure}")
            continue
        fusion.apply(rw)
        return True
    return False


@REMOVE_INIT_DEPENDENCIES.on(ops.GENERIC)
def replace_overwritten_inits(op: Generic, rw: Rewriter) -> bool:
    """Replace each init whose elements are all overwritten without being read with a `tensor.empty`."""
    changed = False
    for index in range(*op.get_init_range()):
        init = op.op.operands[index]
        if (
            tensor.EMPTY.defining(init)
            or not op.op.results
            or op.body.args[index].is_used
            or is_sparse(init.type)
        ):
            continue
        if writes_every_element(op, index):
            rw.set_operand(op, index, create_empty_like(rw, init))
            changed = True
        else:
            rw.explain(op, f"kept operand #{index}: the op may not overwrite all of its elements")
    return changed
