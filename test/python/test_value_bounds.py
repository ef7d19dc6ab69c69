"""Value bounds, and the constraint queries under them."""

import itertools
import subprocess
import sys
from random import Random

from pyopt import api
from pyopt.analysis.dependence.constraints import Constraints
from pyopt.analysis.dependence.linear import Linear, create_constant, create_variable
from pyopt.analysis.value_bounds import ValueBounds


def test_bounds_follow_definitions():
    module = api.parse("""
    func.func @f(%n: index, %t: tensor<?xf32>) {
      %c0 = arith.constant 0 : index
      %c4 = arith.constant 4 : index
      %buffer = memref.alloc(%n) : memref<?xf32>
      %size = memref.dim %buffer, %c0 : memref<?xf32>
      scf.for %i = %c0 to %n step %c4 {
        %tile = affine.min affine_map<(d0)[s0] -> (4, s0 - d0)>(%i)[%n]
        %slice = tensor.extract_slice %t[%i] [%tile] [1] : tensor<?xf32> to tensor<?xf32>
      }
      return
    }""")
    ops = {op.name: op for op in module.walk()}
    bounds = ValueBounds()
    count, size = bounds.get_expr(ops["memref.alloc"].operands[0]), bounds.get_expr(ops["memref.dim"].result)
    assert bounds.are_equal(size, count)
    slice_size = bounds.get_size(ops["tensor.extract_slice"].result, 0)
    assert bounds.compute_constant_range(slice_size) == (0, 4)
    assert bounds.is_at_most(slice_size, count)
    assert not bounds.is_at_most(count, create_constant(4))


def test_queries_agree_with_enumeration():
    random = Random(1)
    box = [create_variable(name).multiply(sign).shift(3) for name in "xyz" for sign in (1, -1)]
    points = [dict(zip("xyz", point)) for point in itertools.product(range(-3, 4), repeat=3)]

    def evaluate_row(row, point):
        return row.offset + sum(scale * point[name] for name, scale in row.terms.items())

    for _ in range(200):
        equality, *rows = [
            Linear(
                {name: random.choice([-3, -1, 1, 2]) for name in random.sample("xyz", 2)},
                random.randint(-4, 4),
            )
            for _ in range(4)
        ]
        constraints = Constraints([equality], rows + box)
        values = [
            p["x"]
            for p in points
            if evaluate_row(equality, p) == 0 and all(evaluate_row(r, p) >= 0 for r in rows)
        ]
        assert constraints.is_empty() == (not values)
        if values:
            assert constraints.compute_constant_range(create_variable("x")) == (min(values), max(values))


def test_simple_nests_do_not_import_isl():
    script = """
import sys
from pyopt import api
module = api.parse('''
func.func @f(%a: memref<9x9xi32>, %n: index) {
  affine.for %i = 1 to %n {
    affine.for %j = 1 to 9 {
      %v = affine.load %a[%i - 1, %j] : memref<9x9xi32>
      affine.store %v, %a[%i, %j] : memref<9x9xi32>
    }
  }
  return
}''')
api.run_passes(module, "func.func(affine-parallelize)")
print(api.to_text(module).count("affine.parallel"), "islpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1 False\n"
