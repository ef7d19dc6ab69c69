"""A seeded generator of loop nests with the hazards that loop transformations must respect.

Each program has a function `kernel(a, b, c, n, m, flag, seed)` that returns its memrefs and a checksum. It
may contain dependences of any direction, views, calls, vector and non-affine accesses, conditions,
loop-carried values, and loops that are empty or have negative bounds.
"""

SIZE = 12
MATRIX = f"memref<{SIZE}x{SIZE}xi32>"
SHIFTED = f"memref<{SIZE - 1}x{SIZE}xi32, strided<[{SIZE}, 1], offset: {SIZE}>>"

HEADER = f"""
memref.global "private" @counter : memref<i32> = dense<1>
func.func @update(%m: {MATRIX}) {{
  %v = affine.load %m[2, 2] : {MATRIX}
  %w = arith.addi %v, %v : i32
  affine.store %w, %m[2, 2] : {MATRIX}
  return
}}
func.func @count() -> i32 {{
  %g = memref.get_global @counter : memref<i32>
  %v = affine.load %g[] : memref<i32>
  %w = arith.addi %v, %v : i32
  affine.store %w, %g[] : memref<i32>
  return %v : i32
}}
"""
SIGNATURE = (
    f"(%a: {MATRIX}, %b: {MATRIX}, %c: {MATRIX}, %n: index, %m: index, %flag: i1, %seed: i32)"
    f" -> ({MATRIX}, {MATRIX}, {MATRIX}, i32)"
)


class ProgramGenerator:
    def __init__(self, random):
        self.random = random
        self.lines = []
        self.name_count = 0
        self.memrefs = {"%a": MATRIX, "%b": MATRIX, "%c": MATRIX}
        self.checksum = "%seed"
        self.hazard_rate = random.choice([0, 0.1, 0.3])
        self.common_range = random.choice(["1 to 5", "1 to 6", "2 to 4"])

    def create_name(self):
        self.name_count += 1
        return f"%v{self.name_count}"

    def emit_value(self, text):
        name = self.create_name()
        self.lines.append(f"{name} = {text}")
        return name

    def is_hazard(self):
        return self.random.random() < self.hazard_rate

    def choose_subscripts(self, indices):
        """Return two subscripts in [0, 10], given induction variables in [1, 5]."""
        i, j = self.random.choice(indices), self.random.choice(indices)
        rare = [f"{i} * 2", f"{i} + {j}", "2", f"{i} mod 2", f"{i} floordiv 2", f"6 - {i}", i]
        plain = [indices[0], indices[-1]] if len(indices) > 1 else ["1", indices[0]]
        return ", ".join(
            self.random.choice(rare)
            if self.is_hazard()
            else index + self.random.choice(["", "", "", "", " + 1", " - 1"])
            for index in plain
        )

    def choose_memref(self):
        return self.random.choice(list(self.memrefs.items()))

    def emit_load(self, indices):
        memref, type = self.choose_memref()
        kind = self.random.choice(["vector", "plain", "call"]) if self.is_hazard() else "affine"
        if kind == "call":
            return self.emit_value("func.call @count() : () -> i32")
        if kind == "plain":
            return self.emit_value(f"memref.load {memref}[{indices[-1]}, {indices[0]}] : {type}")
        element = f"{memref}[{self.choose_subscripts(indices)}] : {type}"
        if kind == "affine":
            return self.emit_value(f"affine.load {element}")
        pair = self.emit_value(f"affine.vector_load {element}, vector<2xi32>")
        return self.emit_value(f"vector.reduction <add>, {pair} : vector<2xi32> into i32")

    def emit_expression(self, indices):
        value = "%seed"
        for _ in range(self.random.choice([0, 1, 1, 1, 2])):
            operator = self.random.choice(["addi", "subi", "xori"])
            value = self.emit_value(f"arith.{operator} {self.emit_load(indices)}, {value} : i32")
        return value

    def emit_statement(self, indices):
        value = self.emit_expression(indices)
        memref, type = self.choose_memref()
        element = f"{memref}[{self.choose_subscripts(indices)}] : {type}"
        store = f"affine.store {value}, {element}"
        hazards = [
            f"scf.if %flag {{\n{store}\n}}",
            f"affine.if affine_set<(d0) : (d0 - 3 >= 0)>({indices[-1]}) {{\n{store}\n}}",
            f"func.call @update(%a) : ({MATRIX}) -> ()",
            f"vector.print {value} : i32",
            f"affine.vector_store %pair, {element}, vector<2xi32>",
            f"memref.store {value}, {memref}[{indices[0]}, {indices[-1]}] : {type}",
        ]
        needs_pair = self.is_hazard() and (store := self.random.choice(hazards)).startswith("affine.vector")
        if needs_pair:
            store = store.replace(
                "%pair", self.emit_value(f"vector.broadcast {value} : i32 to vector<2xi32>")
            )
        self.lines.append(store)

    def choose_range(self, indices):
        rare = ["1 to %n", "1 to %m", "1 to 6 step 2", "3 to 3", "2 to 3", "1 to 4"]
        rare += ["1 to min affine_map<()[s0] -> (s0, 4)>()[%n]"]
        rare += [f"affine_map<(d0) -> (d0)>({index}) to 6" for index in indices]
        return self.random.choice(rare) if self.is_hazard() else self.common_range

    def emit_affine_loop(self, indices, depth):
        index = self.create_name()
        self.lines.append(f"affine.for {index} = {self.choose_range(indices)} {{")
        indices = [*indices, index]
        if depth > 1:
            for _ in range(self.random.choice([1, 1, 1, 2])):
                if self.is_hazard():
                    self.emit_statement(indices)
                self.emit_affine_loop(indices, depth - 1)
        else:
            for _ in range(self.random.choice([1, 1, 2, 3])):
                self.emit_statement(indices[:-1] if len(indices) > 1 and self.is_hazard() else indices)
        self.lines.append("}")

    def emit_reduction(self):
        result, index, total = self.create_name(), self.create_name(), self.create_name()
        carried = f"iter_args({total} = {self.checksum}) -> i32"
        self.lines.append(f"{result} = affine.for {index} = {self.choose_range([])} {carried} {{")
        if self.random.random() < 0.3:
            self.emit_affine_loop([index], 1)
        operator = self.random.choice(["addi", "muli", "subi", "maxsi"])
        value = self.emit_value(f"arith.{operator} {total}, {self.emit_load([index])} : i32")
        self.lines += [f"affine.yield {value} : i32", "}"]
        self.checksum = result

    def emit_counted_nest(self):
        """Emit a normalized nest whose bounds may both be negative."""
        upper = [self.random.choice(["%n", "%m", "3"]) for _ in range(2)]
        i, j = self.create_name(), self.create_name()
        self.lines.append(f"affine.for {i} = 0 to {upper[0]} {{\naffine.for {j} = 0 to {upper[1]} {{")
        old = self.emit_value(f"affine.load %c[{i}, {j}] : {MATRIX}")
        new = self.emit_value(f"arith.addi {old}, %seed : i32")
        self.lines += [f"affine.store {new}, %c[{j}, {i}] : {MATRIX}", "}\n}"]

    def emit_index(self, value):
        return self.emit_value(f"arith.constant {value} : index")

    def emit_scf_loop(self, depth, initial):
        """Emit a nest that hashes its induction variables, and return the hash."""
        lower, upper = [self.random.choice(["%n", "%m", self.emit_index(value)]) for value in (-2, 7)]
        step = self.emit_index(self.random.randint(1, 4))
        factor = self.random.choice(["%n", step])
        size = self.emit_index(31)
        result, index, total = self.create_name(), self.create_name(), self.create_name()
        carried = f"iter_args({total} = {initial}) -> index"
        self.lines.append(f"{result} = scf.for {index} = {lower} to {upper} step {step} {carried} {{")
        if depth > 1:
            value = self.emit_scf_loop(depth - 1, total)
        else:
            term = self.emit_value(
                self.random.choice([
                    f"arith.muli {index}, {factor} : index",
                    f"arith.addi {factor}, {index} : index",
                    f"affine.min affine_map<(d0, d1)[s0] -> (s0, d0 - d1)>({upper}, {index})[{step}]",
                ])
            )  # fmt: skip
            scaled = self.emit_value(
                f"arith.muli {self.random.choice([total, total, initial])}, {size} : index"
            )
            value = self.emit_value(f"arith.addi {scaled}, {term} : index")
        self.lines += [f"scf.yield {value} : index", "}"]
        return result

    def emit_parallel_loops(self):
        """Emit loops over one range. Each is free of races, but may depend on the previous one."""
        lower = self.random.choice(["%m", self.emit_index(1)])
        upper, step = (
            self.random.choice(["%n", self.emit_index(6)]),
            self.emit_index(self.random.randint(1, 2)),
        )
        row, offsets = self.emit_index(1), [self.emit_index(offset) for offset in (3, 3, 3, 4)]
        temporary = self.emit_value(f"memref.alloc() : {MATRIX}")
        self.lines.append(f"memref.copy %b, {temporary} : {MATRIX} to {MATRIX}")
        for source, target in (("%a", temporary), (temporary, "%a")):
            index = self.create_name()
            self.lines.append(f"scf.parallel ({index}) = ({lower}) to ({upper}) step ({step}) {{")
            read, written = [
                self.emit_value(f"arith.addi {index}, {self.random.choice(offsets)} : index")
                for _ in range(2)
            ]
            value = self.emit_value(f"memref.load {source}[{row}, {read}] : {MATRIX}")
            self.lines += [f"memref.store {value}, {target}[{row}, {written}] : {MATRIX}", "}"]

    def emit_temporary(self):
        temporary = self.emit_value(f"memref.alloc() : {MATRIX}")
        i, j = self.create_name(), self.create_name()
        self.lines.append(f"affine.for {i} = 0 to {SIZE} {{\naffine.for {j} = 0 to {SIZE} {{")
        value = self.emit_value(f"affine.load %b[{i}, {j}] : {MATRIX}")
        self.lines += [f"affine.store {value}, {temporary}[{i}, {j}] : {MATRIX}", "}\n}"]
        self.memrefs[temporary] = MATRIX

    def generate(self):
        random = self.random
        if random.random() < 0.3:
            self.emit_temporary()
        if self.is_hazard():
            view = self.emit_value(
                f"memref.subview %a[1, 0] [{SIZE - 1}, {SIZE}] [1, 1] : {MATRIX} to {SHIFTED}"
            )
            self.memrefs[view] = SHIFTED
        for _ in range(random.randint(1, 4)):
            kind = random.random()
            if kind < 0.7:
                self.emit_affine_loop([], random.choice([1, 2, 2, 2, 2, 3] if kind < 0.2 else [1, 2, 2]))
            elif kind < 0.8:
                self.emit_reduction()
            elif kind < 0.85:
                self.emit_counted_nest()
            elif kind < 0.92:
                self.emit_parallel_loops()
            else:
                total = self.emit_scf_loop(random.randint(1, 2), self.emit_index(1))
                self.lines.append(f"vector.print {total} : index")
        results = f"return %a, %b, %c, {self.checksum} : {MATRIX}, {MATRIX}, {MATRIX}, i32"
        return "\n".join([HEADER, f"func.func @kernel{SIGNATURE} {{", *self.lines, results, "}"])
