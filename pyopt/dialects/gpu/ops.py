"""The gpu dialect. Importing this registers its ops, which the modules beside it define by topic."""

from typing import Final

from pyopt.dialects.gpu import kernels, launch, mapping, matrices, memory, objects, sparse, threads, types
from pyopt.ir.attributes import UNIT, DenseArrayAttr
from pyopt.ir.base import Attribute
from pyopt.ir.operation import Operation
from pyopt.ir.registry import Dialect
from pyopt.ir.types import I32

__all__ = ["kernels", "launch", "matrices", "memory", "sparse", "threads"]

_KNOWN_SIZES: Final = ("gpu.known_block_size", "gpu.known_grid_size", "gpu.known_cluster_size")


def _verify_attribute(op: Operation, name: str, attr: Attribute) -> None:
    if name in _KNOWN_SIZES:
        if not isinstance(attr, DenseArrayAttr) or attr.element is not I32:
            raise op.error(f"{name} must be a dense i32 array")
        if len(attr.values) != 3:
            raise op.error(f"{name} must contain exactly 3 elements")
    elif name == kernels.CONTAINER_MODULE and attr is UNIT:
        if op.name != "builtin.module":
            raise op.create_error(f"expected '{name}' attribute to be attached to 'builtin.module'")
        launch.verify_launched_kernels(op)


DIALECT: Final = Dialect(
    "gpu",
    definitions=[
        mapping.MaskAttr,
        mapping.LoopMappingAttr,
        objects.KernelMetadataAttr,
        objects.SelectObjectAttr,
    ],
    enums=[
        mapping.ADDRESS_SPACE,
        *mapping.MAPPINGS,
        threads.DIMENSION,
        threads.REDUCTION,
        threads.SHUFFLE_MODE,
        threads.BROADCAST,
        matrices.ELEMENTWISE_KIND,
        sparse.PRUNING,
        sparse.TRANSPOSITION,
        sparse.SPGEMM_PHASE,
    ],
    attributes={
        "kernel_table": objects.parse_kernel_table,
        "object": objects.parse_object,
    },
    types={"mma_matrix": types.parse_matrix_type, **{handle.name: handle.parse for handle in types.HANDLES}},
    verify_attribute=_verify_attribute,
    unknown_type="unknown gpu type: {}",
)
