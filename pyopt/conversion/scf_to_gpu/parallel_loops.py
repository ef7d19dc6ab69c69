"""Conversion of a nest of `scf.parallel` loops with mapping attributes to a `gpu.launch`."""

from typing import Final

from pyopt.analysis.dependence.accesses import AccessCollector
from pyopt.conversion.scf_to_gpu.affine_loops import SIZE_FIELDS, build_launch
from pyopt.dialects.affine import ops as affine
from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.reductions import get_identity_attr
from pyopt.dialects.gpu.launch import THREAD_IDS, Launch
from pyopt.dialects.gpu.mapping import LoopMappingAttr
from pyopt.dialects.gpu.threads import ALL_REDUCE, YIELD
from pyopt.dialects.scf import ops
from pyopt.dialects.scf.build import build_for, build_if, build_yield
from pyopt.dialects.scf.views import Parallel
from pyopt.ir.affine.expr import get_dim_expr, get_symbol_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import UNIT, ArrayAttr
from pyopt.ir.mapping import IRMapping
from pyopt.ir.operation import Operation
from pyopt.ir.types import FloatType, is_signless_integer
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter

_INDEX: Final = AffineMap.get(1, 2, (get_dim_expr(0) * get_symbol_expr(0) + get_symbol_expr(1),))
_TRIP_COUNT: Final = AffineMap.get(
    1, 2, ((get_dim_expr(0) - get_symbol_expr(0)).ceil_div(get_symbol_expr(1)),)
)


def convert_parallel_nest(rw: Rewriter, root: Parallel, collector: AccessCollector) -> bool:
    """Replace the outermost loop `root` with a launch, if its mapping attributes allow that."""
    if root.op.get_attr("mapping") is None or root.op.results:
        return False
    previous, was_changed = root.op.previous, rw.changed
    rw.move_to(root)
    launch = build_launch(rw, [arith.index(rw, 1)] * len(SIZE_FIELDS))
    try:
        _NestConverter(rw, launch, root.op, collector).convert_loop(root)
    except MatchFailure as failure:
        while (created := root.op.previous) is not previous and created is not None:
            rw.erase(created)
        rw.changed = was_changed
        return rw.notify_match_failure(root, f"not mapped to the GPU: {failure}")
    rw.set_attr(launch, "SCFToGPU_visited", UNIT)
    rw.erase(root)
    return True


def _get_mappings(loop: Parallel) -> list[LoopMappingAttr]:
    attr = loop.op.get_attr("mapping")
    items = attr.items if isinstance(attr, ArrayAttr) else ()
    mappings = [item for item in items if isinstance(item, LoopMappingAttr)]
    if len(mappings) != len(loop.steps) or any(
        (map.num_dims, map.num_symbols, map.num_results) != (1, 0, 1)
        for m in mappings
        for map in (m.map, m.bound)
    ):
        raise MatchFailure("a loop does not have one '#gpu.loop_dim_map' for each dimension")
    return mappings


class _NestConverter:
    def __init__(self, rw: Rewriter, launch: Launch, root: Operation, collector: AccessCollector) -> None:
        self.rw = rw
        self.launch = launch
        self.root = root
        self.collector = collector
        self.mapping = IRMapping()
        self.processors: set[int] = set()

    def _is_available(self, value: Value) -> bool:
        return not self.root.defines(value) or value.constant is not None

    def _get_available(self, value: Value) -> Value:
        """Return `value` if it is defined before the launch, and otherwise a copy of the constant."""
        op = value.defining_op
        return self.rw.clone(op).result if op is not None and self.root.defines(value) else value

    def _build_static_upper_bound(self, value: Value) -> Value | None:
        op = value.defining_op
        if op is None or value.constant is not None:
            return None if op is None else value
        if (minimum := affine.MIN.match(op)) is not None:
            constant = next((result for result in minimum.map.results if result.is_constant), None)
            return None if constant is None else arith.index(self.rw, constant.value)
        if op.name == "arith.minsi":
            return self._build_static_upper_bound(op.operands[0]) or self._build_static_upper_bound(
                op.operands[1]
            )
        if op.name == "arith.muli":
            bounds = [self._build_static_upper_bound(operand) for operand in op.operands]
            factors = [bound.as_int or 0 for bound in bounds if bound is not None]
            if len(factors) == 2 and min(factors) >= 0:
                return arith.index(self.rw, factors[0] * factors[1])
        return None

    def _map_dimension(
        self, mapping: LoopMappingAttr, lower: Value, upper: Value, step: Value
    ) -> tuple[Value, bool]:
        """Build the index of one dimension. Also return whether every processor has an iteration."""
        rw, processor = self.rw, mapping.processor.value
        if processor >= len(SIZE_FIELDS):
            lookup = self.mapping.lookup
            loop = build_for(rw, lookup(lower), lookup(upper), lookup(step))
            rw.move_to_end(loop.body)
            rw.move_to(build_yield(rw))
            return loop.induction_variable, False
        if processor in self.processors:
            raise MatchFailure("two loops are mapped to one processor")
        if not self._is_available(lower) or not self._is_available(step):
            raise MatchFailure("a lower bound or step is computed inside the nest")
        self.processors.add(processor)
        operands = [
            self.launch.body.entry.args[processor],
            self._get_available(step),
            self._get_available(lower),
        ]
        index = affine.build_apply(rw, mapping.map.compose(_INDEX), operands)
        with rw.at(self.launch):
            bound = upper if self._is_available(upper) else self._build_static_upper_bound(upper)
            if bound is None:
                raise MatchFailure("an upper bound is computed inside the nest, and has no constant bound")
            operands = [self._get_available(value) for value in (bound, lower, step)]
            size = affine.build_apply(rw, mapping.bound.compose(_TRIP_COUNT), operands)
        rw.update(self.launch, **{SIZE_FIELDS[processor]: size})
        if bound is not upper:
            rw.move_to_end(build_if(rw, arith.cmpi(rw, "slt", index, self.mapping.lookup(upper))).then_block)
            rw.move_to(build_yield(rw))
        return index, bound is upper

    def convert_loop(self, loop: Parallel) -> None:
        rw, body = self.rw, loop.body
        nested = [inner for inner in ops.PARALLEL.walk(loop.op)[1:] if inner.op.parent is body]
        if len(nested) > 1:
            raise MatchFailure("a loop contains several parallel loops")
        if nested:
            self._check_redundant_effects(loop, nested[0])
        mappings, earlier = _get_mappings(loop), set(self.processors)
        with rw.guard_insertion_point():
            is_complete = True
            for mapping, variable, *bounds in zip(mappings, body.args, loop.lower, loop.upper, loop.steps):
                self.mapping.values[variable], is_exact = self._map_dimension(mapping, *bounds)
                is_complete &= is_exact and mapping.processor.value >= THREAD_IDS
            rw.add_attributes(
                self.launch, loop.op.discardable_attrs.exclude(("mapping", "operandSegmentSizes"))
            )
            for op in body.list_ops()[:-1]:
                if (inner := ops.PARALLEL.match(op)) is None:
                    rw.clone(op, self.mapping)
                else:
                    self.convert_loop(inner)
            if loop.op.results:
                if nested or not is_complete or max(earlier, default=0) >= THREAD_IDS:
                    raise MatchFailure("a reduction does not span exactly the threads of a block")
                self._build_reduction(loop)

    def _check_redundant_effects(self, loop: Parallel, inner: Parallel) -> None:
        """Raise MatchFailure unless all processors of `inner` can run the ops around it, unsynchronized."""
        accesses = self.collector.collect(loop.op)
        for access in accesses:
            if not inner.op.contains(access.op):
                is_repeatable = not access.is_write or access.indices is not None
                if not is_repeatable or any(
                    other is not access and access.may_conflict(other) for other in accesses
                ):
                    raise MatchFailure(f"every thread would run '{access.op.name}', without synchronization")

    def _build_reduction(self, loop: Parallel) -> None:
        rw, reduce = self.rw, loop.body.terminator
        type, region = loop.inits[0].type, reduce.regions[0]
        if len(loop.inits) > 1 or not (is_signless_integer(type) or isinstance(type, FloatType)):
            raise MatchFailure("a loop has several reductions, or one whose type is not a signless scalar")
        if not all(reduce.defines(value) for op in region.walk() for value in op.operands):
            raise MatchFailure("a reduction uses a value from outside its region")
        value = self.mapping.lookup(reduce.operands[0])
        total = rw.build(ALL_REDUCE, [type], value=value, body=IRMapping().clone_region(region))
        with rw.at(terminator := total.body.entry.terminator):
            rw.replace(terminator, rw.create(YIELD, terminator.operands))
        result: Value = total.result
        combiners = [op.name for op in region.entry.list_ops()[:-1]]
        is_sum = combiners in (["arith.addf"], ["arith.addi"])
        if not is_sum or loop.inits[0].constant is not get_identity_attr("addi", type):
            copy = IRMapping().clone_region(region)
            result = rw.inline_body(copy.entry, [self.mapping.lookup(loop.inits[0]), result])[0]
        self.mapping.values[loop.results[0]] = result
