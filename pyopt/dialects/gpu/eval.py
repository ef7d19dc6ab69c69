"""Evaluators for the gpu ops. A launch runs its blocks and threads sequentially on the host."""

import re
from collections.abc import Iterator, Sequence
from math import prod
from typing import Any, Final

import numpy as np

from pyopt.dialects.gpu import kernels, launch, memory, threads
from pyopt.dialects.gpu.attributions import get_attributions
from pyopt.dialects.memref.eval import copy_to_memref
from pyopt.dialects.utils.eval import evaluate_no_op
from pyopt.interp.arrays import Array, get_static_shape
from pyopt.interp.buffers import Buffer
from pyopt.interp.codecs import get_codec
from pyopt.interp.errors import UndefinedBehavior, UnsupportedError
from pyopt.interp.interpreter import Interpreter, get_function_type, register_evaluator
from pyopt.ir.operation import Operation
from pyopt.ir.values import BlockArgument, Value
from pyopt.ir.view import View
from pyopt.scalar.ints import to_unsigned, wrap_signed

_CONVERSION: Final = re.compile(r"%([-+ #0]*)(\d{0,3})(\.\d{0,3})?([hljzt]*)(?P<specifier>[%cdiuxXoeEfFgG])")
_INTEGER_WIDTHS: Final = {"hh": 8, "h": 16, "": 32}  # by length modifier; the others mean 64 bits

_SINGLE_THREAD_IDS: Final = {
    "block_id": (0, 0, 0),
    "thread_id": (0, 0, 0),
    "grid_dim": (1, 1, 1),
    "block_dim": (1, 1, 1),
}
"""The ids and sizes in a kernel that is called without a launch."""

register_evaluator(memory.WAIT, memory.HOST_REGISTER, memory.HOST_UNREGISTER, memory.SET_DEFAULT_DEVICE)(
    evaluate_no_op
)


def _allocate_attributions(interpreter: Interpreter, arguments: Sequence[BlockArgument]) -> list[Buffer]:
    return [interpreter.allocate(argument.type, get_static_shape(argument.type)) for argument in arguments]


def _iterate_threads(
    interpreter: Interpreter, view: launch.Launch | launch.LaunchFunc, body: Operation, first: int
) -> Iterator[list[Buffer]]:
    """Make each thread of the launch `view` current in turn, and yield its workgroup and private buffers."""
    if view.cluster_x is not None:
        raise UnsupportedError("has clusters, which cannot be run")
    blocks = interpreter.get_integers([view.grid_x, view.grid_y, view.grid_z])
    size = interpreter.get_integers([view.block_x, view.block_y, view.block_z])
    if min(blocks + size) <= 0:
        raise UndefinedBehavior("has a size that is not positive")
    interpreter.consume_steps(prod(blocks + size))
    workgroup, private = get_attributions(body, first)
    host = interpreter.gpu_thread
    for block in np.ndindex(*blocks[::-1]):
        workgroup_buffers = _allocate_attributions(interpreter, workgroup)
        for thread in np.ndindex(*size[::-1]):
            private_buffers = _allocate_attributions(interpreter, private)
            interpreter.gpu_thread = {
                "block_id": block[::-1],
                "thread_id": thread[::-1],
                "grid_dim": blocks,
                "block_dim": size,
            }
            yield workgroup_buffers + private_buffers
            for buffer in private_buffers:
                interpreter.free(buffer)
        for buffer in workgroup_buffers:
            interpreter.free(buffer)
    interpreter.gpu_thread = host


@register_evaluator(launch.LAUNCH)
def evaluate_launch(view: launch.Launch, interpreter: Interpreter) -> list[Any]:
    for attribution_buffers in _iterate_threads(interpreter, view, view.op, view.first_attribution):
        coordinates = [
            Array.from_index(number) for triple in interpreter.gpu_thread.values() for number in triple
        ]
        interpreter.run_scope(view.body, [*coordinates, *attribution_buffers])
    return [None]


@register_evaluator(launch.LAUNCH_FUNC)
def evaluate_launch_func(view: launch.LaunchFunc, interpreter: Interpreter) -> list[Any]:
    kernel, arguments = (
        interpreter.program.lookup(view.op, view.kernel),
        interpreter.get_values(view.arguments),
    )
    if kernel.kind is not kernels.FUNC:
        raise UnsupportedError(f"launches {view.kernel}, which is not a 'gpu.func'")
    for attribution_buffers in _iterate_threads(
        interpreter, view, kernel, len(get_function_type(kernel).inputs)
    ):
        interpreter.call(kernel, [*arguments, *attribution_buffers])
    return [None]


@register_evaluator(
    threads.BLOCK_ID, threads.THREAD_ID, threads.GRID_DIM, threads.BLOCK_DIM, threads.GLOBAL_ID
)
def evaluate_coordinate(view: threads.Coordinate, interpreter: Interpreter) -> Array:
    coordinates = {
        name: triple["xyz".index(view.dimension.keyword)]
        for name, triple in (interpreter.gpu_thread or _SINGLE_THREAD_IDS).items()
    }
    coordinates["global_id"] = coordinates["block_id"] * coordinates["block_dim"] + coordinates["thread_id"]
    name = view.op.name.removeprefix("gpu.")
    if view.upper_bound is not None and coordinates[name] + name.endswith("_id") > view.upper_bound.value:
        raise UndefinedBehavior(f"gives {coordinates[name]}, which is beyond its upper bound")
    return Array.from_index(coordinates[name])


@register_evaluator(threads.BARRIER)
def evaluate_barrier(view: View, interpreter: Interpreter) -> None:
    if prod((interpreter.gpu_thread or _SINGLE_THREAD_IDS)["block_dim"]) > 1:
        raise UnsupportedError("waits for other threads, but threads run sequentially")


def _format_number(conversion: re.Match[str], number: float) -> str:
    """Format `number` as C's `printf` does for `conversion`, a match of `_CONVERSION`."""
    flags, width, precision, length, specifier = conversion.groups("")
    if isinstance(number, float):
        flags = flags if np.isfinite(number) else flags.replace("0", "")
        return str(f"%{flags}{width}{precision}{specifier}" % number)
    if specifier == "c":
        return str(f"%{flags}{width}s" % bytes([int(number) % 256]).decode("ascii", "surrogateescape"))
    integer_width = _INTEGER_WIDTHS.get(length, 64)
    integer = wrap_signed(integer_width, int(number))
    if specifier not in "di":
        integer, flags = to_unsigned(integer_width, integer), flags.replace("+", "").replace(" ", "")
    if precision:
        flags = flags.replace("0", "")
    if "#" in flags and (specifier == "o" or integer == 0):  # Python would print the prefix `0o` or `0x`
        digit_count = len(f"{integer:o}") + (integer != 0)
        flags, precision = flags.replace("#", ""), f".{max(digit_count, int(precision[1:] or 0))}"
    return str(f"%{flags}{width}{precision}{specifier}" % integer)


@register_evaluator(threads.PRINTF)
def evaluate_printf(view: threads.Printf, interpreter: Interpreter) -> None:
    values: list[Value] = view.values

    def format_conversion(conversion: re.Match[str]) -> str:
        if conversion["specifier"] == "%":
            return "%"
        if not values:
            raise UndefinedBehavior("has fewer values than its format needs")
        value = values.pop(0)
        number = get_codec(value.type).to_numbers(interpreter.get_array(value).require_defined()).item()
        if isinstance(number, float) != (conversion["specifier"] in "eEfFgG"):
            raise UndefinedBehavior(f"prints '{value.type}' with '{conversion[0]}'")
        return _format_number(conversion, number)

    interpreter.printed.append(_CONVERSION.sub(format_conversion, view.format.value))


@register_evaluator(memory.ALLOC)
def evaluate_alloc(alloc: memory.Alloc, interpreter: Interpreter) -> list[Any]:
    return [
        interpreter.allocate(
            alloc.memref.type, interpreter.resolve_shape(alloc.memref.type, alloc.dynamic_sizes)
        ),
        None,
    ]


@register_evaluator(memory.DEALLOC)
def evaluate_dealloc(dealloc: memory.Dealloc, interpreter: Interpreter) -> None:
    interpreter.free(interpreter.get_buffer(dealloc.memref))


@register_evaluator(memory.MEMCPY)
def evaluate_memcpy(view: memory.Memcpy, interpreter: Interpreter) -> None:
    copy_to_memref(interpreter, view.source, view.target)


@register_evaluator(memory.MEMSET)
def evaluate_memset(view: memory.Memset, interpreter: Interpreter) -> None:
    interpreter.get_buffer(view.target).write(interpreter.get_array(view.value))
