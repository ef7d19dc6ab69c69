"""A generator of programs on `tensor<8xi32>` that reuse tensors in loops, slices, branches and calls."""

from random import Random

TENSOR = "tensor<8xi32>"
HALF = "tensor<4xi32>"
RESULT_COUNT = 2


class FunctionGenerator:
    """Appends the ops of one function to `lines`. Each `emit_` method returns the tensors that it defines."""

    def __init__(self, rng: Random, callees: list[str]):
        self.rng = rng
        self.callees = callees
        self.lines = []
        self.name_count = 0
        self.depth = 0
        self.indices = ["%n", "%c0", "%c1", "%c3"]  # all in the range 0 to 3

    def create_name(self):
        self.name_count += 1
        return f"%v{self.name_count}"

    def add_op(self, text):
        name = self.create_name()
        self.lines.append(f"{name} = {text}")
        return name

    def choose_tensor(self, tensors):
        return self.rng.choice(tensors[-3:] if self.rng.random() < 0.6 else tensors)

    def choose_index(self):
        return self.rng.choice(self.indices)

    def create_scalar(self, tensors):
        element = self.add_op(
            f"tensor.extract {self.choose_tensor(tensors)}[{self.choose_index()}] : {TENSOR}"
        )
        constant = self.add_op(f"arith.constant {self.rng.randrange(1, 99)} : i32")
        return self.add_op(f"arith.addi {element}, {constant} : i32")

    def create_generic(self, source, source_type, init, init_type, maps, reads_init):
        total, result = self.create_name(), self.create_name()
        first, second = self.create_name(), self.create_name()
        indexing_maps = ", ".join(f"affine_map<(i) -> ({expr})>" for expr in maps)
        self.lines.append(
            f'{result} = linalg.generic {{indexing_maps = [{indexing_maps}], iterator_types = ["parallel"]}} '
            f"ins({source} : {source_type}) outs({init} : {init_type}) {{\n"
            f"^bb0({first}: i32, {second}: i32):\n"
            f"{total} = arith.addi {first}, {second if reads_init else first} : i32\n"
            f"linalg.yield {total} : i32\n}} -> {init_type}"
        )
        return result

    def create_slice(self, source, offset):
        return self.add_op(f"tensor.extract_slice {source}[{offset}] [4] [1] : {TENSOR} to {HALF}")

    def emit_constant(self, tensors):
        return [self.add_op(f"arith.constant dense<{self.rng.sample(range(99), 8)}> : {TENSOR}")]

    def emit_fill(self, tensors):
        scalar = self.create_scalar(tensors)
        is_new = self.rng.random() < 0.5
        init = self.add_op(f"tensor.empty() : {TENSOR}") if is_new else self.choose_tensor(tensors)
        return [self.add_op(f"linalg.fill ins({scalar} : i32) outs({init} : {TENSOR}) -> {TENSOR}")]

    def emit_insert(self, tensors):
        scalar, destination = self.create_scalar(tensors), self.choose_tensor(tensors)
        return [self.add_op(f"tensor.insert {scalar} into {destination}[{self.choose_index()}] : {TENSOR}")]

    def emit_generic(self, tensors):
        source, init = self.choose_tensor(tensors), self.choose_tensor(tensors)
        maps = [self.rng.choice(["i", "7 - i"]), "i"]
        return [self.create_generic(source, TENSOR, init, TENSOR, maps, self.rng.random() < 0.5)]

    def emit_partial_write(self, tensors):
        source = self.create_slice(self.choose_tensor(tensors), self.choose_index())
        return [self.create_generic(source, HALF, self.choose_tensor(tensors), TENSOR, ["i", "i * 2"], False)]

    def emit_slice_update(self, tensors):
        destination, offset = self.choose_tensor(tensors), self.choose_index()
        source = self.create_slice(self.choose_tensor(tensors), self.choose_index())
        if self.rng.random() < 0.7:
            init = self.rng.choice(
                [self.create_slice(destination, offset), self.add_op(f"tensor.empty() : {HALF}")]
            )
            source = self.create_generic(
                source, HALF, init, HALF, [self.rng.choice(["i", "3 - i"]), "i"], False
            )
        return [
            self.add_op(
                f"tensor.insert_slice {source} into {destination}[{offset}] [4] [1] : {HALF} into {TENSOR}"
            )
        ]

    def emit_vector_update(self, tensors):
        source, destination = self.choose_tensor(tensors), self.choose_tensor(tensors)
        vector = self.add_op(
            f"vector.transfer_read {source}[{self.choose_index()}], %zero : {TENSOR}, vector<4xi32>"
        )
        return [
            self.add_op(
                f"vector.transfer_write {vector}, {destination}["
                f"{self.choose_index()}] : vector<4xi32>, {TENSOR}"
            )
        ]

    def emit_concat(self, tensors):
        halves = [self.create_slice(self.choose_tensor(tensors), self.choose_index()) for _ in range(2)]
        return [self.add_op(f"tensor.concat dim(0) {', '.join(halves)} : ({HALF}, {HALF}) -> {TENSOR}")]

    def emit_select(self, tensors):
        return [
            self.add_op(
                f"arith.select %flag, {self.choose_tensor(tensors)}, {self.choose_tensor(tensors)} : {TENSOR}"
            )
        ]

    def emit_call(self, tensors):
        if not self.callees:
            return []
        first, second = self.create_name(), self.create_name()
        self.lines.append(
            f"{first}, {second} = func.call @{self.rng.choice(self.callees)}"
            f"({self.choose_tensor(tensors)}, {self.choose_tensor(tensors)}, {self.choose_index()}, %flag) "
            f": ({TENSOR}, {TENSOR}, index, i1) -> ({TENSOR}, {TENSOR})"
        )
        return [first, second]

    def generate_block(self, tensors, op_count, terminator="scf.yield"):
        """Append `op_count` steps, and a `terminator` with two of the tensors."""
        tensors = list(tensors)
        steps = [name for name in dir(self) if name.startswith("emit_")]
        if self.depth >= 2:
            steps = [name for name in steps if not name.startswith("emit_nested_")]
        self.depth += 1
        for _ in range(op_count):
            tensors += getattr(self, self.rng.choice(steps))(tensors)
        self.depth -= 1
        results = ", ".join(self.choose_tensor(tensors) for _ in range(RESULT_COUNT))
        self.lines.append(f"{terminator} {results} : {TENSOR}, {TENSOR}")

    def generate_regions(self, tensors, header, separators):
        results = [self.create_name(), self.create_name()]
        self.lines.append(f"{', '.join(results)} = {header}")
        for separator in separators:
            self.generate_block(tensors, self.rng.randrange(4))
            self.lines.append(separator)
        return results

    def emit_nested_if(self, tensors):
        return self.generate_regions(tensors, f"scf.if %flag -> ({TENSOR}, {TENSOR}) {{", ["} else {", "}"])

    def emit_nested_switch(self, tensors):
        header = f"scf.index_switch {self.choose_index()} -> {TENSOR}, {TENSOR}\ncase 1 {{"
        return self.generate_regions(tensors, header, ["}\ndefault {", "}"])

    def emit_nested_for(self, tensors):
        index, first, second = self.create_name(), self.create_name(), self.create_name()
        header = (
            f"scf.for {index} = %c0 to {self.choose_index()} step %c1 iter_args({first} = "
            f"{self.choose_tensor(tensors)}, {second} = {self.choose_tensor(tensors)}) "
            f"-> ({TENSOR}, {TENSOR}) {{"
        )
        self.indices.append(index)
        results = self.generate_regions([*tensors, first, second], header, ["}"])
        self.indices.pop()
        return results

    def emit_nested_while(self, tensors):
        names = [self.create_name() for _ in range(9)]
        results, before, after = names[:3], names[3:6], names[6:]
        types = f"{TENSOR}, {TENSOR}, index"
        self.lines.append(
            f"{', '.join(results)} = scf.while ({before[0]} = {self.choose_tensor(tensors)}, {before[1]} = "
            f"{self.choose_tensor(tensors)}, {before[2]} = %c0) : ({types}) -> ({types}) {{"
        )
        condition = self.add_op(f"arith.cmpi slt, {before[2]}, %n : index")
        self.generate_block(tensors + before[:2], self.rng.randrange(2), f"scf.condition({condition})")
        self.lines[-1] = self.lines[-1].replace(" : ", f", {before[2]} : ") + ", index"
        self.lines.append(f"}} do {{\n^bb0({after[0]}: {TENSOR}, {after[1]}: {TENSOR}, {after[2]}: index):")
        incremented = self.add_op(f"arith.addi {after[2]}, %c1 : index")
        self.generate_block(tensors + after[:2], self.rng.randrange(3))
        self.lines[-1] = self.lines[-1].replace(" : ", f", {incremented} : ") + ", index\n}"
        return results[:2]


def generate_program(rng: Random) -> str:
    """Return a module whose `@main` takes two tensors, an index below 4 and an `i1`, and returns
    two tensors.
    """
    names = ["first", "second", "main"]
    functions = []
    for position, name in enumerate(names):
        generator = FunctionGenerator(rng, names[:position])
        generator.generate_block(
            ["%a", "%b"], rng.randrange(2, 8) if name == "main" else rng.randrange(3), "return"
        )
        functions.append(
            f"func.func {'' if name == 'main' else 'private '}@{name}(%a: {TENSOR}, %b: {TENSOR}, %n: index, "
            f"%flag: i1) -> ({TENSOR}, {TENSOR}) {{\n%zero = arith.constant 0 : i32\n"
            + "".join(f"%c{value} = arith.constant {value} : index\n" for value in (0, 1, 3))
            + "\n".join(generator.lines)
            + "\n}\n"
        )
    return "".join(functions)
