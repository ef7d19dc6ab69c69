"""`-canonicalize` preserves results on generated programs with dynamic sizes and boundary constants.

`PYOPT_SEED` selects other programs, and `PYOPT_PROGRAM_COUNT` is the number of programs of each generator.
"""

import os
import random
import re
from typing import NamedTuple

import pytest
from type_text import format_shaped_type

SEED = int(os.environ.get("PYOPT_SEED", "0"))
PROGRAM_COUNT = int(os.environ.get("PYOPT_PROGRAM_COUNT", "8"))
LARGE_INDICES = [2**31 - 1, 2**31, 2**32, 2**32 + 1, 2**62, 2**63 - 1]
# The total and exponent bit counts of each type.
FLOAT_FORMATS = {
    "f16": (16, 5),
    "bf16": (16, 8),
    "tf32": (19, 8),
    "f32": (32, 8),
    "f64": (64, 11),
    "f80": (80, 15),
    "f128": (128, 15),
    "f8E5M2": (8, 5),
    "f8E4M3": (8, 4),
    "f8E3M4": (8, 3),
    "f8E4M3FN": (8, 4),
    "f8E5M2FNUZ": (8, 5),
    "f8E4M3FNUZ": (8, 4),
    "f8E4M3B11FNUZ": (8, 4),
    "f8E8M0FNU": (8, 7),
    "f6E2M3FN": (6, 2),
    "f6E3M2FN": (6, 3),
    "f4E2M1FN": (4, 2),
}


class Value(NamedTuple):
    """An SSA value. `shape` is its run-time shape, of which `type` may hide any size."""

    name: str
    type: str
    shape: tuple[int, ...] = ()

    def __str__(self):
        return self.name


def format_list(items):
    return ", ".join(map(str, items))


def format_type(sizes, container="tensor"):
    return format_shaped_type(sizes, container=container)


def get_type_sizes(value):
    return value.type.partition("<")[2].split("x")[: len(value.shape)]


def get_static_sizes(operands):
    return ["?" if isinstance(operand, Value) else operand for operand in operands]


class FunctionBuilder:
    """Builds a function in which `%zero` is 0 at run time, but is no constant."""

    def __init__(self, rng, *arguments):
        self.rng = rng
        self.signature = format_list(["%a: index", "%x: i32", *arguments])
        self.lines = [
            "%c0 = arith.constant 0 : index",
            "%c1 = arith.constant 1 : index",
            "%c63 = arith.constant 63 : index",
            "%bit = arith.shrui %a, %c63 : index",
            "%zero = arith.shrui %bit, %c1 : index",
        ]

    def emit(self, text, result_type="index", shape=()):
        """Append the op `text`, in which `$` stands for `result_type`, and return its result."""
        result = Value(f"%v{len(self.lines)}", result_type, tuple(shape))
        self.lines.append(f"{result} = {text.replace('$', result_type)}")
        return result

    def emit_index(self, number):
        """Return a constant or a computed index that equals `number`."""
        constant = self.emit(f"arith.constant {number} : $")
        return self.emit(f"arith.addi %zero, {constant} : $") if self.rng.random() < 0.6 else constant

    def emit_mixed(self, numbers):
        return [self.emit_index(number) if self.rng.random() < 0.6 else number for number in numbers]

    def emit_dim(self, source, dim):
        return self.emit(f"{source.type[:6]}.dim {source}, %c{dim} : {source.type}")

    def emit_slice_parameters(self, full_shape, shape):
        """Return the text of an in-bounds slice of `shape`, and its static sizes."""
        pairs = list(zip(full_shape, shape, strict=True))
        strides = [self.rng.choice([1, 1, 2]) if 2 * size <= full else 1 for full, size in pairs]
        offsets = [
            self.rng.choice([0, full - (size - 1) * stride - 1])
            for (full, size), stride in zip(pairs, strides, strict=True)
        ]
        lists = [self.emit_mixed(numbers) for numbers in (offsets, shape, strides)]
        return " ".join(f"[{format_list(items)}]" for items in lists), get_static_sizes(lists[1])

    def format_function(self, results):
        types = format_list(result.type for result in results)
        header = f"func.func @f({self.signature}) -> ({types}) {{"
        return "\n".join([header, *self.lines, f"return {format_list(results)} : {types}", "}"])


def emit_cast(builder, source, sizes=None):
    sizes = sizes or [builder.rng.choice(["?", size]) for size in source.shape]
    return builder.emit(f"tensor.cast {source} : {source.type} to $", format_type(sizes), source.shape)


def emit_empty(builder, shape):
    sizes = builder.emit_mixed(shape)
    operands = format_list(size for size in sizes if isinstance(size, Value))
    return builder.emit(f"tensor.empty({operands}) : $", format_type(get_static_sizes(sizes)), shape)


def emit_filled(builder, shape):
    empty = emit_empty(builder, shape)
    return builder.emit(f"linalg.fill ins(%x : i32) outs({empty} : $) -> $", empty.type, shape)


def emit_fill(builder, source):
    return builder.emit(f"linalg.fill ins(%x : i32) outs({source} : $) -> $", source.type, source.shape)


def emit_extract_slice(builder, source):
    shape = [builder.rng.choice([size, builder.rng.randint(1, size)]) for size in source.shape]
    parameters, sizes = builder.emit_slice_parameters(source.shape, shape)
    text = f"tensor.extract_slice {source}{parameters} : {source.type} to $"
    return builder.emit(text, format_type(sizes), shape)


def emit_insert_slice(builder, source):
    shape = [size + builder.rng.choice([0, 0, 1, size]) for size in source.shape]
    destination = emit_filled(builder, shape)
    parameters, sizes = builder.emit_slice_parameters(shape, source.shape)
    source = emit_cast(builder, source, sizes)
    text = f"tensor.insert_slice {source} into {destination}{parameters} : {source.type} into $"
    return builder.emit(text, destination.type, shape)


def emit_pad(builder, source):
    low, high = (builder.rng.choices([0, 0, 1, 2], k=2) for _ in range(2))
    shape = [sum(terms) for terms in zip(low, source.shape, high, strict=True)]
    low, high = builder.emit_mixed(low), builder.emit_mixed(high)
    terms = zip(get_static_sizes(low), get_type_sizes(source), get_static_sizes(high), strict=True)
    sizes = ["?" if "?" in term else size for term, size in zip(terms, shape, strict=True)]
    padding = builder.rng.choice(["%x", builder.emit("arith.constant 7 : $", "i32")])
    region = f"{{ ^bb0(%i: index, %j: index): tensor.yield {padding} : i32 }}"
    text = f"tensor.pad {source} low[{format_list(low)}] high[{format_list(high)}] {region}"
    return builder.emit(f"{text} : {source.type} to $", format_type(sizes), shape)


def emit_reshape(builder, source):
    count = source.shape[0] * source.shape[1]
    flat_type = format_type(["?" if "?" in source.type else count])
    flat = builder.emit(f"tensor.collapse_shape {source} [[0, 1]] : {source.type} into $", flat_type, [count])
    row_count = builder.rng.choice([size for size in range(1, count + 1) if count % size == 0])
    shape = [row_count, count // row_count]
    sizes = builder.emit_mixed(shape)
    flat = emit_cast(builder, flat, ["?" if "?" in get_static_sizes(sizes) else count])
    text = f"tensor.expand_shape {flat} [[0, 1]] output_shape [{format_list(sizes)}] : {flat.type} into $"
    return builder.emit(text, format_type(get_static_sizes(sizes)), shape)


def emit_concat(builder, source):
    other = emit_filled(builder, [builder.rng.randint(1, 3), source.shape[1]])
    lhs, rhs = builder.rng.sample([source, other], 2)
    shape = [lhs.shape[0] + rhs.shape[0], source.shape[1]]
    return builder.emit(
        f"tensor.concat dim(0) {lhs}, {rhs} : ({lhs.type}, {rhs.type}) -> $", format_type("??"), shape
    )


def emit_pack_and_unpack(builder, source):
    """Pack `source` with padding, and unpack it to a shape that may include some of the padding."""
    tile = builder.rng.randint(1, 4)
    rows, columns = source.shape
    tile_count = -(-columns // tile)
    packed = emit_empty(builder, [rows, tile_count, tile])
    packed = emit_cast(builder, packed, [*get_type_sizes(packed)[:2], tile])
    tiles = f"inner_dims_pos = [1] inner_tiles = [{tile}]"
    text = f"linalg.pack {source} padding_value(%x : i32) {tiles} into {packed} : {source.type} -> $"
    packed = builder.emit(text, packed.type, packed.shape)
    output = emit_empty(builder, [rows, tile_count * tile - builder.rng.randrange(tile)])
    text = f"linalg.unpack {packed} {tiles} into {output} : {packed.type} -> $"
    return builder.emit(text, output.type, output.shape)


def emit_transpose(builder, source):
    output = emit_cast(builder, emit_empty(builder, source.shape[::-1]), get_type_sizes(source)[::-1])
    text = f"linalg.transpose ins({source} : {source.type}) outs({output} : $) permutation = [1, 0]"
    return builder.emit(text, output.type, output.shape)


def emit_copy(builder, source):
    output = emit_empty(builder, source.shape)
    text = f"linalg.copy ins({source} : {source.type}) outs({output} : $) -> $"
    return builder.emit(text, output.type, output.shape)


def emit_for(builder, source):
    """Return the result of a loop of 0 or 1 iterations, whose body may change the sizes of `source`."""
    initial = emit_cast(builder, source, "??")
    trip_count = builder.rng.randrange(2)
    upper = builder.emit_index(trip_count)
    carried = initial._replace(name=f"%carried{len(builder.lines)}")
    header = f"scf.for {carried}_i = %c0 to {upper} step %c1 iter_args({carried} = {initial}) -> $ {{"
    loop = builder.emit(header, initial.type, source.shape)
    yielded = emit_cast(builder, builder.rng.choice(TENSOR_EMITTERS)(builder, carried), "??")
    builder.lines.append(f"scf.yield {yielded} : {yielded.type} }}")
    return loop._replace(shape=yielded.shape) if trip_count else loop


def emit_forall(builder, source):
    """Overwrite the first rows of a tensor with those of `source`."""
    output = emit_cast(builder, emit_filled(builder, source.shape))
    (upper,) = builder.emit_mixed([builder.rng.randint(0, source.shape[0])])
    columns = builder.emit_dim(source, 1)
    row, row_type = f"%row{len(builder.lines)}", format_type([1, "?"])
    parameters = f"[{row}_i, 0] [1, {columns}] [1, 1]"
    text = f"""scf.forall ({row}_i) in ({upper}) shared_outs({row}_out = {output}) -> $ {{
      {row} = tensor.extract_slice {source}{parameters} : {source.type} to {row_type}
      scf.forall.in_parallel {{
        tensor.parallel_insert_slice {row} into {row}_out{parameters} : {row_type} into $
      }}
    }}"""
    return builder.emit(text, output.type, output.shape)


TENSOR_EMITTERS = [
    emit_cast,
    emit_fill,
    emit_extract_slice,
    emit_insert_slice,
    emit_pad,
    emit_reshape,
    emit_concat,
    emit_pack_and_unpack,
    emit_transpose,
    emit_copy,
    emit_for,
    emit_forall,
]


def generate_tensor_chain(rng):
    builder = FunctionBuilder(rng, "%input: tensor<3x4xi32>")
    value = emit_cast(builder, Value("%input", format_type([3, 4]), (3, 4)))
    for emit_op in rng.choices(rng.sample(TENSOR_EMITTERS, 3), k=3):
        value = emit_op(builder, value)
    return builder.format_function([value, builder.emit_dim(value, rng.randrange(2))])


def generate_subview_chain(rng):
    """Return a function that copies between nested subviews, and returns their metadata."""
    builder = FunctionBuilder(rng, "%input: memref<6x8xi32>")
    layout = ", strided<[?, ?], offset: ?>>"
    view = Value("%input", "memref<6x8xi32>", (6, 8))
    for _ in range(rng.randint(1, 3)):
        sizes = [rng.choice(["?", size]) for size in view.shape]
        cast_type = format_type(sizes, "memref")[:-1] + layout
        view = builder.emit(f"memref.cast {view} : {view.type} to $", cast_type, view.shape)
        shape = [rng.choice([size, rng.randint(1, size)]) for size in view.shape]
        parameters, sizes = builder.emit_slice_parameters(view.shape, shape)
        text = f"memref.subview {view}{parameters} : {view.type} to $"
        view = builder.emit(text, format_type(sizes, "memref")[:-1] + layout, shape)
    dims = [builder.emit_dim(view, dim) for dim in range(2)]
    copy = builder.emit(f"memref.alloc({format_list(dims)}) : $", "memref<?x?xi32>")
    builder.lines += [
        f"memref.copy {view}, {copy} : {view.type} to {copy.type}",
        f"linalg.fill ins(%x : i32) outs({view} : {view.type})",
        f"%metadata:6 = memref.extract_strided_metadata {view} : {view.type}"
        f" -> memref<i32>, {format_list(['index'] * 5)}",
    ]
    return builder.format_function([copy, *(Value(f"%metadata#{index}", "index") for index in range(1, 6))])


def generate_large_sizes(rng):
    """Return a function that computes sizes near 2**31 and 2**63 in a branch that never runs."""
    builder = FunctionBuilder(rng)
    condition = builder.emit("arith.cmpi ne, %zero, %c0 : index", "i1")
    result = builder.emit(f"scf.if {condition} -> $ {{")
    numbers = [0, 1, 2, -1, -(2**63), *LARGE_INDICES]
    first, second, third, fourth = (
        builder.emit(f"arith.constant {rng.choice(numbers)} : $") for _ in range(4)
    )
    container, allocate, slice_op, layout = rng.choice(
        [
            ("tensor", "empty", "extract_slice", ""),
            ("memref", "alloc", "subview", ", strided<[?, ?], offset: ?>"),
        ]
    )
    value = builder.emit(f"{container}.{allocate}({first}, {second}) : $", f"{container}<?x?xi32>")
    for _ in range(2):
        lists = [format_list(rng.choices([first, second, third, fourth], k=2)) for _ in range(3)]
        texts = [f"{container}.{slice_op} {value}[{lists[0]}] [{lists[1]}] [{lists[2]}]"]
        if container == "tensor":
            region = "{ ^bb0(%i: index, %j: index): tensor.yield %x : i32 }"
            texts.append(f"tensor.pad {value} low[{lists[0]}] high[{lists[1]}] {region}")
        value = builder.emit(f"{rng.choice(texts)} : {value.type} to $", f"{container}<?x?xi32{layout}>")
    if container == "tensor":
        value = builder.emit(f"tensor.collapse_shape {value} [[0, 1]] : {value.type} into $", "tensor<?xi32>")
    builder.lines += [
        f"func.call @consume({value}) : ({value.type}) -> ()",
        f"scf.yield {builder.emit_dim(value, 0)} : index }} else {{ scf.yield %a : index }}",
    ]
    return f"func.func private @consume({value.type})\n{builder.format_function([result])}"


def generate_affine_expr(rng, constants, depth=2):
    if depth == 0:
        return rng.choice(["d0", "d1", "s0", "s1", str(-rng.choice(constants))])
    lhs, operator = (
        generate_affine_expr(rng, constants, depth - 1),
        rng.choice(["+", "+", "-", "*", "mod", "floordiv", "ceildiv"]),
    )
    if operator in "+-":
        return f"({lhs} {operator} {generate_affine_expr(rng, constants, depth - 1)})"
    return f"({lhs} {operator} {rng.choice(['s0', 's1', *constants])})"


def emit_affine_op(builder, dims, symbols, constants):
    rng = builder.rng
    operands = f"({format_list(rng.choices(dims, k=2))})[{format_list(rng.choices(symbols, k=2))}]"
    first, second = (generate_affine_expr(rng, constants, rng.randint(1, 2)) for _ in range(2))
    match rng.choice(["apply", "apply", "min", "max", "if", "linearize"]):
        case "apply":
            return builder.emit(f"affine.apply affine_map<(d0, d1)[s0, s1] -> ({first})>{operands}")
        case "if":
            condition = f"affine_set<(d0, d1)[s0, s1] : ({first} {rng.choice(['>=', '=='])} 0)>{operands}"
            branches = "{ affine.yield %c1 : index } else { affine.yield %c63 : index }"
            return builder.emit(f"affine.if {condition} -> $ {branches}")
        case "linearize":
            name = f"%digits{len(builder.lines)}"
            basis = rng.choices([1, *constants, *symbols], k=3)
            text = (
                f"affine.delinearize_index {rng.choice(dims)} into ({format_list(basis[rng.randrange(2) :])})"
            )
            builder.lines.append(f"{name}:3 = {text} : index, index, index")
            indices = [rng.choice([f"{name}#{index}"] * 3 + ["%c0", *dims[-1:]]) for index in range(3)]
            basis[rng.randrange(3)] = rng.choice(basis)
            return builder.emit(
                f"affine.linearize_index [{format_list(indices)}] by ({format_list(basis)}) : $"
            )
        case name:
            return builder.emit(
                f"affine.{name} affine_map<(d0, d1)[s0, s1] -> ({first}, {second})>{operands}"
            )


def generate_affine_loop(rng):
    builder = FunctionBuilder(rng)
    constants = [2, 3, 4, 8, rng.choice([6, 2**31 - 1, 2**31])]
    tensor = emit_extract_slice(builder, emit_pad(builder, emit_empty(builder, [3, 4])))
    symbols = [
        builder.emit_dim(tensor, 0),
        builder.emit_dim(tensor, 1),
        builder.emit_index(rng.randint(1, 5)),
    ]
    lower, upper = rng.choice([-3, 0, 0, 2]), rng.choice([1, 4, 8, *symbols])
    header = f"affine.for %iv = {lower} to {upper} step {rng.randint(1, 4)} iter_args(%sum = %c0) -> $ {{"
    loop = builder.emit(header)
    dims, total = ["%iv", "%iv", *symbols[:1]], "%sum"
    for _ in range(3):
        value = emit_affine_op(builder, dims, symbols, constants)
        if "affine.apply" in builder.lines[-1]:
            dims += [value, value]
        total = builder.emit(f"arith.addi {total}, {value} : $")
    builder.lines.append(f"affine.yield {total} : index }}")
    return builder.format_function([loop])


def emit_boundary_float(builder, float_type):
    """Return a constant whose exponent and fraction are each at or near a boundary."""
    width, exponent_width = FLOAT_FORMATS[float_type]
    fraction_width, maximum = width - exponent_width - 1, 2**exponent_width - 1
    exponent = builder.rng.choice(
        [0, 0, 1, maximum // 2, maximum // 2, maximum // 2 + 1, maximum - 1, maximum]
    )
    fraction = builder.rng.choice([0, 0, 1, 2**fraction_width - 1])
    if float_type == "f80":
        fraction = fraction % 2**63 | bool(exponent) << 63
    bits = builder.rng.randrange(2) << width - 1 | exponent << fraction_width | fraction
    return builder.emit(f"arith.constant 0x{bits:X} : $", float_type)


def generate_float_chain(rng):
    float_type, other_type = rng.choices([*FLOAT_FORMATS, *["f32", "f64"] * 4], k=2)
    builder = FunctionBuilder(rng, f"%input: {float_type}")
    values = [Value("%input", float_type), *(emit_boundary_float(builder, float_type) for _ in range(2))]
    results = [Value("%x", "i32")]
    for _ in range(4):
        lhs, rhs = rng.sample([values[-1], rng.choice(values)], 2)
        match rng.choice(["binary", "binary", "unary", "cast", "select", "complex"]):
            case "binary":
                name = rng.choice(
                    ["addf", "subf", "mulf", "divf", "remf", "maximumf", "minimumf", "maxnumf", "minnumf"]
                )
                text = f"arith.{name} {lhs}, {rhs} : $"
            case "unary":
                name = rng.choice(
                    ["absf", "ceil", "floor", "round", "roundeven", "trunc", "sqrt", "exp", "log"]
                )
                text = f"{rng.choice(['arith.negf', f'math.{name}'])} {lhs} : $"
            case "cast" if FLOAT_FORMATS[other_type][0] != FLOAT_FORMATS[float_type][0]:
                is_wider = FLOAT_FORMATS[other_type] > FLOAT_FORMATS[float_type]
                first, second = ("extf", "truncf") if is_wider else ("truncf", "extf")
                cast = builder.emit(f"arith.{first} {lhs} : {float_type} to $", other_type)
                text = f"arith.{second} {cast} : {other_type} to $"
            case "complex" if float_type in ("f32", "f64"):
                pair = builder.emit(f"complex.create {lhs}, {rhs} : $", f"complex<{float_type}>")
                other = builder.emit(f"complex.create {values[1]}, {values[2]} : $", pair.type)
                for name in rng.choices(["add", "sub", "mul", "div", "neg", "conj"], k=2):
                    operands = [pair] if name in ("neg", "conj") else [pair, other]
                    pair = builder.emit(f"complex.{name} {format_list(operands)} : $", pair.type)
                text = f"complex.{rng.choice(['re', 'im'])} {pair} : {pair.type}"
            case _:
                predicate = rng.choice(["oeq", "one", "olt", "oge", "ord", "ueq", "une", "ult", "uge", "uno"])
                condition = builder.emit(f"arith.cmpf {predicate}, {lhs}, {rhs} : {float_type}", "i1")
                results.append(condition)
                text = f"arith.select {condition}, {lhs}, {rhs} : $"
        values.append(builder.emit(text, float_type))
    return builder.format_function([*results, *values[3:]])


def generate_index_chain(rng):
    builder = FunctionBuilder(rng)
    numbers = [0, 1, -1, 2, 31, 32, -(2**31), -(2**63), *LARGE_INDICES]
    values = [
        Value("%a", "index"),
        *(builder.emit(f"arith.constant {rng.choice(numbers)} : $") for _ in range(3)),
    ]
    index_names = [
        "add",
        "sub",
        "mul",
        "divs",
        "divu",
        "ceildivs",
        "ceildivu",
        "floordivs",
        "rems",
        "remu",
        "maxs",
        "minu",
        "and",
        "or",
        "xor",
    ]
    arith_names = [
        "addi",
        "subi",
        "muli",
        "divsi",
        "divui",
        "ceildivsi",
        "ceildivui",
        "floordivsi",
        "remsi",
        "maxsi",
        "minui",
    ]
    names = [f"index.{name} {{}}, {{}}" for name in rng.sample(index_names, 2)]
    names += [f"arith.{name} {{}}, {{}} : $" for name in rng.sample(arith_names, 2)]
    for text in rng.choices(names, k=4):
        values.append(builder.emit(text.format(rng.choice([values[0], values[-1]]), rng.choice(values[1:4]))))
    narrow = builder.emit(f"arith.index_cast {values[-1]} : index to $", rng.choice(["i8", "i32", "i64"]))
    wide = builder.emit(f"arith.{rng.choice(['index_cast', 'index_castui'])} {narrow} : {narrow.type} to $")
    return builder.format_function([*values[4:], wide])


def replace_index_constants(rng, program):
    """Return `program` with `%zero` constant and some indices extreme. It is valid, but may be undefined."""
    numbers = [0, -1, -2, -(2**63), -(2**63) + 1, *LARGE_INDICES]
    return re.sub(
        r"(%v\d+ = arith.constant) \d+ : index",
        lambda match: f"{match[1]} {rng.choice(numbers)} : index" if rng.random() < 0.3 else match[0],
        program.replace("arith.shrui %bit, %c1", "arith.constant 0"),
    )


def run_canonicalize(py_opt, programs, *flags):
    """Canonicalize `programs` with checked rewrites, and return the diagnostics."""
    text = "\n// -----\n".join(programs).encode()
    environment = {**os.environ, "PYOPT_CHECK_REWRITES": "1"}
    process = py_opt("-split-input-file", "-canonicalize", *flags, input=text, env=environment)
    assert process.returncode == 0, process.stderr.decode()
    return process.stderr.decode()


@pytest.mark.parametrize(
    "generate_program",
    [
        generate_tensor_chain,
        generate_subview_chain,
        generate_large_sizes,
        generate_affine_loop,
        generate_float_chain,
        generate_index_chain,
    ],
)
def test_results_are_preserved(py_opt, generate_program):
    rng = random.Random(SEED)
    programs = [generate_program(rng) for _ in range(PROGRAM_COUNT)]
    diagnostics = run_canonicalize(py_opt, programs, "--verify-semantics", "--allow-unchecked")
    # A program that is undefined on every input is unchecked, and gets a warning.
    assert diagnostics.count("warning:") <= PROGRAM_COUNT // 2, diagnostics


@pytest.mark.parametrize(
    "generate_program", [generate_tensor_chain, generate_subview_chain, generate_affine_loop]
)
def test_extreme_indices_leave_valid_ir(py_opt, generate_program):
    rng = random.Random(SEED)
    programs = [replace_index_constants(rng, generate_program(rng)) for _ in range(4 * PROGRAM_COUNT)]
    assert run_canonicalize(py_opt, programs) == ""
