"""The workloads of the sparse compiler."""

import inputs
from workloads import Workload

WORKLOADS = [
    Workload("`-sparsifier`", inputs.generate_sparse_kernels, (1, 150, 1_500), "kernels", ("-sparsifier",)),
]
