"""The attributes for address spaces, and for mapping loops to processors."""

from typing import Final

from pyopt.ir.enums import Enum
from pyopt.syntax.format.parameters import (
    AFFINE_MAP,
    UINT64,
    Parameter,
    create_enum_kind,
)
from pyopt.syntax.format.parametrized import ParametrizedAttr

_SPACES: Final = {"global": 1, "workgroup": 2, "private": 3}
_IDS: Final = "x y z " + " ".join([f"linear_dim_{index}" for index in range(10)])

ADDRESS_SPACE: Final = Enum(
    "gpu.address_space", _SPACES, label="::mlir::gpu::AddressSpace", record="GPU_AddressSpaceAttr"
)
WORKGROUP: Final = ADDRESS_SPACE.from_keyword("workgroup")
PRIVATE: Final = ADDRESS_SPACE.from_keyword("private")

MAPPINGS: Final = [
    Enum("gpu.memory_space", _SPACES, label=ADDRESS_SPACE.label),
    *[
        Enum(f"gpu.{unit}", _IDS, label="::mlir::gpu::MappingId")
        for unit in ("block", "warpgroup", "warp", "thread", "lane")
    ],
]
PROCESSOR: Final = Enum(
    "gpu.processor",
    "block_x block_y block_z thread_x thread_y thread_z sequential",
    label="::mlir::gpu::Processor",
    bracketed=False,
)


class MaskAttr(ParametrizedAttr, name="gpu.mask", syntax="`<` $bits `>`"):
    """A bit for each processor that takes part."""

    bits = Parameter(UINT64)


class LoopMappingAttr(ParametrizedAttr, name="gpu.loop_dim_map", syntax="`<` struct(params) `>`"):
    """The processor that runs one dimension of a parallel loop."""

    processor = Parameter(create_enum_kind(PROCESSOR))
    map = Parameter(AFFINE_MAP)
    bound = Parameter(AFFINE_MAP)
