"""The loop and scf extensions of the transform dialect."""

from typing import Final

from pyopt.dialects.transform.syntax import SIGNATURE
from pyopt.dialects.transform.types import OP_HANDLE, require_handle_to
from pyopt.dialects.transform.views import POSITIVE_I64_ATTR, Cleanup, PatternDescriptor, Replacing
from pyopt.interfaces.side_effects import ALLOCATE, FREE
from pyopt.ir.attributes import FALSE, IntegerAttr
from pyopt.ir.constraints import BOOL_ATTR, I64_ATTR, STRING_ATTR, UNIT_ATTR
from pyopt.ir.fields import Operand, OptionalProp, Output, Outputs, Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.view import View

_FOR_HANDLE: Final = require_handle_to("scf.for")
_WITH_RESULTS: Final = f"$target {SIGNATURE}"
_WITHOUT_RESULTS: Final = "$target attr-dict `:` type($target)"


class ConvertLoop(View):
    target = Operand(OP_HANDLE, FREE)
    transformed = Outputs(OP_HANDLE, ALLOCATE)


class Outline(View):
    target = Operand(OP_HANDLE, FREE)
    func_name = Prop(STRING_ATTR)
    function = Output(OP_HANDLE, ALLOCATE)
    call = Output(OP_HANDLE, ALLOCATE)


class Peel(View):
    target = Operand(_FOR_HANDLE, FREE)
    peel_front = Prop(BOOL_ATTR, default=FALSE)
    fail_if_already_divisible = Prop(BOOL_ATTR, default=FALSE)
    peeled_loop = Output(OP_HANDLE, ALLOCATE)
    remainder_loop = Output(OP_HANDLE, ALLOCATE)


class Pipeline(View):
    target = Operand(_FOR_HANDLE, FREE)
    iteration_interval = Prop(I64_ATTR, default=IntegerAttr.get(1))
    read_latency = Prop(I64_ATTR, default=IntegerAttr.get(10))
    transformed = Output(OP_HANDLE, ALLOCATE)


class Unroll(View):
    target = Operand(OP_HANDLE, FREE)
    factor = Prop(POSITIVE_I64_ATTR)


class Promote(View):
    target = Operand(OP_HANDLE, FREE)


class FuseSibling(View):
    target = Operand(OP_HANDLE, FREE)
    source = Operand(OP_HANDLE, FREE)
    fused_loop = Output(OP_HANDLE, ALLOCATE)


class TakeAssumedBranch(Cleanup):
    take_else_branch = OptionalProp(UNIT_ATTR)


COALESCE: Final = OpDef("transform.loop.coalesce", Replacing, syntax=_WITH_RESULTS)
FORALL_TO_FOR: Final = OpDef("transform.loop.forall_to_for", ConvertLoop, syntax=_WITH_RESULTS)
FORALL_TO_PARALLEL: Final = OpDef("transform.loop.forall_to_parallel", ConvertLoop, syntax=_WITH_RESULTS)
FUSE_SIBLING: Final = OpDef(
    "transform.loop.fuse_sibling", FuseSibling, syntax=f"$target `into` $source {SIGNATURE}"
)
HOIST_SUBSETS: Final = OpDef("transform.loop.hoist_loop_invariant_subsets", Cleanup, syntax=_WITHOUT_RESULTS)
OUTLINE: Final = OpDef(
    "transform.loop.outline", Outline, syntax=_WITH_RESULTS, result_names=["function", "call"]
)
PARALLEL_TO_FORS: Final = OpDef(
    "transform.loop.parallel_for_to_nested_fors", ConvertLoop, syntax=_WITH_RESULTS
)
PEEL: Final = OpDef(
    "transform.loop.peel", Peel, syntax=_WITH_RESULTS, result_names=["peeled_loop", "remainder_loop"]
)
PIPELINE: Final = OpDef("transform.loop.pipeline", Pipeline, syntax=_WITH_RESULTS)
PROMOTE_IF_ONE_ITERATION: Final = OpDef(
    "transform.loop.promote_if_one_iteration", Promote, syntax=_WITHOUT_RESULTS
)
UNROLL: Final = OpDef("transform.loop.unroll", Unroll, syntax=_WITHOUT_RESULTS)
UNROLL_AND_JAM: Final = OpDef("transform.loop.unroll_and_jam", Unroll, syntax=_WITHOUT_RESULTS)
APPLY_LICM: Final = OpDef("transform.apply_licm", Cleanup, syntax=f"`to` {_WITHOUT_RESULTS}")
TAKE_ASSUMED_BRANCH: Final = OpDef(
    "transform.scf.take_assumed_branch",
    TakeAssumedBranch,
    syntax=f"$target (`take_else_branch` $take_else_branch^)? {SIGNATURE}",
)
FOR_LOOP_CANONICALIZATION: Final = OpDef(
    "transform.apply_patterns.scf.for_loop_canonicalization", PatternDescriptor, syntax="attr-dict"
)
