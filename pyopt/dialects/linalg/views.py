"""The views of the structured ops, and of the ops in their bodies."""

from typing import Final

from pyopt.dialects.linalg import region_builders
from pyopt.dialects.linalg.attributes import (
    BINARY_FN,
    CAST_ATTR,
    CAST_SIGNED,
    CAST_UNSIGNED,
    ELEMENTWISE_KIND,
    ITERATORS_ATTR,
    KIND_ATTR,
    MEMOIZED_MAPS,
    PARALLEL,
    REDUCTION,
    TENSOR_OR_MEMREF,
    UNARY_FN,
    create_steps_constraint,
    get_steps,
)
from pyopt.dialects.linalg.named_op_spec import NamedOpFamily, NamedOpSpec
from pyopt.dialects.linalg.operands import get_indexed_shape
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.base import Attribute
from pyopt.ir.constraints import (
    AFFINE_MAP_ARRAY_ATTR,
    ANY_SHAPED,
    ANY_TENSOR,
    DENSE_I64_ARRAY_ATTR,
    I64_ATTR,
    INDEX_TYPE,
    RANKED_TENSOR,
    STRING_ATTR,
)
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.enums import EnumAttr
from pyopt.ir.fields import Operand, Operands, OptionalProp, Output, Outputs, Prop, RegionDef
from pyopt.ir.opdef import OpDef
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.support.functional import cache
from pyopt.support.lifetime import register_cache

NAMED_OP_SPECS: Final[dict[OpDef[View], NamedOpSpec]] = {}
"""The row of each named op, in the order of their definition."""


def _create_elementwise_spec(function: str) -> NamedOpSpec:
    arity = 1 if function in UNARY_FN.cases else 2 if function in BINARY_FN.cases else 3
    return NamedOpSpec(
        function,
        ", ".join("*" * arity) + " -> *",
        "",
        region_builders.create_elementwise_formula(function),
        NamedOpFamily.PLAIN,
    )


ELEMENTWISE_SPECS: Final[dict[Attribute, NamedOpSpec]] = {
    ELEMENTWISE_KIND.from_keyword(function): _create_elementwise_spec(function)
    for function in ELEMENTWISE_KIND.cases
}
"""What `linalg.elementwise` is, for each of its kinds."""

CONTRACT_SPEC: Final = NamedOpSpec(
    "contract", "*, * -> *", "", region_builders.build_multiply_add, NamedOpFamily.CONTRACTION
)


@cache
def get_affine_maps(attr: ArrayAttr) -> list[AffineMap]:
    return [item for item in attr.items if isinstance(item, AffineMap)]


@cache
def _get_keywords(attr: ArrayAttr) -> list[str]:
    return [item.keyword for item in attr.items if isinstance(item, EnumAttr)]


def _get_rank(value: Value) -> int:
    return len(get_indexed_shape(value.type))


_SPEC_MAPS_CACHE: Final[dict[tuple[NamedOpSpec, Attribute | None, Attribute | None], ArrayAttr]] = (
    register_cache({})
)


def _get_spec_maps(spec: NamedOpSpec, attrs: DictionaryAttr) -> ArrayAttr:
    """Return the default indexing maps of an op of fixed rank with `spec` and `attrs`."""
    is_strided = spec.family == NamedOpFamily.STRIDED
    strides = attrs.find("strides") if is_strided else None
    dilations = attrs.find("dilations") if is_strided else None
    key = (spec, strides, dilations)
    maps = _SPEC_MAPS_CACHE.get(key)
    if maps is None:
        maps = _SPEC_MAPS_CACHE[key] = ArrayAttr.get(
            spec.get_indexing_maps(get_steps(strides), get_steps(dilations))
        )
    return maps


def get_identity_maps(operands: list[Value]) -> ArrayAttr:
    """Return one identity map for each of `operands`, with the rank of the last."""
    return ArrayAttr.get(
        [AffineMap.get_identity(_get_rank(operands[-1]))] * len(operands) if operands else []
    )


def with_derived_maps(spec: NamedOpSpec, attrs: DictionaryAttr) -> DictionaryAttr:
    """Return `attrs` with the indexing maps that mlir-opt stores in a named op of fixed rank."""
    if spec.has_any_rank or (spec.family == NamedOpFamily.MATMUL and attrs.has("indexing_maps")):
        return attrs
    return attrs.set(
        "indexing_maps" if spec.family == NamedOpFamily.MATMUL else MEMOIZED_MAPS, _get_spec_maps(spec, attrs)
    )


class Segmented(LinalgOp):
    """A structured op with any number of inputs and inits."""

    inputs = Operands()
    outputs = Operands(ANY_SHAPED)
    result_tensors = Outputs(RANKED_TENSOR)
    region = RegionDef()


class Generic(Segmented):
    maps_attr = Prop(AFFINE_MAP_ARRAY_ATTR, "indexing_maps")
    iterators_attr = Prop(ITERATORS_ATTR, "iterator_types")
    doc = OptionalProp(STRING_ATTR)
    library_call = OptionalProp(STRING_ATTR)

    @property
    def indexing_maps(self) -> list[AffineMap]:
        return get_affine_maps(self.maps_attr)

    @property
    def iterator_types(self) -> list[str]:
        return _get_keywords(self.iterators_attr)


class Named(Segmented):
    """An op that a `NamedOpSpec` defines."""

    @property
    def spec(self) -> NamedOpSpec:
        return NAMED_OP_SPECS[self.op.kind]

    @property
    def casts_unsigned(self) -> bool:
        return False

    def _get_init_rank(self) -> int:
        operands = self.op.operands
        return _get_rank(operands[-1]) if operands else 0

    def get_default_maps(self) -> ArrayAttr:
        spec = self.spec
        if not spec.has_any_rank:
            return _get_spec_maps(spec, self.op.attrs)
        rank = self._get_init_rank()
        return ArrayAttr.get(
            [AffineMap.get_minor_identity(rank, rank if _get_rank(v) else 0) for v in self.op.operands]
        )

    @property
    def indexing_maps(self) -> list[AffineMap]:
        return get_affine_maps(self.get_default_maps())

    @property
    def iterator_types(self) -> list[str]:
        return self.spec.get_iterator_types(self._get_init_rank())


class Casting(Named):
    cast = Prop(CAST_ATTR, default=CAST_SIGNED, implicit=True)

    @property
    def casts_unsigned(self) -> bool:
        return self.cast is CAST_UNSIGNED


class Remappable(Named):
    """A named op whose maps an attribute may replace."""

    maps_attr = OptionalProp(AFFINE_MAP_ARRAY_ATTR, "indexing_maps")

    @property
    def has_own_maps(self) -> bool:
        return self.maps_attr not in (None, self.get_default_maps())

    @property
    def indexing_maps(self) -> list[AffineMap]:
        return get_affine_maps(self.maps_attr or self.get_default_maps())


class Matmul(Casting, Remappable):
    """`matmul`, `batch_matmul` and `batch_reduce_matmul`."""


class Elementwise(Remappable):
    kind = Prop(KIND_ATTR)

    @property
    def spec(self) -> NamedOpSpec:
        return ELEMENTWISE_SPECS[self.kind]

    def get_default_maps(self) -> ArrayAttr:
        return get_identity_maps(self.op.operands)


class Contract(Casting):
    maps_attr = Prop(AFFINE_MAP_ARRAY_ATTR, "indexing_maps")
    result_tensors = Outputs(ANY_SHAPED)
    region = RegionDef(blocks=1, key="combiner")

    @property
    def spec(self) -> NamedOpSpec:
        return CONTRACT_SPEC

    @property
    def indexing_maps(self) -> list[AffineMap]:
        return get_affine_maps(self.maps_attr)

    @property
    def iterator_types(self) -> list[str]:
        init = self.indexing_maps[-1]
        return [PARALLEL if init.uses_dim(loop) else REDUCTION for loop in range(init.num_dims)]


class Strided(Named):
    """A convolution or pooling op with strides and dilations."""

    @property
    def strides(self) -> list[int]:
        return get_steps(self.op.get_attr("strides")) or [1] * self.spec.window_rank

    @property
    def dilations(self) -> list[int]:
        return get_steps(self.op.get_attr("dilations")) or [1] * self.spec.window_rank


class _Strided1D(Strided):
    strides_attr = OptionalProp(create_steps_constraint(1), "strides")
    dilations_attr = OptionalProp(create_steps_constraint(1), "dilations")


class _Strided2D(Strided):
    strides_attr = OptionalProp(create_steps_constraint(2), "strides")
    dilations_attr = OptionalProp(create_steps_constraint(2), "dilations")


class _Strided3D(Strided):
    strides_attr = OptionalProp(create_steps_constraint(3), "strides")
    dilations_attr = OptionalProp(create_steps_constraint(3), "dilations")


STRIDED_VIEWS: Final[dict[int, type[Strided]]] = {1: _Strided1D, 2: _Strided2D, 3: _Strided3D}


class _AllParallel(LinalgOp):
    """An op with a parallel loop for each dimension of its one init, which is its last operand."""

    @property
    def num_loops(self) -> int:
        return _get_rank(self.op.operands[-1])

    @property
    def iterator_types(self) -> list[str]:
        return [PARALLEL] * self.num_loops


class Map(_AllParallel):
    inputs = Operands(TENSOR_OR_MEMREF)
    init = Operand(TENSOR_OR_MEMREF)
    result = Outputs(ANY_TENSOR)
    mapper = RegionDef(blocks=1)

    @property
    def indexing_maps(self) -> list[AffineMap]:
        return get_affine_maps(get_identity_maps(self.op.operands))


class TransposeOrBroadcast(_AllParallel):
    """`transpose` and `broadcast`."""

    input = Operand(TENSOR_OR_MEMREF)
    init = Operand(TENSOR_OR_MEMREF)
    result = Outputs(ANY_TENSOR)
    region = RegionDef(blocks=1)


class Transpose(TransposeOrBroadcast):
    """Dimension `i` of the init is dimension `permutation[i]` of the input."""

    permutation = Prop(DENSE_I64_ARRAY_ATTR)

    @property
    def indexing_maps(self) -> list[AffineMap]:
        permutation = AffineMap.get_permutation(self.permutation.values)
        return [permutation.invert_with_broadcast(), AffineMap.get_identity(self.num_loops)]


class Broadcast(TransposeOrBroadcast):
    """`dimensions` are those of the init that the input lacks."""

    dimensions = Prop(DENSE_I64_ARRAY_ATTR)

    @property
    def indexing_maps(self) -> list[AffineMap]:
        identity = AffineMap.get_identity(self.num_loops)
        return [identity.drop_results(self.dimensions.values), identity]


class Reduce(LinalgOp):
    inputs = Operands(TENSOR_OR_MEMREF)
    inits = Operands(TENSOR_OR_MEMREF)
    dimensions = Prop(
        DENSE_I64_ARRAY_ATTR.with_predicate(
            "should be in increasing order", lambda attr: list(attr.values) == sorted(set(attr.values))
        )
    )
    results = Outputs(ANY_TENSOR)
    combiner = RegionDef(blocks=1)

    @property
    def iterator_types(self) -> list[str]:
        reduced = self.dimensions.values
        return [REDUCTION if loop in reduced else PARALLEL for loop in range(_get_rank(self.op.operands[0]))]

    @property
    def indexing_maps(self) -> list[AffineMap]:
        identity = AffineMap.get_identity(self.num_loops)
        return [identity] * len(self.inputs) + [identity.drop_results(self.dimensions.values)] * len(
            self.inits
        )


class Yield(View):
    values = Operands()


class Index(View):
    dim = Prop(I64_ATTR.with_predicate("whose minimum value is 0", lambda attr: attr.value >= 0))
    result = Output(INDEX_TYPE)
