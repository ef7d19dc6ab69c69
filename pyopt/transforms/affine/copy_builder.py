"""Building a fast buffer for a memref region, and the loops or DMAs that copy between the two."""

from collections.abc import Sequence

from pyopt.analysis.dependence.accesses import Access
from pyopt.analysis.dependence.linear import Linear, build_value_map, create_variable
from pyopt.analysis.dependence.regions import MemRefRegion
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.compose import canonicalize_map_and_operands, compose_apply_operands
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import For
from pyopt.dialects.memref import ops as memref_ops
from pyopt.dialects.memref.build import create_alloc
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.operation import Block, Operation
from pyopt.ir.types import DYNAMIC, I32, MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.greedy import EXISTING_AND_NEW_OPS, apply_op_patterns
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.loop_utils import (
    build_apply,
    build_loop,
    promote_if_single_iteration,
    simplify_value_map,
)
from pyopt.transforms.affine.memref_replacement import create_offset_remap, replace_memref


class CopyConfig:
    """The memory spaces, and `capacity`, the size in bytes of the fast one if it is limited.

    With `skip_non_unit_steps`, copies go inside each loop whose step is not 1, whatever the capacity.
    """

    def __init__(
        self,
        *,
        slow_space: int,
        fast_space: int,
        tag_space: int,
        capacity: int | None,
        use_dma: bool,
        skip_non_unit_steps: bool,
    ) -> None:
        self.slow_space = slow_space
        self.fast_space = fast_space
        self.tag_space = tag_space
        self.capacity = capacity
        self.use_dma = use_dma
        self.skip_non_unit_steps = skip_non_unit_steps


class Placement:
    """`region`, a function of `parameters`, is copied in before the op `first` and out after `last`."""

    def __init__(
        self, region: MemRefRegion, parameters: list[Value], first: Operation, last: Operation
    ) -> None:
        self.region = region
        self.parameters = parameters
        self.first = first
        self.last = last
        self.is_read = True
        self.needs_copy_in = True
        self.buffer: Value | None = None


def find_dma_strides(region: MemRefRegion) -> list[tuple[int, int]]:
    """Return the stride and the elements per stride at each dimension where `region` is not contiguous."""
    shape = get_memref_type(region.memref).shape
    strides: list[tuple[int, int]] = []
    stride = element_count = 1
    for dim in range(len(shape) - 1, 0, -1):
        stride, element_count = stride * shape[dim], element_count * region.shape[dim]
        if shape[dim] == DYNAMIC:
            return [(DYNAMIC, element_count)] * 2
        if region.shape[dim] < shape[dim] and any(size > 1 for size in region.shape[:dim]):
            strides.append((stride, element_count) if region.shape[dim - 1] > 1 else (stride, 0))
    return strides if all(count for _, count in strides) else strides * 2


class CopyBuilder:
    """Builds copies in one function. Constants go at the start of its block `entry`."""

    def __init__(self, rw: Rewriter, entry: Block, config: CopyConfig) -> None:
        self.rw = rw
        self.entry = entry
        self.config = config
        self.copy_nests: list[list[For]] = []

    def promote_unit_loops(self) -> None:
        """Replace each copy loop that has one iteration with its body."""
        for loops in self.copy_nests:
            accesses = loops[-1].body.list_ops()[:-1]
            is_promoted = [promote_if_single_iteration(self.rw, loop) for loop in reversed(loops)]
            if any(is_promoted):
                apply_op_patterns(self.rw, accesses, CANONICAL, strictness=EXISTING_AND_NEW_OPS)

    def create_zero(self) -> Value:
        self.rw.move_to_start(self.entry)
        return materialize_index(self.rw, 0)

    def build_copy(self, placement: Placement, is_write: bool, zero: Value) -> int:
        """Build the copy out if `is_write`, and else the copy in. Return the bytes that it allocates."""
        is_new = placement.buffer is None
        if is_new and is_write and placement.needs_copy_in:
            self._build_transfer(placement, False, zero)
        self._build_transfer(placement, is_write, zero)
        return (placement.region.get_size_in_bytes() or 0) if is_new else 0

    def _build_transfer(self, placement: Placement, is_write: bool, zero: Value) -> None:
        rw, region = self.rw, placement.region
        type = get_memref_type(region.memref)
        epilogue_end, constants_end = placement.last.next, zero.defining_op
        assert epilogue_end is not None and constants_end is not None
        copy_position = epilogue_end if is_write else placement.first
        starts: list[Value] = []
        for offset in region.offsets:
            rw.move_to(copy_position if offset.terms else constants_end)
            if offset.terms:
                starts.append(build_apply(rw, build_value_map([offset], placement.parameters)))
            else:
                starts.append(materialize_index(rw, offset.offset) if offset.offset else zero)
        rw.move_to(constants_end)
        counts = [region.element_count, *[count for stride in find_dma_strides(region) for count in stride]]
        sizes = [materialize_index(rw, count) for count in counts[: 3 if self.config.use_dma else 1]]
        rw.move_to(placement.first)
        allocations: list[Value] = []
        if placement.buffer is None:
            space = IntegerAttr.get(self.config.fast_space)
            placement.buffer = create_alloc(rw, MemRefType.get(region.shape, type.element, None, space))
            allocations.append(placement.buffer)
        if self.config.use_dma:
            allocations.append(
                create_alloc(rw, MemRefType.get([1], I32, None, IntegerAttr.get(self.config.tag_space)))
            )
            rw.move_to(copy_position)
            slow = (
                region.memref,
                compose_apply_operands(AffineValueMap(AffineMap.get_identity(type.rank), starts)),
            )
            fast = placement.buffer, AffineValueMap(AffineMap.get_identity(type.rank), [zero] * type.rank)
            tag = allocations[-1], AffineValueMap(AffineMap.get_identity(1), [zero])
            _build_dma(rw, [fast, slow, tag] if is_write else [slow, fast, tag], sizes)
        else:
            rw.move_to(copy_position)
            self.copy_nests.append(_build_copy_nest(rw, placement, placement.buffer, is_write))
        rw.move_to(epilogue_end)
        for allocation in reversed(allocations):
            rw.build(memref_ops.DEALLOC, memref=allocation)

    def redirect_accesses(self, placement: Placement, accesses: Sequence[Access]) -> None:
        assert placement.buffer is not None
        remap = create_offset_remap(build_value_map(placement.region.offsets, placement.parameters))
        for access in accesses:
            replace_memref(self.rw, access.op, placement.buffer, remap, placement.parameters)


def _build_dma(rw: Rewriter, buffers: list[tuple[Value, AffineValueMap]], sizes: list[Value]) -> None:
    """Build a DMA between the source, destination and tag `buffers`, and wait for it."""
    attrs = EMPTY
    for role, (_, subscripts) in zip(("src", "dst", "tag"), buffers):
        attrs = attrs.set(f"{role}_map", subscripts.map)
    operands = [[memref, *subscripts.operands] for memref, subscripts in buffers]
    rw.create(ops.DMA_START, [*operands[0], *operands[1], *operands[2], *sizes], (), attrs)
    rw.create(ops.DMA_WAIT, [*operands[2], sizes[0]], (), EMPTY.set("tag_map", buffers[2][1].map))


def _build_bound(bounds: list[Linear], shift: int, parameters: list[Value]) -> AffineValueMap:
    ordered = sorted(bounds, key=lambda bound: not bound.terms)
    return canonicalize_map_and_operands(
        build_value_map([bound.shift(shift) for bound in ordered], parameters)
    )


def _build_copy_nest(rw: Rewriter, placement: Placement, buffer: Value, is_write: bool) -> list[For]:
    region, parameters = placement.region, placement.parameters
    loops = []
    for bounds in region.bounds:
        loops.append(
            build_loop(
                rw, _build_bound(bounds.lower, 0, parameters), _build_bound(bounds.upper, 1, parameters)
            )
        )
        rw.move_to_start(loops[-1].body)
    indices = [loop.induction_variable for loop in loops]
    relative = [create_variable(index).subtract(offset) for index, offset in zip(indices, region.offsets)]
    slow = region.memref, AffineValueMap(AffineMap.get_identity(len(indices)), indices)
    fast = buffer, simplify_value_map(build_value_map(relative, indices + parameters))
    (source, read), (target, written) = (fast, slow) if is_write else (slow, fast)
    element = get_memref_type(buffer).element
    load = rw.build(ops.LOAD, [element], memref=source, indices=read.operands, map=read.map)
    rw.build(ops.STORE, value=load.result, memref=target, indices=written.operands, map=written.map)
    return loops
