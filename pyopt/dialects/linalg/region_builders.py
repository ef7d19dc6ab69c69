"""The scalar bodies of named ops.

A formula defines a body independently of the element types: it is a function of a `RegionTemplate` and of the
value numbers of the block arguments. It runs once for each combination of types to select the ops; the
template then instantiates a region for each op.
"""

from collections.abc import Callable, Sequence
from typing import Final

from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.locations import UNKNOWN, Location
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.registry import get_op_def
from pyopt.ir.signature_checks import check_signature
from pyopt.ir.types import F64, I1, I32, I64, INDEX, ComplexType, FloatType, IntegerType
from pyopt.ir.values import Value
from pyopt.ir.view import View

type Formula = Callable[..., int]

_UNARY_OPS: Final = {"abs": "math.absf", "negf": "arith.negf"}  # the rest are math's ops of the same name

# For each function: its op on floats, on integers, on i1 and on complex numbers.
_BINARY_OPS: Final = {
    "add": ("arith.addf", "arith.addi", "arith.ori", "complex.add"),
    "sub": ("arith.subf", "arith.subi", "", "complex.sub"),
    "mul": ("arith.mulf", "arith.muli", "arith.andi", "complex.mul"),
    "div": ("arith.divf", "arith.divsi", "", "complex.div"),
    "div_unsigned": ("", "arith.divui", "", ""),
    "max_signed": ("arith.maximumf", "arith.maxsi", "arith.maxsi", "arith.maxsi"),
    "min_signed": ("arith.minimumf", "arith.minsi", "arith.minsi", "arith.minsi"),
    "max_unsigned": ("", "arith.maxui", "", ""),
    "min_unsigned": ("", "arith.minui", "", ""),
    "powf": ("math.powf", "math.powf", "math.powf", "math.powf"),
}


class UnsupportedTypes(Exception):
    """A formula has no meaning on the given element types."""


class TemplateOp:
    """One op of a `RegionTemplate`. Values are numbered: the block arguments, then the result of each op."""

    __slots__ = ("attrs", "kind", "operands", "types")

    def __init__(self, kind: OpDef[View], operands: list[int], type: Type, attrs: DictionaryAttr) -> None:
        self.kind = kind
        self.operands = operands
        self.types = [type]
        self.attrs = attrs


class RegionTemplate:
    """A body for the argument types `arg_types`, of which the last is the init's.

    `is_valid` is whether its ops verify. As in mlir-opt, some invalid types are rejected only by the
    verifier.
    """

    __slots__ = ("arg_types", "is_unsigned", "is_valid", "template_ops", "terminator", "types", "yielded")

    def __init__(self, formula: Formula, arg_types: Sequence[Type], is_unsigned: bool) -> None:
        self.arg_types = list(arg_types)
        self.is_unsigned = is_unsigned
        self.types = list(arg_types)
        self.template_ops: list[TemplateOp] = []
        self.terminator = get_op_def("linalg.yield")
        self.yielded: int = formula(self, *range(len(arg_types)))
        self.is_valid: bool = self._check_validity()

    def _check_validity(self) -> bool:
        try:
            for op in self.create_region().entry.list_ops():
                check_signature(op)
        except DiagnosticError:
            return False
        return self.types[self.yielded] is self.arg_types[-1]

    def create_region(self, loc: Location = UNKNOWN) -> Region:
        block = Block(self.arg_types, loc)
        values: list[Value] = [*block.args]
        for template_op in self.template_ops:
            op = Operation(
                template_op.kind,
                loc,
                [values[n] for n in template_op.operands],
                template_op.types,
                template_op.attrs,
            )
            block.append(op)
            values.append(op.results[0])
        block.append(Operation(self.terminator, loc, [values[self.yielded]], []))
        return Region(block)

    # The builder methods that formulas call

    def emit(self, name: str, operands: list[int], type: Type, **attrs: Attribute) -> int:
        kind = get_op_def(name)
        self.template_ops.append(
            TemplateOp(kind, operands, type, kind.defaults.merge(DictionaryAttr.get(attrs)))
        )
        self.types.append(type)
        return len(self.types) - 1

    def emit_constant(self, value: float, type: Type) -> int:
        attr = (
            FloatAttr.get(value, type) if isinstance(type, FloatType) else IntegerAttr.get(int(value), type)
        )
        return self.emit("arith.constant", [], type, value=attr)

    def emit_unary(self, function: str, x: int) -> int:
        type = self.types[x]
        if not isinstance(type, FloatType):
            raise UnsupportedTypes("unsupported non numeric type")
        if function == "reciprocal":
            return self.emit_binary("div", self.emit_constant(1, type), x)
        if function == "square":
            return self.emit_binary("mul", x, x)
        return self.emit(_UNARY_OPS.get(function, "math." + function), [x], type)

    def emit_binary(self, function: str, x: int, y: int) -> int:
        left, right = self.types[x], self.types[y]
        on_floats, on_integers, on_booleans, on_complex = _BINARY_OPS[function]
        if isinstance(left, FloatType) and isinstance(right, FloatType):
            name = on_floats
        elif isinstance(left, IntegerType) and isinstance(right, IntegerType):
            name = on_booleans if left is I1 and right is I1 else on_integers
        elif isinstance(left, ComplexType) and isinstance(right, ComplexType):
            name = on_complex
        else:
            raise UnsupportedTypes(
                "Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, "
                f"got '{left}' and '{right}'"
            )
        if not name:
            stem, _, sign = function.partition("_")
            description = f"unsigned {stem} not on uint" if sign else f"{stem} with bools"
            raise UnsupportedTypes(f"unsupported operation: {description}")
        return self.emit(name, [x, y], left)

    def promote(self, x: int) -> int:
        """Cast `x` to the element type of the init."""
        return self.cast(x, self.arg_types[-1])

    def cast(self, x: int, type: Type) -> int:
        """Cast `x` to `type`. Return `x` itself if no conversion exists."""
        source = self.types[x]
        if source is type:
            return x
        if isinstance(type, ComplexType):
            return self._cast_to_complex(x, type)
        name = _get_cast_op_name(source, type, self.is_unsigned)
        return self.emit(name, [x], type) if name else x

    def _cast_to_complex(self, x: int, type: ComplexType) -> int:
        source, part = self.types[x], type.element
        if not isinstance(part, FloatType):
            return x
        if isinstance(source, ComplexType):
            parts = [self.emit(name, [x], source.element) for name in ("complex.re", "complex.im")]
            return self.emit("complex.create", [self.cast(value, part) for value in parts], type)
        if isinstance(source, (FloatType, IntegerType)):
            return self.emit("complex.create", [self.cast(x, part), self.emit_constant(0, part)], type)
        return x


def _get_cast_op_name(source: Type, target: Type, is_unsigned: bool) -> str:
    """Return the name of the op that casts `source` to `target`, or an empty string."""
    if isinstance(target, IntegerType):
        if source is INDEX:
            return "arith.index_cast"
        if isinstance(source, FloatType):
            return "arith.fptoui" if is_unsigned else "arith.fptosi"
        if isinstance(source, IntegerType) and source.width != target.width:
            extension = "arith.extui" if is_unsigned else "arith.extsi"
            return extension if source.width < target.width else "arith.trunci"
    elif isinstance(target, FloatType):
        if isinstance(source, IntegerType):
            return "arith.uitofp" if is_unsigned else "arith.sitofp"
        if isinstance(source, FloatType) and source.width != target.width:
            return "arith.extf" if source.width < target.width else "arith.truncf"
    return ""


_TEMPLATE_CACHE: Final[dict[tuple[object, ...], RegionTemplate]] = {}


def get_region_template(
    formula: Formula, arg_types: Sequence[Type], is_unsigned: bool = False
) -> RegionTemplate:
    """Return the template of `formula` for `arg_types`. Raise `UnsupportedTypes` if it is not defined on
    them.
    """
    key = (formula, is_unsigned, *arg_types)
    template = _TEMPLATE_CACHE.get(key)
    if template is None:
        template = _TEMPLATE_CACHE[key] = RegionTemplate(formula, arg_types, is_unsigned)
    return template


# The formulas


def build_cast(builder: RegionTemplate, x: int, out: int) -> int:
    return builder.promote(x)


def build_identity(builder: RegionTemplate, x: int, out: int) -> int:
    return x


def build_multiply_add(builder: RegionTemplate, x: int, w: int, out: int) -> int:
    return builder.emit_binary("add", out, builder.emit_binary("mul", builder.promote(x), builder.promote(w)))


def build_quantized_multiply_add(
    builder: RegionTemplate, x: int, w: int, x_zero: int, w_zero: int, out: int
) -> int:
    left = builder.emit_binary("sub", builder.promote(x), builder.promote(x_zero))
    right = builder.emit_binary("sub", builder.promote(w), builder.promote(w_zero))
    return builder.emit_binary("add", out, builder.emit_binary("mul", left, right))


def create_pooling_formula(function: str) -> Formula:
    """Return the formula that combines each element with the init by `function`. The window operand is not
    read.
    """

    def build_pooling(builder: RegionTemplate, x: int, window: int, out: int) -> int:
        return builder.emit_binary(function, out, builder.promote(x))

    return build_pooling


def create_elementwise_formula(function: str) -> Formula:
    """Return the formula that applies the `linalg.elementwise_kind` `function` to the
    inputs, without casts.
    """

    def build_elementwise(builder: RegionTemplate, *args: int) -> int:
        if function == "select":
            return builder.emit("arith.select", list(args[:3]), builder.types[args[1]])
        return (
            builder.emit_binary(function, args[0], args[1])
            if function in _BINARY_OPS
            else builder.emit_unary(function, args[0])
        )

    return build_elementwise


def build_uniform_random(builder: RegionTemplate, low: int, high: int, seed: int, out: int) -> int:
    """Build two rounds of a linear congruential generator over the indices, scaled to [`low`, `high`]."""

    def emit_literal(value: int) -> int:
        return builder.cast(builder.emit_constant(value, I64), I32)

    def emit_index(dim: int) -> int:
        return builder.cast(builder.emit("linalg.index", [], INDEX, dim=IntegerAttr.get(dim)), I32)

    def advance_state(x: int, state: int) -> int:
        product = builder.emit_binary("mul", builder.emit_binary("add", x, state), emit_literal(1103515245))
        return builder.emit_binary("add", product, emit_literal(12345))

    bias = builder.cast(builder.emit_constant(2147483647, I64), F64)
    offset = builder.emit_binary(
        "add", bias, builder.cast(advance_state(emit_index(1), advance_state(emit_index(0), seed)), F64)
    )
    scale = builder.emit_binary(
        "mul", builder.emit_binary("sub", high, low), builder.emit_constant(2.3283064e-10, F64)
    )
    return builder.promote(builder.emit_binary("add", builder.emit_binary("mul", offset, scale), low))
