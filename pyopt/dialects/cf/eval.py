"""Evaluators for branches and assertions."""

from pyopt.dialects.cf import ops
from pyopt.interfaces.control_flow import Branch
from pyopt.interp.codecs import get_codec
from pyopt.interp.compiler import CodeBuilder, register_emitter
from pyopt.interp.constants import convert_attribute
from pyopt.interp.errors import UndefinedBehavior
from pyopt.interp.interpreter import Interpreter, register_evaluator


def _emit_jump(builder: CodeBuilder, branch: Branch, successor: int) -> None:
    builder.emit_jump(branch.op.successors[successor], branch.get_successor_operands()[successor])


@register_emitter(ops.BR, is_evaluator=True)
def emit_branch(branch: ops.Br, builder: CodeBuilder) -> bool:
    _emit_jump(builder, branch, 0)
    return True


@register_emitter(ops.COND_BR, is_evaluator=True)
def emit_conditional_branch(branch: ops.CondBr, builder: CodeBuilder) -> bool:
    for successor, header in enumerate([f"if {builder.get_name(branch.condition)}", "else"]):
        with builder.indent(header):
            _emit_jump(builder, branch, successor)
    return True


@register_emitter(ops.SWITCH, is_evaluator=True)
def emit_switch(switch: ops.Switch, builder: CodeBuilder) -> bool:
    codec, successors = get_codec(switch.flag.type), dict[int, int]()
    if switch.case_values is not None:
        cases = codec.from_numbers(convert_attribute(switch.case_values, switch.case_values.type).data)
        for successor, case in enumerate(codec.to_values(cases).tolist(), 1):
            successors.setdefault(case, successor)
    builder.emit(f"k = {builder.bind(successors)}.get(int({builder.get_name(switch.flag)}), 0)")
    for successor in [0, *successors.values()]:
        with builder.indent(f"if k == {successor}"):
            _emit_jump(builder, switch, successor)
    return True


@register_evaluator(ops.ASSERT, elementwise=True)
def evaluate_assert(check: ops.Assert, interpreter: Interpreter) -> None:
    if not interpreter.get_array(check.condition).require_defined().all():
        raise UndefinedBehavior(f"failed: {check.msg.value}")
