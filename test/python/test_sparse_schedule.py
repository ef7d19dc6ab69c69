"""Random sparse kernels: a schedule visits the same elements, and walks each tensor in storage order."""

from itertools import product
from random import Random

import pytest

from pyopt.analysis.iteration_graph import DEFAULT, DENSE_OUTER
from pyopt.analysis.sparse_kernel import Kernel
from pyopt.analysis.sparse_schedule import find_schedule
from pyopt.dialects.sparse_tensor.encoding import (
    COMPRESSED,
    DENSE,
    Encoding,
    Level,
    get_level_type,
    get_sparse_encoding,
)
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.types import F32, RankedTensorType

SIZE = 4


def generate_type(rng, rank):
    if rng.random() < 0.2:
        return RankedTensorType.get([SIZE] * rank, F32)
    order = rng.sample(range(rank), rank)
    blocked = [d for d in order if rng.random() < 0.2]
    exprs = [get_dim_expr(d) // 2 if d in blocked else get_dim_expr(d) for d in order] + [
        get_dim_expr(d) % 2 for d in blocked
    ]
    levels = [Level.get(rng.choice([DENSE, COMPRESSED])) for _ in exprs]
    return RankedTensorType.get(
        [SIZE] * rank, F32, Encoding.get(levels, AffineMap.get(rank, 0, tuple(exprs)))
    )


def generate_kernel(rng):
    loops = rng.randint(2, 3)
    axes = [rng.sample(range(loops), loops)]
    axes += [rng.sample(range(loops), rng.randint(1, loops)) for _ in range(rng.randint(1, 3))]
    return Kernel(
        [generate_type(rng, len(used)) for used in axes],
        [AffineMap.get_projection(loops, used) for used in axes],
        ["parallel" if loop in axes[-1] else "reduction" for loop in range(loops)],
        AffineMap.get_identity(loops),
    )


def enumerate_iterations(kernel):
    """Return each point of the iteration space of `kernel`, in execution order."""
    extents = {}
    for map, type in zip(kernel.maps, kernel.types, strict=True):
        extents.update(zip(map.get_dim_positions(), type.shape, strict=True))
    return product(*[range(extents[loop]) for loop in range(len(kernel.iterators))])


def to_level_coordinates(type, index):
    encoding = get_sparse_encoding(type)
    return index if encoding is None else encoding.dim_to_lvl.evaluate(index)


@pytest.mark.parametrize("strategy", [DEFAULT, DENSE_OUTER])
@pytest.mark.parametrize("seed", range(40))
def test_schedule_preserves_semantics(seed, strategy):
    kernel = generate_kernel(Random(seed))
    schedule = find_schedule(kernel, strategy)
    ordered = schedule.kernel
    visits = list(enumerate_iterations(ordered))
    sources = [ordered.source_loops.evaluate(point) for point in visits]
    assert sorted(sources) == [list(point) for point in enumerate_iterations(kernel)]

    for operand, type in enumerate(kernel.types):
        copy = schedule.conversions.get(operand)
        chain = [type] if copy is None else [type, copy] if schedule.converts_levels else [copy]
        assert ordered.types[operand] is get_level_type(chain[-1])
        for point, source in zip(visits, sources, strict=True):
            index = kernel.maps[operand].evaluate(source)
            for link in chain:
                index = to_level_coordinates(link, index)
            assert ordered.maps[operand].evaluate(point) == index
        loops = ordered.maps[operand].get_dim_positions()
        if get_sparse_encoding(type) is not None and -1 not in loops:
            assert loops == sorted(loops)

    result = get_sparse_encoding(ordered.types[-1])
    if result is not None:
        assert "reduction" not in ordered.iterators[: result.lvl_rank - 1]
