"""The views of the llvm ops on values and memory. Fields have upstream's names, in snake case."""

from typing import Final

from pyopt.dialects.llvm import constraints as c
from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm.types import is_compatible_vector_type
from pyopt.interfaces.side_effects import ALLOCATE, READ, WRITE, Effect
from pyopt.ir.constraints import (
    ANY_ATTR,
    DENSE_I32_ARRAY_ATTR,
    DENSE_I64_ARRAY_ATTR,
    FLAT_SYMBOL_REF_ATTR,
    I64_ATTR,
    SIGNLESS_INTEGER,
    STRING_ATTR,
    TYPE_ATTR,
    UNIT_ATTR,
    TypeConstraint,
    require_any_of,
    require_integer_enum,
)
from pyopt.ir.fields import Operand, Operands, OptionalProp, Output, Prop
from pyopt.ir.types import VectorType
from pyopt.ir.values import Value
from pyopt.ir.view import View

DYNAMIC_INDEX: Final = -(1 << 31)
"""Among the `raw_constant_indices` of a `getelementptr`, stands for the next dynamic index."""


class HasFastmathFlags(View):
    fastmath_flags = Prop(c.FASTMATH_ATTR, "fastmathFlags", default=enums.NO_FASTMATH)


class HasOverflowFlags(View):
    """`overflow_flags` holds the bits of `enums.OVERFLOW`."""

    overflow_flags = Prop(c.OVERFLOW_FLAGS_ATTR, "overflowFlags", default=c.ZERO_I32)


class HasAliasMetadata(View):
    access_groups = OptionalProp(c.ACCESS_GROUP_ARRAY_ATTR)
    alias_scopes = OptionalProp(c.ALIAS_SCOPE_ARRAY_ATTR)
    noalias_scopes = OptionalProp(c.ALIAS_SCOPE_ARRAY_ATTR)
    tbaa = OptionalProp(c.TBAA_TAG_ARRAY_ATTR)


class HasResult(View):
    res = Output(c.LLVM_TYPE)


# Arithmetic


class Binary(View):
    lhs = Operand(c.INTEGER_OR_VECTOR)
    rhs = Operand(c.INTEGER_OR_VECTOR)
    res = Output(c.INTEGER_OR_VECTOR)


class OverflowBinary(Binary, HasOverflowFlags):
    pass


class ExactBinary(Binary):
    is_exact = OptionalProp(UNIT_ATTR, "isExact")


class Or(Binary):
    is_disjoint = OptionalProp(UNIT_ATTR, "isDisjoint")


class FloatBinary(Binary, HasFastmathFlags):
    lhs = Operand(c.FLOAT_OR_VECTOR)
    rhs = Operand(c.FLOAT_OR_VECTOR)
    res = Output(c.FLOAT_OR_VECTOR)


class FNeg(HasFastmathFlags):
    operand = Operand(c.FLOAT_OR_VECTOR)
    res = Output(c.FLOAT_OR_VECTOR)


_COMPARABLE: Final = require_any_of(c.INTEGER_OR_VECTOR, c.POINTER_OR_VECTOR)


class ICmp(View):
    predicate = Prop(require_integer_enum(enums.INT_PREDICATE, "llvm.icmp comparison predicate"))
    lhs = Operand(_COMPARABLE)
    rhs = Operand(_COMPARABLE)
    res = Output(c.BOOL_OR_VECTOR)


class FCmp(HasFastmathFlags):
    predicate = Prop(require_integer_enum(enums.FLOAT_PREDICATE, "llvm.fcmp comparison predicate"))
    lhs = Operand(c.FLOAT_OR_VECTOR)
    rhs = Operand(c.FLOAT_OR_VECTOR)
    res = Output(c.BOOL_OR_VECTOR)


class Select(HasResult, HasFastmathFlags):
    condition = Operand(c.BOOL_OR_VECTOR)
    true_value = Operand(c.LLVM_TYPE)
    false_value = Operand(c.LLVM_TYPE)


class Freeze(HasResult):
    val = Operand(c.LLVM_TYPE)


# Casts


class Cast(View):
    arg = Operand(c.INTEGER_OR_VECTOR)
    res = Output(c.INTEGER_OR_VECTOR)


class Trunc(Cast, HasOverflowFlags):
    pass


class ZExt(Cast):
    non_neg = OptionalProp(UNIT_ATTR, "nonNeg")


class IntToFloat(Cast):
    res = Output(c.FLOAT_OR_VECTOR)


class UnsignedToFloat(IntToFloat):
    non_neg = OptionalProp(UNIT_ATTR, "nonNeg")


class FloatToInt(Cast):
    arg = Operand(c.FLOAT_OR_VECTOR)


class FloatCast(FloatToInt):
    res = Output(c.FLOAT_OR_VECTOR)


class IntToPtr(Cast):
    dereferenceable = OptionalProp(c.DEREFERENCEABLE_ATTR)
    res = Output(c.POINTER_OR_VECTOR)


class PtrToInt(Cast):
    arg = Operand(c.POINTER_OR_VECTOR)


class AddrSpaceCast(PtrToInt):
    res = Output(c.POINTER_OR_VECTOR)


class Bitcast(Cast):
    arg = Operand(c.NON_AGGREGATE)
    res = Output(c.NON_AGGREGATE)


# Constants


class Constant(HasResult):
    value = Prop(ANY_ATTR)


class AddressOf(View):
    global_name = Prop(FLAT_SYMBOL_REF_ATTR)
    res = Output(c.POINTER)


# Aggregates and vectors


class ExtractValue(HasResult):
    container = Operand(c.AGGREGATE)
    position = Prop(DENSE_I64_ARRAY_ATTR)


class InsertValue(View):
    container = Operand(c.AGGREGATE)
    value = Operand(c.PRIMITIVE)
    position = Prop(DENSE_I64_ARRAY_ATTR)
    res = Output(c.AGGREGATE)


_INDEXED_VECTOR: Final = TypeConstraint(c.VECTOR.description, is_compatible_vector_type, kind=VectorType)


class ExtractElement(HasResult):
    vector = Operand(_INDEXED_VECTOR)
    position = Operand(SIGNLESS_INTEGER)


class InsertElement(View):
    vector = Operand(_INDEXED_VECTOR)
    value = Operand(c.PRIMITIVE)
    position = Operand(SIGNLESS_INTEGER)
    res = Output(c.VECTOR)


class ShuffleVector(View):
    v1 = Operand(_INDEXED_VECTOR)
    v2 = Operand(c.VECTOR)
    mask = Prop(DENSE_I32_ARRAY_ATTR)
    res = Output(c.VECTOR)


# Memory


class Alloca(View):
    array_size = Operand(SIGNLESS_INTEGER)
    alignment = OptionalProp(I64_ATTR)
    elem_type = Prop(TYPE_ATTR)
    inalloca = OptionalProp(UNIT_ATTR)
    res = Output(c.POINTER, ALLOCATE)


class GetElementPtr(View):
    """`no_wrap_flags` holds the bits of `enums.GEP_NO_WRAP`."""

    base = Operand(c.POINTER_OR_VECTOR)
    dynamic_indices = Operands(c.INTEGER_OR_VECTOR)
    raw_constant_indices = Prop(DENSE_I32_ARRAY_ATTR, "rawConstantIndices")
    elem_type = Prop(TYPE_ATTR)
    no_wrap_flags = Prop(c.NO_WRAP_FLAGS_ATTR, "noWrapFlags", default=c.ZERO_I32)
    res = Output(c.POINTER_OR_VECTOR)

    @property
    def indices(self) -> list[int | Value]:
        """The constant and dynamic indices, in order."""
        dynamic = iter(self.dynamic_indices)
        return [next(dynamic) if raw == DYNAMIC_INDEX else raw for raw in self.raw_constant_indices.values]


class MemoryAccess(HasAliasMetadata):
    alignment = OptionalProp(I64_ATTR)
    volatile_ = OptionalProp(UNIT_ATTR)
    syncscope = OptionalProp(STRING_ATTR)


class LoadOrStore(MemoryAccess):
    nontemporal = OptionalProp(UNIT_ATTR)
    invariant_group = OptionalProp(UNIT_ATTR, "invariantGroup")
    ordering = Prop(c.ORDERING_ATTR, default=c.ZERO_I64)

    def get_ordering_effects(self) -> list[Effect]:
        """Return the effects on all memory that make a volatile or synchronizing access a barrier."""
        is_barrier = (
            self.volatile_ is not None or self.ordering.value > enums.ATOMIC_ORDERING.cases["unordered"]
        )
        return [Effect(WRITE), Effect(READ)] if is_barrier else []


class Load(LoadOrStore):
    addr = Operand(c.POINTER)
    invariant = OptionalProp(UNIT_ATTR)
    dereferenceable = OptionalProp(c.DEREFERENCEABLE_ATTR)
    res = Output(c.LOADABLE)


class Store(LoadOrStore):
    value = Operand(c.LOADABLE)
    addr = Operand(c.POINTER)


_FIXED_VECTOR: Final = TypeConstraint(
    "LLVM dialect-compatible fixed-length vector type",
    lambda type: is_compatible_vector_type(type) and isinstance(type, VectorType) and not type.is_scalable,
)
_RMW_VALUE: Final = require_any_of(c.FLOAT, c.POINTER, SIGNLESS_INTEGER, _FIXED_VECTOR)
_EXCHANGED_VALUE: Final = require_any_of(SIGNLESS_INTEGER, c.POINTER)


class AtomicRMW(MemoryAccess):
    bin_op = Prop(require_integer_enum(enums.ATOMIC_BIN_OP, "llvm.atomicrmw binary operations"))
    ptr = Operand(c.POINTER)
    val = Operand(_RMW_VALUE)
    ordering = Prop(c.ORDERING_ATTR)
    res = Output(_RMW_VALUE)


class AtomicCmpXchg(MemoryAccess):
    ptr = Operand(c.POINTER)
    cmp = Operand(_EXCHANGED_VALUE)
    val = Operand(_EXCHANGED_VALUE)
    success_ordering = Prop(c.ORDERING_ATTR)
    failure_ordering = Prop(c.ORDERING_ATTR)
    weak = OptionalProp(UNIT_ATTR)
    res = Output(c.STRUCT)
