"""Aggregate ops, which decompose into several structured ops: `softmax` and the three Winograd transforms."""

from collections.abc import Callable, Sequence
from typing import Final

from pyopt.dialects.linalg.attributes import WINOGRAD_FMR
from pyopt.dialects.utils.shapes import get_shaped_type, require_rank
from pyopt.interfaces.destination_style import DestinationStyle
from pyopt.interfaces.side_effects import READ, WRITE, Effect
from pyopt.interfaces.verification import verify_destination_style
from pyopt.ir.constraints import ANY_SHAPED, ANY_TENSOR, I64_ATTR, RANKED_TENSOR, require_integer_enum
from pyopt.ir.fields import Operand, Output, Outputs, Prop
from pyopt.ir.opdef import OpDef
from pyopt.ir.type_constraints import OpPredicate
from pyopt.ir.types import DYNAMIC, I32, MemRefType, are_shapes_compatible, are_sizes_compatible

_OPERANDS: Final = "`ins` `(` $input `:` type($input) `)` `outs` `(` $output `:` type($output) `)`"
_4D: Final = require_rank(ANY_TENSOR, 4, "4D tensor of any type values")
_6D: Final = require_rank(ANY_TENSOR, 6, "6D tensor of any type values")


class Composite(DestinationStyle):
    input: Operand
    output: Operand

    def get_init_range(self) -> tuple[int, int]:
        return 1, 2


def _has_one_element_type(view: Composite) -> bool:
    return view.input.type.get_element_type_or_self() is view.output.type.get_element_type_or_self()


class Softmax(Composite):
    input = Operand(ANY_SHAPED)
    output = Operand(ANY_SHAPED)
    dimension = Prop(I64_ATTR)
    result = Outputs(RANKED_TENSOR)


def _verify_softmax(view: Softmax) -> None:
    if not are_shapes_compatible(view.input.type, view.output.type):
        raise view.error("incompatible output shape")
    if not 0 <= view.dimension.value < get_shaped_type(view.input).rank:
        raise view.error("incorrect dimension specified")
    verify_destination_style(view.op, view.get_init_range())


def _get_softmax_effects(view: Softmax) -> list[Effect]:
    accesses = [(READ, view.input), (READ | WRITE, view.output)]
    return [Effect(kinds, value) for kinds, value in accesses if isinstance(value.type, MemRefType)]


SOFTMAX: Final = OpDef(
    "linalg.softmax",
    Softmax,
    syntax=f"attr-dict `dimension` `(` $dimension `)` {_OPERANDS} (`->` type($result)^)?",
    rules=[OpPredicate("input and output have same element type", _has_one_element_type)],
    verify=_verify_softmax,
    effects=_get_softmax_effects,
)


class Winograd(Composite):
    """One step of F(m, r), which gives `m` outputs for a filter of `r` taps from `m + r - 1` inputs."""

    fmr = Prop(require_integer_enum(WINOGRAD_FMR, type=I32))
    result: Output

    @property
    def m_and_r(self) -> tuple[int, int]:
        _, m, r = WINOGRAD_FMR.format_value(self.fmr.value).split("_")
        return int(m), int(r)


class WinogradFilter(Winograd):
    """From (F, H, W, C) to (alphaH, alphaW, C, F)."""

    input = Operand(_4D)
    output = Operand(_4D)
    result = Output(_4D)


class WinogradInput(Winograd):
    """From (N, H, W, C) to (alphaH, alphaW, tileH, tileW, N, C)."""

    input = Operand(_4D)
    output = Operand(_6D)
    result = Output(_6D)


class WinogradOutput(Winograd):
    """From (alphaH, alphaW, tileH, tileW, N, F) to (N, H, W, F)."""

    input = Operand(_6D)
    output = Operand(_4D)
    result = Output(_4D)


def _infer_filter_transform_shape(view: Winograd) -> list[int]:
    m, r = view.m_and_r
    filters, height, width, channels = get_shaped_type(view.input).shape
    for label, size in (("height", height), ("width", width)):
        if size not in (r, 1):
            raise view.error(f"expect filter {label} either equals to r or 1")
    if r not in (height, width):
        raise view.error("expect either filter height or width equals to r")
    return [m + r - 1 if size == r else 1 for size in (height, width)] + [channels, filters]


def _infer_input_transform_shape(view: Winograd) -> list[int]:
    m, r = view.m_and_r
    batch, height, width, channels = get_shaped_type(view.input).shape
    alphas, tiles = [], []
    for size, alpha in zip((height, width), get_shaped_type(view.output).shape, strict=False):
        alphas.append(m + r - 1 if alpha != 1 or size == DYNAMIC else 1)
        tiles.append(size if alpha == 1 or size == DYNAMIC else max(size - (r - 1), 0) // m)
    return [*alphas, *tiles, batch, channels]


def _infer_output_transform_shape(view: Winograd) -> list[int]:
    m, r = view.m_and_r
    shape = get_shaped_type(view.input).shape
    sizes = []
    for label, alpha, tiles in (("height", shape[0], shape[2]), ("width", shape[1], shape[3])):
        if DYNAMIC in (alpha, tiles):
            sizes.append(DYNAMIC)
        elif alpha in (1, m + r - 1):
            sizes.append(tiles if alpha == 1 else tiles * m)
        else:
            raise view.error(f"expect input {label} equals to input tile size")
    return [shape[4], *sizes, shape[5]]


def _define_winograd_op(
    step: str, view: type[Winograd], input_name: str, output_shape: Callable[[Winograd], Sequence[int]]
) -> OpDef[Winograd]:
    def verify(transform: Winograd) -> None:
        if not are_sizes_compatible(output_shape(transform), get_shaped_type(transform.output).shape):
            raise transform.error("the output shape is not expected")
        verify_destination_style(transform.op, transform.get_init_range())

    return OpDef(
        f"linalg.winograd_{step}_transform",
        view,
        syntax=f"attr-dict `fmr` `(` $fmr `)` {_OPERANDS} `->` type($result)",
        rules=[OpPredicate(f"all of {{{input_name}, output}} have same element type", _has_one_element_type)],
        verify=verify,
    )


WINOGRAD_FILTER_TRANSFORM: Final = _define_winograd_op(
    "filter", WinogradFilter, "filter", _infer_filter_transform_shape
)
WINOGRAD_INPUT_TRANSFORM: Final = _define_winograd_op(
    "input", WinogradInput, "input", _infer_input_transform_shape
)
WINOGRAD_OUTPUT_TRANSFORM: Final = _define_winograd_op(
    "output", WinogradOutput, "value", _infer_output_transform_shape
)
