"""The parts of each omp op. Operand groups of unsupported clauses exist, but must be empty."""

from typing import Final

from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr, IntegerAttr
from pyopt.ir.constraints import (
    I64_ATTR,
    SIGNLESS_INTEGER_OR_INDEX,
    SYMBOL_NAME_ATTR,
    TYPE_ATTR,
    AttrConstraint,
)
from pyopt.ir.fields import Operands, OptionalOperand, OptionalProp, Prop, RegionDef
from pyopt.ir.view import View

_SYMBOLS: Final = AttrConstraint(ArrayAttr, "symbol ref array attribute")
_FLAGS: Final = AttrConstraint(DenseArrayAttr, "i1 dense array attribute")


class Parallel(View):
    allocate_vars = Operands()
    allocator_vars = Operands()
    if_expr = OptionalOperand()
    num_threads = OptionalOperand(SIGNLESS_INTEGER_OR_INDEX)
    private_vars = Operands()
    reduction_vars = Operands()
    region = RegionDef()


class Wsloop(View):
    """The arguments of the region are the thread-private copies of `reduction_vars`."""

    allocate_vars = Operands()
    allocator_vars = Operands()
    linear_vars = Operands()
    linear_step_vars = Operands()
    private_vars = Operands()
    reduction_vars = Operands()
    schedule_chunk = OptionalOperand()
    reduction_byref = OptionalProp(_FLAGS)
    reduction_syms = OptionalProp(_SYMBOLS)
    region = RegionDef(blocks=1)


class LoopNest(View):
    lower = Operands(SIGNLESS_INTEGER_OR_INDEX)
    upper = Operands(SIGNLESS_INTEGER_OR_INDEX)
    steps = Operands(SIGNLESS_INTEGER_OR_INDEX)
    collapse = Prop(I64_ATTR, "collapse_num_loops", default=IntegerAttr.get(1))
    region = RegionDef()


class DeclareReduction(View):
    sym_name = Prop(SYMBOL_NAME_ATTR)
    type = Prop(TYPE_ATTR)
    alloc = RegionDef(key="allocRegion")
    init = RegionDef(key="initializerRegion")
    combiner = RegionDef(key="reductionRegion")
    atomic = RegionDef(key="atomicReductionRegion")
    cleanup = RegionDef(key="cleanupRegion")
    data_ptr_ptr = RegionDef(key="dataPtrPtrRegion")


class Yield(View):
    values = Operands()
