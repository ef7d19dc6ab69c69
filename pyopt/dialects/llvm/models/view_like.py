"""The llvm ops whose result points into the same allocation as their first operand."""

from pyopt.dialects.llvm import ops
from pyopt.interfaces.view_like import VIEW_LIKE, ViewLike

VIEW_LIKE.register(ops.GETELEMENTPTR, ViewLike)
VIEW_LIKE.register(ops.ADDRSPACECAST, ViewLike)
