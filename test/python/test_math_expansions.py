"""-math-expand-ops agrees with the scalar kernels, also where mlir-opt's expansions do not."""

import math
from itertools import product

import numpy as np
import pytest

from pyopt import api

MODERATE = [-3.25, -0.5, 0.25, 0.75, 1.5, 4.0]
ROUNDING = [0.0, -0.0, 0.49999997, -0.5, 0.5, 1.5, 2.5, -3.5, 2.7, 8388609.0, -1e30, math.inf, math.nan]
BASES = [-math.inf, -2.0, -1.0, -0.0, 0.0, 0.5, 1.0, 3.0, math.nan]
CASES = [
    *[(f"{name} %0 : f32", "f32", [MODERATE]) for name in ["sinh", "cosh", "tanh", "tan", "exp2", "rsqrt"]],
    *[(f"{name} %0 : f32", "f32", [MODERATE]) for name in ["asinh", "acosh", "atanh"]],
    *[(f"{name} %0 : f32", "f32", [ROUNDING]) for name in ["ceil", "round", "roundeven"]],
    ("powf %0, %1 : f32", "f32 f32", [BASES, [-3.0, -0.25, 0.0, 1.5, 4.0, 5.0, math.inf, math.nan]]),
    *[(f"powf %0, %k{exponent} : f32", "f32", [MODERATE]) for exponent in range(-2, 5)],
    ("fpowi %0, %1 : f32, i32", "f32 i32", [BASES, [-3, -2, 0, 1, 4]]),
    ("fpowi %0, %minus_five : f32, i32", "f32", [BASES]),
    ("clampf %0 to [%1, %2] : f32", "f32 f32 f32", [MODERATE, [-1.0], [2.0]]),
    ("fma %0, %1, %2 : f32", "f32 f32 f32", [MODERATE, [3.0], [0.5]]),
    *[(f"ctlz %0 : {type}", type, [[-1, 0, 1, 2, 3, 15, 16, 63]]) for type in ["i7", "i32"]],
]


@pytest.mark.parametrize(("op", "types", "operand_values"), CASES, ids=[case[0] for case in CASES])
def test_expansion_preserves_results(op, types, operand_values):
    types = types.split()
    parameters = ", ".join(f"%{index}: {type}" for index, type in enumerate(types))
    constants = "\n".join(f"%k{number} = arith.constant {number}.0 : f32" for number in range(-2, 5))
    module = api.parse(f"""
        func.func @f({parameters}) -> {types[0]} {{
          {constants}
          %minus_five = arith.constant -5 : i32
          %result = math.{op}
          return %result : {types[0]}
        }}""")
    inputs = list(product(*operand_values))
    expected = np.array([api.run(module, "f", *arguments)[0] for arguments in inputs])
    api.run_passes(module, "math-expand-ops")
    assert f"math.{op.split()[0]} " not in api.to_text(module)
    actual = np.array([api.run(module, "f", *arguments)[0] for arguments in inputs])
    np.testing.assert_allclose(actual, expected, rtol=1e-5)
    assert (np.signbit(actual) == np.signbit(expected))[expected == 0].all()
