"""Loop interchange before fusion: a slice can go only inside the loops that carry no dependence."""

from pyopt.analysis.dependence.accesses import Access
from pyopt.analysis.dependence.dependence import BACKWARD, FORWARD, find_dependence
from pyopt.analysis.dependence.domains import list_enclosing_loops
from pyopt.dialects.affine.views import For
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.affine.loop_utils import get_perfect_nest, permute_loops


def sink_sequential_loops(rw: Rewriter, root: For, accesses: list[Access]) -> For | None:
    """Move inwards the loops of the perfect nest `root` in which a dependence has a distance other than 0.

    Return the new outermost loop, or None if nothing moved. `accesses` are those of the nest.
    """
    nest = get_perfect_nest(root)
    if len(nest) < 2 or any(loop.op.results for loop in nest):
        return None
    # mlir-opt judges loop k of the nest by loop k from the top of the function, and its order decides which
    # fusions follow. The legality of that order is checked below.
    proxies = list_enclosing_loops(root.op) + nest
    sequential = [
        loop
        for loop, proxy in zip(nest, proxies)
        if find_dependence(accesses, proxies[0].op, [[(proxy.induction_variable, FORWARD)]]) is not None
    ]
    permuted = [loop for loop in nest if loop not in sequential] + sequential
    swapped = [
        (outer, inner)
        for position, outer in enumerate(nest)
        for inner in nest[position + 1 :]
        if permuted.index(inner) < permuted.index(outer)
    ]
    if not swapped or any(outer.induction_variable in inner.op.operands for outer, inner in swapped):
        return None
    cases = [
        [(outer.induction_variable, FORWARD), (inner.induction_variable, BACKWARD)]
        for outer, inner in swapped
    ]
    if find_dependence(accesses, root.op, cases) is not None:
        return None
    permute_loops(rw, nest, permuted)
    return permuted[0]
