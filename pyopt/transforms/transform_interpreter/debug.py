"""The transform ops that report on the payload."""

from pyopt.dialects.transform import debug_ops as ops
from pyopt.dialects.transform.types import OPS, get_payload_kind
from pyopt.ir.base import PrintOptions
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError
from pyopt.ir.locations import Location
from pyopt.ir.values import BlockArgument, Result, Value
from pyopt.ir.verifier import is_valid_op, verify
from pyopt.rewrite.rewriter import Rewriter
from pyopt.syntax.file_printer import print_ir
from pyopt.transforms.transform_interpreter.errors import create_definite_error
from pyopt.transforms.transform_interpreter.handles import TransformState, describe_block
from pyopt.transforms.transform_interpreter.registry import TransformResults, register_transform


def _emit_remark(rw: Rewriter, location: Location, message: str, *notes: Diagnostic) -> None:
    if rw.diagnostics is not None:
        rw.diagnostics.emit(Diagnostic("remark", location, message, list(notes)))


def _describe_value(value: Value) -> str:
    if isinstance(value, Result):
        return f"an op result #{value.index}"
    assert isinstance(value, BlockArgument)
    return f"a block argument #{value.index} in {describe_block(value.block)}"


@register_transform(ops.EMIT_REMARK_AT)
def emit_remarks(emit: ops.EmitRemark, state: TransformState, rw: Rewriter) -> TransformResults:
    if get_payload_kind(emit.at.type) == OPS:
        for op in state[emit.at]:
            _emit_remark(rw, op.loc, emit.message.value)
    else:
        for value in state.get_values(emit.at):
            note = Diagnostic("note", value.location, f"value handle points to {_describe_value(value)}")
            _emit_remark(rw, value.location, emit.message.value, note)
    return []


@register_transform(ops.EMIT_PARAM_AS_REMARK)
def emit_params(emit: ops.EmitParam, state: TransformState, rw: Rewriter) -> TransformResults:
    prefix = "" if emit.message is None else f"{emit.message.value} "
    message = prefix + ", ".join(map(str, state.get_params(emit.param)))
    for op in [emit.op] if emit.anchor is None else state[emit.anchor]:
        _emit_remark(rw, op.loc, message)
    return []


@register_transform(ops.PRINT)
def print_payload(transform_op: ops.Print, state: TransformState, rw: Rewriter) -> TransformResults:
    name = "" if transform_op.name is None else f"{transform_op.name.value} "
    lines = [f"[[[ IR printer: {name}{'top-level ' if transform_op.target is None else ''}]]]"]
    for op in [state.root] if transform_op.target is None else state[transform_op.target]:
        options = PrintOptions(
            generic=not is_valid_op(op),
            local_scope=transform_op.use_local_scope is not None,
            skip_regions=transform_op.skip_regions is not None,
        )
        lines.append(print_ir(op, options))
    if rw.diagnostics is not None:
        rw.diagnostics.write_output("\n".join(lines) + "\n")
    return []


@register_transform(ops.VERIFY)
def verify_payload(transform_op: ops.Verify, state: TransformState, rw: Rewriter) -> TransformResults:
    for op in state[transform_op.target]:
        try:
            verify(op)
        except DiagnosticError as error:
            failure = create_definite_error(transform_op, "failed to verify payload op", "payload op", op)
            raise error.chain(failure) from None
    return []
