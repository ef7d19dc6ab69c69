"""Time compiled sparse kernels with the default schedule and with the cost model, beside SciPy.

Each kernel is compiled with direct code generation and run under `py-runner -O3`. A time is the least CPU
time of five runs, and includes the conversions that the schedule adds. Each result is checked by its sum.
"""

import subprocess
import time

import numpy as np
import scipy.sparse

ROUNDS = 5
SIZE = 4000
RANK = 32
SIZES = {"i": SIZE, "j": SIZE, "k": SIZE, "r": RANK}
FORMATS = {
    "CSR": "(a, b) -> (a : dense, b : compressed)",
    "CSC": "(a, b) -> (b : dense, a : compressed)",
    "DCSR": "(a, b) -> (a : compressed, b : compressed)",
    "COO": "(a, b) -> (a : compressed(nonunique), b : singleton)",
    "CSF": "(a, b, c) -> (a : compressed, b : compressed, c : compressed)",
    "CSF'": "(a, b, c) -> (c : compressed, a : compressed, b : compressed)",
    "COO3": "(a, b, c) -> (a : compressed(nonunique), b : singleton(nonunique), c : singleton)",
}
# The name, the subscripts of the inputs and the output, and their formats.
KERNELS = [
    *[("SpMV", "ij j i", f"{format} dense dense") for format in ("CSR", "CSC", "COO")],
    *[("SpMM", "ij jr ir", f"{format} dense dense") for format in ("CSR", "CSC", "DCSR")],
    *[
        ("SpGEMM", "ik kj ij", formats)
        for formats in ("CSR CSR CSR", "CSR CSC CSR", "CSC CSR CSR", "DCSR CSC DCSR")
    ],
    *[("SDDMM", "ij ir jr ij", f"{format} dense dense {format}") for format in ("CSR", "CSC")],
    *[("MTTKRP", "ijk jr kr ir", f"{format} dense dense dense") for format in ("CSF", "CSF'")],
]
SCIPY_CLASSES = {"CSR": scipy.sparse.csr_array, "CSC": scipy.sparse.csc_array, "COO": scipy.sparse.coo_array}


def format_type(shape, format="dense", element="f64"):
    encoding = f", #sparse_tensor.encoding<{{map = {FORMATS[format]}}}>" if format in FORMATS else ""
    return f"tensor<{''.join(f'{size}x' for size in shape)}{element}{encoding}>"


def format_constant(array, element):
    type = format_type(array.shape, element=element)
    return f'arith.constant dense<"0x{array.tobytes().hex()}"> : {type}', type


def create_input(rng, name, subscript, format):
    """Return the ops that define the input `name`, and its value. A sparse one has 5 entries in each row."""
    shape = [SIZES[loop] for loop in subscript]
    if format == "dense":
        array = rng.random(shape)
        return f"{name} = {format_constant(array, 'f64')[0]}", array
    coordinates = np.unique(rng.integers(0, SIZE, (5 * SIZE, len(shape))), axis=0)
    values = rng.random(len(coordinates))
    buffers = [(np.array([0, len(values)]), "index"), (coordinates, "index"), (values, "f64")]
    definitions, types = zip(*[format_constant(*buffer) for buffer in buffers])
    coo_type = format_type(shape, "COO" if len(shape) == 2 else "COO3")
    lines = [f"{name}_{index} = {definition}" for index, definition in enumerate(definitions)]
    lines.append(f"""{name}_coo = sparse_tensor.assemble ({name}_0, {name}_1), {name}_2
        : ({types[0]}, {types[1]}), {types[2]} to {coo_type}
        {name} = sparse_tensor.convert {name}_coo : {coo_type} to {format_type(shape, format)}""")
    return "\n".join(lines), scipy.sparse.coo_array((values, tuple(coordinates.T)), shape)


def format_generic(subscripts, operands, types, body):
    loops = list(dict.fromkeys("".join(subscripts)))
    maps = ", ".join(f"affine_map<({', '.join(loops)}) -> ({', '.join(part)})>" for part in subscripts)
    kinds = ", ".join('"parallel"' if loop in subscripts[-1] else '"reduction"' for loop in loops)
    arguments = ", ".join(f"%x{index}: f64" for index in range(len(operands)))
    return f"""linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}
        ins({", ".join(operands[:-1])} : {", ".join(types[:-1])}) outs({operands[-1]} : {types[-1]}) {{
      ^bb0({arguments}):
        {body}
        linalg.yield %sum : f64
      }} -> {types[-1]}"""


def create_program(subscripts, formats, definitions):
    """Return a program that prints the microseconds and the sum of the result of each run."""
    types = [format_type([SIZES[loop] for loop in part], format) for part, format in zip(subscripts, formats)]
    count = len(subscripts) - 1
    factors = ["%x0", *[f"%p{index}" for index in range(1, count)]]
    body = [f"{factors[n]} = arith.mulf {factors[n - 1]}, %x{n} : f64" for n in range(1, count)]
    body.append(f"%sum = arith.addf %x{count}, {factors[-1]} : f64")
    init = "arith.constant dense<0.0>" if formats[-1] == "dense" else "tensor.empty()"
    kernel = format_generic(subscripts, [*[f"%in{n}" for n in range(count)], "%init"], types, "\n".join(body))
    total = format_generic(
        [subscripts[-1], ""],
        ["%result", "%zero"],
        [types[-1], "tensor<f64>"],
        "%sum = arith.addf %x0, %x1 : f64",
    )
    return f"""func.func private @clock() -> i64
    func.func @main() {{
      {"\n".join(definitions)}
      affine.for %round = 0 to {ROUNDS} {{
        %start = func.call @clock() : () -> i64
        %init = {init} : {types[-1]}
        %result = {kernel}
        %end = func.call @clock() : () -> i64
        %elapsed = arith.subi %end, %start : i64
        vector.print %elapsed : i64
        %zero = arith.constant dense<0.0> : tensor<f64>
        %total = {total}
        %scalar = tensor.extract %total[] : tensor<f64>
        vector.print %scalar : f64
      }}
      return
    }}"""


def run_command(command, text):
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def compile_program(program, options):
    return run_command(
        ["py-opt", "-lower-affine", f"-sparsifier=enable-runtime-library=false {options}"], program
    )


def time_program(lowered, expected_sum):
    """Return the milliseconds of the fastest run of `lowered`."""
    text = run_command(["py-runner", "-O3", "-entry-point-result=void"], lowered)
    numbers = [float(line) for line in text.split()]
    np.testing.assert_allclose(numbers[1::2], expected_sum, rtol=1e-4)
    return min(numbers[::2]) / 1000


def compute_sum(subscripts, arrays):
    """Return the sum of all elements of the result. The first input is sparse."""
    first, *others = arrays
    if len(others) == 1:
        return (first @ others[0]).sum()
    coordinates = dict(zip(subscripts[0], first.coords))
    rows = [array[coordinates[subscript[0]]] for subscript, array in zip(subscripts[1:], others)]
    return first.data @ (rows[0] * rows[1]).sum(axis=1)


def time_scipy(formats, arrays):
    """Return the milliseconds of the product in SciPy, or None if it lacks the kernel or a format."""
    if len(arrays) != 2 or any(format not in (*SCIPY_CLASSES, "dense") for format in formats):
        return None
    left, right = [SCIPY_CLASSES.get(format, np.asarray)(array) for format, array in zip(formats, arrays)]
    times = []
    for _ in range(ROUNDS):
        start = time.process_time()
        left @ right
        times.append(time.process_time() - start)
    return min(times) * 1000


def main():
    print(
        "| Kernel | Inputs | Output | Default, ms | Cost model, ms | SciPy, ms |\n|---|---|---|--:|--:|--:|"
    )
    rng = np.random.default_rng(0)
    for name, subscript_text, format_text in KERNELS:
        subscripts, formats = subscript_text.split(), format_text.split()
        definitions, arrays = zip(
            *[create_input(rng, f"%in{n}", subscripts[n], formats[n]) for n in range(len(formats) - 1)]
        )
        program, expected_sum = (
            create_program(subscripts, formats, definitions),
            compute_sum(subscripts, arrays),
        )
        default, chosen = [compile_program(program, options) for options in ("", "cost-model")]
        scipy_time = time_scipy(formats, arrays)
        cells = [
            f"{time_program(default, expected_sum):.3g}",
            "same code" if chosen == default else f"{time_program(chosen, expected_sum):.3g}",
            "" if scipy_time is None else f"{scipy_time:.3g}",
        ]
        print(f"| {name} | {', '.join(formats[:-1])} | {formats[-1]} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
