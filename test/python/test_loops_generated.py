"""Each loop pass preserves the results and the output of generated programs.

PYOPT_SEED and PYOPT_PROGRAM_COUNT select other and longer runs.
"""

import io
import os
from collections import Counter
from contextlib import redirect_stdout
from random import Random

import numpy as np
from loop_programs import SIZE, ProgramGenerator

from pyopt import api

SEED = int(os.environ.get("PYOPT_SEED", "1"))
PROGRAM_COUNT = int(os.environ.get("PYOPT_PROGRAM_COUNT", "25"))

PIPELINES = [
    "affine-loop-fusion",
    "affine-loop-fusion{maximal}",
    "affine-loop-tile{tile-size=2}",
    "affine-loop-tile{tile-sizes=3,2 separate}",
    "affine-loop-unroll-jam{unroll-jam-factor=2}",
    "affine-loop-normalize{promote-single-iter},affine-loop-coalescing",
    "affine-loop-invariant-code-motion",
    "affine-scalrep",
    "affine-parallelize{parallel-reductions}",
    "affine-super-vectorize{virtual-vector-size=4 vectorize-reductions}",
    "affine-super-vectorize{virtual-vector-size=2,4}",
    "affine-data-copy-generate{fast-mem-space=0}",
    "affine-loop-tile{tile-size=2},affine-data-copy-generate{skip-non-unit-stride-loops}",
    "affine-raise-from-memref,affine-fold-memref-alias-ops,affine-simplify-structures,affine-simplify-min-max",
    "scf-for-loop-peeling,scf-for-loop-canonicalization",
    "scf-for-loop-peeling{peel-front}",
    "scf-for-loop-range-folding,scf-for-to-while",
    "scf-parallel-loop-fusion",
    "scf-parallel-loop-tiling{parallel-loop-tile-sizes=2 no-min-max-bounds}",
    "scf-parallel-loop-tiling{parallel-loop-tile-sizes=2},scf-parallel-loop-specialization",
]


def reverse_parallel_loops(module):
    """Run each affine.parallel backwards, which changes the result if it carries a dependence."""
    from pyopt.dialects.affine import ops
    from pyopt.dialects.affine.value_map import AffineValueMap
    from pyopt.transforms.affine.loop_utils import build_apply, get_offset_map

    rw = api.Rewriter()
    for loop in ops.PARALLEL.walk(module):
        index = loop.body.args[0]
        if loop.steps.to_ints() == [1] and loop.upper_map.num_results == 1:
            joined = AffineValueMap.join([loop.lower, loop.upper, get_offset_map(index)])
            lower, upper, current = joined.map.results
            rw.move_to_start(loop.body)
            mirrored = build_apply(rw, joined, lower + upper - current - 1)
            rw.replace_uses(index, mirrored, mirrored.defining_op)


def run_kernel(module, scalars):
    matrices = np.random.default_rng(0).integers(-99, 99, (3, SIZE, SIZE), np.int32)
    with redirect_stdout(io.StringIO()) as output:
        results = api.run(module, "kernel", *matrices, *scalars)
    return [result.tolist() for result in results], output.getvalue()


def test_loop_passes_preserve_results():
    change_counts = Counter()
    for number in range(PROGRAM_COUNT):
        random = Random(f"{SEED} {number}")
        text = ProgramGenerator(random).generate()
        scalars = (*random.choice([(6, 3), (5, 1), (4, -2), (-2, -3), (0, 2)]), random.random() < 0.5, 7)
        original = api.parse(text)
        printed, expected = api.to_text(original), run_kernel(original, scalars)
        seen = {printed}
        for pipeline in PIPELINES:
            context = f"seed {SEED}, program {number}, {pipeline}, arguments {scalars}:\n{printed}"
            module = api.parse(text)
            try:
                api.run_passes(module, f"func.func({pipeline})")
                transformed = api.to_text(module)
                if transformed in seen:
                    continue
                seen.add(transformed)
                reverse_parallel_loops(module)
                actual = run_kernel(module, scalars)
            except Exception as error:
                error.add_note(context)
                raise
            change_counts[pipeline] += 1
            assert actual == expected, f"{context}\nbecame\n{transformed}"
    assert len(change_counts) > len(PIPELINES) // 2
