"""The operands, attributes and results of each vector op."""

from typing import ClassVar, Final

from pyopt.dialects.arith.attributes import FASTMATH_ATTR, NO_FASTMATH
from pyopt.dialects.utils.shapes import ALIGNMENT_ATTR, get_shaped_type, require_static_shape
from pyopt.dialects.vector import shapes
from pyopt.dialects.vector.attributes import (
    ADD,
    ITERATORS_ATTR,
    KIND_ATTR,
    NEWLINE,
    PUNCTUATION_ATTR,
)
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.interfaces.destination_style import DestinationStyle
from pyopt.interfaces.side_effects import READ, WRITE
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import FALSE, ArrayAttr, DenseArrayAttr, StringAttr
from pyopt.ir.base import Type
from pyopt.ir.constraints import (
    AFFINE_MAP_ATTR,
    ANY_FLOAT,
    ANY_INTEGER,
    ANY_MEMREF,
    ANY_SHAPED,
    ANY_TYPE,
    ANY_VECTOR,
    ARRAY_ATTR,
    BOOL_ARRAY_ATTR,
    BOOL_ATTR,
    DENSE_I64_ARRAY_ATTR,
    I1_TYPE,
    I64_ARRAY_ATTR,
    I64_ATTR,
    INDEX_TYPE,
    RANKED_TENSOR,
    AttrConstraint,
    TypeConstraint,
    require_any_of,
    require_container_of,
)
from pyopt.ir.fields import (
    Operand,
    Operands,
    OptionalOperand,
    OptionalOutput,
    OptionalProp,
    Output,
    Outputs,
    Prop,
    RegionDef,
)
from pyopt.ir.op_fold_result import OpFoldResult, get_mixed_values
from pyopt.ir.operation import Operation
from pyopt.ir.types import (
    I1,
    INDEX,
    BaseMemRefType,
    ShapedType,
    TensorType,
    VectorType,
    is_scalar,
)
from pyopt.ir.values import Value
from pyopt.ir.view import View


def _create_vector_constraint(
    element: TypeConstraint, min_rank: int = 1, fixed: bool = False
) -> TypeConstraint:
    def is_satisfied(type: Type) -> bool:
        if not isinstance(type, VectorType) or type.rank < min_rank:
            return False
        return element.is_satisfied_by(type.element) and not (fixed and type.is_scalable)

    description = "fixed-length vector" if fixed else "vector"
    return TypeConstraint(f"{description} of {element.description} values", is_satisfied, kind=VectorType)


def _is_1d_vector(type: Type) -> bool:
    return isinstance(type, VectorType) and type.rank == 1


_VECTOR: Final = _create_vector_constraint(ANY_TYPE)
_FIXED_VECTOR: Final = _create_vector_constraint(ANY_TYPE, 0, fixed=True)
_FLOATS: Final = require_container_of(VectorType, "vector", ANY_FLOAT)
_INDICES: Final = _create_vector_constraint(require_any_of(ANY_INTEGER, INDEX_TYPE))
_MASK: Final = _create_vector_constraint(I1_TYPE)
_FIXED_MASK: Final = _create_vector_constraint(I1_TYPE, fixed=True)
_ANY_MASK: Final = _create_vector_constraint(I1_TYPE, 0)
_VECTOR_1D: Final = TypeConstraint(" of ranks 1", _is_1d_vector, kind=VectorType)
_SCALABLE_VECTOR_1D: Final = TypeConstraint(
    " of ranks 1", lambda type: isinstance(type, VectorType) and type.scalable == (True,), kind=VectorType
)
_INDEX_VECTOR_1D: Final = TypeConstraint(
    "vector of index values of ranks 1",
    lambda type: _is_1d_vector(type) and type.get_element_type_or_self() is INDEX,
    kind=VectorType,
)
_TENSOR_OR_MEMREF: Final = TypeConstraint(
    "Tensor or MemRef of any type values",
    lambda type: isinstance(type, (TensorType, BaseMemRefType)),
    kind=ShapedType,
)
_STATIC_MEMREF: Final = require_static_shape(ANY_MEMREF, "statically shaped memref of any type values")
_PRINTABLE: Final = TypeConstraint("", lambda type: isinstance(type, VectorType) or is_scalar(type))


class Maskable(View):
    """An op that `vector.mask` can wrap."""

    @property
    def mask_type(self) -> VectorType:
        raise NotImplementedError

    @property
    def masking_op(self) -> Mask | None:
        """The enclosing `vector.mask`, or None."""
        return Mask.match(self.op.parent_op)


class Mask(View):
    mask = Operand(_MASK)
    passthru = OptionalOperand()
    results = Outputs()
    body = RegionDef(blocks=1, key="maskRegion")

    @property
    def masked_op(self) -> Operation | None:
        first = self.body.entry.first
        return None if first is None or first.next is None else first


class Yield(View):
    values = Operands()


# Arithmetic


class Contract(Maskable):
    lhs = Operand(_VECTOR)
    rhs = Operand(_VECTOR)
    acc = Operand()
    indexing_maps = Prop(ARRAY_ATTR)
    iterator_types = Prop(ITERATORS_ATTR)
    kind = Prop(KIND_ATTR, default=ADD)
    result = Output()

    @property
    def maps(self) -> list[AffineMap]:
        return [item for item in self.indexing_maps.items if isinstance(item, AffineMap)]

    @property
    def mask_type(self) -> VectorType:
        """The mask type, which has one dimension for each iterator."""
        count = len(self.iterator_types.items)
        shape, scalable = [1] * count, [False] * count
        for operand, map in zip((self.lhs, self.rhs), self.maps, strict=False):
            type = get_vector_type(operand)
            for dim, loop in enumerate(map.get_dim_positions()):
                shape[loop], scalable[loop] = type.shape[dim], type.scalable[dim]
        return VectorType.get(shape, I1, scalable)


class OuterProduct(Maskable):
    lhs = Operand(_VECTOR)
    rhs = Operand()
    acc = OptionalOperand(_VECTOR)
    kind = Prop(KIND_ATTR, default=ADD)
    result = Output(_VECTOR)

    @property
    def mask_type(self) -> VectorType:
        return get_vector_type(self.result).with_element(I1)


class Reduction(Maskable):
    kind = Prop(KIND_ATTR)
    source = Operand(ANY_VECTOR)
    acc = OptionalOperand()
    fastmath = Prop(FASTMATH_ATTR, default=NO_FASTMATH)
    result = Output()

    @property
    def mask_type(self) -> VectorType:
        return get_vector_type(self.source).with_element(I1)


class MultiReduction(Maskable):
    kind = Prop(KIND_ATTR)
    source = Operand(_VECTOR)
    acc = Operand()
    reduction_dims = Prop(DENSE_I64_ARRAY_ATTR)
    result = Output()

    @property
    def mask_type(self) -> VectorType:
        return get_vector_type(self.source).with_element(I1)


class Scan(View):
    kind = Prop(KIND_ATTR)
    source = Operand(_VECTOR)
    initial_value = Operand(ANY_VECTOR)
    reduction_dim = Prop(I64_ATTR)
    inclusive = Prop(BOOL_ATTR)
    dest = Output(_VECTOR)
    accumulated_value = Output(ANY_VECTOR)


class Fma(View):
    lhs = Operand(_FLOATS)
    rhs = Operand(_FLOATS)
    acc = Operand(_FLOATS)
    result = Output(_FLOATS)


# Vector creation and shape ops


class Broadcast(View):
    source = Operand()
    result = Output(ANY_VECTOR)


class Cast(View):
    source = Operand(ANY_VECTOR)
    result = Output(ANY_VECTOR)


class Transpose(View):
    source = Operand(ANY_VECTOR)
    permutation = Prop(DENSE_I64_ARRAY_ATTR)
    result = Output(ANY_VECTOR)


class Shuffle(View):
    v1 = Operand(_FIXED_VECTOR)
    v2 = Operand(_FIXED_VECTOR)
    mask = Prop(DENSE_I64_ARRAY_ATTR)
    result = Output(_VECTOR)


class Interleave(View):
    lhs = Operand(ANY_VECTOR)
    rhs = Operand(ANY_VECTOR)
    result = Output(_VECTOR)


class Deinterleave(View):
    source = Operand(_VECTOR)
    res1 = Output(_VECTOR)
    res2 = Output(_VECTOR)


class ToElements(View):
    source = Operand(ANY_VECTOR)
    elements = Outputs()


class FromElements(View):
    elements = Operands()
    dest = Output(_FIXED_VECTOR)


class ConstantMask(View):
    mask_dim_sizes = Prop(DENSE_I64_ARRAY_ATTR)
    result = Output(_ANY_MASK)


class CreateMask(View):
    sizes = Operands(INDEX_TYPE)
    result = Output(_ANY_MASK)


class Step(View):
    result = Output(_INDEX_VECTOR_1D)


class VScale(View):
    result = Output(INDEX_TYPE)


# Extraction and insertion


class Positioned(View):
    """An extract or insert. `static_position` holds DYNAMIC for each index that is an operand."""

    dynamic_position: ClassVar[Operands]
    static_position: ClassVar[Prop[DenseArrayAttr]]

    @property
    def position(self) -> list[OpFoldResult]:
        return get_mixed_values(self.static_position.values, self.dynamic_position)

    @property
    def constant_position(self) -> tuple[int, ...] | None:
        """The position, if no index is dynamic or poison."""
        position = self.static_position.values
        return None if position and min(position) < 0 else position


class Extract(Positioned):
    source = Operand(ANY_VECTOR)
    dynamic_position = Operands(INDEX_TYPE)
    static_position = Prop(DENSE_I64_ARRAY_ATTR)
    result = Output()


class Insert(Positioned):
    value = Operand()
    dest = Operand(ANY_VECTOR)
    dynamic_position = Operands(INDEX_TYPE)
    static_position = Prop(DENSE_I64_ARRAY_ATTR)
    result = Output(ANY_VECTOR)


class ExtractSlice(View):
    source = Operand(_VECTOR)
    offsets = Prop(I64_ARRAY_ATTR)
    sizes = Prop(I64_ARRAY_ATTR)
    strides = Prop(I64_ARRAY_ATTR)
    result = Output(_VECTOR)

    @property
    def all_offsets(self) -> list[int]:
        """One offset for each source dimension. The attribute may omit trailing zeros."""
        offsets = self.offsets.to_ints()
        return offsets + [0] * (get_vector_type(self.source).rank - len(offsets))


class InsertSlice(View):
    value = Operand(_VECTOR)
    dest = Operand(_VECTOR)
    offsets = Prop(I64_ARRAY_ATTR)
    strides = Prop(I64_ARRAY_ATTR)
    result = Output(_VECTOR)


class ScalableExtract(View):
    source = Operand(_SCALABLE_VECTOR_1D)
    pos = Prop(I64_ATTR)
    result = Output(_VECTOR_1D)


class ScalableInsert(View):
    value = Operand(_VECTOR_1D)
    dest = Operand(_SCALABLE_VECTOR_1D)
    pos = Prop(I64_ATTR)
    result = Output(_SCALABLE_VECTOR_1D)


# Memory


class Access(View):
    """An op that moves a vector from or to `base`, starting at `indices`."""

    base: ClassVar[Operand]
    indices: ClassVar[Operands]

    @property
    def base_type(self) -> ShapedType:
        return get_shaped_type(self.base)

    @property
    def vector(self) -> Value:
        """The vector that is read or written."""
        raise NotImplementedError


class Transfer(Access, Maskable, DestinationStyle):
    permutation_map: ClassVar[Prop[AffineMap]]
    mask: ClassVar[OptionalOperand]
    in_bounds: ClassVar[Prop[ArrayAttr]]

    @property
    def mask_type(self) -> VectorType:
        return shapes.infer_transfer_mask_type(get_vector_type(self.vector), self.permutation_map)

    @property
    def is_in_bounds(self) -> bool:
        return FALSE not in self.in_bounds.items

    @property
    def is_masked(self) -> bool:
        """Whether the transfer has a mask operand or an enclosing `vector.mask`."""
        return self.mask is not None or self.masking_op is not None


class TransferRead(Transfer):
    base = Operand(ANY_SHAPED)
    indices = Operands(INDEX_TYPE)
    permutation_map = Prop(AFFINE_MAP_ATTR)
    padding = Operand()
    mask = OptionalOperand(_MASK)
    in_bounds = Prop(BOOL_ARRAY_ATTR)
    result = Output(ANY_VECTOR)

    @property
    def vector(self) -> Value:
        return self.result

    def get_init_range(self) -> tuple[int, int]:
        return 0, 0


class TransferWrite(Transfer):
    value = Operand(ANY_VECTOR)
    base = Operand(ANY_SHAPED)
    indices = Operands(INDEX_TYPE)
    permutation_map = Prop(AFFINE_MAP_ATTR)
    mask = OptionalOperand(_MASK)
    in_bounds = Prop(BOOL_ARRAY_ATTR)
    result = OptionalOutput(RANKED_TENSOR)

    @property
    def vector(self) -> Value:
        return self.value

    def get_init_range(self) -> tuple[int, int]:
        return 1, 2


class Load(Access):
    base = Operand(ANY_MEMREF, READ)
    indices = Operands(INDEX_TYPE)
    nontemporal = Prop(BOOL_ATTR, default=FALSE, implicit=True)
    alignment = OptionalProp(ALIGNMENT_ATTR)
    result = Output(ANY_VECTOR)

    @property
    def vector(self) -> Value:
        return self.result


class Store(Access):
    value = Operand(ANY_VECTOR)
    base = Operand(ANY_MEMREF, WRITE)
    indices = Operands(INDEX_TYPE)
    nontemporal = Prop(BOOL_ATTR, default=FALSE, implicit=True)
    alignment = OptionalProp(ALIGNMENT_ATTR)

    @property
    def vector(self) -> Value:
        return self.value


class MaskedAccess(Access):
    """An access that skips the elements for which `mask` is false."""

    mask: ClassVar[Operand]


class MaskedLoad(MaskedAccess):
    base = Operand(ANY_MEMREF, READ)
    indices = Operands(INDEX_TYPE)
    mask = Operand(_MASK)
    pass_thru = Operand(_VECTOR)
    alignment = OptionalProp(ALIGNMENT_ATTR)
    result = Output(_VECTOR)

    @property
    def vector(self) -> Value:
        return self.result


class ExpandLoad(MaskedLoad):
    mask = Operand(_FIXED_MASK)


class MaskedStore(MaskedAccess):
    base = Operand(ANY_MEMREF, WRITE)
    indices = Operands(INDEX_TYPE)
    mask = Operand(_MASK)
    value = Operand(_VECTOR)
    alignment = OptionalProp(ALIGNMENT_ATTR)

    @property
    def vector(self) -> Value:
        return self.value


class CompressStore(MaskedStore):
    mask = Operand(_FIXED_MASK)


class Indexed(MaskedAccess):
    """A gather or scatter: each lane is `lanes[i]` elements past `base[indices]`."""

    base = Operand(_TENSOR_OR_MEMREF)
    indices = Operands(INDEX_TYPE)
    lanes = Operand(_INDICES)
    mask = Operand(_MASK)
    alignment = OptionalProp(ALIGNMENT_ATTR)


class Gather(Indexed, Maskable):
    base = Operand(_TENSOR_OR_MEMREF, READ)
    pass_thru = Operand(_VECTOR)
    result = Output(_VECTOR)

    @property
    def vector(self) -> Value:
        return self.result

    @property
    def mask_type(self) -> VectorType:
        return get_vector_type(self.lanes).with_element(I1)


class Scatter(Indexed):
    base = Operand(_TENSOR_OR_MEMREF, WRITE)
    value = Operand(_VECTOR)
    result = OptionalOutput(RANKED_TENSOR)

    @property
    def vector(self) -> Value:
        return self.value


class TypeCast(View):
    source = Operand(_STATIC_MEMREF)
    result = Output(ANY_MEMREF)


class Print(View):
    source = OptionalOperand(_PRINTABLE)
    punctuation = Prop(PUNCTUATION_ATTR, default=NEWLINE)
    text = OptionalProp(AttrConstraint(StringAttr, "An Attribute containing a string"), key="stringLiteral")
