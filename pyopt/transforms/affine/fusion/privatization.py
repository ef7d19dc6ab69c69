"""Replacing a memref, inside a fused nest, with a buffer that holds only what one iteration needs."""

from pyopt.analysis.dependence.accesses import Access
from pyopt.analysis.dependence.dependence import deduplicate_accesses, list_carried_directions, may_depend
from pyopt.analysis.dependence.domains import list_enclosing_loops
from pyopt.analysis.dependence.linear import build_value_map
from pyopt.analysis.dependence.regions import (
    MemRefRegion,
    compute_region,
    is_written_before,
    list_index_variables,
)
from pyopt.dialects.memref.build import create_alloc
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.types import MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.fusion.slices import Slice
from pyopt.transforms.affine.memref_replacement import create_offset_remap, replace_memref


def _has_carried_flow(read: Access, writes: list[Access], computation: Slice) -> bool:
    return any(
        may_depend(write, read, computation.destination, directions)
        for write in writes
        for directions in list_carried_directions(computation.list_outer_variables())
    )


def _is_in_region(access: Access, region: MemRefRegion) -> bool:
    domain = access.get_domain()
    return all(
        domain.implies(index.subtract(offset)) and domain.implies(offset.subtract(index).shift(size - 1))
        for index, offset, size in zip(access.indices or [], region.offsets, region.shape)
    )


def privatize_memref(
    rw: Rewriter,
    computation: Slice,
    memref: Value,
    accesses: list[Access],
    is_uninitialized: bool,
    fast_space: int | None,
    fast_size_limit: int,
) -> bool:
    """Give the stores to `memref` in the block of `computation`, and later loads, a private buffer.

    `accesses` are those of the fused nest that may touch `memref`. No load after the nest may need the
    stores. `is_uninitialized` says that nothing is stored before it. A buffer of at most `fast_size_limit`
    bytes goes in `fast_space`.
    """
    block, scope = computation.block, computation.destination
    if any(
        not a.is_affine or a.memref is not memref or a.indices is None or max(a.sizes, default=1) > 1
        for a in accesses
    ):
        return False
    writes = [access for access in accesses if access.is_write]
    if not writes or any(block.find_ancestor_op(access.op) is None for access in accesses):
        return False
    if any(write.get_element_key() != writes[0].get_element_key() for write in writes):
        return False
    first = block.find_ancestor_op(writes[0].op)
    assert first is not None
    replaced = [a for a in accesses if not (block.find_ancestor_op(a.op) or first).is_before(first)]
    writes = deduplicate_accesses(writes)
    # As in mlir-opt, the depth of the slice counts from the outermost loop of the function.
    outer = [loop.induction_variable for loop in list_enclosing_loops(first)][: len(computation.outer_loops)]
    used = list_index_variables(writes)
    parameters = [variable for variable in outer + computation.symbols if variable in used]
    region = compute_region(writes, parameters)
    size = None if region is None else region.get_size_in_bytes()
    if region is None or not size or not all(_is_in_region(write, region) for write in writes):
        return False
    for read in accesses:
        if read.is_write or (read in replaced and any(is_written_before(read, w, scope) for w in writes)):
            continue
        if _has_carried_flow(read, writes, computation):
            return False
        if read in replaced and not (is_uninitialized and _is_in_region(read, region)):
            return False

    type = get_memref_type(memref)
    space = (
        IntegerAttr.get(fast_space)
        if fast_space is not None and size <= fast_size_limit
        else type.memory_space
    )
    assert scope.parent_region is not None
    rw.move_to_start(scope.parent_region.entry)
    rw.loc = scope.loc
    private = create_alloc(rw, MemRefType.get(region.shape, type.element, None, space))
    remap = create_offset_remap(build_value_map(region.offsets, parameters))
    for access in replaced:
        replace_memref(rw, access.op, private, remap, parameters)
    return True
