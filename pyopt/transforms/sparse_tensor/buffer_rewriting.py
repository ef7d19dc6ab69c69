"""Lowering `sparse_tensor.push_back` and `sparse_tensor.sort` to memref and scf ops."""

from pyopt.dialects.arith.build import unary
from pyopt.dialects.linalg.build import create_fill
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref.build import cast_if_needed, create_subview
from pyopt.dialects.scf.ops import CONDITION
from pyopt.dialects.sparse_tensor import storage
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.operation import Operation
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import I64
from pyopt.ir.values import Value
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.sparse_tensor.builder import Builder, get_buffer_type
from pyopt.transforms.sparse_tensor.helper_functions import HelperFunctions
from pyopt.transforms.sparse_tensor.sorting import SortEmitter


def _fill_range(b: Builder, value: Value, buffer: Value, start: Value, count: Value) -> None:
    create_fill(b.rw, value, create_subview(b.rw, buffer, SliceParameters([start], [count], [b.index(1)])))


def _double_until_enough(b: Builder, capacity: Value, size: Value, two: Value) -> Value:
    loop = b.create_while([capacity])
    before, after = loop.regions[0].entry, loop.regions[1].entry
    with b.rw.inside(before):
        doubled = b.multiply(before.args[0], two)
        b.rw.create(CONDITION, [b.compare("ugt", size, doubled), doubled])
    with b.rw.inside(after):
        b.yield_values(after.args)
    return loop.result


def _lower_push_back(push: storage.PushBack, b: Builder, initializes_buffers: bool) -> None:
    buffer = push.buffer
    capacity, count = b.dim(buffer, 0), push.count or b.index(1)
    new_size = b.add(push.size, count)
    if push.inbounds is None:
        is_full, two = b.compare("ugt", new_size, capacity), b.index(2)

        def grow() -> list[Value]:
            new_capacity = (
                b.multiply(capacity, two)
                if count.as_int == 1
                else _double_until_enough(b, capacity, new_size, two)
            )
            grown = b.rw.build_value(
                memref.REALLOC, [push.buffer.type], source=push.buffer, dynamic_size=new_capacity
            )
            if initializes_buffers:
                unused_count = b.subtract(new_capacity, new_size)
                _fill_range(b, b.zero(push.value.type), grown, new_size, unused_count)
            return [grown]

        (buffer,) = b.build_if(is_full, grow, lambda: [push.buffer])
    if count.as_int == 1:
        b.store(push.value, buffer, push.size)
    else:
        _fill_range(b, push.value, buffer, push.size, count)
    b.rw.replace(push, [buffer, new_size])


def _lower_sort(sort: storage.Sort, b: Builder, helpers: HelperFunctions) -> None:
    zero, algorithm = b.index(0), sort.algorithm.keyword
    buffers = [
        cast_if_needed(b.rw, buffer, get_buffer_type(buffer.type.get_element_type_or_self()))
        for buffer in [sort.xy, *sort.ys]
    ]
    emitter = SortEmitter(
        b, helpers, sort.perm_map.get_dim_positions(), 0 if sort.ny is None else sort.ny.value, buffers
    )
    if algorithm == "hybrid_quick_sort":
        count = b.cast(b.subtract(sort.count, zero), I64)
        bit_length = b.subtract(b.constant(64, I64), unary(b.rw, get_op_def("math.ctlz"), count))
        emitter.call_introsort(zero, sort.count, bit_length)
    elif algorithm == "quick_sort":
        emitter.call_quicksort(zero, sort.count)
    elif algorithm == "heap_sort":
        emitter.call_heap_sort(zero, sort.count)
    else:
        emitter.call_insertion_sort(zero, sort.count)
    b.rw.erase(sort)


def rewrite_buffer_ops(rw: Rewriter, root: Operation, initializes_buffers: bool) -> None:
    """Lower the `push_back` and `sort` ops in `root`. With `initializes_buffers`, new memory is zeroed."""
    patterns, helpers = PatternSet(), HelperFunctions()

    @patterns.on(storage.PUSH_BACK)
    def lower_push_back(push: storage.PushBack, rw: Rewriter) -> bool:
        _lower_push_back(push, Builder(rw), initializes_buffers)
        return True

    @patterns.on(storage.SORT)
    def lower_sort(sort: storage.Sort, rw: Rewriter) -> bool:
        _lower_sort(sort, Builder(rw), helpers)
        return True

    apply_patterns(rw, root, patterns)
