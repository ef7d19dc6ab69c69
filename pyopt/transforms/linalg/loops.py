"""Lowering of structured ops on buffers to nests of `scf.for`, `affine.for` or `scf.parallel`."""

from collections.abc import Callable, Sequence
from itertools import groupby

from pyopt.dialects.affine import ops as affine
from pyopt.dialects.affine.compose import canonicalize_map_and_operands
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.arith.build import index
from pyopt.dialects.linalg import ops
from pyopt.dialects.linalg.attributes import PARALLEL
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref.build import create_dim
from pyopt.dialects.scf import ops as scf
from pyopt.dialects.scf.build import build_for
from pyopt.dialects.utils.shapes import get_memref_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.tiling import TILING
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.dictionary import EMPTY
from pyopt.ir.mapping import IRMapping
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import DYNAMIC, INDEX, MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.rewriter import Rewriter

type _Range = tuple[Value, Value, Value]
"""The lower bound, upper bound and step of a loop."""

type LoopNestBuilder = Callable[[Rewriter, Sequence[_Range], Sequence[str]], list[Value]]
"""Builds a loop for each range and iterator type, moves into the innermost, and returns their indices."""


def _enter_loop(rw: Rewriter, body: Block, terminator: Operation) -> list[Value]:
    rw.move_to_end(body)
    rw.insert(terminator)
    rw.move_to_start(body)
    return body.arg_values


def build_for_nest(rw: Rewriter, ranges: Sequence[_Range], iterator_types: Sequence[str]) -> list[Value]:
    """Build nested `scf.for` ops."""
    indices: list[Value] = []
    for lower, upper, step in ranges:
        indices += _enter_loop(rw, build_for(rw, lower, upper, step).body, scf.YIELD.create(rw.loc))
    return indices


def build_affine_nest(rw: Rewriter, ranges: Sequence[_Range], iterator_types: Sequence[str]) -> list[Value]:
    """Build nested `affine.for` ops."""
    indices: list[Value] = []
    for _, upper, _ in ranges:
        bound = canonicalize_map_and_operands(AffineValueMap(AffineMap.get_identity(1), [upper]))
        loop = rw.build(
            affine.FOR,
            lower_map=AffineMap.get_constant(0),
            upper_map=bound.map,
            upper_operands=bound.operands,
            step=1,
            region=Region(Block([INDEX], rw.loc)),
        )
        indices += _enter_loop(rw, loop.body, affine.YIELD.create(rw.loc))
    return indices


def build_parallel_nest(rw: Rewriter, ranges: Sequence[_Range], iterator_types: Sequence[str]) -> list[Value]:
    """Build an `scf.parallel` for each run of parallel loops, and an `scf.for` for each other loop."""
    indices: list[Value] = []
    for iterator_type, run in groupby(iterator_types):
        run_ranges = ranges[len(indices) : len(indices) + len(list(run))]
        if iterator_type != PARALLEL:
            indices += build_for_nest(rw, run_ranges, ())
            continue
        lower, upper, steps = zip(*run_ranges, strict=True)
        region = Region(Block([INDEX] * len(run_ranges), rw.loc))
        loop = rw.build(scf.PARALLEL, lower=lower, upper=upper, steps=steps, region=region)
        indices += _enter_loop(rw, loop.body, scf.REDUCE.create(rw.loc))
    return indices


def _build_loop_ranges(rw: Rewriter, op: LinalgOp) -> list[_Range]:
    sources = op.get_loop_operand_dims()
    sizes: dict[tuple[int, int], OpFoldResult] = {}
    for operand_index, dim in sorted(sources):
        operand = op.op.operands[operand_index]
        size = get_memref_type(operand).shape[dim]
        sizes[operand_index, dim] = (
            fold_new_value(rw, create_dim(rw, operand, dim)) if size == DYNAMIC else size
        )
    return [(index(rw, 0), materialize_index(rw, sizes[source]), index(rw, 1)) for source in sources]


def _build_subscripts(rw: Rewriter, map: AffineMap, indices: list[Value]) -> list[Value]:
    subscripts: list[Value] = []
    for result in map.results:
        if result.is_dim:
            subscripts.append(indices[result.value])
        else:
            source = canonicalize_map_and_operands(AffineValueMap(map.with_results([result]), indices))
            subscripts.append(affine.build_apply(rw, source.map, source.operands))
    return subscripts


def _build_plain_subscripts(rw: Rewriter, map: AffineMap, indices: list[Value]) -> list[Value]:
    return [affine.build_apply(rw, map.with_results([result]), indices) for result in map.results]


def _build_scalar_body(
    rw: Rewriter,
    op: LinalgOp,
    indices: list[Value],
    is_affine: bool,
    is_simplified: bool = True,
) -> None:
    """Load the operand elements at `indices`, clone the body of `op`, and store what it yields."""
    build_subscripts = _build_subscripts if is_simplified else _build_plain_subscripts
    load, store = (affine.LOAD, affine.STORE) if is_affine else (memref.LOAD, memref.STORE)
    maps, body = op.indexing_maps, op.body
    attrs = [
        EMPTY.set("map", AffineMap.get_identity(map.num_results)) if is_affine else EMPTY for map in maps
    ]
    mapping = IRMapping()
    for operand, argument in zip(op.op.operands, body.args, strict=True):
        if not isinstance(operand.type, MemRefType):
            mapping.values[argument] = operand
        elif argument.is_used:
            subscripts = build_subscripts(rw, maps[argument.index], indices)
            element = rw.create(load, [operand, *subscripts], [argument.type], attrs[argument.index])
            mapping.values[argument] = element.result
    positions = range(*op.get_init_range())
    # mlir-opt builds simplified subscripts before the body, and plain ones at each store.
    prebuilt = {
        position: build_subscripts(rw, maps[position], indices) for position in positions if is_simplified
    }
    for nested in body.list_ops()[:-1]:
        if (loop_index := ops.INDEX.match(nested)) is not None:
            mapping.values[nested.result] = indices[loop_index.dim.value]
        else:
            rw.clone(nested, mapping)
    for position, value in zip(positions, op.yielded, strict=True):
        subscripts = prebuilt[position] if is_simplified else build_subscripts(rw, maps[position], indices)
        rw.create(store, [mapping.lookup(value), op.op.operands[position], *subscripts], (), attrs[position])


def lower_to_loops(rw: Rewriter, op: LinalgOp, build_nest: LoopNestBuilder = build_for_nest) -> list[Value]:
    """Replace `op`, which must be on buffers, with a loop nest. Return the induction variables."""
    with rw.at(op):
        indices = build_nest(rw, _build_loop_ranges(rw, op), op.iterator_types)
        _build_scalar_body(rw, op, indices, build_nest is build_affine_nest)
    rw.erase(op)
    return indices


def lower_to_for_loops(rw: Rewriter, op: LinalgOp) -> list[Operation]:
    """As `lower_to_loops`, with unsimplified subscripts, and bounds next to each loop. Return the loops."""
    tiling, indices, loops = TILING.match(op.op), [], []
    assert tiling is not None
    with rw.at(op):
        for size in tiling.build_loop_sizes(rw):
            loop = build_for(rw, index(rw, 0), materialize_index(rw, size), index(rw, 1))
            indices += _enter_loop(rw, loop.body, scf.YIELD.create(rw.loc))
            loops.append(loop.op)
        _build_scalar_body(rw, op, indices, is_affine=False, is_simplified=False)
    rw.erase(op)
    return loops
