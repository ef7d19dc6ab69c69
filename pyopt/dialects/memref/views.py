"""The operands, attributes and results of the memref ops."""

from typing import Final

from pyopt.dialects.arith.attributes import ATOMIC_RMW_KIND_ATTR
from pyopt.dialects.utils.reassociation import ExpandShapeLike, ReassociativeReshape
from pyopt.dialects.utils.shapes import (
    ALIGNMENT_ATTR,
    get_memref_type,
    require_nonzero_rank,
    require_rank,
    require_static_shape,
)
from pyopt.dialects.utils.strided_layout import STRIDED_MEMREF
from pyopt.interfaces.control_flow import RegionBranch
from pyopt.interfaces.offset_size_stride import OffsetSizeAndStride
from pyopt.interfaces.shaped import ShapedDim
from pyopt.interfaces.side_effects import ALLOCATE, FREE, READ, WRITE
from pyopt.interfaces.view_like import ViewLike
from pyopt.ir import constraints as c
from pyopt.ir.attributes import FALSE
from pyopt.ir.constraints import ANY_MEMREF, INDEX_TYPE, RANKED_OR_UNRANKED_MEMREF
from pyopt.ir.fields import Operand, Operands, OptionalOperand, OptionalProp, Output, Outputs, Prop, RegionDef
from pyopt.ir.types import I8, MemRefType
from pyopt.ir.values import Value
from pyopt.ir.view import View


def _create_1d_memref_constraint(element: c.TypeConstraint) -> c.TypeConstraint:
    base = c.require_container_of(MemRefType, "1D memref", element)
    return require_rank(base, 1, base.description)


_NUMBER: Final = c.require_any_of(c.SIGNLESS_INTEGER, c.ANY_FLOAT)
_NUMBER_MEMREF: Final = c.require_container_of(MemRefType, "memref", _NUMBER)
_MEMREF_1D: Final = _create_1d_memref_constraint(c.ANY_TYPE)


class Alloc(View):
    dynamic_sizes = Operands(INDEX_TYPE)
    symbol_operands = Operands(INDEX_TYPE)
    alignment = OptionalProp(ALIGNMENT_ATTR)
    memref = Output(ANY_MEMREF, ALLOCATE)


class Realloc(View):
    source = Operand(_MEMREF_1D, FREE)
    dynamic_size = OptionalOperand(INDEX_TYPE)
    alignment = OptionalProp(ALIGNMENT_ATTR)
    result = Output(_MEMREF_1D, ALLOCATE)


class Dealloc(View):
    memref = Operand(RANKED_OR_UNRANKED_MEMREF, FREE)


class AllocaScope(RegionBranch):
    results = Outputs()
    body = RegionDef(blocks=1, key="bodyRegion")


class AllocaScopeReturn(View):
    values = Operands()


class Global(View):
    sym_name = Prop(c.SYMBOL_NAME_ATTR)
    sym_visibility = OptionalProp(c.STRING_ATTR)
    type = Prop(c.require_type_attr(ANY_MEMREF, "memref type attribute"))
    initial_value = OptionalProp(c.ANY_ATTR)  # a unit attribute if it is uninitialized
    constant = OptionalProp(c.UNIT_ATTR)
    alignment = OptionalProp(ALIGNMENT_ATTR)


class GetGlobal(View):
    name = Prop(c.FLAT_SYMBOL_REF_ATTR)
    result = Output(require_static_shape(ANY_MEMREF, "statically shaped memref of any type values"))


class Load(View):
    memref = Operand(ANY_MEMREF, READ)
    indices = Operands(INDEX_TYPE)
    nontemporal = Prop(c.BOOL_ATTR, default=FALSE, implicit=True)
    alignment = OptionalProp(ALIGNMENT_ATTR)
    result = Output()


class Store(View):
    value = Operand()
    memref = Operand(ANY_MEMREF, WRITE)
    indices = Operands(INDEX_TYPE)
    nontemporal = Prop(c.BOOL_ATTR, default=FALSE, implicit=True)
    alignment = OptionalProp(ALIGNMENT_ATTR)


class Copy(View):
    source = Operand(RANKED_OR_UNRANKED_MEMREF, READ)
    target = Operand(RANKED_OR_UNRANKED_MEMREF, WRITE)


class Prefetch(View):
    memref = Operand(ANY_MEMREF, WRITE)
    indices = Operands(INDEX_TYPE)
    is_write = Prop(c.BOOL_ATTR, "isWrite")
    locality = Prop(
        c.I32_ATTR.with_predicate(
            "whose minimum value is 0 whose maximum value is 3", lambda a: 0 <= a.value <= 3
        ),
        "localityHint",
    )
    is_data_cache = Prop(c.BOOL_ATTR, "isDataCache")


class AtomicRMW(View):
    kind = Prop(ATOMIC_RMW_KIND_ATTR)
    value = Operand(_NUMBER)
    memref = Operand(_NUMBER_MEMREF, READ | WRITE)
    indices = Operands(INDEX_TYPE)
    result = Output(_NUMBER)


class GenericAtomicRMW(View):
    memref = Operand(_NUMBER_MEMREF, READ | WRITE)
    indices = Operands(INDEX_TYPE)
    result = Output(_NUMBER)
    body = RegionDef(key="atomic_body")


class AtomicYield(View):
    value = Operand()


class DmaStart(View):
    """The operands are source, destination, element count, tag, and optionally a stride and the elements per
    stride.

    Each of the three memrefs is followed by its indices.
    """

    arguments = Operands()

    def _get_end_index(self, start: int) -> int:
        return start + 1 + get_memref_type(self.op.operands[start]).rank

    @property
    def source(self) -> list[Value]:
        """The memref and its indices, as for `destination` and `tag`."""
        return self.op.operands[: self._get_end_index(0)]

    @property
    def destination(self) -> list[Value]:
        start = self._get_end_index(0)
        return self.op.operands[start : self._get_end_index(start)]

    @property
    def num_elements(self) -> Value:
        return self.op.operands[self._get_end_index(self._get_end_index(0))]

    @property
    def tag(self) -> list[Value]:
        start = self._get_end_index(self._get_end_index(0)) + 1
        return self.op.operands[start : self._get_end_index(start)]

    @property
    def stride_operands(self) -> list[Value]:
        return self.op.operands[self._get_end_index(self._get_end_index(self._get_end_index(0)) + 1) :]


class DmaWait(View):
    tag = Operand(ANY_MEMREF)
    tag_indices = Operands(INDEX_TYPE)
    num_elements = Operand(INDEX_TYPE)


class Dim(ShapedDim):
    source = Operand(
        require_nonzero_rank(
            RANKED_OR_UNRANKED_MEMREF,
            "unranked.memref of any type values or non-0-ranked.memref of any type values",
        )
    )
    index = Operand(INDEX_TYPE)
    result = Output(INDEX_TYPE)


class Query(View):
    """An op that returns one index-typed property of a memref."""

    source = Operand(RANKED_OR_UNRANKED_MEMREF)
    result = Output(INDEX_TYPE)


class StridedMetadata(ViewLike):
    source = Operand(STRIDED_MEMREF)
    base_buffer = Output(require_rank(STRIDED_MEMREF, 0, "strided memref of any type values of rank 0"))
    offset = Output(INDEX_TYPE)
    sizes = Outputs(INDEX_TYPE)
    strides = Outputs(INDEX_TYPE)


class AssumeAlignment(ViewLike):
    memref = Operand(ANY_MEMREF)
    alignment = Prop(c.I32_ATTR.with_predicate("whose value is positive", lambda attr: attr.value > 0))
    result = Output(ANY_MEMREF)


class DistinctObjects(View):
    inputs = Operands(ANY_MEMREF)
    results = Outputs(ANY_MEMREF)


class Cast(ViewLike):
    source = Operand(RANKED_OR_UNRANKED_MEMREF)
    result = Output(RANKED_OR_UNRANKED_MEMREF)


class ReinterpretCast(OffsetSizeAndStride, ViewLike):
    source = Operand(RANKED_OR_UNRANKED_MEMREF)
    offsets = Operands(INDEX_TYPE)
    sizes = Operands(INDEX_TYPE)
    strides = Operands(INDEX_TYPE)
    result = Output(STRIDED_MEMREF)


class SubView(OffsetSizeAndStride, ViewLike):
    source = Operand(ANY_MEMREF)
    offsets = Operands(INDEX_TYPE)
    sizes = Operands(INDEX_TYPE)
    strides = Operands(INDEX_TYPE)
    result = Output(ANY_MEMREF)


class Reshape(ViewLike):
    source = Operand(RANKED_OR_UNRANKED_MEMREF)
    shape = Operand(_create_1d_memref_constraint(c.SIGNLESS_INTEGER_OR_INDEX), READ)
    result = Output(RANKED_OR_UNRANKED_MEMREF)


class CollapseShape(ReassociativeReshape, ViewLike):
    src = Operand(STRIDED_MEMREF)
    result = Output(STRIDED_MEMREF)


class ExpandShape(ExpandShapeLike, ViewLike):
    src = Operand(STRIDED_MEMREF)
    output_shape = Operands(INDEX_TYPE)
    result = Output(STRIDED_MEMREF)


class Transpose(View):
    source = Operand(STRIDED_MEMREF)
    permutation = Prop(c.AFFINE_MAP_ATTR)
    result = Output(STRIDED_MEMREF)


class ByteView(ViewLike):
    source = Operand(_create_1d_memref_constraint(c.require_type(I8, "8-bit signless integer")))
    byte_shift = Operand(INDEX_TYPE)
    sizes = Operands(INDEX_TYPE)
    result = Output(ANY_MEMREF)
