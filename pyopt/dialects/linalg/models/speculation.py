"""The speculatability of linalg ops."""

from pyopt.dialects.linalg.pack import PACK, UNPACK, Pack, PackLike
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.interfaces.operand_semantics import is_on_tensors
from pyopt.interfaces.speculation import (
    CONDITIONALLY_SPECULATABLE,
    ConditionallySpeculatable,
    Speculatability,
)
from pyopt.ir.registry import find_ops_with_view
from pyopt.ir.types import DYNAMIC


@CONDITIONALLY_SPECULATABLE.on(*find_ops_with_view("linalg", LinalgOp))
class StructuredSpeculation(ConditionallySpeculatable):
    def get_speculatability(self) -> int:
        return Speculatability.ALWAYS if is_on_tensors(self.op) else Speculatability.NEVER


@CONDITIONALLY_SPECULATABLE.on(PACK, UNPACK)
class PackSpeculation(ConditionallySpeculatable):
    """Without a padding value, a tile size that does not divide its dimension is undefined behavior."""

    def get_speculatability(self) -> int:
        view = PackLike.match(self.op)
        assert view is not None
        if isinstance(view, Pack) and view.padding_value is not None:
            return Speculatability.ALWAYS
        inner_shape = view.packed_type.shape[view.unpacked_type.rank :]
        tiled_shape = [view.unpacked_type.shape[dim] for dim in view.inner_dims_pos.values]
        is_static = DYNAMIC not in inner_shape and (DYNAMIC not in tiled_shape or not isinstance(view, Pack))
        return Speculatability.ALWAYS if is_static else Speculatability.NEVER
