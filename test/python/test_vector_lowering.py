"""Each vector pattern set preserves the results of seeded random ops."""

import os
from math import prod
from random import Random

import numpy as np
import pytest
from type_text import format_shaped_type

from pyopt import api

SEED = int(os.environ.get("PYOPT_SEED", "0"))
PROGRAM_COUNT = int(os.environ.get("PYOPT_PROGRAM_COUNT", "6"))
SCRIPT_PIPELINE = "transform-interpreter,test-transform-dialect-erase-schedule"
SCRIPT = """
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f { transform.apply_patterns.vector.PATTERNS } : !transform.any_op
    transform.yield
  }
}
"""


def format_vector(shape, element="i32"):
    return format_shaped_type(shape, element, "vector")


def format_map(rank, dims):
    results = ", ".join("0" if dim is None else f"d{dim}" for dim in dims)
    return f"affine_map<({', '.join(f'd{dim}' for dim in range(rank))}) -> ({results})>"


class Program:
    """A function under construction, with a random input for each argument."""

    def __init__(self, rng):
        self.rng, self.parameters, self.inputs, self.lines = rng, [], [], []

    def choose_shape(self, min_rank=1, max_rank=3):
        return [self.rng.choice([1, 1, 2, 3, 4]) for _ in range(self.rng.randint(min_rank, max_rank))]

    def add_argument(self, type, value):
        name = f"%a{len(self.inputs)}"
        self.parameters.append(f"{name}: {type}")
        self.inputs.append(value)
        return name

    def add_array(self, type, shape, element="i32"):
        numbers = [self.rng.randint(*((0, 1) if element == "i1" else (-99, 99))) for _ in range(prod(shape))]
        dtype = {"i1": np.bool_, "i8": np.int8, "i32": np.int32}[element]
        return self.add_argument(type, np.array(numbers, dtype).reshape(shape))

    def add_vector(self, shape, element="i32"):
        return self.add_array(format_vector(shape, element), shape, element)

    def add_op(self, text, type):
        """Append an op with one result of `type`, and return that result."""
        self.lines.append(f"%v{len(self.lines)} = {text}")
        self.result = f"%v{len(self.lines) - 1}", type
        return self.result[0]

    def add_maskable_op(self, text, type, mask_shape):
        if self.rng.random() < 0.4:
            mask = self.add_vector(mask_shape, "i1")
            text = f"vector.mask {mask} {{ {text} }} : {format_vector(mask_shape, 'i1')} -> {type}"
        return self.add_op(text, type)

    def add_transpose(self, value, shape, permutation):
        type = format_vector([shape[dim] for dim in permutation])
        return self.add_op(
            f"vector.transpose {value}, {permutation} : {format_vector(shape)} to {type}", type
        )

    def add_operand(self, shape):
        """Return a vector of `shape` that is an argument, a broadcast or a transpose."""
        kind = self.rng.choice(["argument", "broadcast", "transpose"]) if len(shape) > 1 else "argument"
        if kind == "argument":
            return self.add_vector(shape) if shape else self.add_argument("i32", 5)
        if kind == "broadcast":
            source, type = self.add_vector(shape[1:]), format_vector(shape)
            return self.add_op(f"vector.broadcast {source} : {format_vector(shape[1:])} to {type}", type)
        permutation = self.rng.sample(range(len(shape)), len(shape))
        source_shape = [shape[permutation.index(dim)] for dim in range(len(shape))]
        return self.add_transpose(self.add_vector(source_shape), source_shape, permutation)

    def format(self):
        value, type = self.result
        body = "\n".join(self.lines)
        return f"func.func @f({', '.join(self.parameters)}) -> {type} {{\n{body}\nreturn {value} : {type}\n}}"


def generate_shape_cast(program):
    shape = program.choose_shape()
    factors = [factor for size in shape for factor in ([2, 2] if size == 4 else [size])]
    result_shape = [1] * program.rng.randint(1, 3)
    for factor in factors:
        result_shape[program.rng.randrange(len(result_shape))] *= factor
    type = format_vector(result_shape)
    program.add_op(f"vector.shape_cast {program.add_vector(shape)} : {format_vector(shape)} to {type}", type)


def generate_broadcast(program):
    shape = program.choose_shape()
    source_shape = [program.rng.choice([1, size]) for size in shape[program.rng.randint(0, len(shape)) :]]
    source, type = program.add_vector(source_shape), format_vector(shape)
    program.add_op(f"vector.broadcast {source} : {format_vector(source_shape)} to {type}", type)


def generate_transpose(program):
    shape = program.choose_shape(2, 4) if program.rng.random() < 0.8 else [16, 16]
    program.add_transpose(program.add_vector(shape), shape, program.rng.sample(range(len(shape)), len(shape)))


def generate_elementwise(program):
    shape = program.choose_shape()
    type = format_vector(shape)
    program.add_op(f"arith.subi {program.add_operand(shape)}, {program.add_operand(shape)} : {type}", type)


def generate_multi_reduction(program):
    shape, rng = program.choose_shape(1, 4), program.rng
    dims = sorted(rng.sample(range(len(shape)), rng.randint(1, len(shape))))
    kept = [size for dim, size in enumerate(shape) if dim not in dims]
    type, source_type = format_vector(kept) if kept else "i32", format_vector(shape)
    source = program.add_op(
        f"arith.muli {program.add_operand(shape)}, {program.add_operand(shape)} : {source_type}", source_type
    )
    operands = f"<{rng.choice(['add', 'add', 'maxsi', 'xor'])}>, {source}, {program.add_operand(kept)}"
    program.add_maskable_op(
        f"vector.multi_reduction {operands} {dims} : {source_type} to {type}", type, shape
    )


def generate_contraction(program):
    rng = program.rng
    roles = rng.choice(
        [["lo", "ro", "lr"], ["lo", "lr"], ["lr", "ro"], ["lro", "lo", "ro", "lr"], ["lr", "lr"]]
    )
    sizes = program.choose_shape(len(roles), len(roles))
    dims = [[loop for loop, role in enumerate(roles) if operand in role] for operand in "lro"]
    dims = [rng.sample(loops, len(loops)) for loops in dims]
    shapes = [[sizes[loop] for loop in loops] for loops in dims]
    lhs, rhs, type = [format_vector(shape) if shape else "i32" for shape in shapes]
    maps = ", ".join(format_map(len(roles), loops) for loops in dims)
    iterators = ", ".join('"parallel"' if "o" in role else '"reduction"' for role in roles)
    operands = ", ".join(program.add_operand(shape) for shape in shapes)
    attributes = f"{{indexing_maps = [{maps}], iterator_types = [{iterators}]}}"
    program.add_maskable_op(
        f"vector.contract {attributes} {operands} : {lhs}, {rhs} into {type}", type, sizes
    )


def generate_scan(program):
    shape = program.choose_shape()
    dim, inclusive = program.rng.randrange(len(shape)), program.rng.choice(["true", "false"])
    rest, type = shape[:dim] + shape[dim + 1 :], format_vector(shape)
    operands = f"{program.add_vector(shape)}, {program.add_vector(rest)}"
    attributes = f"{{inclusive = {inclusive}, reduction_dim = {dim} : i64}}"
    program.lines.append(
        f"%scan:2 = vector.scan <add>, {operands} {attributes} : {type}, {format_vector(rest)}"
    )
    program.result = program.rng.choice([("%scan#0", type), ("%scan#1", format_vector(rest))])


def generate_narrow_extension(program):
    width, kind = program.rng.choice([2, 3, 4, 5]), program.rng.choice(["extui", "extsi"])
    narrow, wide = format_vector([8], f"i{width}"), format_vector([8])
    packed = program.add_vector([width], "i8")
    cast = program.add_op(f"vector.bitcast {packed} : {format_vector([width], 'i8')} to {narrow}", narrow)
    program.add_op(f"arith.{kind} {cast} : {narrow} to {wide}", wide)


def generate_transfers(program):
    """Generate a write and then a read, each of which may be permuted, masked and out of bounds."""
    rng, base_shape = program.rng, program.choose_shape()
    rank = len(base_shape)
    base_type = f"memref<{''.join(f'{rng.choice(["?", size])}x' for size in base_shape)}i32>"
    base, padding = program.add_array(base_type, base_shape), program.add_argument("i32", 1000)
    program.lines.append("%zero = arith.constant 0 : index")
    for is_read in (False, True):
        dims = rng.choice([list(range(rank)), rng.sample(range(rank), rng.randint(1, rank))])
        is_full = rng.random() < 0.3
        indices = [
            "%zero" if is_full else program.add_argument("index", rng.randrange(size + 2 * (dim in dims)))
            for dim, size in enumerate(base_shape)
        ]
        sizes = {dim: base_shape[dim] if is_full else rng.randint(1, 3) for dim in dims}
        mask = program.add_vector([sizes[dim] for dim in sorted(dims)], "i1") if rng.random() < 0.4 else None
        if is_read and rng.random() < 0.3:
            dims.insert(rng.randint(0, len(dims)), None)
        shape = [sizes.get(dim, 2) for dim in dims]
        in_bounds = ", ".join("true" if is_full or dim is None else "false" for dim in dims)
        access, type = f"{base}[{', '.join(indices)}]", format_vector(shape)
        suffix = f"{f', {mask}' if mask else ''} {{permutation_map = {format_map(rank, dims)}, "
        suffix += f"in_bounds = [{in_bounds}]}}"
        if is_read:
            program.add_op(f"vector.transfer_read {access}, {padding}{suffix} : {base_type}, {type}", type)
        else:
            value = program.add_vector(shape)
            program.lines.append(f"vector.transfer_write {value}, {access}{suffix} : {type}, {base_type}")


UNIT_DIMS = "cast_away_vector_leading_one_dim"
REWRITES = {
    generate_shape_cast: ["lower_shape_cast"],
    generate_broadcast: ["lower_broadcast"],
    generate_transpose: [
        "drop_unit_dims_with_shape_cast",
        *(
            f"lower_transpose lowering_strategy = {name}"
            for name in ("eltwise", "shuffle_1d", "shuffle_16x16")
        ),
    ],
    generate_elementwise: [UNIT_DIMS, "drop_unit_dims_with_shape_cast", "sink_ops"],
    generate_multi_reduction: [
        "reduction_to_contract",
        "-lower-vector-multi-reduction",
        "-lower-vector-multi-reduction{lowering-strategy=inner-reduction}",
    ],
    generate_contraction: [
        UNIT_DIMS,
        "reduction_to_contract",
        *(
            f"lower_contraction lowering_strategy = {name}"
            for name in ("dot", "outerproduct", "parallelarith")
        ),
    ],
    generate_scan: ["lower_scan"],
    generate_narrow_extension: ["rewrite_narrow_types"],
    generate_transfers: [
        UNIT_DIMS,
        "drop_inner_most_unit_dims_from_xfer_ops",
        "materialize_masks",
        "rank_reducing_subview_patterns",
        "split_transfer_full_partial",
        'split_transfer_full_partial split_transfer_strategy = "vector-transfer"',
        "transfer_permutation_patterns",
        "transfer_to_scf",
        "transfer_to_scf full_unroll = true",
        "-convert-vector-to-scf",
        "-convert-vector-to-scf{target-rank=0}",
        "-convert-vector-to-scf{full-unroll=true target-rank=0}",
    ],
}


def run_function(module, inputs, jit=False):
    """Return the results of `@f` and the final contents of its arguments."""
    arguments = [np.copy(value) if isinstance(value, np.ndarray) else value for value in inputs]
    return [np.asarray(value).tolist() for value in [*api.run(module, "f", *arguments, jit=jit), *arguments]]


@pytest.mark.parametrize(
    ("generate", "rewrite"), [(generate, rewrite) for generate in REWRITES for rewrite in REWRITES[generate]]
)
def test_rewrite_preserves_results(generate, rewrite):
    """A `rewrite` that starts with a hyphen is a pass; any other is a pattern descriptor."""
    rng, is_pass = Random(f"{SEED} {rewrite}"), rewrite.startswith("-")
    for _ in range(PROGRAM_COUNT):
        program = Program(rng)
        generate(program)
        module = api.parse(program.format() + ("" if is_pass else SCRIPT.replace("PATTERNS", rewrite)))
        expected = run_function(module, program.inputs)
        api.run_passes(module, f"func.func({rewrite[1:]})" if is_pass else SCRIPT_PIPELINE)
        jit = "vector.type_cast" in api.to_text(module)  # the interpreter has no buffers of vectors
        assert run_function(module, program.inputs, jit) == expected, f"{program.format()}\n{program.inputs}"


@pytest.mark.parametrize("generate", [generate for generate in REWRITES if generate is not generate_scan])
def test_native_code_matches_interpreter(generate):
    rng = Random(f"{SEED} native")
    for _ in range(PROGRAM_COUNT // 3):
        program = Program(rng)
        generate(program)
        module = api.parse(program.format())
        expected = run_function(module, program.inputs)
        assert run_function(module, program.inputs, jit=True) == expected, (
            f"{program.format()}\n{program.inputs}"
        )
