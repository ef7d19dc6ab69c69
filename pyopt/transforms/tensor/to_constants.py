"""Patterns that replace a `tensor.generate` or `tensor.pad` of constants with a constant."""

from itertools import product
from math import prod

from pyopt.dialects.arith.ops import CONSTANT
from pyopt.dialects.tensor import ops
from pyopt.dialects.tensor.build import cast_if_needed
from pyopt.dialects.tensor.inference import can_cast
from pyopt.dialects.tensor.views import Generate, Pad
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.dialects.utils.strided_layout import compute_row_major_strides
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.elements import DenseElementsAttr, get_scalar_value
from pyopt.ir.op_fold_result import get_constant_int
from pyopt.ir.types import FloatType, IndexType, IntegerType
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.limits import MAX_FOLDED_ELEMENTS


def fold_constant_generate(generate: Generate, rw: Rewriter) -> bool:
    element = generate.body.entry.terminator.operands[0].constant
    if element is None or generate.dynamic_sizes or not is_memory_effect_free(generate.op):
        return False
    splat = DenseElementsAttr.from_attributes(get_shaped_type(generate.result), [element])
    if splat is None:
        return False
    rw.replace(generate, rw.build(CONSTANT, [splat.type], value=splat))
    return True


def _pad_elements(source: DenseElementsAttr, low: list[int], shape: list[int], padding: int) -> list[int]:
    """Return the row-major elements of `shape`, with those of `source` at the offsets `low`."""
    elements, strides = [padding] * prod(shape), compute_row_major_strides(shape)
    ranges = [
        range(start * s, (start + size) * s, s) for start, size, s in zip(low, source.type.shape, strides)
    ]
    for terms, element in zip(product(*ranges), source.get_values(), strict=True):
        elements[sum(terms)] = element
    return elements


def create_constant_patterns(is_aggressive: bool) -> PatternSet:
    """Return the patterns. Unless `is_aggressive`, they pad only a constant that has no other use."""
    patterns = PatternSet()
    patterns.on(ops.GENERATE)(fold_constant_generate)

    @patterns.on(ops.PAD)
    def fold_constant_pad(pad: Pad, rw: Rewriter) -> bool:
        source, padding = pad.source.constant, pad.uniform_padding
        value = None if padding is None else get_scalar_value(padding.constant)
        amounts = [get_constant_int(amount) for amount in pad.mixed_low + pad.mixed_high]
        known = [amount for amount in amounts if amount is not None and amount >= 0]
        if not isinstance(source, DenseElementsAttr) or value is None or known != amounts:
            return False
        if pad.nofold is not None or not (is_aggressive or pad.source.has_one_use):
            return rw.notify_match_failure(pad, "it is 'nofold', or its source has other uses")
        low, high = known[: source.type.rank], known[source.type.rank :]
        shape = [sum(sizes) for sizes in zip(low, source.type.shape, high, strict=True)]
        if not 0 < prod(shape) <= MAX_FOLDED_ELEMENTS:
            return rw.notify_match_failure(
                pad, f"the result is empty or exceeds {MAX_FOLDED_ELEMENTS} elements"
            )
        if not isinstance(source.type.element, (IntegerType, IndexType, FloatType)):
            return False
        padded = DenseElementsAttr.get(
            source.type.with_shape(shape), _pad_elements(source, low, shape, value)
        )
        if not can_cast(padded.type, pad.result.type):
            return False
        rw.replace(
            pad, cast_if_needed(rw, rw.build_value(CONSTANT, [padded.type], value=padded), pad.result.type)
        )
        return True

    return patterns
