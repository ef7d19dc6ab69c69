"""Generalize each convolution and pooling op, permute its loops and operands, and match it again."""

import contextlib
import re
from random import Random

import numpy as np
import pytest

from pyopt import api
from pyopt.dialects.linalg import named, ops
from pyopt.dialects.linalg.named_op_spec import NamedOpFamily, NamedOpSpec
from pyopt.dialects.linalg.views import NAMED_OP_SPECS
from pyopt.ir.affine.expr import get_dim_expr
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.traits import Trait

WINDOWED = [NAMED_OP_SPECS[kind] for kind in named.KINDS if NAMED_OP_SPECS[kind].window_rank]
each_spec = pytest.mark.parametrize("spec", WINDOWED, ids=lambda spec: spec.name)

INTEGERS = [("i8", "i32"), ("i32", "i32"), ("i64", "i16")]
REALS = [*INTEGERS, ("f16", "f32"), ("f32", "f32"), ("f64", "f32"), ("i8", "f32")]
COMPLEX = [("complex<f32>", "complex<f32>"), ("complex<f32>", "complex<f64>"), ("f32", "complex<f32>")]


def get_element_types(spec):
    if spec.is_unsigned:
        return INTEGERS
    sums = "max" not in spec.name and "min" not in spec.name
    return REALS + COMPLEX * sums + [("i1", "i1")] * (spec.operand_count == 3)


class Kernel:
    """A function that applies the op of `spec`, with random sizes, strides and dilations."""

    def __init__(self, rng, spec: NamedOpSpec, elements, container="tensor"):
        top = 3 if spec.family == NamedOpFamily.STRIDED else 1
        self.strides = [rng.randint(1, top) for _ in range(spec.window_rank)]
        self.dilations = [rng.randint(1, top) for _ in range(spec.window_rank)]
        last = [rng.randint(0, 1) for _ in spec.loops.split()]
        self.shapes = [
            [n + 1 for n in m.evaluate(last)] for m in spec.get_indexing_maps(self.strides, self.dilations)
        ]
        narrow, wide = elements
        self.types = [
            f"{container}<{''.join(f'{n}x' for n in shape)}{element}>" if shape else element
            for shape, element in zip(self.shapes, [narrow] * (spec.operand_count - 1) + [wide], strict=True)
        ]
        steps = f"tensor<{spec.window_rank}xi64>"
        attrs = (
            f"{{strides = dense<{self.strides}> : {steps}, dilations = dense<{self.dilations}> : {steps}}}"
        )
        *inputs, init = self.types
        names = ", ".join(f"%in{n}" for n in range(len(inputs)))
        arguments = ", ".join(f"%in{n}: {type}" for n, type in enumerate(inputs))
        op = f"linalg.{spec.name} {attrs * (top > 1)} ins({names} : {', '.join(inputs)}) outs(%out : {init})"
        body = f"-> {init} {{ %0 = {op} -> {init} return %0 : {init} }}"
        self.text = f"func.func @kernel({arguments}, %out: {init}) " + (
            body if container == "tensor" else f"{{ {op} return }}"
        )


def parse_and_generalize(text):
    module = api.parse(text)
    api.run_passes(module, "linalg-generalize-named-ops")
    (generic,) = ops.GENERIC.walk(module)
    return module, generic


def permute_generic(rng, generic):
    """Renumber the loops and commute the operands of `generic`, which preserves its semantics."""
    loops = generic.num_loops
    order = rng.sample(range(loops), loops)
    renumbered = [get_dim_expr(order.index(loop)) for loop in range(loops)]
    maps = [map.replace(renumbered, (), loops, 0) for map in generic.indexing_maps]
    generic.op.set_attr("indexing_maps", ArrayAttr.get(maps))
    generic.op.set_attr("iterator_types", ArrayAttr.get([generic.iterators_attr.items[n] for n in order]))
    for op in generic.body.list_ops():
        if (
            op.has_trait(Trait.COMMUTATIVE) or op.name in ("complex.add", "complex.mul")
        ) and rng.random() < 0.5:
            op.set_operands(op.operands[::-1])


def test_convolution_and_pooling_op_count():
    assert len(WINDOWED) == 47


@each_spec
def test_permuted_generic_matches_named_op(spec):
    rng = Random(spec.name)
    for elements in get_element_types(spec):
        kernel = Kernel(rng, spec, elements, rng.choice(["tensor", "memref"]))
        module, generic = parse_and_generalize(kernel.text)
        permute_generic(rng, generic)
        api.verify(module)
        match = api.match_convolution(generic.op)
        assert match is not None, kernel.text
        assert (match.name, match.strides, match.dilations) == (
            f"linalg.{spec.name}",
            kernel.strides,
            kernel.dilations,
        )
        original = api.parse(kernel.text)
        for each in (module, original):  # the pass also hoists the constants of a named op's body
            api.run_passes(each, "linalg-specialize-generic-ops")
        assert api.to_text(module) == api.to_text(original)


@each_spec
def test_named_op_matches_itself(spec):
    kernel = Kernel(Random(spec.name), spec, ("i8", "i32"))
    matches = [match for op in api.parse(kernel.text).walk() if (match := api.match_convolution(op))]
    assert [(m.name, m.strides, m.dilations) for m in matches] == [
        (f"linalg.{spec.name}", kernel.strides, kernel.dilations)
    ]


MUTATIONS = [
    (r"(arith\.(?:add|sub|mul|max|min)\w+) (%\w+), (%\w+)", r"\1 \3, \2"),
    (r"(arith\.(?:add|sub|mul|max|min)\w+) (%\w+), %\w+", r"\1 \2, \2"),
    (r"arith\.extsi", "arith.extui"),
    (r"arith\.extui", "arith.extsi"),
    (r"arith\.add([fi])", r"arith.sub\1"),
    (r"arith\.addi", "arith.maxsi"),
    (r"arith\.ori", "arith.addi"),
    (r"arith\.max", "arith.min"),
    (r"arith\.(max|min)si", r"arith.\1ui"),
    (r"%in_1\b(?!:)", "%in_2"),
    (r"(d\d) \* [23]", r"\1"),
    (r"(d\d)( \* [23])? \+ (d\d)( \* [23])?", r"\1\4 + \3\2"),
    (r"(?<=-> \()(d\d), (d\d)\b", r"\2, \1"),
    (r"(d\d), (d\d)(?=\)>)", r"\2, \1"),
]


def mutate_module(rng, text):
    """Return the module `text` after one mutation that keeps it valid, and may change its semantics."""
    edits = [
        (position, replacement)
        for pattern, replacement in MUTATIONS
        for position in re.finditer(pattern, text)
    ]
    for position, replacement in rng.sample(edits, len(edits)):
        with contextlib.suppress(api.DiagnosticError):
            return api.parse(text[: position.start()] + position.expand(replacement) + text[position.end() :])
    raise AssertionError(f"no change keeps this valid:\n{text}")


def compute_result(module, arguments):
    return api.run(module, "kernel", *arguments)[0].tolist()


def test_specializing_a_near_miss_keeps_its_results():
    specialized = 0
    for spec in WINDOWED:
        rng = Random(spec.name)
        for elements in [("i8", "i32"), ("i8", "i32"), rng.choice([("f16", "f32"), ("i1", "i1")])]:
            if elements not in get_element_types(spec):
                continue
            kernel = Kernel(rng, spec, elements)
            module = mutate_module(rng, api.to_text(parse_and_generalize(kernel.text)[0]))
            low, high = (0, 2) if "i1" in elements else (-9, 10)  # sums of these are exact in any order
            numbers = np.random.default_rng(rng.getrandbits(32))
            arguments = [numbers.integers(low, high, shape) for shape in kernel.shapes]
            before = compute_result(module, arguments)
            api.run_passes(module, "linalg-specialize-generic-ops")
            assert compute_result(module, arguments) == before, api.to_text(module)
            specialized += not ops.GENERIC.walk(module)
    assert 20 < specialized < 110  # both outcomes are common
