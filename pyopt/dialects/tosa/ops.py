"""The tosa ops."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from pyopt.dialects.tosa import syntax, types, views
from pyopt.dialects.tosa.verify import block_scaled, control_flow, data_layout, elementwise, windows
from pyopt.dialects.tosa.verify.common import verify_shape_operands
from pyopt.ir.base import Attribute, Type
from pyopt.ir.elements import ElementsAttr
from pyopt.ir.enums import EnumAttr
from pyopt.ir.locations import Location
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.types import are_shapes_compatible
from pyopt.ir.view import View

_COMMUTATIVE: Final = Trait.PURE | Trait.COMMUTATIVE
_SAME_SHAPE: Final = Trait.PURE | Trait.SAME_OPERANDS_AND_RESULT_SHAPE


def _are_results_compatible(inferred: list[Type], actual: list[Type]) -> bool:
    has_same_element = inferred[0].get_element_type_or_self() is actual[0].get_element_type_or_self()
    return has_same_element and are_shapes_compatible(inferred[0], actual[0])


def _define_op[V: View](
    name: str,
    view: type[V],
    verify: Callable[[V], None] | None = None,
    traits: int = Trait.PURE,
    *,
    reads_constants: bool = False,
    **hooks: Any,
) -> OpDef[V]:
    """Define `tosa.name`. `reads_constants` says that `verify` looks at the ops that define its operands."""

    def verify_context(op: V) -> None:
        if verify is not None:
            verify(op)
        verify_shape_operands(op)

    has_enum = any(prop.constraint.cls is EnumAttr for prop in view.schema.props)
    hooks.setdefault("syntax", syntax.BARE_ENUMS if has_enum else syntax.FUNCTIONAL)
    hooks.update({"verify_context": verify_context} if reads_constants else {"verify": verify})
    result_names: Sequence[str] = [field.name for field in view.schema.results]
    return OpDef(
        f"tosa.{name}",
        view,
        traits=traits,
        compatible=_are_results_compatible,
        result_names=result_names if len(result_names) > 1 else (),
        **hooks,
    )


def _define_unary[V: views.Unary](name: str, view: type[V]) -> OpDef[V]:
    return _define_op(name, view, elementwise.verify_elementwise, _SAME_SHAPE)


def _define_binary[V: views.Binary](name: str, view: type[V], traits: int = Trait.PURE) -> OpDef[V]:
    return _define_op(name, view, elementwise.verify_elementwise, traits)


def _define_shape_op[V: views.ShapeOp](name: str, view: type[V]) -> OpDef[V]:
    return _define_op(name, view, data_layout.verify_elementwise_shape, reads_constants=True)


ABS: Final = _define_unary("abs", views.Unary)
BITWISE_NOT: Final = _define_unary("bitwise_not", views.Unary)
CEIL: Final = _define_unary("ceil", views.Unary)
CLZ: Final = _define_unary("clz", views.Unary)
ERF: Final = _define_unary("erf", views.Unary)
EXP: Final = _define_unary("exp", views.Unary)
FLOOR: Final = _define_unary("floor", views.Unary)
LOG: Final = _define_unary("log", views.Unary)
RECIPROCAL: Final = _define_unary("reciprocal", views.Unary)
RSQRT: Final = _define_unary("rsqrt", views.Unary)
SIGMOID: Final = _define_unary("sigmoid", views.Unary)
TANH: Final = _define_unary("tanh", views.Unary)
COS: Final = _define_unary("cos", views.FloatUnary)
SIN: Final = _define_unary("sin", views.FloatUnary)
LOGICAL_NOT: Final = _define_unary("logical_not", views.BoolUnary)

ADD: Final = _define_binary("add", views.Binary, _COMMUTATIVE)
BITWISE_AND: Final = _define_binary("bitwise_and", views.Binary, _COMMUTATIVE)
BITWISE_OR: Final = _define_binary("bitwise_or", views.Binary, _COMMUTATIVE)
BITWISE_XOR: Final = _define_binary("bitwise_xor", views.Binary, _COMMUTATIVE)
LOGICAL_AND: Final = _define_binary("logical_and", views.BoolBinary, _COMMUTATIVE)
LOGICAL_OR: Final = _define_binary("logical_or", views.BoolBinary, _COMMUTATIVE)
LOGICAL_XOR: Final = _define_binary("logical_xor", views.BoolBinary, _COMMUTATIVE)
MAXIMUM: Final = _define_binary("maximum", views.Extremum, _COMMUTATIVE)
MINIMUM: Final = _define_binary("minimum", views.Extremum, _COMMUTATIVE)
SUB: Final = _define_binary("sub", views.Binary)
POW: Final = _define_binary("pow", views.Binary)
LOGICAL_LEFT_SHIFT: Final = _define_binary("logical_left_shift", views.Binary)
LOGICAL_RIGHT_SHIFT: Final = _define_binary("logical_right_shift", views.Binary)
ARITHMETIC_RIGHT_SHIFT: Final = _define_binary("arithmetic_right_shift", views.ArithmeticRightShift)
INTDIV: Final = _define_binary("intdiv", views.IntDiv, Trait.NO_MEMORY_EFFECT)

EQUAL: Final = _define_op("equal", views.Compare, elementwise.verify_compare, _COMMUTATIVE)
GREATER: Final = _define_op("greater", views.Compare, elementwise.verify_compare)
GREATER_EQUAL: Final = _define_op("greater_equal", views.Compare, elementwise.verify_compare)
SELECT: Final = _define_op("select", views.Select, elementwise.verify_select)
CLAMP: Final = _define_op("clamp", views.Clamp, elementwise.verify_clamp, _SAME_SHAPE)
MUL: Final = _define_op("mul", views.Mul, elementwise.verify_mul, reads_constants=True)
NEGATE: Final = _define_op("negate", views.Negate, elementwise.verify_negate, reads_constants=True)
TABLE: Final = _define_op("table", views.Table, elementwise.verify_table)
RESCALE: Final = _define_op("rescale", views.Rescale, elementwise.verify_rescale, reads_constants=True)
APPLY_SCALE: Final = _define_op("apply_scale", views.ApplyScale, None, Trait.PURE | Trait.ELEMENTWISE)
CAST: Final = _define_op("cast", views.Unary, None, _SAME_SHAPE)
IDENTITY: Final = _define_op("identity", views.Unary)

REDUCE_ALL: Final = _define_op("reduce_all", views.Reduce, elementwise.verify_reduce)
REDUCE_ANY: Final = _define_op("reduce_any", views.Reduce, elementwise.verify_reduce)
REDUCE_PRODUCT: Final = _define_op("reduce_product", views.Reduce, elementwise.verify_reduce)
REDUCE_SUM: Final = _define_op("reduce_sum", views.Reduce, elementwise.verify_reduce)
REDUCE_MAX: Final = _define_op("reduce_max", views.ReduceExtremum, elementwise.verify_reduce)
REDUCE_MIN: Final = _define_op("reduce_min", views.ReduceExtremum, elementwise.verify_reduce)
ARGMAX: Final = _define_op("argmax", views.ArgMax, elementwise.verify_argmax)

AVG_POOL2D: Final = _define_op("avg_pool2d", views.AvgPool, windows.verify_avg_pool, reads_constants=True)
MAX_POOL2D: Final = _define_op("max_pool2d", views.MaxPool, windows.verify_max_pool)
CONV2D: Final = _define_op("conv2d", views.Conv, windows.verify_conv, reads_constants=True)
CONV3D: Final = _define_op("conv3d", views.Conv3D, windows.verify_conv, reads_constants=True)
DEPTHWISE_CONV2D: Final = _define_op(
    "depthwise_conv2d", views.DepthwiseConv, windows.verify_conv, reads_constants=True
)
TRANSPOSE_CONV2D: Final = _define_op(
    "transpose_conv2d", views.TransposeConv, windows.verify_transpose_conv, reads_constants=True
)
MATMUL: Final = _define_op("matmul", views.MatMul, windows.verify_matmul, reads_constants=True)
RESIZE: Final = _define_op("resize", views.Resize, windows.verify_resize, reads_constants=True)
FFT2D: Final = _define_op("fft2d", views.FFT, windows.verify_fft, _SAME_SHAPE)
RFFT2D: Final = _define_op("rfft2d", views.RFFT, windows.verify_fft)

MATMUL_T_BLOCK_SCALED: Final = _define_op(
    "matmul_t_block_scaled", views.BlockScaledMatMul, block_scaled.verify_block_scaled_matmul
)
CAST_FROM_BLOCK_SCALED: Final = _define_op(
    "cast_from_block_scaled", views.CastFromBlockScaled, block_scaled.verify_block_scaled_cast
)
CAST_TO_BLOCK_SCALED: Final = _define_op(
    "cast_to_block_scaled", views.CastToBlockScaled, block_scaled.verify_block_scaled_cast
)

CONCAT: Final = _define_op("concat", views.Concat, data_layout.verify_concat)
PAD: Final = _define_op("pad", views.Pad, data_layout.verify_pad, reads_constants=True)
RESHAPE: Final = _define_op("reshape", views.Reshape, data_layout.verify_reshape, reads_constants=True)
REVERSE: Final = _define_op("reverse", views.Reverse, elementwise.verify_reverse)
SLICE: Final = _define_op("slice", views.Slice, data_layout.verify_slice, reads_constants=True)
TILE: Final = _define_op("tile", views.Tile, data_layout.verify_tile, reads_constants=True)
TRANSPOSE: Final = _define_op("transpose", views.Transpose, data_layout.verify_transpose)
GATHER: Final = _define_op("gather", views.Gather, data_layout.verify_gather, Trait.NO_MEMORY_EFFECT)
SCATTER: Final = _define_op("scatter", views.Scatter, data_layout.verify_scatter, Trait.NO_MEMORY_EFFECT)

CONST: Final = _define_op(
    "const",
    views.Const,
    elementwise.verify_const,
    Trait.PURE | Trait.CONSTANT,
    syntax=None,
    constant_value=lambda op: op.values,
)
CUSTOM: Final = _define_op("custom", views.Custom, None, Trait.NONE)
YIELD: Final = _define_op(
    "yield", views.Yield, None, Trait.PURE | Trait.TERMINATOR, syntax="$inputs attr-dict `:` type($inputs)"
)
COND_IF: Final = _define_op(
    "cond_if",
    views.If,
    control_flow.verify_if,
    Trait.RECURSIVE_EFFECTS,
    reads_constants=True,
    syntax=syntax.IF,
    terminator=YIELD.name,
)
WHILE_LOOP: Final = _define_op(
    "while_loop",
    views.While,
    control_flow.verify_while,
    Trait.RECURSIVE_EFFECTS,
    reads_constants=True,
    syntax=syntax.WHILE,
    terminator=YIELD.name,
)
VARIABLE: Final = _define_op("variable", views.Variable, None, Trait.SYMBOL, syntax=syntax.VARIABLE)
VARIABLE_READ: Final = _define_op(
    "variable_read",
    views.VariableRead,
    None,
    Trait.NONE,
    syntax="$name attr-dict `:` type($output)",
    verify_symbols=control_flow.verify_variable_access,
)
VARIABLE_WRITE: Final = _define_op(
    "variable_write",
    views.VariableWrite,
    None,
    Trait.NONE,
    syntax="$name attr-dict `,` $input `:` type($input)",
    verify_symbols=control_flow.verify_variable_access,
)

CONST_SHAPE: Final = _define_op(
    "const_shape",
    views.ConstShape,
    data_layout.verify_const_shape,
    Trait.PURE | Trait.CONSTANT,
    constant_value=lambda op: op.values,
)
DIM: Final = _define_op("dim", views.Dim, data_layout.verify_dim)
CONCAT_SHAPE: Final = _define_op(
    "concat_shape", views.ConcatShape, data_layout.verify_concat_shape, reads_constants=True
)
SLICE_SHAPE: Final = _define_op(
    "slice_shape", views.SliceShape, data_layout.verify_slice_shape, reads_constants=True
)
ADD_SHAPE: Final = _define_shape_op("add_shape", views.BinaryShape)
SUB_SHAPE: Final = _define_shape_op("sub_shape", views.BinaryShape)
MUL_SHAPE: Final = _define_shape_op("mul_shape", views.BinaryShape)
DIV_CEIL_SHAPE: Final = _define_shape_op("div_ceil_shape", views.BinaryShape)
DIV_FLOOR_SHAPE: Final = _define_shape_op("div_floor_shape", views.BinaryShape)
MOD_SHAPE: Final = _define_shape_op("mod_shape", views.BinaryShape)
MAX_SHAPE: Final = _define_shape_op("max_shape", views.BinaryShape)
MIN_SHAPE: Final = _define_shape_op("min_shape", views.BinaryShape)
EXP2_SHAPE: Final = _define_shape_op("exp2_shape", views.UnaryShape)
LOG2_CEIL_SHAPE: Final = _define_shape_op("log2_ceil_shape", views.UnaryShape)
LOG2_FLOOR_SHAPE: Final = _define_shape_op("log2_floor_shape", views.UnaryShape)


def materialize_constant(value: Attribute, type: Type, loc: Location) -> Operation | None:
    """Return a detached `tosa.const` or `tosa.const_shape` that holds `value`, if that has elements."""
    if not isinstance(value, ElementsAttr):
        return None
    return (CONST_SHAPE if isinstance(type, types.ShapeType) else CONST).build(loc, [type], {"values": value})


DIALECT: Final = Dialect(
    "tosa", definitions=types.DEFINITIONS, enums=types.ENUMS, constant=materialize_constant
)
