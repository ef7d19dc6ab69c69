"""Seeded benchmark inputs. Shapes, types and constants vary, so that caches do not bias the timings."""

from collections.abc import Callable
from pathlib import Path
from random import Random

Generator = Callable[[Random, int], str]
FLOAT_OPS = ["addf", "mulf", "subf", "divf", "maximumf"]


def _repeat_generator(generate: Callable[[Random, int], str]) -> Generator:
    return lambda rng, count: "".join(generate(rng, index) for index in range(count))


def _format_tensor_type(shape: list[int], element: str, encoding: str = "") -> str:
    return f"tensor<{'x'.join(map(str, shape))}x{element}{encoding and ', ' + encoding}>"


@_repeat_generator
def generate_affine_loop_nests(rng: Random, index: int) -> str:
    """Return a function of about ten ops: affine loops around loads, arithmetic and a store."""
    element = rng.choice(["f32", "f64", "f16"])
    sizes = [rng.randint(5, 300) for _ in range(rng.randint(1, 3))]
    memref = f"memref<{'x'.join(str(size + 8) for size in sizes)}x{element}>"

    def generate_subscripts() -> str:
        return ", ".join(
            f"%i{d}" + rng.choice(["", "", f" + {rng.randint(1, 7)}"]) for d in range(len(sizes))
        )

    lines = [f"func.func @nest{index}(%a: {memref}, %b: {memref}) {{"]
    lines += [f"  %v0 = arith.constant {rng.randint(1, 4000) / 8} : {element}"]
    lines += [f"  affine.for %i{depth} = 0 to {size} {{" for depth, size in enumerate(sizes)]
    terms = rng.randint(1, 2)
    for term in range(terms):
        lines.append(f"    %x{term} = affine.load %{rng.choice('ab')}[{generate_subscripts()}] : {memref}")
        lines.append(f"    %v{term + 1} = arith.{rng.choice(FLOAT_OPS)} %x{term}, %v{term} : {element}")
    lines += [f"    affine.store %v{terms}, %b[{generate_subscripts()}] : {memref}", *["  }"] * len(sizes)]
    return "\n".join([*lines, "  return", "}", ""])


@_repeat_generator
def generate_scf_loop_nests(rng: Random, index: int) -> str:
    """Return a function of about twenty ops: scf loops around index arithmetic, loads and a store."""
    element = rng.choice(["f32", "f64", "f16"])
    sizes = [rng.randint(5, 300) for _ in range(rng.randint(1, 3))]
    memref = f"memref<{'x'.join(str(size + 8) for size in sizes)}x{element}>"
    lines = [f"func.func @loops{index}(%a: {memref}, %b: {memref}) {{"]
    lines += ["  %zero = arith.constant 0 : index", "  %one = arith.constant 1 : index"]
    for d, size in enumerate(sizes):
        lines += [
            f"  %n{d} = arith.constant {size} : index",
            f"  scf.for %i{d} = %zero to %n{d} step %one {{",
            f"  %k{d} = arith.constant {rng.randint(0, 7)} : index",
            f"  %j{d} = arith.addi %i{d}, %k{d} : index",
        ]
    indices, shifted = (", ".join(f"%{name}{d}" for d in range(len(sizes))) for name in "ij")
    lines += [
        f"    %x = memref.load %a[{shifted}] : {memref}",
        f"    %y = memref.load %b[{indices}] : {memref}",
        f"    %z = arith.{rng.choice(FLOAT_OPS)} %x, %y : {element}",
        f"    memref.store %z, %b[{indices}] : {memref}",
    ]
    return "\n".join([*lines, *["  }"] * len(sizes), "  return", "}", ""])


def generate_foldable_ops(rng: Random, count: int) -> str:
    """Return one function of `count` integer ops, most of which fold."""
    lines = ["func.func @fold(%v0: i32, %v1: i32) -> i32 {"]
    last = "%v1"
    for n in range(0, count, 5):
        first, second = rng.choice(["addi", "muli", "subi", "xori"]), rng.choice(["addi", "muli", "xori"])
        lines += [
            f"  %a{n} = arith.constant {rng.randint(0, 999)} : i32",
            f"  %b{n} = arith.constant {rng.randint(0, 99)} : i32",
            f"  %c{n} = arith.{first} %a{n}, %b{n} : i32",
            f"  %d{n} = arith.{second} {last}, %c{n} : i32",
            f"  %e{n} = arith.{rng.choice(['addi', 'ori', 'subi'])} %d{n}, %v{rng.randint(0, 1)} : i32",
        ]
        last = f"%e{n}"
    return "\n".join([*lines, f"  return {last} : i32", "}", ""])


def _format_kernel(index: int, op: str, inputs: list[str], output: str, body: str = "") -> str:
    return (
        f"func.func @kernel{index}(%a: {inputs[0]}, %b: {inputs[1]}, %c: {output}) -> {output} {{\n"
        f"  %0 = {op} ins(%a, %b : {', '.join(inputs)}) outs(%c : {output}){body} -> {output}\n"
        f"  return %0 : {output}\n}}\n"
    )


def _format_multiply_add_body(element: str) -> str:
    return (
        f" {{\n  ^bb0(%x: {element}, %y: {element}, %z: {element}):\n"
        f"    %p = arith.mulf %x, %y : {element}\n    %s = arith.addf %z, %p : {element}\n"
        f"    linalg.yield %s : {element}\n  }}"
    )


def _format_generic_header(loops: str, maps: list[str], reductions: int) -> str:
    rank = loops.count(",") + 1
    kinds = ", ".join(['"parallel"'] * (rank - reductions) + ['"reduction"'] * reductions)
    map_list = ", ".join(f"affine_map<({loops}) -> ({results})>" for results in maps)
    return f"linalg.generic {{indexing_maps = [{map_list}], iterator_types = [{kinds}]}}"


def _generate_convolution_types(rng: Random, stride: int) -> tuple[list[str], str]:
    n, c, f, h, w = (
        rng.randint(1, 4),
        rng.randint(1, 64),
        rng.randint(1, 64),
        rng.randint(4, 30),
        rng.randint(4, 30),
    )
    image = [n, (h - 1) * stride + 3, (w - 1) * stride + 3, c]
    return [_format_tensor_type(image, "f32"), _format_tensor_type([f, 3, 3, c], "f32")], _format_tensor_type(
        [n, h, w, f], "f32"
    )


@_repeat_generator
def generate_convolutions(rng: Random, index: int) -> str:
    ones = "dense<1> : tensor<2xi64>"
    op = f"linalg.conv_2d_nhwc_fhwc {{dilations = {ones}, strides = {ones}}}"
    return _format_kernel(index, op, *_generate_convolution_types(rng, 1))


@_repeat_generator
def generate_generic_kernels(rng: Random, index: int) -> str:
    """Return a convolution or a matmul in `linalg.generic` form."""
    if rng.random() < 0.3:
        m, n, k = (rng.randint(2, 200) for _ in range(3))
        inputs, output = (
            [_format_tensor_type([m, k], "f32"), _format_tensor_type([k, n], "f32")],
            _format_tensor_type([m, n], "f32"),
        )
        return _format_kernel(
            index,
            _format_generic_header("m, n, k", ["m, k", "k, n", "m, n"], 1),
            inputs,
            output,
            _format_multiply_add_body("f32"),
        )
    stride = rng.randint(1, 3)
    maps = [f"n, h * {stride} + i, w * {stride} + j, c", "f, i, j, c", "n, h, w, f"]
    op = _format_generic_header("n, h, w, f, i, j, c", maps, 3)
    return _format_kernel(
        index, op, *_generate_convolution_types(rng, stride), _format_multiply_add_body("f32")
    )


@_repeat_generator
def generate_sparse_kernels(rng: Random, index: int) -> str:
    def generate_encoding() -> str:
        outer, inner = rng.sample("ij", 2)
        levels = f"{outer} : {rng.choice(['dense', 'compressed'])}, {inner} : compressed"
        return f"#sparse_tensor.encoding<{{map = (i, j) -> ({levels})}}>"

    m, n, k = (rng.randint(2, 200) for _ in range(3))
    inputs = [
        _format_tensor_type([m, k], "f64", generate_encoding()),
        _format_tensor_type([k, n], "f64", rng.choice(["", generate_encoding()])),
    ]
    op = _format_generic_header("m, n, k", ["m, k", "k, n", "m, n"], 1)
    return _format_kernel(
        index, op, inputs, _format_tensor_type([m, n], "f64"), _format_multiply_add_body("f64")
    )


def generate_weights(rng: Random, megabytes: int) -> str:
    """Return a function whose constants total `megabytes` of hexadecimal text."""
    lines = ["func.func private @use(tensor<125000xf32>)", "func.func @weights() {"]
    for n in range(megabytes):
        lines.append(
            f'  %w{n} = arith.constant dense<"0x{rng.randbytes(500_000).hex().upper()}"> : tensor<125000xf32>'
        )
        lines.append(f"  call @use(%w{n}) : (tensor<125000xf32>) -> ()")
    return "\n".join([*lines, "  return", "}", ""])


def generate_many_users(rng: Random, count: int) -> str:
    """Return a function in which one value has `count` uses, by redundant ops."""
    lines = ["func.func @users(%x: i32, %m: memref<i32>) {"]
    for n in range(count // 2):
        lines += [
            f"  %v{n} = arith.{rng.choice(['muli', 'addi'])} %x, %x : i32",
            f"  memref.store %v{n}, %m[] : memref<i32>",
        ]
    return "\n".join([*lines, "  return", "}", ""])


def generate_many_blocks(rng: Random, count: int) -> str:
    lines = ["func.func @blocks(%c: i1, %x: i32) -> i32 {", "  cf.br ^b0(%x : i32)"]
    for n in range(count):
        lines += [f"^b{n}(%a{n}: i32):", f"  %v{n} = arith.{rng.choice(['muli', 'addi'])} %a{n}, %x : i32"]
        jump = f"^b{n + 1}(%v{n} : i32)"
        test = (
            f"  %c{n} = arith.cmpi slt, %v{n}, %x : i32\n  cf.cond_br %c{n}, {jump}, ^b{count}(%a{n} : i32)"
        )
        lines.append(rng.choice([f"  cf.br {jump}", test]))
    return "\n".join([*lines, f"^b{count}(%r: i32):", "  return %r : i32", "}", ""])


@_repeat_generator
def generate_many_symbols(rng: Random, index: int) -> str:
    call = f"  %r = call @f{rng.randint(0, index)}(%x) : (i32) -> i32\n"
    return f"func.func @f{index}(%x: i32) -> i32 {{\n{call}  return %r : i32\n}}\n"


def generate_deep_nest(rng: Random, depth: int) -> str:
    opening = "".join(
        f"scf.for %i{n} = %lo to %hi step %by {{\n"
        f"memref.store %i{n}, %m[%{rng.choice(['lo', 'hi'])}] : memref<?xindex>\n"
        for n in range(depth)
    )
    arguments = "%m: memref<?xindex>, %lo: index, %hi: index, %by: index"
    return f"func.func @deep({arguments}) {{\n{opening}{'}' * depth}\nreturn\n}}\n"


@_repeat_generator
def generate_gpu_launches(rng: Random, index: int) -> str:
    memref = f"memref<{rng.randint(64, 4096)}xf32>"
    return (
        f"func.func @launch{index}(%m: {memref}, %n: index) {{\n"
        f"  %one = arith.constant 1 : index\n  %scale = arith.constant {rng.randint(1, 99)}.5 : f32\n"
        "  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %one, %gz = %one)"
        " threads(%tx, %ty, %tz) in (%sx = %one, %sy = %one, %sz = %one) {\n"
        f"    %x = memref.load %m[%bx] : {memref}\n    %y = arith.{rng.choice(FLOAT_OPS)} %x, %scale : f32\n"
        f"    memref.store %y, %m[%bx] : {memref}\n    gpu.terminator\n  }}\n  return\n}}\n"
    )


def generate_tiling_script(rng: Random, count: int) -> str:
    """Return `count` generic kernels, and a transform script that tiles them."""
    handle = "!transform.any_op"
    return generate_generic_kernels(rng, count) + (
        "module attributes {transform.with_named_sequence} {\n"
        f"  transform.named_sequence @__transform_main(%root: {handle} {{transform.readonly}}) {{\n"
        f'    %ops = transform.structured.match ops{{["linalg.generic"]}} in %root : ({handle}) -> {handle}\n'
        "    %tiled, %loops:2 = transform.structured.tile_using_for %ops tile_sizes [2, 4]"
        f" : ({handle}) -> ({handle}, {handle}, {handle})\n"
        "    transform.yield\n  }\n}\n"
    )


def generate_scalar_program(rng: Random, trip_count: int) -> str:
    """Return a `@main` that executes three scalar ops `compute_trip_count` times."""
    return (
        f"func.func @main() {{\n  %k = arith.constant {rng.randint(3, 99)} : i64\n"
        f"  %r = affine.for %i = 0 to {trip_count} iter_args(%s = %k) -> i64 {{\n"
        "    %x = arith.index_cast %i : index to i64\n    %y = arith.muli %s, %k : i64\n"
        "    %z = arith.xori %x, %y : i64\n    affine.yield %z : i64\n  }\n"
        "  vector.print %r : i64\n  return\n}\n"
    )


def generate_all_dialects(_rng: Random, line_count: int) -> str:
    """Return the round-trip tests of all dialects, each in its own module, repeated to about `line_count`
    lines.
    """
    from pyopt.ir.base import PrintOptions
    from pyopt.ir.diagnostics import DiagnosticEngine
    from pyopt.ir.verifier import verify
    from pyopt.support.source import Source
    from pyopt.syntax.file_parser import parse_source
    from pyopt.syntax.file_printer import print_ir

    modules = []
    for path in sorted(Path(__file__).parent.parent.glob("test/Dialect/*/ops*.mlir")):
        for chunk in path.read_text().split("// -----") if path.parent.name != "Transform" else ():
            module = parse_source(Source(path.name, chunk), DiagnosticEngine(print), allow_unregistered=True)
            verify(module)
            module.set_attr("sym_name", None)
            modules.append(print_ir(module, PrintOptions(local_scope=True)) + "\n")
    text = "".join(modules)
    return text * max(1, round(line_count / text.count("\n")))
