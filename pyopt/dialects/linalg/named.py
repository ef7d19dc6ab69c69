"""The named ops, each defined by one `NamedOpSpec`, which documents the notation."""

from typing import Final

from pyopt.dialects.linalg import region_builders, syntax, verify
from pyopt.dialects.linalg.attributes import ELEMENTWISE_KIND
from pyopt.dialects.linalg.define import define_structured_op
from pyopt.dialects.linalg.named_op_spec import SCALAR, NamedOpFamily, NamedOpSpec
from pyopt.dialects.linalg.views import (
    ELEMENTWISE_SPECS,
    NAMED_OP_SPECS,
    STRIDED_VIEWS,
    Casting,
    Matmul,
    Named,
    Strided,
)
from pyopt.ir.opdef import OpDef

KINDS: Final[list[OpDef[Named]]] = []


def _define_named_op[N: Named](spec: NamedOpSpec, view: type[N]) -> OpDef[N]:
    contracts = spec.family in (NamedOpFamily.CONTRACTION, NamedOpFamily.MATMUL)
    verify_body = verify.verify_contraction_body if contracts else verify.verify_body
    kind = define_structured_op(
        f"linalg.{spec.name}", view, syntax.NAMED, verify.verify_named, verify_regions=verify_body
    )
    NAMED_OP_SPECS[kind] = spec
    KINDS.append(kind)
    return kind


def _define_elementwise(name: str, function: str = "") -> OpDef[Named]:
    spec = ELEMENTWISE_SPECS[ELEMENTWISE_KIND.from_keyword(function or name)]
    return _define_named_op(NamedOpSpec(name, spec.access, "", spec.formula, NamedOpFamily.PLAIN), Named)


def _create_product_spec(name: str, access: str, loops: str, family: int) -> NamedOpSpec:
    """Return the spec of a sum of products. Two scalar operands are the zero points of a quantized op."""
    formula: region_builders.Formula = region_builders.build_multiply_add
    if SCALAR in access:
        formula = region_builders.build_quantized_multiply_add
    return NamedOpSpec(name, access, loops, formula, family)


def _define_contraction(name: str, access: str, loops: str) -> OpDef[Named]:
    family = NamedOpFamily.PLAIN if SCALAR in access else NamedOpFamily.CONTRACTION
    return _define_named_op(_create_product_spec(name, access, loops, family), Named)


def _define_matmul(name: str, access: str, loops: str) -> OpDef[Matmul]:
    return _define_named_op(_create_product_spec(name, access, loops, NamedOpFamily.MATMUL), Matmul)


def _define_unstrided_convolution(name: str, access: str, loops: str) -> OpDef[Named]:
    return _define_named_op(_create_product_spec(name, access, loops, NamedOpFamily.CONVOLUTION), Named)


def _define_convolution(name: str, access: str, loops: str) -> OpDef[Strided]:
    spec = _create_product_spec(name, access, loops, NamedOpFamily.STRIDED)
    return _define_named_op(spec, STRIDED_VIEWS[spec.window_rank])


_POOLS: Final[dict[str, region_builders.Formula]] = {}


def _define_pooling(name: str, access: str, loops: str, function: str) -> OpDef[Strided]:
    formula = _POOLS.setdefault(function, region_builders.create_pooling_formula(function))
    spec = NamedOpSpec(name, access, loops, formula, NamedOpFamily.STRIDED, function.endswith("_unsigned"))
    return _define_named_op(spec, STRIDED_VIEWS[spec.window_rank])


COPY: Final = _define_named_op(
    NamedOpSpec("copy", "* -> *", "", region_builders.build_cast, NamedOpFamily.COPY), Casting
)
FILL: Final = _define_named_op(
    NamedOpSpec("fill", "_ -> *", "", region_builders.build_cast, NamedOpFamily.FILL), Named
)
FILL_RNG_2D: Final = _define_named_op(
    NamedOpSpec(
        "fill_rng_2d", "_, _, _ -> m n", "m n", region_builders.build_uniform_random, NamedOpFamily.PLAIN
    ),
    Named,
)

EXP: Final = _define_elementwise("exp")
LOG: Final = _define_elementwise("log")
ABS: Final = _define_elementwise("abs")
CEIL: Final = _define_elementwise("ceil")
FLOOR: Final = _define_elementwise("floor")
NEGF: Final = _define_elementwise("negf")
RECIPROCAL: Final = _define_elementwise("reciprocal")
ROUND: Final = _define_elementwise("round")
SQRT: Final = _define_elementwise("sqrt")
RSQRT: Final = _define_elementwise("rsqrt")
SQUARE: Final = _define_elementwise("square")
TANH: Final = _define_elementwise("tanh")
ERF: Final = _define_elementwise("erf")
ADD: Final = _define_elementwise("add")
SUB: Final = _define_elementwise("sub")
MUL: Final = _define_elementwise("mul")
DIV: Final = _define_elementwise("div")
DIV_UNSIGNED: Final = _define_elementwise("div_unsigned")
MAX: Final = _define_elementwise("max", "max_signed")
MIN: Final = _define_elementwise("min", "min_signed")
POWF: Final = _define_elementwise("powf")
SELECT: Final = _define_elementwise("select")

MATMUL: Final = _define_matmul("matmul", "m k, k n -> m n", "m n k")
BATCH_MATMUL: Final = _define_matmul("batch_matmul", "b m k, b k n -> b m n", "b m n k")
BATCH_REDUCE_MATMUL: Final = _define_matmul("batch_reduce_matmul", "b m k, b k n -> m n", "b m n k")
DOT: Final = _define_contraction("dot", "k, k ->", "k")
MATVEC: Final = _define_contraction("matvec", "m k, k -> m", "m k")
VECMAT: Final = _define_contraction("vecmat", "k, k n -> n", "n k")
BATCH_MATVEC: Final = _define_contraction("batch_matvec", "b m k, b k -> b m", "b m k")
BATCH_VECMAT: Final = _define_contraction("batch_vecmat", "b k, b k n -> b n", "b n k")
MMT4D: Final = _define_contraction("mmt4d", "m k m0 k0, n k n0 k0 -> m n m0 n0", "m n k m0 n0 k0")
BATCH_MMT4D: Final = _define_contraction(
    "batch_mmt4d", "b m k m0 k0, b n k n0 k0 -> b m n m0 n0", "b m n k m0 n0 k0"
)
QUANTIZED_MATMUL: Final = _define_contraction("quantized_matmul", "m k, k n, _, _ -> m n", "m n k")
QUANTIZED_BATCH_MATMUL: Final = _define_contraction(
    "quantized_batch_matmul", "b m k, b k n, _, _ -> b m n", "b m n k"
)

CONV_1D: Final = _define_unstrided_convolution("conv_1d", "w+kw, kw -> w", "w kw")
CONV_2D: Final = _define_unstrided_convolution("conv_2d", "h+kh w+kw, kh kw -> h w", "h w kh kw")
CONV_3D: Final = _define_unstrided_convolution(
    "conv_3d", "d+kd h+kh w+kw, kd kh kw -> d h w", "d h w kd kh kw"
)
CONV_1D_NWC_WCF: Final = _define_convolution("conv_1d_nwc_wcf", "n w+kw c, kw c f -> n w f", "n w f kw c")
CONV_1D_NCW_FCW: Final = _define_convolution("conv_1d_ncw_fcw", "n c w+kw, f c kw -> n f w", "n f w c kw")
CONV_2D_NHWC_HWCF: Final = _define_convolution(
    "conv_2d_nhwc_hwcf", "n h+kh w+kw c, kh kw c f -> n h w f", "n h w f kh kw c"
)
CONV_2D_NHWC_HWCF_Q: Final = _define_convolution(
    "conv_2d_nhwc_hwcf_q", "n h+kh w+kw c, kh kw c f, _, _ -> n h w f", "n h w f kh kw c"
)
CONV_2D_NHWC_FHWC: Final = _define_convolution(
    "conv_2d_nhwc_fhwc", "n h+kh w+kw c, f kh kw c -> n h w f", "n h w f kh kw c"
)
CONV_2D_NHWC_FHWC_Q: Final = _define_convolution(
    "conv_2d_nhwc_fhwc_q", "n h+kh w+kw c, f kh kw c, _, _ -> n h w f", "n h w f kh kw c"
)
CONV_2D_NCHW_FCHW: Final = _define_convolution(
    "conv_2d_nchw_fchw", "n c h+kh w+kw, f c kh kw -> n f h w", "n f h w c kh kw"
)
CONV_2D_NCHW_FCHW_Q: Final = _define_convolution(
    "conv_2d_nchw_fchw_q", "n c h+kh w+kw, f c kh kw, _, _ -> n f h w", "n f h w c kh kw"
)
CONV_2D_NGCHW_FGCHW: Final = _define_convolution(
    "conv_2d_ngchw_fgchw", "n g c h+kh w+kw, f g c kh kw -> n g f h w", "n g f h w c kh kw"
)
CONV_2D_NGCHW_GFCHW: Final = _define_convolution(
    "conv_2d_ngchw_gfchw", "n g c h+kh w+kw, g f c kh kw -> n g f h w", "n g f h w c kh kw"
)
CONV_2D_NGCHW_GFCHW_Q: Final = _define_convolution(
    "conv_2d_ngchw_gfchw_q", "n g c h+kh w+kw, g f c kh kw, _, _ -> n g f h w", "n g f h w c kh kw"
)
CONV_2D_NHWGC_GFHWC: Final = _define_convolution(
    "conv_2d_nhwgc_gfhwc", "n h+kh w+kw g c, g f kh kw c -> n h w g f", "n h w g f kh kw c"
)
CONV_2D_NHWGC_GFHWC_Q: Final = _define_convolution(
    "conv_2d_nhwgc_gfhwc_q", "n h+kh w+kw g c, g f kh kw c, _, _ -> n h w g f", "n h w g f kh kw c"
)
CONV_3D_NDHWC_DHWCF: Final = _define_convolution(
    "conv_3d_ndhwc_dhwcf", "n d+kd h+kh w+kw c, kd kh kw c f -> n d h w f", "n d h w f kd kh kw c"
)
CONV_3D_NDHWC_DHWCF_Q: Final = _define_convolution(
    "conv_3d_ndhwc_dhwcf_q", "n d+kd h+kh w+kw c, kd kh kw c f, _, _ -> n d h w f", "n d h w f kd kh kw c"
)
CONV_3D_NCDHW_FCDHW: Final = _define_convolution(
    "conv_3d_ncdhw_fcdhw", "n c d+kd h+kh w+kw, f c kd kh kw -> n f d h w", "n f d h w c kd kh kw"
)

DEPTHWISE_CONV_1D_NCW_CW: Final = _define_convolution(
    "depthwise_conv_1d_ncw_cw", "n c w+kw, c kw -> n c w", "n w c kw"
)
DEPTHWISE_CONV_1D_NWC_WC: Final = _define_convolution(
    "depthwise_conv_1d_nwc_wc", "n w+kw c, kw c -> n w c", "n w c kw"
)
DEPTHWISE_CONV_1D_NWC_WCM: Final = _define_convolution(
    "depthwise_conv_1d_nwc_wcm", "n w+kw c, kw c m -> n w c m", "n w c m kw"
)
DEPTHWISE_CONV_2D_NCHW_CHW: Final = _define_convolution(
    "depthwise_conv_2d_nchw_chw", "n c h+kh w+kw, c kh kw -> n c h w", "n h w c kh kw"
)
DEPTHWISE_CONV_2D_NHWC_HWC: Final = _define_convolution(
    "depthwise_conv_2d_nhwc_hwc", "n h+kh w+kw c, kh kw c -> n h w c", "n h w c kh kw"
)
DEPTHWISE_CONV_2D_NHWC_HWC_Q: Final = _define_convolution(
    "depthwise_conv_2d_nhwc_hwc_q", "n h+kh w+kw c, kh kw c, _, _ -> n h w c", "n h w c kh kw"
)
DEPTHWISE_CONV_2D_NHWC_HWCM: Final = _define_convolution(
    "depthwise_conv_2d_nhwc_hwcm", "n h+kh w+kw c, kh kw c m -> n h w c m", "n h w c m kh kw"
)
DEPTHWISE_CONV_2D_NHWC_HWCM_Q: Final = _define_convolution(
    "depthwise_conv_2d_nhwc_hwcm_q", "n h+kh w+kw c, kh kw c m, _, _ -> n h w c m", "n h w c m kh kw"
)
DEPTHWISE_CONV_3D_NDHWC_DHWC: Final = _define_convolution(
    "depthwise_conv_3d_ndhwc_dhwc", "n d+kd h+kh w+kw c, kd kh kw c -> n d h w c", "n d h w kd kh kw c"
)
DEPTHWISE_CONV_3D_NCDHW_CDHW: Final = _define_convolution(
    "depthwise_conv_3d_ncdhw_cdhw", "n c d+kd h+kh w+kw, c kd kh kw -> n c d h w", "n d h w kd kh kw c"
)
DEPTHWISE_CONV_3D_NDHWC_DHWCM: Final = _define_convolution(
    "depthwise_conv_3d_ndhwc_dhwcm", "n d+kd h+kh w+kw c, kd kh kw c m -> n d h w c m", "n d h w m kd kh kw c"
)

POOLING_NWC_SUM: Final = _define_pooling("pooling_nwc_sum", "n w+kw c, kw -> n w c", "n w c kw", "add")
POOLING_NWC_MAX: Final = _define_pooling("pooling_nwc_max", "n w+kw c, kw -> n w c", "n w c kw", "max_signed")
POOLING_NWC_MIN: Final = _define_pooling("pooling_nwc_min", "n w+kw c, kw -> n w c", "n w c kw", "min_signed")
POOLING_NWC_MAX_UNSIGNED: Final = _define_pooling(
    "pooling_nwc_max_unsigned", "n w+kw c, kw -> n w c", "n w c kw", "max_unsigned"
)
POOLING_NWC_MIN_UNSIGNED: Final = _define_pooling(
    "pooling_nwc_min_unsigned", "n w+kw c, kw -> n w c", "n w c kw", "min_unsigned"
)
POOLING_NCW_SUM: Final = _define_pooling("pooling_ncw_sum", "n c w+kw, kw -> n c w", "n c w kw", "add")
POOLING_NCW_MAX: Final = _define_pooling("pooling_ncw_max", "n c w+kw, kw -> n c w", "n c w kw", "max_signed")
POOLING_NHWC_SUM: Final = _define_pooling(
    "pooling_nhwc_sum", "n h+kh w+kw c, kh kw -> n h w c", "n h w c kh kw", "add"
)
POOLING_NHWC_MAX: Final = _define_pooling(
    "pooling_nhwc_max", "n h+kh w+kw c, kh kw -> n h w c", "n h w c kh kw", "max_signed"
)
POOLING_NHWC_MIN: Final = _define_pooling(
    "pooling_nhwc_min", "n h+kh w+kw c, kh kw -> n h w c", "n h w c kh kw", "min_signed"
)
POOLING_NHWC_MAX_UNSIGNED: Final = _define_pooling(
    "pooling_nhwc_max_unsigned", "n h+kh w+kw c, kh kw -> n h w c", "n h w c kh kw", "max_unsigned"
)
POOLING_NHWC_MIN_UNSIGNED: Final = _define_pooling(
    "pooling_nhwc_min_unsigned", "n h+kh w+kw c, kh kw -> n h w c", "n h w c kh kw", "min_unsigned"
)
POOLING_NCHW_SUM: Final = _define_pooling(
    "pooling_nchw_sum", "n c h+kh w+kw, kh kw -> n c h w", "n c h w kh kw", "add"
)
POOLING_NCHW_MAX: Final = _define_pooling(
    "pooling_nchw_max", "n c h+kh w+kw, kh kw -> n c h w", "n c h w kh kw", "max_signed"
)
POOLING_NDHWC_SUM: Final = _define_pooling(
    "pooling_ndhwc_sum", "n d+kd h+kh w+kw c, kd kh kw -> n d h w c", "n d h w c kd kh kw", "add"
)
POOLING_NDHWC_MAX: Final = _define_pooling(
    "pooling_ndhwc_max", "n d+kd h+kh w+kw c, kd kh kw -> n d h w c", "n d h w c kd kh kw", "max_signed"
)
POOLING_NDHWC_MIN: Final = _define_pooling(
    "pooling_ndhwc_min", "n d+kd h+kh w+kw c, kd kh kw -> n d h w c", "n d h w c kd kh kw", "min_signed"
)
