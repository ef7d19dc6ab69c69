"""The `transform.structured` ops that replace each payload op: generalization, specialization, Winograd."""

from collections.abc import Callable

from pyopt.dialects.transform import ops, views
from pyopt.ir.operation import Operation
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.transform_interpreter.errors import create_silenceable_error
from pyopt.transforms.transform_interpreter.handles import TransformState
from pyopt.transforms.transform_interpreter.registry import TransformResults, register_transform
from pyopt.transforms.transform_interpreter.targets import apply_to_each
lazy from pyopt.analysis.linalg_match import explain_mismatch
lazy from pyopt.dialects.linalg.composite import Winograd
lazy from pyopt.dialects.linalg.ops import GENERIC
lazy from pyopt.dialects.linalg.structured import LinalgOp
lazy from pyopt.dialects.linalg.winograd_matrices import VARIANTS
lazy from pyopt.transforms.linalg import morph
lazy from pyopt.transforms.linalg.winograd.convert import convert_to_winograd
lazy from pyopt.transforms.linalg.winograd.decompose import decompose_transform
lazy from pyopt.transforms.linalg.winograd.plan import WinogradOptions, is_supported_convolution


def _replace_each(
    transform_op: views.Replacing, handles: TransformState, rewrite: Callable[[Operation], Operation]
) -> TransformResults:
    return apply_to_each(transform_op, handles, lambda op: [rewrite(op)])


def _require_structured(transform_op: views.Replacing, op: Operation) -> None:
    if LinalgOp.match(op) is None:
        raise create_silenceable_error(
            transform_op, "transform applied to the wrong op kind", "when applied to this op", op
        )


@register_transform(ops.GENERALIZE)
def generalize_ops(transform_op: views.Replacing, handles: TransformState, rw: Rewriter) -> TransformResults:
    def generalize_target(op: Operation) -> Operation:
        _require_structured(transform_op, op)
        return morph.generalize_op(rw, op) or op

    return _replace_each(transform_op, handles, generalize_target)


@register_transform(ops.SPECIALIZE)
def specialize_ops(transform_op: views.Replacing, handles: TransformState, rw: Rewriter) -> TransformResults:
    def specialize_target(op: Operation) -> Operation:
        _require_structured(transform_op, op)
        generic = GENERIC.match(op)
        if generic is None:
            return op
        named = morph.specialize_op(rw, op)
        if named is None:
            rw.explain(op, f"not specialized: {explain_mismatch(generic)}")
            raise create_silenceable_error(
                transform_op, f"{transform_op.op.name} failed to apply", "when applied to this op", op
            )
        return named

    return _replace_each(transform_op, handles, specialize_target)


@register_transform(ops.WINOGRAD_CONV)
def convert_convolutions(
    transform_op: views.WinogradConv, handles: TransformState, rw: Rewriter
) -> TransformResults:
    def convert_one(op: Operation) -> Operation:
        _require_structured(transform_op, op)
        if not is_supported_convolution(op):
            raise create_silenceable_error(
                transform_op, "this operation is not supported to convert to Winograd Conv2D"
            )
        try:
            return convert_to_winograd(rw, op, WinogradOptions([VARIANTS[transform_op.fmr.value]]))
        except MatchFailure as reason:
            rw.explain(op, f"not converted to Winograd: {reason}")
            raise create_silenceable_error(transform_op, "apply Winograd Conv2D failed") from None

    return _replace_each(transform_op, handles, convert_one)


@register_transform(ops.DECOMPOSE_WINOGRAD)
def decompose_transforms(
    transform_op: views.Replacing, handles: TransformState, rw: Rewriter
) -> TransformResults:
    def decompose_one(op: Operation) -> Operation:
        transform = Winograd.match(op)
        if transform is None:
            message = "this operation is not supported to decompose into other operations"
            raise create_silenceable_error(transform_op, message, "target op", op)
        try:
            return decompose_transform(rw, transform)
        except MatchFailure as reason:
            rw.explain(op, f"not decomposed: {reason}")
            raise create_silenceable_error(transform_op, "decompose Winograd operations failed") from None

    return _replace_each(transform_op, handles, decompose_one)
