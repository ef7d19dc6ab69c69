"""The run-time checks of tensor ops."""

from pyopt.dialects.tensor import ops
from pyopt.dialects.utils import runtime_checks
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.interfaces.runtime_verification import RUNTIME_VERIFIABLE, BuildAssertion, RuntimeVerifiable
from pyopt.rewrite.rewriter import Rewriter

RUNTIME_VERIFIABLE.register(ops.DIM, runtime_checks.DimChecks)
RUNTIME_VERIFIABLE.register(ops.EXTRACT_SLICE, runtime_checks.SliceChecks)


@RUNTIME_VERIFIABLE.on(ops.EXTRACT, ops.INSERT)
class AccessChecks(RuntimeVerifiable):
    def build_checks(self, rw: Rewriter, require: BuildAssertion) -> None:
        tensor, *indices = self.op.operands[1:] if self.op.kind is ops.INSERT else self.op.operands
        runtime_checks.check_access(rw, require, tensor, indices)


@RUNTIME_VERIFIABLE.on(ops.CAST)
class CastChecks(RuntimeVerifiable):
    def build_checks(self, rw: Rewriter, require: BuildAssertion) -> None:
        source, type = self.op.operands[0], get_shaped_type(self.op.result)
        if type.has_rank:
            runtime_checks.check_cast_rank(rw, require, source, type)
            runtime_checks.check_cast_sizes(rw, require, source, type)
