"""The parts of each affine op."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.arith.attributes import ATOMIC_RMW_KIND, ATOMIC_RMW_KIND_ATTR
from pyopt.interfaces.control_flow import RegionBranch
from pyopt.interfaces.side_effects import READ, WRITE
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import FALSE, UNIT, IntegerAttr
from pyopt.ir.base import Attribute
from pyopt.ir.constraints import (
    AFFINE_MAP_ATTR,
    ANY_MEMREF,
    BOOL_ATTR,
    DENSE_I64_ARRAY_ATTR,
    I32_ATTR,
    I64_ARRAY_ATTR,
    INDEX_ATTR,
    INDEX_TYPE,
    INTEGER_SET_ATTR,
    AttrConstraint,
    TypeConstraint,
    require_array_of,
)
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.fields import Operand, Operands, Output, Outputs, Prop, RegionDef
from pyopt.ir.op_fold_result import OpFoldResult, get_mixed_values
from pyopt.ir.operation import Block
from pyopt.ir.types import I32, VectorType
from pyopt.ir.values import BlockArgument, Value
from pyopt.ir.view import View

_VECTOR: Final = TypeConstraint(
    "vector of any type values", lambda type: isinstance(type, VectorType) and type.rank > 0
)
_GROUP_SIZES: Final = AttrConstraint(
    DenseElementsAttr, "32-bit signless integer elements attribute", lambda attr: attr.type.element is I32
)
_LOCALITY: Final = I32_ATTR.with_predicate(
    "whose minimum value is 0 whose maximum value is 3", lambda attr: 0 <= attr.value <= 3
)
_REDUCTIONS: Final = require_array_of(ATOMIC_RMW_KIND_ATTR, "Reduction ops")
_FLAG: Final = AttrConstraint(
    Attribute, "unit attribute", lambda attr: attr is UNIT or isinstance(attr, IntegerAttr)
)


class AffineMapOp(View):
    """An op whose last operands, `indices`, are the inputs of its `map`."""

    map = Prop(AFFINE_MAP_ATTR)

    @property
    def value_map(self) -> AffineValueMap:
        operands = self.op.operands
        return AffineValueMap(self.map, operands[len(operands) - self.map.num_inputs :])


class Apply(AffineMapOp):
    indices = Operands(INDEX_TYPE)
    result = Output(INDEX_TYPE)


class MinMax(AffineMapOp):
    indices = Operands(INDEX_TYPE)
    result = Output(INDEX_TYPE)


class Load(AffineMapOp):
    memref = Operand(ANY_MEMREF, READ)
    indices = Operands(INDEX_TYPE)
    result = Output()


class VectorLoad(Load):
    result = Output(_VECTOR)


class Store(AffineMapOp):
    value = Operand()
    memref = Operand(ANY_MEMREF, WRITE)
    indices = Operands(INDEX_TYPE)


class VectorStore(Store):
    value = Operand(_VECTOR)


class Prefetch(AffineMapOp):
    memref = Operand(ANY_MEMREF)
    indices = Operands(INDEX_TYPE)
    is_data_cache = Prop(BOOL_ATTR, "isDataCache")
    is_write = Prop(BOOL_ATTR, "isWrite")
    locality = Prop(_LOCALITY, "localityHint")


class Dma(View):
    """Its operands are each buffer followed by its indices, then the element count and any strides.

    The maps are ordinary attributes, named after the buffers' roles.
    """

    operands = Operands()

    @property
    def roles(self) -> list[str]:
        return ["src", "dst", "tag"] if self.op.name == "affine.dma_start" else ["tag"]

    def get_buffers(self) -> list[tuple[Value, AffineValueMap]]:
        """Return each buffer, in the order of `roles`, with the subscripts of its first element."""
        operands = self.op.operands
        found: list[tuple[Value, AffineValueMap]] = []
        start = 0
        for role in self.roles:
            map = self.op.get_attr(f"{role}_map")
            assert isinstance(map, AffineMap)
            found.append(
                (operands[start], AffineValueMap(map, operands[start + 1 : start + 1 + map.num_inputs]))
            )
            start += 1 + map.num_inputs
        return found

    def get_sizes(self) -> list[Value]:
        """Return the element count, then the stride and the elements per stride if present."""
        return self.op.operands[
            sum([1 + subscripts.map.num_inputs for _, subscripts in self.get_buffers()]) :
        ]


class For(View):
    """Runs from the greatest result of the lower bound up to, but not including, the least of the upper."""

    lower_operands = Operands(INDEX_TYPE)
    upper_operands = Operands(INDEX_TYPE)
    inits = Operands()
    lower_map = Prop(AFFINE_MAP_ATTR, "lowerBoundMap")
    step = Prop(INDEX_ATTR)
    upper_map = Prop(AFFINE_MAP_ATTR, "upperBoundMap")
    results = Outputs()
    region = RegionDef(blocks=1)

    @property
    def body(self) -> Block:
        return self.op.regions[0].blocks[0]

    @property
    def induction_variable(self) -> Value:
        return self.body.args[0]

    @property
    def iter_args(self) -> list[Value]:
        return [*self.body.args[1:]]

    @property
    def lower(self) -> AffineValueMap:
        map = self.lower_map
        return AffineValueMap(map, self.lower_operands if map.num_inputs else [])

    @property
    def upper(self) -> AffineValueMap:
        map = self.upper_map
        return AffineValueMap(map, self.upper_operands if map.num_inputs else [])

    @property
    def literal_trip_count(self) -> int | None:
        """The trip count, if both bound maps are single constants."""
        start, stop = self.lower_map.single_constant, self.upper_map.single_constant
        return None if start is None or stop is None else max(-((start - stop) // self.step.value), 0)


def get_induction_variable_owner(value: Value) -> For | None:
    """Return the `affine.for` whose induction variable is `value`, if any."""
    return For.match(value.block.parent_op) if isinstance(value, BlockArgument) and value.index == 0 else None


class If(RegionBranch):
    indices = Operands()
    condition = Prop(INTEGER_SET_ATTR)
    results = Outputs()
    then_region = RegionDef(blocks=1, key="thenRegion")
    else_region = RegionDef(key="elseRegion")


class Parallel(View):
    """Each loop takes its bound from a group of consecutive results of `lower_map` or `upper_map`."""

    inputs = Operands(INDEX_TYPE)
    lower_groups = Prop(_GROUP_SIZES, "lowerBoundsGroups")
    lower_map = Prop(AFFINE_MAP_ATTR, "lowerBoundsMap")
    reductions = Prop(_REDUCTIONS)
    steps = Prop(I64_ARRAY_ATTR)
    upper_groups = Prop(_GROUP_SIZES, "upperBoundsGroups")
    upper_map = Prop(AFFINE_MAP_ATTR, "upperBoundsMap")
    results = Outputs()
    region = RegionDef(blocks=1)

    @property
    def body(self) -> Block:
        return self.region.entry

    @property
    def lower(self) -> AffineValueMap:
        return AffineValueMap(self.lower_map, self.op.operands[: self.lower_map.num_inputs])

    @property
    def upper(self) -> AffineValueMap:
        return AffineValueMap(self.upper_map, self.op.operands[self.lower_map.num_inputs :])

    def get_reduction_names(self) -> list[str]:
        return [ATOMIC_RMW_KIND.format_value(kind) for kind in self.reductions.to_ints()]

    def get_lower_bounds(self) -> list[AffineValueMap]:
        """Return, for each loop, the values whose maximum is its lower bound."""
        return _split_into_groups(self.lower, self.lower_groups.get_values())

    def get_upper_bounds(self) -> list[AffineValueMap]:
        """Return, for each loop, the values whose minimum is its upper bound."""
        return _split_into_groups(self.upper, self.upper_groups.get_values())


def _split_into_groups(bounds: AffineValueMap, sizes: Sequence[int]) -> list[AffineValueMap]:
    groups: list[AffineValueMap] = []
    start = 0
    for size in sizes:
        groups.append(bounds.with_results(bounds.map.results[start : start + size]))
        start += size
    return groups


class Yield(View):
    values = Operands()


class Delinearize(View):
    linear_index = Operand(INDEX_TYPE)
    dynamic_basis = Operands(INDEX_TYPE)
    static_basis = Prop(DENSE_I64_ARRAY_ATTR)
    multi_index = Outputs(INDEX_TYPE)

    @property
    def basis(self) -> list[OpFoldResult]:
        return get_mixed_values(self.static_basis.values, self.dynamic_basis)

    @property
    def extents(self) -> list[OpFoldResult | None]:
        """The basis with one entry for each index: None for a first index that has no bound."""
        return _pad_basis(self.basis, len(self.op.results))


class Linearize(View):
    multi_index = Operands(INDEX_TYPE)
    dynamic_basis = Operands(INDEX_TYPE)
    static_basis = Prop(DENSE_I64_ARRAY_ATTR)
    disjoint = Prop(_FLAG, default=FALSE)
    linear_index = Output(INDEX_TYPE)

    @property
    def is_disjoint(self) -> bool:
        """Whether each index is guaranteed to lie within its extent."""
        return self.disjoint is not FALSE

    @property
    def basis(self) -> list[OpFoldResult]:
        return get_mixed_values(self.static_basis.values, self.dynamic_basis)

    @property
    def extents(self) -> list[OpFoldResult | None]:
        """The basis with one entry for each index: None for a first index that has no bound."""
        return _pad_basis(self.basis, len(self.multi_index))


def _pad_basis(basis: list[OpFoldResult], count: int) -> list[OpFoldResult | None]:
    return [*basis] if len(basis) == count else [None, *basis]
