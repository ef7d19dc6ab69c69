"""The canonicalization patterns of the complex ops."""

from pyopt.dialects.arith import build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.complex import ops
from pyopt.dialects.complex.ops import Unary
from pyopt.ir.types import ComplexType
from pyopt.ir.view import View
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter


@CANONICAL.on(ops.RE, ops.IM)
def negate_one_part(part: Unary, rw: Rewriter) -> bool:
    """re(-(x + yi)) -> -x"""
    negation = ops.NEG.defining(part.complex)
    create = None if negation is None else ops.CREATE.defining(negation.complex)
    if create is None:
        return False
    rw.replace(part, build.unary(rw, arith.NEGF, create.real if part.op.kind is ops.RE else create.imaginary))
    return True


@CANONICAL.on(ops.BITCAST, arith.BITCAST)
def merge_complex_bitcasts(cast: View, rw: Rewriter) -> bool:
    """Merge two bitcasts into a `complex.bitcast` if a complex type remains, otherwise an `arith.bitcast`."""
    outer = cast.op
    inner = outer.operands[0].defining_op
    if inner is None or inner.kind not in (ops.BITCAST, arith.BITCAST):
        return False
    source, type = inner.operands[0], outer.result.type
    is_complex = [isinstance(end, ComplexType) for end in (source.type, type)]
    if ops.BITCAST not in (outer.kind, inner.kind) or (all(is_complex) and source.type is not type):
        return False
    rw.replace(outer, build.cast(rw, ops.BITCAST if any(is_complex) else arith.BITCAST, source, type))
    return True
