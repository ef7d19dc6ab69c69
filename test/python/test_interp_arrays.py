"""The interpreter's vectorized and compiled evaluation match its scalar evaluation and NumPy."""

from random import Random

import numpy as np
import pytest
from type_text import format_shaped_type

from pyopt import api
from pyopt.dialects.arith.shapes import ElementwiseOp
from pyopt.interp import fast_paths
from pyopt.interp.arrays import Array
from pyopt.interp.codecs import FloatCodec, get_codec
from pyopt.interp.errors import UndefinedBehavior
from pyopt.interp.interpreter import Budget
from pyopt.interp.runner import Invocation
from pyopt.scalar.comparisons import FLOAT_PREDICATES, INT_PREDICATES

INTEGER_OPS = [
    *(
        f"arith.{name} %a, %b : T"
        for name in ["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "minsi", "maxui", "minui"]
    ),
    *(f"arith.{name} %a, %b : T" for name in ["divsi", "floordivsi", "remsi", "shli", "shrsi"]),
    *(f"arith.cmpi {name}, %a, %b : T" for name in INT_PREDICATES.split()),
    *(f"arith.{name} %a : T to {to}" for name in ("sitofp", "uitofp") for to in ("f32", "f64")),
    *(f"arith.{name} %a : T to index" for name in ("index_cast", "index_castui")),
    "math.absi %a : T",
]
FLOAT_OPS = [
    *(
        f"arith.{name}f %a, %b : T"
        for name in ["add", "sub", "mul", "div", "maximum", "minimum", "maxnum", "minnum"]
    ),
    *(
        f"math.{name} %a : T"
        for name in [
            "sqrt",
            "rsqrt",
            "absf",
            "ceil",
            "floor",
            "roundeven",
            "exp",
            "log",
            "sin",
            "cos",
            "tanh",
        ]
    ),
    *(f"arith.cmpf {name}, %a, %b : T" for name in FLOAT_PREDICATES.split()),
    "arith.negf %a : T",
    "math.powf %a, %b : T",
]
CASES = [
    *((type, INTEGER_OPS) for type in ("i5", "i8", "i33", "i64")),
    *((type, FLOAT_OPS) for type in ("bf16", "f16", "f32")),
    ("f32", ["arith.truncf %a : T to f16", "arith.truncf %a : T to bf16", "arith.bitcast %a : T to i32"]),
    ("bf16", ["arith.extf %a : T to f64"]),
    ("f64", ["arith.truncf %a : T to f16", "arith.truncf %a : T to f32", *FLOAT_OPS[:10]]),
    ("i1", ["arith.xori %a, %b : T", "arith.extsi %a : T to i8", "arith.extui %a : T to i8"]),
    ("i1", ["arith.cmpi slt, %a, %b : T", "arith.cmpi ult, %a, %b : T"]),
]


def generate_samples(codec):
    if isinstance(codec, FloatCodec):
        numbers = [0.0, -0.0, 1.0, -1.0, 0.5, 2.5, -3.5, 1e-40, 1e-7, 6e4, 3e38, np.inf, -np.inf, np.nan]
        return codec.from_numbers([*numbers, *np.random.default_rng(0).normal(size=6)])
    return codec.from_numbers([0, 1, 2, 3, 4, -1, -2, -16, 15, 127, -128, 1 << 32, -(1 << 63), (1 << 63) - 1])


@pytest.mark.parametrize(("type", "lines"), CASES, ids=[type for type, _ in CASES])
@np.errstate(all="ignore")
def test_fast_path_matches_scalar_kernel(type, lines):
    for line in lines:
        text = f"func.func @f(%a: T, %b: T) {{ %0 = {line} return }}".replace("T", type)
        view = ElementwiseOp.match(api.parse(text).walk()[2])
        [kernel], result = view.get_kernels(), get_codec(view.op.result.type)
        operands = [get_codec(operand) for operand in view.op.operand_types]
        shortcut, compared = fast_paths.find_fast_path(kernel, operands, result), 0
        first = generate_samples(operands[0])
        for second in first:
            arrays = [first, np.full_like(first, second)][: len(operands)]
            if (actual := shortcut(*arrays)) is not None:
                rows = zip(*(operands[0].to_values(data).tolist() for data in arrays))
                expected = result.from_values([kernel(*row) for row in rows])
                assert actual.dtype == expected.dtype, line
                assert str(result.to_numbers(actual).tolist()) == str(result.to_numbers(expected).tolist()), (
                    line
                )
                compared += 1
        assert compared, line


COMPILED_CASES = [
    *((type, [line for line in lines if "bitcast" not in line]) for type, lines in CASES),
    ("f64", [line for line in FLOAT_OPS if "cmpf" in line or "negf" in line or "absf" in line]),
    (
        "f32",
        ["arith.extf %a : T to f64", "arith.fptosi %a : T to i8", "arith.addf %a, %b fastmath<fast> : T"],
    ),
    ("i8", [f"arith.{op} %a, %b overflow<{flag}> : T" for op in ("addi", "muli") for flag in ("nsw", "nuw")]),
    ("i64", ["arith.trunci %a : T to i5", "arith.trunci %a : T to i1"]),
    ("i1", ["arith.addi %a, %b : T", "arith.select %a, %b, %a : T", "arith.sitofp %a : T to f32"]),
]


def format_outcome(module, function, arguments):
    invocation = Invocation(module, function, Budget())
    invocation.arguments = arguments
    try:
        invocation.results = invocation.execute()
    except UndefinedBehavior as error:
        return error.describe()
    return invocation.format_results()


@pytest.mark.parametrize(("type", "lines"), COMPILED_CASES, ids=[type for type, _ in COMPILED_CASES])
@np.errstate(all="ignore")
def test_compiled_op_matches_its_evaluator(type, lines):
    rng = Random(type)
    for line in lines:
        result_type = "i1" if ".cmp" in line else line.split()[-1]
        body = f"%0 = {line} return %0 : {result_type}"
        signature = f"(%a: T, %b: T) -> {result_type}"
        text = f"func.func @evaluated{signature} {{ {body} }}"
        text += f"func.func @compiled{signature} {{ cf.br ^next ^next: {body} }}"
        module, codec = api.parse(text.replace("T", type)), get_codec(api.parse_type(type))
        samples = [
            *[Array(np.array(data)) for data in generate_samples(codec)],
            Array.create_poison((), codec),
        ]
        for first in samples:
            arguments = [first, rng.choice(samples)]
            expected = format_outcome(module, "evaluated", arguments)
            assert format_outcome(module, "compiled", arguments) == expected, line


BODIES = [
    "%p = arith.muli %a, %b : i32 %r = arith.addi %out, %p : i32",
    "%p = arith.subi %a, %b : i32 %r = arith.maxsi %p, %out : i32",
    "%p = arith.muli %out, %a : i32 %r = arith.subi %b, %p : i32",
    "%i = linalg.index 1 : index %n = arith.index_cast %i : index to i32 "
    "%p = arith.muli %a, %n : i32 %r = arith.addi %p, %out : i32",
]
SUBSCRIPTS = ["d0", "d1", "d2", "0", "d0 + d1", "d2 * 2 + d0", "8 - d1", "d0 floordiv 2", "(d1 + d2) mod 3"]


@pytest.mark.parametrize("seed", range(40))
def test_structured_op_matches_loop_nest(seed):
    rng = Random(seed)
    sizes, body = [rng.choice([1, 2, 3, 9, 9]) for _ in range(3)], rng.randrange(len(BODIES))
    kept = rng.sample(["d0", "d1", "d2", "0", rng.choice(SUBSCRIPTS[4:])], rng.randint(0, 3))
    subscripts = [rng.sample(SUBSCRIPTS[:3], 3), rng.choices(SUBSCRIPTS, k=rng.randint(0, 3)), kept]
    maps = [f"affine_map<(d0, d1, d2) -> ({', '.join(used)})>" for used in subscripts]
    points = list(np.ndindex(*sizes))
    accessed_indices = [[tuple(api.parse_attribute(map).evaluate(point)) for point in points] for map in maps]
    shapes = [[max(indices) + 1 for indices in zip(*visited)] for visited in accessed_indices]
    a, b, out = (np.random.default_rng(seed).integers(-9, 9, shape, np.int32) for shape in shapes)
    types = [format_shaped_type("?" * len(shape), "i32") for shape in shapes]
    iterators = ", ".join('"parallel"' if f"d{loop}" in kept else '"reduction"' for loop in range(3))
    module = api.parse(f"""
      func.func @f(%x: {types[0]}, %y: {types[1]}, %z: {types[2]}) -> {types[2]} {{
        %0 = linalg.generic {{indexing_maps = [{", ".join(maps)}], iterator_types = [{iterators}]}}
            ins(%x, %y : {types[0]}, {types[1]}) outs(%z : {types[2]}) {{
          ^bb0(%a: i32, %b: i32, %out: i32): {BODIES[body]} linalg.yield %r : i32
        }} -> {types[2]}
        return %0 : {types[2]}
      }}""")
    [actual] = api.run(module, "f", a, b, out)
    with np.errstate(over="ignore"):
        for point, i, j, k in zip(points, *accessed_indices):
            x, y, z = a[i], b[j], out[k]
            out[k] = [z + x * y, max(x - y, z), y - z * x, x * np.int32(point[1]) + z][body]
    np.testing.assert_array_equal(actual, out)


def run_op(op, result, *arrays, element="f32"):
    """Run `op` on `arrays`. Its text names the arguments %0, %1, ..., their types T0, T1, ..., and the result
    type R.
    """
    types = [
        format_shaped_type(array.shape, element if array.dtype.kind == "f" else "i64") for array in arrays
    ]
    arguments = ", ".join(f"%{index}: {type}" for index, type in enumerate(types))
    text = f"func.func @f({arguments}) -> R {{ %pad = arith.constant -1.0 : f32 %r = {op} return %r : R }}"
    for index, type in enumerate(types):
        text = text.replace(f"T{index}", type)
    return api.run(api.parse(text.replace("R", format_shaped_type(result, element))), "f", *arrays)[0]


def test_packing_pads_and_unpacking_undoes_it():
    source, packed = np.arange(15.0).reshape(3, 5), np.zeros((3, 1, 2, 3))
    layout = "outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [2, 3] into %1 : T0 -> R"
    packed = run_op(f"linalg.pack %0 padding_value(%pad : f32) {layout}", packed.shape, source, packed)
    assert packed[1, 0].tolist() == [[2, 7, 12], [3, 8, 13]]
    assert packed[2, 0].tolist() == [[4, 9, 14], [-1, -1, -1]]
    assert run_op(f"linalg.unpack %0 {layout}", source.shape, packed, 0 * source).tolist() == source.tolist()


def test_softmax():
    source = np.array([[1000.0, 1000.0], [0.0, np.log(3)]])
    result = run_op("linalg.softmax dimension(1) ins(%0 : T0) outs(%0 : T0) -> R", (2, 2), source)
    np.testing.assert_allclose(result, [[0.5, 0.5], [0.25, 0.75]], rtol=1e-6)


def test_gathering_and_scattering_columns():
    source, picks = np.arange(6.0).reshape(2, 3), np.array([[2], [0]])
    columns = run_op("tensor.gather %0[%1] gather_dims([1]) : (T0, T1) -> R", (2, 2), source, picks)
    assert columns.tolist() == [[2, 5], [0, 3]]
    scatter = "tensor.scatter %0 into %1[%2] scatter_dims([1]) unique : (T0, T1, T2) -> R"
    assert run_op(scatter, (2, 3), columns, 0 * source, picks).tolist() == [[0, 0, 2], [3, 0, 5]]


def test_a_memref_argument_is_updated_in_place(capsys):
    module = api.parse("""
      func.func @double(%m: memref<?xf32, strided<[3], offset: 2>>) {
        linalg.add ins(%m, %m : memref<?xf32, strided<[3], offset: 2>>,
                                memref<?xf32, strided<[3], offset: 2>>)
                   outs(%m : memref<?xf32, strided<[3], offset: 2>>)
        vector.print str "done"
        return
      }""")
    memory = np.arange(4, dtype=np.float32)
    assert api.run(module, "double", memory[::2]) == []
    assert memory.tolist() == [0, 1, 4, 3]
    assert capsys.readouterr().out == "done"
    with pytest.raises(api.DiagnosticError, match="exceeds the budget of 1 steps"):
        api.run(module, "double", memory, max_steps=1)


def test_exit_status_distinguishes_equivalent_from_unchecked(py_opt, tmp_path):
    programs = {
        "one": "%0 = arith.constant 1 : i8",
        "two": "%0 = arith.constant 2 : i8",
        "any": "%0 = ub.poison : i8",
    }
    for name, line in programs.items():
        (tmp_path / name).write_text(f"func.func @f() -> i8 {{ {line} return %0 : i8 }}")
    pairs = [("one", "one"), ("one", "two"), ("one", "any"), ("any", "one")]
    assert [py_opt(after, f"--equivalent-to={before}").returncode for before, after in pairs] == [0, 1, 1, 2]
