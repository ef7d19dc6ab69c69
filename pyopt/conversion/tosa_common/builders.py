"""Builders of the tensor, linalg and arith ops that the tosa lowerings create."""

from collections.abc import Callable, Sequence
from math import prod

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.expressions import ExpressionBuilder, Term
from pyopt.dialects.builtin.ops import UNREALIZED_CONVERSION_CAST
from pyopt.dialects.linalg import build as linalg_build
from pyopt.dialects.quant.types import get_integer_range
from pyopt.dialects.tensor import build as tensor_build
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.tosa import ops as tosa
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.utils.reassociation import Reassociation
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import FloatAttr
from pyopt.ir.base import Type
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import DYNAMIC, I32, INDEX, FloatType, IntegerType, RankedTensorType, bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.folding import fold_new_value
from pyopt.rewrite.rewriter import Rewriter


class ScalarBuilder(ExpressionBuilder):
    """Builds the arithmetic on single elements. Constants are of type i32 by default."""

    def __init__(self, rw: Rewriter, type: Type = I32) -> None:
        super().__init__(rw, type)

    def create_index(self, number: int) -> Term:
        return self.create_int(number, INDEX)

    def create_loop_index(self, loop: int) -> Term:
        return self.wrap(linalg_build.create_index(self.rw, loop))

    def create_float_bits(self, bits: int, type: FloatType) -> Term:
        return self.wrap(build_constant(self.rw, FloatAttr.from_bits(bits, type)))

    def create_extract(self, source: Value, *indices: Term) -> Term:
        return self.wrap(tensor_build.create_extract(self.rw, source, [index.value for index in indices]))

    def create_apply_scale(
        self, value: Term, multiplier: Term, shift: Term, mode: str = "SINGLE_ROUND"
    ) -> Term:
        operands = {"value": value.value, "multiplier": multiplier.value, "shift": shift.value}
        return self.wrap(self.rw.build_value(tosa.APPLY_SCALE, [I32], rounding_mode=mode, **operands))

    def reinterpret(self, term: Term, type: Type) -> Term:
        """Change the signedness of `term` to that of `type`."""
        return term if term.value.type is type else self.apply(UNREALIZED_CONVERSION_CAST, term, type=type)

    def resize(self, term: Term, type: Type, is_unsigned: bool = False) -> Term:
        """Extend or truncate the integer or float `term` to the element type `type`."""
        difference = bit_width(type) - bit_width(term.value.type)
        if difference == 0:
            return term
        if term.is_float:
            return term.cast(arith.EXTF if difference > 0 else arith.TRUNCF, type)
        return term.cast(
            arith.TRUNCI if difference < 0 else arith.EXTUI if is_unsigned else arith.EXTSI, type
        )

    def clamp(self, term: Term, low: Term, high: Term, is_unsigned: bool = False) -> Term:
        if term.is_float:
            return term.apply(arith.MINIMUMF, high).apply(arith.MAXIMUMF, low)
        maximum, minimum = (arith.MAXUI, arith.MINUI) if is_unsigned else (arith.MAXSI, arith.MINSI)
        return high.apply(minimum, low.apply(maximum, term))

    def saturate_integer(self, term: Term, width: int, is_unsigned: bool = False) -> Term:
        """Clamp the signed integer `term` to the range of `width` bits, and give it that width."""
        low, high = [
            self.create_int(bound, term.value.type) for bound in get_integer_range(width, not is_unsigned)
        ]
        return self.resize(self.clamp(term, low, high), IntegerType.get(width))


def create_generic(
    rw: Rewriter,
    inputs: Sequence[Value],
    inits: Sequence[Value],
    maps: Sequence[AffineMap],
    build_body: Callable[..., Term | Sequence[Term]],
    reduced_loops: Sequence[int] = (),
) -> list[Value]:
    """Create a `linalg.generic` that yields `build_body(builder, *block_arguments)`; return its results."""
    iterators = ["reduction" if loop in reduced_loops else "parallel" for loop in range(maps[0].num_dims)]
    generic = linalg_build.create_generic(rw, inputs, inits, maps, iterators)
    builder = ScalarBuilder(rw)
    with rw.inside(generic.body):
        yielded = build_body(builder, *map(builder.wrap, generic.body.args))
        linalg_build.create_yield(
            rw, [yielded.value] if isinstance(yielded, Term) else [term.value for term in yielded]
        )
    return generic.op.result_values


def create_map(
    rw: Rewriter,
    inputs: Sequence[Value],
    init: Value,
    build_body: Callable[..., Term],
    maps: Sequence[AffineMap] = (),
) -> Value:
    """Create a parallel `linalg.generic` that yields `build_body(builder, *input_elements)`.

    `maps` index the inputs, and default to the identity.
    """
    identity = AffineMap.get_identity(get_tensor_type(init).rank)
    all_maps = [*(maps or [identity] * len(inputs)), identity]
    return create_generic(
        rw, inputs, [init], all_maps, lambda builder, *terms: build_body(builder, *terms[:-1])
    )[0]


def create_broadcast(rw: Rewriter, input: Value, map: AffineMap, init: Value) -> Value:
    return create_map(rw, [input], init, lambda _, element: element, [map])


def create_empty(
    rw: Rewriter, shape: Sequence[int], element: Type, dynamic_sizes: Sequence[Value] = ()
) -> Value:
    return rw.create(tensor.EMPTY, dynamic_sizes, [RankedTensorType.get(shape, element)]).result


def create_empty_like(rw: Rewriter, type: RankedTensorType, sources: Sequence[tuple[Value, int]]) -> Value:
    """Create a `tensor.empty` of `type`.

    Each dynamic size is that of the `(tensor, dimension)` in `sources`.
    """
    return create_empty(rw, type.shape, type.element, create_dynamic_sizes(rw, type.shape, sources))


def create_dynamic_sizes(
    rw: Rewriter, shape: Sequence[int], sources: Sequence[tuple[Value, int]]
) -> list[Value]:
    """Create a `tensor.dim` of the `(tensor, dimension)` in `sources` for each dynamic size of `shape`."""
    return [tensor_build.create_dim(rw, *source) for size, source in zip(shape, sources) if size == DYNAMIC]


def list_dimensions(value: Value) -> list[tuple[Value, int]]:
    return [(value, dim) for dim in range(get_tensor_type(value).rank)]


def create_folded_dim(rw: Rewriter, source: Value, index: OpFoldResult) -> Value:
    return fold_new_value(rw, tensor_build.create_dim(rw, source, index))


def fill_with(rw: Rewriter, value: Value, init: Value) -> Value:
    return linalg_build.create_fill(rw, value, init).op.result


def fill_with_zero(rw: Rewriter, init: Value) -> Value:
    return fill_with(rw, arith_build.constant(rw, 0, get_tensor_type(init).element), init)


def create_folded_cast(rw: Rewriter, source: Value, type: Type) -> Value:
    return source if source.type is type else rw.create_or_fold(tensor.CAST, [type], source=source)


def create_expand_to_type(
    rw: Rewriter, source: Value, groups: Reassociation, type: RankedTensorType
) -> Value:
    """Create a `tensor.expand_shape` to `type`, which has at most one dynamic size in each of `groups`."""
    sizes: list[OpFoldResult] = list(type.shape)
    source_sizes = [] if type.is_static else tensor_build.get_mixed_sizes(rw, source)
    for group, source_size in zip(groups, source_sizes):
        for dim in group:
            if type.shape[dim] == DYNAMIC:
                total = materialize_index(rw, source_size)
                divisor = arith_build.index(rw, prod([type.shape[other] for other in group if other != dim]))
                sizes[dim] = rw.create_or_fold(arith.DIVSI, lhs=total, rhs=divisor)
    return tensor_build.create_expand_shape(rw, source, groups, sizes, type)
