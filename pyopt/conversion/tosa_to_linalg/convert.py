"""The two conversions to linalg: to named ops, and to generic ops."""

from pyopt.conversion.tosa_common.types import create_type_converter
from pyopt.conversion.tosa_to_linalg import (
    convolutions,
    elementwise,
    fourier,
    indexing,
    pooling,
    reductions,
    rescale,
    resize,
)
from pyopt.dialects.tosa import ops
from pyopt.ir.operation import Operation
from pyopt.rewrite.conversion import apply_full_conversion
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.rewriter import Rewriter


def convert_tosa_to_linalg_named(rw: Rewriter, root: Operation, prefer_hwcf: bool = False) -> None:
    """Lower convolutions, pooling, `matmul` and `transpose`.

    `prefer_hwcf` transposes the weights of `conv2d`.
    """
    target = ConversionTarget()
    target.add_illegal(
        ops.CONV2D,
        ops.CONV3D,
        ops.DEPTHWISE_CONV2D,
        ops.MAX_POOL2D,
        ops.AVG_POOL2D,
        ops.MATMUL,
        ops.TRANSPOSE,
    )
    target.mark_unknown_ops_legal()
    conv2d = convolutions.HWCF_PATTERNS if prefer_hwcf else convolutions.FHWC_PATTERNS
    apply_full_conversion(
        rw, root, target, conv2d, convolutions.PATTERNS, pooling.PATTERNS, converter=create_type_converter()
    )


def convert_tosa_to_linalg(rw: Rewriter, root: Operation) -> None:
    """Lower every tosa op except those that the conversions to arith and tensor take."""
    target = ConversionTarget()
    target.add_illegal("tosa")
    target.add_legal(ops.APPLY_SCALE, ops.CONST, ops.CONST_SHAPE, ops.CONCAT, ops.PAD, ops.RESHAPE, ops.SLICE)
    target.add_legal(ops.COND_IF, ops.WHILE_LOOP, ops.YIELD)
    target.mark_unknown_ops_legal()
    patterns = [module.PATTERNS for module in (elementwise, fourier, indexing, reductions, rescale, resize)]
    apply_full_conversion(rw, root, target, *patterns, converter=create_type_converter())
