"""The inlining rules of the func dialect."""

from pyopt.interfaces.inliner import DialectInliner, register_inliner
from pyopt.ir.operation import Block, Operation
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.dialects.cf import ops as cf


class FuncInliner(DialectInliner):
    def is_legal_call(self, call: Operation, callee: Operation) -> bool:
        return not call.attrs.has("no_inline") and not callee.attrs.has("no_inline")

    def build_branch(self, rw: Rewriter, target: Block, values: list[Value]) -> None:
        cf.build_br(rw, cf.SuccessorEdge(target, values))


register_inliner("func", FuncInliner())
