"""The workloads of lowering to the llvm dialect."""

import inputs
from workloads import Workload

NESTS = inputs.generate_affine_loop_nests, (1, 2_000, 20_000), "nests"
TO_BRANCHES = "-lower-affine", "-convert-scf-to-cf"
RECONCILE = "-reconcile-unrealized-casts"
SEPARATE_PASSES = (
    "-finalize-memref-to-llvm",
    *[f"-convert-{name}-to-llvm" for name in ("func", "arith", "cf")],
)

WORKLOADS = [
    Workload(
        "Lower loop nests with `-convert-to-llvm`", *NESTS, (*TO_BRANCHES, "-convert-to-llvm", RECONCILE)
    ),
    Workload(
        "Lower loop nests, a pass for each dialect", *NESTS, (*TO_BRANCHES, *SEPARATE_PASSES, RECONCILE)
    ),
]
