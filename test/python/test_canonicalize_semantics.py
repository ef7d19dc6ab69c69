"""Random programs compute the same after -canonicalize and -cse."""

import os
from random import Random

import pytest

from pyopt import api
from pyopt.interp.equivalence import DIFFERENT, EQUIVALENT, EquivalenceChecker
from pyopt.interp.interpreter import Budget, Program
from pyopt.interp.runner import collect_functions
from pyopt.scalar.comparisons import FLOAT_PREDICATES, INT_PREDICATES

SEEDS = int(os.environ.get("PYOPT_TEST_SEEDS", "6"))
INTEGERS = ["i1", "i8", "i32", "index"]
VECTOR, TENSOR = "vector<4xi8>", "tensor<4xi8>"
TYPES = [*INTEGERS, "f32", VECTOR, TENSOR]
INTEGER_OPS = [
    "addi",
    "addi",
    "subi",
    "subi",
    "muli",
    "andi",
    "ori",
    "xori",
    "maxsi",
    "minsi",
    "maxui",
    "minui",
]
PARTIAL_OPS = [
    "shli",
    "shrsi",
    "shrui",
    "divsi",
    "divui",
    "remsi",
    "remui",
    "floordivsi",
    "ceildivsi",
    "ceildivui",
]
FLOAT_OPS = ["addf", "subf", "mulf", "divf", "maximumf", "minimumf", "maxnumf", "minnumf"]


class BlockGenerator:
    """Generates one block. It prefers recent values as operands, to create the chains that patterns match."""

    def __init__(self, rng, values, prefix="v"):
        self.rng = rng
        self.values = {type: list(names) for type, names in values.items()}
        self.prefix = prefix
        self.lines = []

    def create_name(self):
        return f"%{self.prefix}{len(self.lines)}"

    def define(self, type, text):
        self.values[type].append(name := self.create_name())
        self.lines.append(f"{name} = {text}")
        return name

    def generate_constant(self, type):
        rng = self.rng
        numbers = {"i1": [0, 1], "f32": ["0.0", "-0.0", "1.0", "2.5", "0x7F800000", "0x7FC00000"]}
        number = rng.choice(numbers.get(type, [0, 1, 1, -1, 2, 3, 7, 127, -128]))
        shaped = rng.choice([number, [1, -2, 0, number]])
        return self.define(type, f"arith.constant {f'dense<{shaped}>' if '<' in type else number} : {type}")

    def choose_value(self, type):
        names = self.values[type]
        return (
            self.generate_constant(type)
            if self.rng.random() < 0.25
            else self.rng.choice(names[-3:] * 3 + names)
        )

    def choose_index(self, limit):
        return self.define("index", f"arith.constant {self.rng.randrange(limit)} : index")

    def generate_arithmetic(self):
        rng, type = self.rng, self.rng.choice(TYPES)
        name = rng.choice(FLOAT_OPS if type == "f32" else INTEGER_OPS if rng.random() < 0.85 else PARTIAL_OPS)
        flags = rng.choice(["", "", "", "overflow<nsw>", "overflow<nuw>"]) * (
            name in ("addi", "subi", "muli")
        )
        self.define(
            type, f"arith.{name} {self.choose_value(type)}, {self.choose_value(type)} {flags} : {type}"
        )

    def generate_compare_select(self):
        type = self.rng.choice([*INTEGERS, "f32"])
        op, predicates = ("cmpf", FLOAT_PREDICATES) if type == "f32" else ("cmpi", INT_PREDICATES)
        operands = f"{self.choose_value(type)}, {self.choose_value(type)} : {type}"
        self.define("i1", f"arith.{op} {self.rng.choice(predicates.split())}, {operands}")
        self.define(
            type,
            f"arith.select {self.choose_value('i1')}, "
            f"{self.choose_value(type)}, {self.choose_value(type)} : {type}",
        )

    def generate_cast(self):
        source, target = self.rng.sample([*INTEGERS, "f32"], 2)
        if "index" in (source, target):
            names = [] if "f32" in (source, target) else ["index_cast", "index_castui"]
        elif "f32" in (source, target):
            names = ["sitofp", "uitofp"] if target == "f32" else ["fptosi"]
        else:
            names = ["extsi", "extui"] if INTEGERS.index(source) < INTEGERS.index(target) else ["trunci"]
        if names:
            self.define(
                target, f"arith.{self.rng.choice(names)} {self.choose_value(source)} : {source} to {target}"
            )

    def generate_affine_op(self):
        rng = self.rng
        terms = [f"(d{rng.randrange(2)} * {rng.randint(-4, 4)} + {rng.randint(-3, 3)})" for _ in range(2)]
        expr = f"({terms[0]} {rng.choice(['mod', 'floordiv', 'ceildiv'])} {rng.randint(1, 4)} + {terms[1]})"
        op, results = rng.choice([("apply", expr), ("min", f"({expr}, d0)"), ("max", f"({expr}, 2)")])
        operands = f"{self.choose_value('index')}, {self.choose_value('index')}"
        self.define("index", f"affine.{op} affine_map<(d0, d1) -> {results}>({operands})")

    def generate_element_op(self):
        rng, pick, lane = self.rng, self.choose_value, self.rng.randrange(4)
        lanes = rng.sample(range(8), 4)

        def format_access(bound):
            return f"{pick(TENSOR)}[{self.choose_index(bound)}]"

        type, text = rng.choice([
            lambda: ("i8", f"vector.extract {pick(VECTOR)}[{lane}] : i8 from {VECTOR}"),
            lambda: (VECTOR, f"vector.insert {pick('i8')}, {pick(VECTOR)}[{lane}] : i8 into {VECTOR}"),
            lambda: (VECTOR, f"vector.broadcast {pick('i8')} : i8 to {VECTOR}"),
            lambda: (VECTOR, f"vector.shuffle {pick(VECTOR)}, {pick(VECTOR)} {lanes} : V, V"),
            lambda: ("i8", f"tensor.extract {format_access(4)} : {TENSOR}"),
            lambda: (TENSOR, f"tensor.insert {pick('i8')} into {format_access(4)} : {TENSOR}"),
            lambda: (TENSOR, f"linalg.fill ins({pick('i8')} : i8) outs({pick(TENSOR)} : T) -> T"),
            lambda: (VECTOR, f"vector.transfer_read {format_access(2)}, {pick('i8')} : T, V"),
            lambda: (TENSOR, f"vector.transfer_write {pick(VECTOR)}, {format_access(2)} : V, T"),
        ])()  # fmt: skip
        self.define(type, text.replace("V", VECTOR).replace("T", TENSOR))

    def generate_memory_op(self):
        if self.rng.random() < 0.5:
            self.define("i8", f"memref.load %memory[{self.choose_index(2)}] : memref<2xi8>")
        else:
            self.lines.append(
                f"memref.store {self.choose_value('i8')}, %memory[{self.choose_index(2)}] : memref<2xi8>"
            )

    def generate_region(self, tag, types, arguments=()):
        inner = BlockGenerator(self.rng, self.values, f"{self.create_name()[1:]}{tag}")
        for name, type in arguments:
            inner.values[type].append(name)
        return f"{{ {inner.generate_block(self.rng.randint(0, 4), 'scf.yield', types)} }}"

    def generate_control_flow(self):
        types = self.rng.choices(TYPES, k=2)
        if self.rng.random() < 0.5:
            header = f"scf.if {self.choose_value('i1')} -> ({', '.join(types)})"
            text = f"{header} {self.generate_region('t', types)} else {self.generate_region('e', types)}"
        else:
            bounds = f"{self.choose_index(2)} to {self.choose_index(4)} step %one"
            inits, name = [self.choose_value(type) for type in types], self.create_name()
            body = self.generate_region(
                "l", types, [(f"{name}i", "index"), (f"{name}a", types[0]), (f"{name}b", types[1])]
            )
            carried = f"iter_args({name}a = {inits[0]}, {name}b = {inits[1]}) -> ({', '.join(types)})"
            text = f"scf.for {name}i = {bounds} {carried} {body}"
        for index, type in enumerate(types):
            self.values[type].append(f"{self.create_name()}#{index}")
        self.lines.append(f"{self.create_name()}:2 = {text}")

    def generate_block(self, length, terminator, types):
        makers = [self.generate_arithmetic] * 5 + [
            self.generate_compare_select,
            self.generate_cast,
            self.generate_cast,
            self.generate_element_op,
            self.generate_element_op,
        ]
        makers += [self.generate_affine_op, self.generate_memory_op] + [self.generate_control_flow] * (
            len(self.prefix) < 6
        )
        for _ in range(length):
            self.rng.choice(makers)()
        results = ", ".join([self.choose_value(type) for type in types])
        return "\n".join([*self.lines, f"{terminator} {results} : {', '.join(types)}"])


def generate_program(rng):
    arguments = {type: [f"%arg{index}"] for index, type in enumerate(TYPES)}
    signature = ", ".join(f"{name}: {type}" for type, [name] in arguments.items())
    body = BlockGenerator(rng, arguments).generate_block(25, "return", TYPES * 2)
    return f"""func.func @f({signature}, %memory: memref<2xi8>) -> ({", ".join(TYPES * 2)}) {{
      %one = arith.constant 1 : index
      {body}
    }}"""


@pytest.mark.parametrize("seed", range(SEEDS))
def test_results_are_preserved(seed):
    rng, agreed = Random(seed), 0
    for _ in range(10):
        text = generate_program(rng)
        before, after = api.parse(text), api.parse(text)
        api.run_passes(after, "canonicalize,cse")
        checker = EquivalenceChecker(Program(before), Program(after), Budget())
        check_result = checker.check(collect_functions(before)["f"], collect_functions(after)["f"])
        assert check_result.outcome != DIFFERENT, (
            f"{check_result.reason} for {check_result.inputs} in\n{text}"
        )
        agreed += check_result.outcome == EQUIVALENT
    assert agreed >= 3
