"""Give an assembled tensor storage of its own where it cannot borrow the buffers of its dense operands."""

from pyopt.dialects.bufferization.analysis_state import AnalysisState
from pyopt.dialects.bufferization.ops import ALLOC_TENSOR, DEALLOC_TENSOR
from pyopt.dialects.bufferization.options import BufferizationOptions
from pyopt.dialects.sparse_tensor.storage import ASSEMBLE
from pyopt.interfaces.call import CALL_LIKE
from pyopt.interfaces.control_flow import REGION_BRANCH
from pyopt.ir.operation import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def _may_escape(tensor: Value, state: AnalysisState) -> bool:
    """Return whether the storage of `tensor` may be freed or reallocated, or leave its block."""
    visited, worklist = {tensor}, [tensor]
    while worklist:
        for use in worklist.pop().list_uses():
            op = use.owner
            aliases: list[Value] = []
            if (
                op.kind is DEALLOC_TENSOR
                or op.has_trait(Trait.TERMINATOR)
                or REGION_BRANCH.match(op) is not None
            ):
                return True
            if (call := CALL_LIKE.match(op)) is not None:
                callee = call.resolve_callee(state.symbol_tables)
                if callee is not None and callee.regions[0].blocks:
                    aliases = [
                        arg for arg in callee.regions[0].entry.arg_values if arg.type is use.value.type
                    ]
            elif (model := state.get_model(op)).is_bufferizable:
                if model.writes_operand(use, state):
                    return True
                aliases = [value for value, _ in model.get_aliasing_values(use, state)]
            worklist += [alias for alias in aliases if alias not in visited]
            visited.update(aliases)
    return False


def copy_escaping_assembled_tensors(rw: Rewriter, module: Operation) -> None:
    """Copy each result of `sparse_tensor.assemble` that would keep its operands' buffers from being freed."""
    state = AnalysisState(BufferizationOptions())
    for assemble in ASSEMBLE.walk(module):
        tensor = assemble.result
        if any(operand.constant is None for operand in assemble.op.operands) and _may_escape(tensor, state):
            uses = tensor.list_uses()
            rw.move_after(assemble.op)
            rw.loc = assemble.op.loc
            copy = rw.build_value(ALLOC_TENSOR, [tensor.type], copy=tensor)
            for use in uses:
                rw.set_use(use, copy)
