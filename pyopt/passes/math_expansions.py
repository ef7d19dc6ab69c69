"""The passes that expand, fuse and widen floating-point ops."""

from typing import Final

from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.operation import Operation
from pyopt.ir.types import F32, F64, FloatType
from pyopt.passes.definition import define_pass
from pyopt.passes.options import Option, Options, parse_string, parse_string_list
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.rewriter import Rewriter
from pyopt.scalar.formats import FORMATS
lazy from pyopt.transforms.arith.extend_floats import extend_float_ops
lazy from pyopt.transforms.math.expand_ops import create_expansion_patterns
lazy from pyopt.transforms.math.uplift_to_fma import UPLIFT_TO_FMA

OPS: Final[Option[tuple[str, ...]]] = Option(
    "ops", parse_string_list, (), "The ops to expand, such as tanh; by default all."
)
SOURCE_TYPES: Final[Option[tuple[str, ...]]] = Option(
    "source-types", parse_string_list, (), "The float types without arithmetic support."
)
EXTRA_TYPES: Final[Option[tuple[str, ...]]] = Option(
    "extra-types", parse_string_list, (), "The supported float types besides f32 and f64."
)
TARGET_TYPE: Final = Option("target-type", parse_string, "f32", "The float type to compute in.")

_NON_ARITHMETIC_OPS: Final = frozenset(
    f"arith.{name}"
    for name in ["bitcast", "constant", "extf", "scaling_extf", "scaling_truncf", "select", "truncf"]
)
_VECTOR_ARITHMETIC_OPS: Final = frozenset(
    f"vector.{name}" for name in ["contract", "fma", "multi_reduction", "outerproduct", "reduction", "scan"]
)


def _get_float_type(root: Operation, name: str, role: str) -> FloatType:
    if name not in FORMATS:
        raise create_error_at(root.loc, f"could not map {role} type '{name}' to a known floating-point type")
    return FloatType.get(name)


def _is_arithmetic(op: Operation) -> bool:
    if op.name in _VECTOR_ARITHMETIC_OPS:
        return op.parent_op is None or op.parent_op.name != "vector.mask"  # a mask holds exactly one op
    return op.kind.dialect == "arith" and op.name not in _NON_ARITHMETIC_OPS


@define_pass("math-expand-ops", [OPS], title="MathExpandOpsPass")
def run_math_expand_ops(root: Operation, options: Options, rw: Rewriter) -> None:
    """Expand math ops into arith ops and more basic math ops."""
    apply_patterns(rw, root, create_expansion_patterns(options[OPS]))


@define_pass("math-uplift-to-fma", title="MathUpliftToFMA")
def run_math_uplift_to_fma(root: Operation, options: Options, rw: Rewriter) -> None:
    """Fuse arith.mulf and arith.addf into math.fma where both have fastmath<contract>."""
    apply_patterns(rw, root, UPLIFT_TO_FMA)


@define_pass("math-extend-to-supported-types", [EXTRA_TYPES, TARGET_TYPE])
def run_math_extend_to_supported_types(root: Operation, options: Options, rw: Rewriter) -> None:
    """Compute math ops on unsupported float types in a wider type."""
    target = _get_float_type(root, options[TARGET_TYPE], "target")
    supported = {F32, F64, target, *[_get_float_type(root, name, "source") for name in options[EXTRA_TYPES]]}
    candidates = [op for op in root.walk() if op.kind.dialect == "math" and op.name != "math.fma"]
    extend_float_ops(rw, candidates, lambda type: type not in supported, target)


@define_pass("arith-emulate-unsupported-floats", [SOURCE_TYPES, TARGET_TYPE])
def run_emulate_unsupported_floats(root: Operation, options: Options, rw: Rewriter) -> None:
    """Compute arith and vector arithmetic on unsupported float types in a wider type."""
    target = _get_float_type(root, options[TARGET_TYPE], "target")
    unsupported = {_get_float_type(root, name, "source") for name in options[SOURCE_TYPES]}
    if target in unsupported:
        raise create_error_at(root.loc, "target type cannot be an unsupported source type")
    candidates = [op for op in root.walk() if _is_arithmetic(op)]
    extend_float_ops(rw, candidates, lambda type: type in unsupported, target)
