"""Random contractions over random sparse formats, with their dense results."""

from math import prod

import numpy as np

PRINTER = """func.func private @print_elements(%t: tensor<?xf64>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = tensor.dim %t, %c0 : tensor<?xf64>
  scf.for %i = %c0 to %n step %c1 {
    %x = tensor.extract %t[%i] : tensor<?xf64>
    vector.print %x : f64
  }
  return
}
"""


def generate_level_formats(rng, rank):
    formats = [rng.choice(["dense", "compressed", "compressed", "loose_compressed"]) for _ in range(rank)]
    if rank > 1 and rng.random() < 0.25:
        start, soa = rng.randrange(rank - 1), rng.choice([[], ["soa"]])
        formats[start:] = [
            "compressed(nonunique)",
            *[f"singleton({', '.join(['nonunique', *soa])})"] * (rank - start - 2),
            "singleton(soa)" if soa else "singleton",
        ]
    return formats


def generate_type(rng, shape, sparse_probability):
    """Return a tensor type of `shape`, whose sizes are even."""
    text = "".join(f"{size}x" for size in shape) + "f64"
    if not shape or rng.random() >= sparse_probability:
        return f"tensor<{text}>"
    dims = [f"d{index}" for index in range(len(shape))]
    levels = rng.sample(dims, len(dims))
    if len(shape) == 2 and rng.random() < 0.15:
        levels = [f"{dim} floordiv 2" for dim in levels] + [f"{dim} mod 2" for dim in rng.sample(dims, 2)]
    formats = generate_level_formats(rng, len(levels))
    map_text = ", ".join(f"{level} : {format}" for level, format in zip(levels, formats))
    widths = rng.choice(["", "", ", posWidth = 32, crdWidth = 16", ", posWidth = 16, crdWidth = 8"])
    return f"tensor<{text}, #sparse_tensor.encoding<{{map = ({', '.join(dims)}) -> ({map_text}){widths}}}>>"


def generate_expression(rng, operands):
    """Return the ops that combine `operands`, pairs of a name and an array, and the pair of their result."""
    lines = []
    while len(operands) > 1:
        (left, left_array), (right, right_array) = [
            operands.pop(rng.randrange(len(operands))) for _ in range(2)
        ]
        name, function = rng.choice([("mulf", np.multiply)] * 4 + [("addf", np.add), ("subf", np.subtract)])
        lines.append(f"%v{len(lines)} = arith.{name} {left}, {right} : f64")
        operands.append((f"%v{len(lines) - 1}", function(left_array, right_array)))
    return lines, operands[0]


def generate_contraction(rng, name):
    """Return a function that prints the elements of one contraction, and those elements."""
    loops = "ijkl"[: rng.randint(1, 4)]
    sizes = {loop: rng.choice([2, 4, 6]) for loop in loops}
    subscripts = [rng.sample(loops, rng.randint(1, min(3, len(loops)))) for _ in range(rng.randint(1, 3))]
    loops = [loop for loop in loops if any(loop in subscript for subscript in subscripts)]
    output = rng.sample(loops, rng.randint(0, min(3, len(loops))))
    lines, types, operands = [f"func.func @{name}() {{"], [], []
    for index, subscript in enumerate(subscripts):
        shape, density = [sizes[loop] for loop in subscript], rng.choice([0.05, 0.3, 0.7])
        array = np.reshape(
            [rng.randint(1, 5) * float(rng.random() < density) for _ in range(prod(shape))], shape
        )
        dense_type = generate_type(rng, shape, 0)
        types.append(generate_type(rng, ["?" if rng.random() < 0.15 else size for size in shape], 0.8))
        lines.append(f"%dense{index} = arith.constant dense<{array.tolist()}> : {dense_type}")
        lines.append(f"%in{index} = sparse_tensor.convert %dense{index} : {dense_type} to {types[-1]}")
        aligned = array.transpose([subscript.index(loop) for loop in loops if loop in subscript])
        operands.append(
            (f"%x{index}", aligned.reshape([sizes[loop] if loop in subscript else 1 for loop in loops]))
        )

    body, (value, array) = generate_expression(rng, operands)
    if len(output) < len(loops):
        body, value = [*body, f"%sum = arith.addf %out, {value} : f64"], "%sum"
    shape = [sizes[loop] for loop in output]
    type, dense_type = generate_type(rng, shape, 0.5), generate_type(rng, shape, 0)
    init = f"arith.constant dense<0.0> : {type}" if type == dense_type else f"tensor.empty() : {type}"
    maps = ", ".join(
        f"affine_map<({', '.join(loops)}) -> ({', '.join(part)})>" for part in [*subscripts, output]
    )
    kinds = ", ".join('"parallel"' if loop in output else '"reduction"' for loop in loops)
    indices = range(len(subscripts))
    lines.append(f"""%init = {init}
  %result = linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}
      ins({", ".join(f"%in{index}" for index in indices)} : {", ".join(types)}) outs(%init : {type}) {{
  ^bb0({"".join(f"%x{index}: f64, " for index in indices)}%out: f64):
    {"\n    ".join(body)}
    linalg.yield {value} : f64
  }} -> {type}
  %dense = sparse_tensor.convert %result : {type} to {dense_type}
  %size = arith.constant dense<{prod(shape)}> : tensor<1xindex>
  %flat = tensor.reshape %dense(%size) : ({dense_type}, tensor<1xindex>) -> tensor<?xf64>
  call @print_elements(%flat) : (tensor<?xf64>) -> ()
  return
}}
""")
    return "\n  ".join(lines), np.einsum(f"{''.join(loops)}->{''.join(output)}", array).ravel().tolist()


def create_program(functions):
    """Return a module whose @main calls each of `functions`, given by name."""
    calls = "".join(f"  call @{name}() : () -> ()\n" for name in functions)
    return f"{PRINTER}{''.join(functions.values())}func.func @main() {{\n{calls}  return\n}}\n"
