"""The canonicalization patterns of the func dialect."""

from pyopt.dialects.func import ops
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


@CANONICAL.on(ops.CALL_INDIRECT)
def convert_indirect_call_to_direct(call: ops.CallIndirect, rw: Rewriter) -> bool:
    callee = ops.CONSTANT.defining(call.callee)
    if callee is None:
        return False
    rw.replace(call, ops.build_call(rw, callee.value.root, call.arguments, call.op.result_types))
    return True
