"""The operands, attributes and results of the bufferization ops."""

from pyopt.interfaces.destination_style import DestinationStyle
from pyopt.interfaces.side_effects import ALLOCATE, READ, WRITE
from pyopt.ir import constraints as c
from pyopt.ir.constraints import ANY_TENSOR, INDEX_TYPE, RANKED_OR_UNRANKED_MEMREF
from pyopt.ir.fields import Operand, Operands, OptionalOperand, OptionalOutput, OptionalProp, Output, Outputs
from pyopt.ir.view import View

_TENSOR_LIKE = c.TypeConstraint("TensorLikeType instance", ANY_TENSOR.is_satisfied_by)
_BUFFER_LIKE = c.TypeConstraint("BufferLikeType instance", RANKED_OR_UNRANKED_MEMREF.is_satisfied_by)


class AllocTensor(View):
    dynamic_sizes = Operands(INDEX_TYPE)
    copy = OptionalOperand(ANY_TENSOR)
    size_hint = OptionalOperand(INDEX_TYPE)
    memory_space = OptionalProp(c.ANY_ATTR)
    result = Output(ANY_TENSOR)


class DeallocTensor(View):
    tensor = Operand(ANY_TENSOR)


class Clone(View):
    input = Operand(RANKED_OR_UNRANKED_MEMREF, READ)
    output = Output(RANKED_OR_UNRANKED_MEMREF, WRITE | ALLOCATE)


class Dealloc(View):
    """Frees each memref whose condition holds, unless it shares its allocation with a retained one."""

    memrefs = Operands(RANKED_OR_UNRANKED_MEMREF)
    conditions = Operands(c.I1_TYPE)
    retained = Operands(RANKED_OR_UNRANKED_MEMREF)
    updated_conditions = Outputs(c.I1_TYPE)


class MaterializeInDestination(DestinationStyle):
    source = Operand(ANY_TENSOR)
    dest = Operand(c.ANY_SHAPED)
    restrict = OptionalProp(c.UNIT_ATTR)
    writable = OptionalProp(c.UNIT_ATTR)
    result = OptionalOutput(ANY_TENSOR)

    def get_init_range(self) -> tuple[int, int]:
        return 1, 2


class ToTensor(View):
    buffer = Operand(_BUFFER_LIKE, READ)
    restrict = OptionalProp(c.UNIT_ATTR)
    writable = OptionalProp(c.UNIT_ATTR)
    tensor = Output(_TENSOR_LIKE)


class ToBuffer(View):
    tensor = Operand(_TENSOR_LIKE)
    read_only = OptionalProp(c.UNIT_ATTR)
    buffer = Output(_BUFFER_LIKE)
