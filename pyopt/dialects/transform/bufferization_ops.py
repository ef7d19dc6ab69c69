"""The bufferization extension of the transform dialect."""

from typing import Final

from pyopt.dialects.transform.syntax import SIGNATURE
from pyopt.dialects.transform.types import require_handle_to
from pyopt.dialects.transform.views import Cleanup, Replacing
from pyopt.interfaces.side_effects import ALLOCATE, FREE
from pyopt.ir.attributes import FALSE, TRUE, StringAttr
from pyopt.ir.constraints import BOOL_ATTR, STRING_ATTR, require_integer_enum
from pyopt.ir.enums import Enum
from pyopt.ir.fields import Operand, OptionalProp, Output, Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.types import I32
from pyopt.ir.view import View

LAYOUTS: Final = Enum("bufferization.layout", "InferLayoutMap IdentityLayoutMap FullyDynamicLayoutMap")
_WITHOUT_RESULTS: Final = "$target attr-dict `:` type($target)"


class OneShotBufferize(Replacing):
    function_boundary_type_conversion = OptionalProp(
        require_integer_enum(LAYOUTS, "option for map layout", I32)
    )
    allow_return_allocs_from_loops = Prop(BOOL_ATTR, default=FALSE)
    allow_unknown_ops = Prop(BOOL_ATTR, default=FALSE)
    bufferize_function_boundaries = Prop(BOOL_ATTR, default=FALSE)
    dump_alias_sets = Prop(BOOL_ATTR, default=FALSE)
    test_analysis_only = Prop(BOOL_ATTR, default=FALSE)
    print_conflicts = Prop(BOOL_ATTR, default=FALSE)
    check_parallel_regions = Prop(BOOL_ATTR, default=TRUE)
    memcpy_op = Prop(STRING_ATTR, default=StringAttr.get("memref.copy"))


class EmptyToAllocTensor(View):
    target = Operand(require_handle_to("tensor.empty"), FREE)
    transformed = Output(require_handle_to("bufferization.alloc_tensor"), ALLOCATE)


def _verify_options(bufferize: OneShotBufferize) -> None:
    if bufferize.memcpy_op.value not in ("memref.copy", "linalg.copy"):
        raise bufferize.error("unsupported memcpy op")
    for name, option in (
        ("print_conflicts", bufferize.print_conflicts),
        ("dump_alias_sets", bufferize.dump_alias_sets),
    ):
        if option.value and not bufferize.test_analysis_only.value:
            raise bufferize.error(f"'{name}' requires 'test_analysis_only'")


BUFFER_LOOP_HOISTING: Final = OpDef(
    "transform.bufferization.buffer_loop_hoisting", Cleanup, syntax=_WITHOUT_RESULTS
)
ELIMINATE_EMPTY_TENSORS: Final = OpDef(
    "transform.bufferization.eliminate_empty_tensors", Cleanup, syntax=_WITHOUT_RESULTS
)
EMPTY_TO_ALLOC_TENSOR: Final = OpDef(
    "transform.bufferization.empty_tensor_to_alloc_tensor", EmptyToAllocTensor, syntax=f"$target {SIGNATURE}"
)
ONE_SHOT_BUFFERIZE: Final = OpDef(
    "transform.bufferization.one_shot_bufferize",
    OneShotBufferize,
    syntax=f"(`layout` `{{` $function_boundary_type_conversion^ `}}`)? $target {SIGNATURE}",
    verify=_verify_options,
)
