"""The types and attributes of the tosa dialect."""

from typing import Final

from pyopt.ir.enums import Enum
from pyopt.syntax.format.parameters import INT32, INT64, Parameter, create_enum_kind, create_list_kind
from pyopt.syntax.format.parametrized import ParametrizedAttr, ParametrizedType


def _define_enum(mnemonic: str, label: str, cases: str, first_value: int = 0) -> Enum:
    values = {case: value for value, case in enumerate(cases.split(), first_value)}
    return Enum(f"tosa.{mnemonic}", values, label=f"::mlir::tosa::{label}", record=f"Tosa_{label}Attr")


NAN_MODE: Final = _define_enum("nan_mode", "NanPropagationMode", "PROPAGATE IGNORE", 1)
RESIZE_MODE: Final = _define_enum("resize_mode", "ResizeMode", "NEAREST_NEIGHBOR BILINEAR", 1)
ROUNDING_MODE: Final = _define_enum(
    "rounding_mode", "RoundingMode", "SINGLE_ROUND INEXACT_ROUND DOUBLE_ROUND", 1
)
BLOCK_SIZE: Final = _define_enum("block_size", "BlockSize", "BLOCK_SIZE_32", 32)
PROFILE: Final = _define_enum("prof", "Profile", "none pro_int pro_fp")
LEVEL: Final = _define_enum("level", "Level", "none 8k")
VERSION: Final = _define_enum("specification_version", "SpecificationVersion", "1.0 1.1.draft")
EXTENSION: Final = _define_enum(
    "ext",
    "Extension",
    "none int16 int4 bf16 fp8e4m3 fp8e5m2 fft variable controlflow doubleround inexactround dynamic mxfp "
    "int64 shape",
)
ENUMS: Final = (NAN_MODE, RESIZE_MODE, ROUNDING_MODE, BLOCK_SIZE, PROFILE, LEVEL, VERSION, EXTENSION)

PROPAGATE: Final = NAN_MODE.from_keyword("PROPAGATE")


class ShapeType(ParametrizedType, name="tosa.shape", syntax="`<` $rank `>`", record="Tosa_Shape"):
    """A list of `rank` indices that is known at compile time."""

    rank = Parameter(INT32)

    def verify(self) -> None:
        if self.rank < 0:
            raise ValueError(f"invalid rank (must be >= 0): {self.rank}")


class MXInt8Type(ParametrizedType, name="tosa.mxint8"):
    """The 8-bit fixed-point element type of the microscaling formats."""


class TargetEnvAttr(
    ParametrizedAttr,
    name="tosa.target_env",
    syntax="`<` `specification_version` `=` $specification_version `,` `level` `=` $level `,` "
    "`profiles` `=` `[` $profiles `]` `,` `extensions` `=` `[` $extensions `]` `>`",
):
    """What the ops of a module may use."""

    specification_version = Parameter(create_enum_kind(VERSION))
    level = Parameter(create_enum_kind(LEVEL))
    profiles = Parameter(create_list_kind(create_enum_kind(PROFILE)), default=())
    extensions = Parameter(create_list_kind(create_enum_kind(EXTENSION)), default=())


_STRUCT: Final = "`<` struct(params) `>`"


class PadQuantAttr(ParametrizedAttr, name="tosa.pad_quant", syntax=_STRUCT):
    input_zp = Parameter(INT64)


class UnaryQuantAttr(ParametrizedAttr, name="tosa.unary_quant", syntax=_STRUCT):
    input_zp = Parameter(INT64)
    output_zp = Parameter(INT64)


class ConvQuantAttr(ParametrizedAttr, name="tosa.conv_quant", syntax=_STRUCT):
    input_zp = Parameter(INT64)
    weight_zp = Parameter(INT64)


class MatMulQuantAttr(ParametrizedAttr, name="tosa.matmul_quant", syntax=_STRUCT):
    a_zp = Parameter(INT64)
    b_zp = Parameter(INT64)


DEFINITIONS: Final = (
    ShapeType,
    MXInt8Type,
    TargetEnvAttr,
    PadQuantAttr,
    UnaryQuantAttr,
    ConvQuantAttr,
    MatMulQuantAttr,
)
