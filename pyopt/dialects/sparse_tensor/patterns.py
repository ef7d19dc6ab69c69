"""The canonicalisation patterns of the sparse_tensor dialect."""

from pyopt.dialects.sparse_tensor import iteration
from pyopt.ir.attributes import IntegerAttr
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


@CANONICAL.on(iteration.ITERATE)
def drop_unused_coordinates(loop: iteration.Iterate, rw: Rewriter) -> bool:
    """A coordinate that the body never reads becomes `_`."""
    block, used = loop.region.entry, loop.used_levels.value
    levels = [level for level in range(used.bit_length()) if used >> level & 1]
    coordinates = dict(zip(loop.get_coordinates(block), levels, strict=True))
    unused = [coordinate for coordinate in coordinates if not coordinate.is_used]
    if not unused:
        return False
    rw.erase_arguments(block, unused)
    rw.update(loop, used_levels=IntegerAttr.get(used - sum([1 << coordinates[value] for value in unused])))
    return True
