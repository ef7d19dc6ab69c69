"""Redirecting affine loads and stores to another memref."""

from pyopt.analysis.dependence.accesses import get_subscripts
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.loop_utils import build_apply, simplify_value_map


def create_offset_remap(offsets: AffineValueMap) -> AffineMap:
    """Return the map from the operands of `offsets` and an index to that index minus `offsets`.

    `offsets` has no symbols.
    """
    count, results = offsets.map.num_dims, offsets.map.results
    differences = [get_dim_expr(count + position) - offset for position, offset in enumerate(results)]
    return AffineMap.get(count + len(results), 0, tuple(differences)).simplify()


def remap_subscripts(
    rw: Rewriter, access: Operation, remap: AffineMap, leading: list[Value]
) -> AffineValueMap:
    """Return `remap` applied to `leading` and to the indices of the affine `access`.

    As in mlir-opt, the old indices stay behind as unused `affine.apply` ops unless a map is the identity.
    """
    rw.move_to(access)
    old = get_subscripts(access)
    is_direct = old.map.is_identity and not old.map.num_symbols
    indices = old.operands if is_direct else [build_apply(rw, old, result) for result in old.map.results]
    new = simplify_value_map(AffineValueMap(remap, [*leading, *indices]))
    if not is_direct and remap.is_identity:
        rw.erase_ops([op for index in indices if index not in new.operands and (op := index.defining_op)])
    return new


def replace_memref(
    rw: Rewriter, access: Operation, memref: Value, remap: AffineMap, leading: list[Value]
) -> None:
    """Make the affine load or store `access` use `memref`, at `remap` of `leading` and its old indices."""
    subscripts = remap_subscripts(rw, access, remap, leading)
    rw.update(access, memref=memref, indices=subscripts.operands, map=subscripts.map)
