"""The checks on contractions, and on the maps that users give them."""

from typing import Final

from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.views import Contract, Matmul, Named, get_affine_maps
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.operation import Operation
from pyopt.ir.types import ShapedType
from pyopt.ir.values import Result, Value

_MUL_OP_BY_ADD_OP: Final = {
    "arith.addf": "arith.mulf",
    "arith.addi": "arith.muli",
    "arith.ori": "arith.andi",
    "complex.add": "complex.mul",
}


def is_multiply_accumulate(view: LinalgOp) -> bool:
    total = skip_casts(view.yielded[0])
    if not isinstance(total, Result) or total.op.name not in _MUL_OP_BY_ADD_OP:
        return False
    accumulator = view.body.args[2]
    left, right = skip_casts(total.op.operands[0]), skip_casts(total.op.operands[1])
    product = right if left is accumulator else left if right is accumulator else None
    return isinstance(product, Result) and product.op.name == _MUL_OP_BY_ADD_OP[total.op.name]


def verify_contraction(view: Named) -> None:
    op = view.op
    if view.get_init_range() != (2, 3):
        raise op.create_error("expected op with 2 inputs and 1 output")
    has_own_maps = isinstance(view, Matmul) and view.has_own_maps
    if has_own_maps and not all(map.is_projected_permutation() for map in view.indexing_maps):
        raise op.create_error("expected indexing maps to be projected permutations")
    if not is_multiply_accumulate(view):
        raise op.create_error("expected add/mul op in the body")


def verify_matmul_maps(view: Matmul) -> None:
    """Verify that the maps of `view` only transpose or broadcast its inputs."""
    op, maps, defaults = view.op, view.indexing_maps, get_affine_maps(view.get_default_maps())
    if defaults[0].num_dims == 3:
        for map, default in zip(maps[:2], defaults):
            if not set(map.results) <= set(default.results):
                raise op.error("Unexpected dim expression in map result.")
            if map.num_results < 2 and map.get_dim_positions() != [2]:
                raise op.error("Invalid broadcast requested, should be (d2).")
        return
    if len(maps) != 3:
        raise op.error("Indexing_map attribute must have 3 affine maps.")
    _verify_batched_input(op, maps[0], defaults[0])
    _verify_batched_input(op, maps[1], defaults[1])
    expected = defaults[2].num_results
    if maps[2].num_results != expected:
        raise op.error(f"expects {expected} dims, but got ({maps[2].num_results}).")
    if maps[2].results != defaults[2].results:
        raise op.error("Invalid output map result dimension.")


def _verify_batched_input(op: Operation, map: AffineMap, default: AffineMap) -> None:
    if map.num_results > 3:
        raise op.error("no. of result dim expressions exceeds 3.")
    if not set(map.results) <= set(default.results):
        raise op.error("Unexpected result dim expression (outside the set of default result dims).")
    loops, (batch, *matrix) = map.get_dim_positions(), default.get_dim_positions()
    contracted = default.num_dims - 1
    if len(loops) < 3 and loops not in ([contracted], [batch, contracted], matrix):
        raise op.error("Invalid broadcast requested.")
    if len(loops) == 3 and loops[0] != batch:
        raise op.error("Invalid batch dimension expression.")


def verify_contract(view: Contract) -> None:
    op, maps = view.op, view.indexing_maps
    for map, operand in zip(maps, op.operands):
        type = operand.type
        if not map.is_projected_permutation():
            raise op.create_error("provided affine_map is not a projected permutation")
        if isinstance(type, ShapedType) and type.rank != map.num_results:
            raise op.create_error("ranks of shaped operand and results of corresponding affine_map differ")
        if not isinstance(type, ShapedType) and map.results:
            raise op.create_error("affine_map specifies shaped access while operand has non-shaped type")
        if map.num_dims != maps[0].num_dims:
            raise op.create_error("iteration spaces of provided affine_maps differ")
    has_contracting_dim = False
    for loop in range(maps[0].num_dims if maps else 0):
        reads = len([map for map in maps[:2] if map.uses_dim(loop)])
        is_kept = any(map.uses_dim(loop) for map in maps[2:])
        if not reads and not is_kept:
            raise op.create_error(f"iteration space dim at index {loop} not used to access any operand")
        if not is_kept and reads != 2:
            raise op.create_error(
                f"iteration space dim at index {loop} "
                "is neither a contracting dim nor of parallel iteration type"
            )
        has_contracting_dim = has_contracting_dim or not is_kept
    if not has_contracting_dim:
        raise op.create_error("'indexing_maps' do not specify a contracting dimension")


def skip_casts(value: Value) -> Value:
    """Return the source of `value`, looking through each op with one operand and no memory effect."""
    visited: set[Operation] = set()  # a verifier may run before a use-def cycle is reported
    while (op := value.defining_op) is not None and len(op.operands) == 1 and op not in visited:
        if not is_memory_effect_free(op):
            break
        visited.add(op)
        value = op.operands[0]
    return value
