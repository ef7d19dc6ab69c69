"""Builders of ub ops."""

from pyopt.dialects.ub import ops
from pyopt.ir.base import Type
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def create_poison(rw: Rewriter, type: Type) -> Value:
    return rw.build_value(ops.POISON, [type])
