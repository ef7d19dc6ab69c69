"""Folds of complex ops. An identity of exact arithmetic applies only where fast-math flags allow it."""

import math

from pyopt.dialects.complex import ops
from pyopt.dialects.complex.ops import Binary, Bitcast, Create, Unary
from pyopt.ir.attributes import ArrayAttr, FloatAttr
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import FOLDS, Folded


def _has_fastmath_flags(op: Binary | Unary, flags: str) -> bool:
    return all(op.fastmath.has(flag) for flag in flags.split())


def _get_constant_parts(value: Value) -> list[float]:
    """Return the parts of the constant `value` that doubles represent exactly."""
    constant = value.constant
    parts = constant.items if isinstance(constant, ArrayAttr) else ()
    return [
        part.value
        for part in parts
        if isinstance(part, FloatAttr) and FloatAttr.get(part.value, part.type) is part
    ]


def _is_neutral_zero(op: Binary, sign: float) -> bool:
    """Whether `rhs` is the zero that changes no zero's sign, or any zero if signs do not matter."""
    parts = _get_constant_parts(op.rhs)
    return parts == [0, 0] and (
        _has_fastmath_flags(op, "nsz") or all(math.copysign(1, part) == sign for part in parts)
    )


def _match_inverse_operation(op: Binary, inverse: Binary | None, term: Value) -> Value | None:
    if inverse is not None and inverse.rhs is term and _has_fastmath_flags(op, "reassoc nsz"):
        return inverse.lhs
    return None


@FOLDS.on(ops.ADD)
def fold_add(add: Binary) -> Folded:
    """(x - y) + y -> x; x + 0 -> x"""
    original = _match_inverse_operation(add, ops.SUB.defining(add.lhs), add.rhs) or _match_inverse_operation(
        add, ops.SUB.defining(add.rhs), add.lhs
    )
    return original or (add.lhs if _is_neutral_zero(add, -1) else None)


@FOLDS.on(ops.SUB)
def fold_sub(sub: Binary) -> Folded:
    """(x + y) - y -> x; x - 0 -> x"""
    return _match_inverse_operation(sub, ops.ADD.defining(sub.lhs), sub.rhs) or (
        sub.lhs if _is_neutral_zero(sub, 1) else None
    )


@FOLDS.on(ops.MUL, ops.DIV)
def fold_by_one(op: Binary) -> Folded:
    """x * 1 -> x, unless an infinite part, which the zero in 1 + 0i turns into a NaN, matters"""
    return op.lhs if _get_constant_parts(op.rhs) == [1, 0] and _has_fastmath_flags(op, "nnan nsz") else None


@FOLDS.on(ops.NEG, ops.CONJ)
def fold_involution(op: Unary) -> Folded:
    inner = op.complex.defining_op
    return inner.operands[0] if inner is not None and inner.kind is op.op.kind else None


@FOLDS.on(ops.EXP, ops.LOG)
def fold_inverse_function(op: Unary) -> Folded:
    """exp(log(x)) -> x; log(exp(x)) -> x"""
    inner = (ops.LOG if op.op.kind is ops.EXP else ops.EXP).defining(op.complex)
    return inner.complex if inner is not None and _has_fastmath_flags(op, "reassoc afn") else None


@FOLDS.on(ops.RE, ops.IM)
def fold_part(op: Unary) -> Folded:
    position = 0 if op.op.kind is ops.RE else 1
    constant = op.complex.constant
    if isinstance(constant, ArrayAttr):
        return constant.items[position]
    create = ops.CREATE.defining(op.complex)
    return None if create is None else create.op.operands[position]


@FOLDS.on(ops.CREATE)
def fold_create(create: Create) -> Folded:
    real, imaginary = ops.RE.defining(create.real), ops.IM.defining(create.imaginary)
    return real.complex if real and imaginary and real.complex is imaginary.complex else None


@FOLDS.on(ops.BITCAST)
def fold_bitcast(cast: Bitcast) -> Folded:
    return cast.operand if cast.operand.type is cast.result.type else None
