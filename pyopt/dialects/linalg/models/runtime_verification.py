"""The run-time checks of structured ops: the iteration space must fit every operand."""

from pyopt.dialects.affine.compose import make_composed_folded_apply
from pyopt.dialects.arith import build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.index import ops as index
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.scf.build import build_if, build_yield
from pyopt.dialects.utils.shape_queries import create_or_fold_dim
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.interfaces.runtime_verification import RUNTIME_VERIFIABLE, BuildAssertion, RuntimeVerifiable
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.registry import find_ops_with_view
from pyopt.ir.types import I1
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def _compare(rw: Rewriter, predicate: str, lhs: Value, rhs: Value) -> Value:
    return rw.create_or_fold(index.CMP, [I1], pred=predicate, lhs=lhs, rhs=rhs)


@RUNTIME_VERIFIABLE.on(*find_ops_with_view("linalg", LinalgOp))
class StructuredChecks(RuntimeVerifiable):
    def build_checks(self, rw: Rewriter, require: BuildAssertion) -> None:
        op = LinalgOp.match(self.op)
        assert op is not None
        shapes = [
            [create_or_fold_dim(rw, operand, dim) for dim in range(map.num_results)]
            for operand, map in zip(self.op.operands, op.indexing_maps)
        ]
        sizes = [shapes[operand][dim] for operand, dim in op.get_loop_operand_dims()]
        zero, one = build.index(rw, 0), build.index(rw, 1)
        if not sizes:
            return
        is_nonempty = _compare(rw, "slt", build.index(rw, 0), sizes[0])
        for size in sizes[1:]:
            is_nonempty = rw.create_or_fold(
                arith.ANDI, lhs=is_nonempty, rhs=_compare(rw, "slt", build.index(rw, 0), size)
            )
        with rw.inside(build_if(rw, is_nonempty).then_block):
            last: list[OpFoldResult] = [rw.create_or_fold(index.SUB, lhs=size, rhs=one) for size in sizes]
            for number, (operand, map) in enumerate(zip(self.op.operands, op.indexing_maps)):
                for dim, expr in enumerate(map.results):
                    start, end = [
                        materialize_index(
                            rw, make_composed_folded_apply(rw, map.with_results([expr]), corner)
                        )
                        for corner in ([0] * len(sizes), last)
                    ]
                    subject = f"dimension #{dim} of input/output operand #{number}"
                    lowest = rw.create_or_fold(index.MINS, lhs=start, rhs=end)
                    require(_compare(rw, "sge", lowest, zero), f"unexpected negative result on {subject}")
                    highest = rw.create_or_fold(index.MAXS, lhs=start, rhs=end)
                    extent = rw.create_or_fold(index.ADD, lhs=highest, rhs=one)
                    fits = _compare(
                        rw, "eq" if expr.is_dim else "sle", extent, create_or_fold_dim(rw, operand, dim)
                    )
                    require(fits, f"{subject} is incompatible with inferred dimension size")
            build_yield(rw)
