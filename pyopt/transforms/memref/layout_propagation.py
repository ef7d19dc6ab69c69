"""Replacing a memref with one of the same shape and another layout."""

from typing import Final

from pyopt.dialects.memref import ops
from pyopt.dialects.memref.inference import get_dropped_dims, infer_subview_type
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.types import BaseMemRefType, MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.unrealized_casts import create_unrealized_cast

_LAYOUT_DEPENDENT_OPS: Final = ("memref.dealloc", "memref.extract_aligned_pointer_as_index")
_ACCESSING_DIALECTS: Final = ("affine", "linalg", "memref", "vector")


def _accepts_any_layout(user: Operation) -> bool:
    if user.has_trait(Trait.TERMINATOR) or any(
        isinstance(type, BaseMemRefType) for type in user.result_types
    ):
        return False
    is_access = user.kind.dialect in _ACCESSING_DIALECTS and user.name not in _LAYOUT_DEPENDENT_OPS
    return is_access or user.has_trait(Trait.UNREGISTERED)


def find_layout_dependent_user(memref: Value, ignored: str = "") -> Operation | None:
    """Return a user of `memref` or of its subviews that needs its layout. Users named `ignored` do not."""
    for user in memref.users():
        if user.kind is ops.SUBVIEW:
            if (nested := find_layout_dependent_user(user.result)) is not None:
                return nested
        elif user.name != ignored and not _accepts_any_layout(user):
            return user
    return None


def replace_with_layout(rw: Rewriter, old: Value, new: Value) -> None:
    """Replace the uses of `old` with `new`, and give its subviews their new layouts.

    A user that needs the old layout gets an unrealized cast, so the two must then address the same elements.
    """
    type = new.type
    assert isinstance(type, MemRefType)
    cast: Value | None = None
    for use in old.list_uses():
        if (subview := ops.SUBVIEW.match(use.owner)) is not None:
            result_type = infer_subview_type(type, subview.slice_parameters, get_dropped_dims(subview))
            with rw.at(subview):
                created = rw.create(
                    ops.SUBVIEW, [new, *subview.op.operands[1:]], [result_type], subview.op.attrs
                )
                replace_with_layout(rw, subview.result, created.result)
            rw.erase(subview)
        elif old.type is type or _accepts_any_layout(use.owner):
            rw.set_use(use, new)
        else:
            if cast is None:
                with rw.guard_insertion_point():
                    rw.move_after(new.defining_op or use.owner)
                    cast = rw.insert(create_unrealized_cast(rw.loc, [new], [old.type])).result
            rw.set_use(use, cast)
