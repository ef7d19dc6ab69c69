"""Nesting up to each limit works, and nesting past it is refused with a located error."""

import re

import pytest

from pyopt.support.limits import MAX_AFFINE_DEPTH, MAX_NESTING, MAX_REGION_DEPTH


def wrap_in_function(body):
    return f"func.func @f(%c: i1) {{\n{body}return\n}}"


def as_attribute(text):
    return f'"test.op"() {{a = {text}}} : () -> ()'


REGIONS = {
    "generic": lambda n: '"test.op"() ({\n' * n + "}) : () -> ()\n" * n,
    "modules": lambda n: "module {\n" * n + "}\n" * n,
    "conditions": lambda n: wrap_in_function("scf.if %c {\n" * n + '"test.op"() : () -> ()\n' + "}\n" * n),
    "loops": lambda n: wrap_in_function(
        "".join(f"affine.for %i{k} = 0 to 8 {{\n" for k in range(n)) + '"test.op"() : () -> ()\n' + "}\n" * n
    ),
}
NESTING = {
    "types": lambda n: as_attribute("tuple<" * n + ">" * n),
    "functions": lambda n: as_attribute("(" * n + "i1" + ") -> i1" * n),
    "arrays": lambda n: as_attribute("[" * n + "]" * n),
    "dictionaries": lambda n: as_attribute("{a = " * n + "1" + "}" * n),
    "elements": lambda n: as_attribute(f"dense<{'[' * n}1{']' * n}> : tensor<{'1x' * n}i8>"),
    "locations": lambda n: f"""module {{}} loc({'"a"(' * n}unknown{")" * n})""",
    "parentheses": lambda n: as_attribute(f"affine_map<(d) -> ({'(' * n}d{')' * n})>"),
}
SHAPES = {name: (shape, MAX_REGION_DEPTH) for name, shape in REGIONS.items()}
SHAPES |= {name: (shape, MAX_NESTING) for name, shape in NESTING.items()}
SHAPES["divisions"] = (
    lambda n: as_attribute(f"affine_map<(d)[s] -> (d{' floordiv s' * n})>"),
    MAX_AFFINE_DEPTH,
)


@pytest.mark.parametrize(("shape", "limit"), SHAPES.values(), ids=SHAPES)
def test_nesting_below_the_limit_works(py_opt, shape, limit):
    flags = ["-affine-loop-unroll", "-canonicalize", "-cse", "-mlir-print-debuginfo"]
    done = py_opt(*flags, input=shape(limit - 5).encode())
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"module {" in done.stdout


@pytest.mark.parametrize("shape", [shape for shape, _ in SHAPES.values()], ids=SHAPES)
def test_nesting_above_limit_is_rejected(py_opt, shape):
    done = py_opt(input=shape(200_000).encode())
    assert done.returncode == 1
    assert re.match(rb"<stdin>:\d+:\d+: error: .*(nest|deep)", done.stderr)


def test_a_long_chain_of_uses_works(py_opt):
    chain = "".join(f"%v{n + 1} = arith.muli %v{n}, %v{n} : i32\n" for n in range(20_000))
    done = py_opt("-cse", "-canonicalize", input=f"func.func @f(%v0: i32) {{\n{chain}return\n}}".encode())
    assert done.stdout == b"module {\n  func.func @f(%arg0: i32) {\n    return\n  }\n}\n\n"


def generate_alias_chain(first, step, count):
    lines = [f"#a{n + 1} = {step.replace('#', f'#a{n}')}\n" for n in range(count)]
    return f"#a0 = {first}\n{''.join(lines)}" + as_attribute(f"#a{count}")


DIGITS = "9" * 5000
REJECTED_INPUTS = {
    "chain of aliases": (generate_alias_chain("1", "[#]", 7000), "limit of 6000 levels"),
    "chain of locations": (generate_alias_chain('loc("a")', 'loc("a"(#))', 2100), "limit of 6000 levels"),
    "doubling aliases": (generate_alias_chain("1", "[#, #]", 60), "limit of 16777216 tokens"),
    "decimal": (as_attribute(f"{DIGITS} : i20000"), "limit is 8192 bits"),
    "hexadecimal": (as_attribute(f"array<i40000: 0x{DIGITS}>"), "limit is 8192 bits"),
    "wide elements": (as_attribute("dense<[1, 2]> : tensor<2xi16777215>"), "limit of 8192 bits"),
    "line": (as_attribute(f'loc("a":{DIGITS}:1)'), "expected integer line number"),
    "result number": (f'"test.op"(%a#{DIGITS}) : (i1) -> ()', "undeclared"),
    "elements": (wrap_in_function("%0 = vector.from_elements %c : vector<4000000000xi1>\n"), "do not match"),
}


@pytest.mark.parametrize(("text", "message"), REJECTED_INPUTS.values(), ids=REJECTED_INPUTS)
def test_oversized_input_is_rejected(py_opt, text, message):
    done = py_opt(input=text.encode())
    assert done.returncode == 1
    assert re.match(rf"<stdin>:\d+:\d+: error: .*{message}", done.stderr.decode())


@pytest.mark.parametrize(
    "text",
    [generate_alias_chain("1", "[#]", 5990), generate_alias_chain('loc("a")', 'loc("a"(#))', 1990)],
    ids="12",
)
def test_a_long_chain_of_aliases_works(py_opt, text):
    done = py_opt(input=text.encode())
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("literal", [str(2**8192 - 1), "0" * 5000 + "7"], ids=["widest", "padded"])
def test_a_long_literal_keeps_its_value(py_opt, literal):
    done = py_opt(input=as_attribute(f"{literal} : ui8192").encode())
    assert f"a = {literal.lstrip('0')} : ui8192" in done.stdout.decode()


def test_deep_pipeline_is_rejected(py_opt):
    done = py_opt(f"-pass-pipeline=builtin.module({'any(' * 2000}{')' * 2000})", input=b"")
    assert done.returncode == 1
    assert b"limit of 500 levels" in done.stderr


UNFOLDED = {
    "arith.shli": ("16000000", "i16777215", "%a, %a"),
    "math.ipowi": ("3", "i16777215", "%a, %a"),
    "arith.addi": ("sparse<[[1]], 1>", "tensor<4000000000xi8>", "%a, %a"),
    "vector.insert": ("dense<1>", "vector<4000000000xi1>", "%c, %a[0]"),
}


@pytest.mark.parametrize("name", UNFOLDED)
def test_oversized_constant_is_not_folded(py_opt, name):
    value, type, operands = UNFOLDED[name]
    into = "i1 into " if name == "vector.insert" else ""
    body = f"""%c = arith.constant false
        %a = arith.constant {value} : {type}
        %r = {name} {operands} : {into}{type}
        "test.op"(%r) : ({type}) -> ()"""
    done = py_opt("-canonicalize", input=body.encode())
    assert name in done.stdout.decode()


def test_a_flat_affine_sum_of_many_terms_is_accepted(py_opt):
    dims = [f"d{index}" for index in range(1_000)]
    affine_map = f"affine_map<({', '.join(dims)}) -> ({' + '.join(dims)})>"
    assert affine_map.encode() in py_opt(input=as_attribute(affine_map).encode()).stdout
