"""The memref extension of the transform dialect."""

from typing import Final

from pyopt.dialects.transform.syntax import SIGNATURE
from pyopt.dialects.transform.types import OP_HANDLE, require_handle_to
from pyopt.dialects.transform.views import POSITIVE_I64_ATTR, Cleanup, MakeLoopIndependent, PatternDescriptor
from pyopt.interfaces.side_effects import ALLOCATE, FREE
from pyopt.ir.constraints import I64_ATTR, UNIT_ATTR
from pyopt.ir.fields import Operand, OptionalProp, Output, Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.view import View

_PATTERNS: Final = "transform.apply_patterns.memref."
_SYNTAX: Final = f"$target {SIGNATURE}"


class AllocToAlloca(PatternDescriptor):
    size_limit = OptionalProp(I64_ATTR)


class AllocaToGlobal(View):
    target = Operand(require_handle_to("memref.alloca"), FREE)
    get_global = Output(OP_HANDLE, ALLOCATE)
    variable = Output(OP_HANDLE, ALLOCATE)


class MultiBuffer(View):
    target = Operand(require_handle_to("memref.alloc"), FREE)
    factor = Prop(POSITIVE_I64_ATTR)
    skip_analysis = OptionalProp(UNIT_ATTR)
    transformed = Output(OP_HANDLE, ALLOCATE)


ALLOCA_TO_GLOBAL: Final = OpDef(
    "transform.memref.alloca_to_global", AllocaToGlobal, syntax=_SYNTAX, result_names=["getGlobal", "global"]
)
ERASE_DEAD_STORES: Final = OpDef("transform.memref.erase_dead_alloc_and_stores", Cleanup, syntax=_SYNTAX)
MAKE_LOOP_INDEPENDENT: Final = OpDef(
    "transform.memref.make_loop_independent", MakeLoopIndependent, syntax=_SYNTAX
)
MULTIBUFFER: Final = OpDef("transform.memref.multibuffer", MultiBuffer, syntax=_SYNTAX)

ALLOC_TO_ALLOCA: Final = OpDef(
    f"{_PATTERNS}alloc_to_alloca", AllocToAlloca, syntax="(`size_limit` `(` $size_limit^ `)`)? attr-dict"
)
DESCRIPTORS_WITHOUT_OPTIONS: Final = {
    name: OpDef(_PATTERNS + name, PatternDescriptor, syntax="attr-dict")
    for name in (
        "expand_ops",
        "expand_strided_metadata",
        "extract_address_computations",
        "fold_memref_alias_ops",
        "resolve_ranked_shaped_type_result_dims",
    )
}
