"""Lower the elementwise tosa ops, which broadcast dimensions whose size is 1 at run time."""

from collections.abc import Sequence
from typing import Final

from pyopt.conversion.tosa_common.builders import create_broadcast, create_folded_cast, create_map
from pyopt.conversion.tosa_common.types import convert_to_signless, require_arithmetic, require_ranked
from pyopt.conversion.tosa_to_linalg.scalar import SCALAR_FUNCTIONS
from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.scf.build import build_if, build_yield
from pyopt.dialects.tensor import build as tensor_build
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.tosa.utils import get_shape, get_splat
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.affine.expr import ZERO, get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.types import DYNAMIC, RankedTensorType
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.conversion_patterns import ConversionPatternSet
from pyopt.rewrite.rewriter import Rewriter

PATTERNS: Final = ConversionPatternSet()


class _SizeBuilder:
    """Builds the sizes of tensors, with one constant for each index."""

    def __init__(self, rw: Rewriter) -> None:
        self.rw = rw
        self.constants: dict[int, Value] = {}

    def get_constant(self, number: int) -> Value:
        if number not in self.constants:
            self.constants[number] = arith_build.index(self.rw, number)
        return self.constants[number]

    def create_dim(self, tensor: Value, dim: int) -> Value:
        return tensor_build.create_dim(self.rw, tensor, self.get_constant(dim))

    def create_broadcast_size(self, operands: Sequence[Value], dim: int) -> tuple[OpFoldResult, Value | None]:
        """Return the size to which `operands` broadcast in `dim`, and an operand that is known to have it."""
        sizes = [get_tensor_type(operand).shape[dim] for operand in operands]
        dynamic = [operand for operand, size in zip(operands, sizes) if size == DYNAMIC]
        if max(sizes) > 1 or not dynamic:
            return max(sizes), None
        size = self.create_dim(dynamic[0], dim)
        for operand in dynamic[1:]:
            size = arith_build.binary(self.rw, arith.MAXUI, size, self.create_dim(operand, dim))
        return size, dynamic[0] if len(dynamic) == 1 else None


def _get_broadcast_map(loop_count: int, is_broadcast: Sequence[bool]) -> AffineMap:
    return AffineMap.get(
        loop_count, 0, tuple([ZERO if flag else get_dim_expr(dim) for dim, flag in enumerate(is_broadcast)])
    )


def _broadcast_dynamic_dimension(
    sizes: _SizeBuilder, operand: Value, dim: int, target_size: OpFoldResult
) -> Value:
    """Return `operand`, repeated to `target_size` if its size in `dim` is 1 at run time."""
    rw, type = sizes.rw, get_tensor_type(operand)
    one = sizes.get_constant(1)
    branch = build_if(rw, arith_build.cmpi(rw, "eq", sizes.create_dim(operand, dim), one), [type])
    with rw.inside(branch.then_region.entry):
        local_sizes = _SizeBuilder(rw)
        shape = [
            target_size
            if index == dim
            else local_sizes.create_dim(operand, index)
            if size == DYNAMIC
            else size
            for index, size in enumerate(type.shape)
        ]
        map = _get_broadcast_map(type.rank, [index == dim for index in range(type.rank)])
        repeated = create_broadcast(rw, operand, map, tensor_build.create_empty(rw, shape, type.element))
        build_yield(rw, [create_folded_cast(rw, repeated, type)])
    with rw.inside(branch.else_region.entry):
        build_yield(rw, [operand])
    return branch.op.result


def _split_operands(op: View, adaptor: View) -> tuple[list[Value], list[Value]]:
    """Return the converted operands that broadcast, and the shift or zero points unless constant."""
    count = 2 if op.op.kind is ops.MUL else 1 if op.op.kind is ops.NEGATE else len(op.op.operands)
    is_constant = all(get_splat(operand) is not None for operand in op.op.operands[count:])
    return adaptor.op.operands[:count], [] if is_constant else adaptor.op.operands[count:]


@PATTERNS.on(*SCALAR_FUNCTIONS)
def lower_elementwise(op: View, adaptor: View, rw: Rewriter) -> bool:
    operands, scalars = _split_operands(op, adaptor)
    result_type = convert_to_signless(op.op.result.type)
    element = result_type.get_element_type_or_self()
    for type in [*[operand.type for operand in operands + scalars], RankedTensorType.get([], element)]:
        require_arithmetic(type)
    rank, sizes = require_ranked(operands[0].type).rank, _SizeBuilder(rw)
    targets = [sizes.create_broadcast_size(operands, dim) for dim in range(rank)]
    inputs = []
    for operand in operands:
        input = operand
        for dim, (size, largest) in enumerate(targets):
            if get_tensor_type(input).shape[dim] == DYNAMIC and input is not largest:
                input = _broadcast_dynamic_dimension(sizes, input, dim, size)
        inputs.append(input)
    init = tensor_build.create_empty(rw, [size for size, _ in targets], element)
    is_unit = [size == 1 for size in get_shape(op.op.result) or get_tensor_type(init).shape] or [False]
    maps = [
        _get_broadcast_map(
            rank, [size == 1 and not unit for size, unit in zip(get_tensor_type(input).shape, is_unit)]
        )
        for input in inputs + scalars
    ]
    compute = SCALAR_FUNCTIONS[op.op.kind]
    result = create_map(
        rw, inputs + scalars, init, lambda builder, *terms: compute(builder, op, *terms), maps
    )
    rw.replace(op, create_folded_cast(rw, result, result_type))
    return True


@PATTERNS.on(ops.IDENTITY, convert_operands=False)
def lower_identity(op: views.Unary, adaptor: views.Unary, rw: Rewriter) -> bool:
    rw.replace(op, create_folded_cast(rw, op.input, op.output.type))
    return True
