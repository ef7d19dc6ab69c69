"""The gpu ops with which the host manages the device's memory and streams."""

from typing import Final

from pyopt.dialects.gpu.asynchronous import TOKEN, Asynchronous, Dependent, create_async_format
from pyopt.dialects.utils.shapes import get_memref_type, verify_dynamic_sizes
from pyopt.interfaces.side_effects import ALLOCATE, FREE, READ, WRITE, Effect
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import StridedLayoutAttr
from pyopt.ir.constraints import ANY_MEMREF, ANY_TYPE, I32_TYPE, INDEX_TYPE, UNIT_ATTR, require_container_of
from pyopt.ir.fields import Operand, Operands, OptionalOutput, OptionalProp, Output
from pyopt.ir.opdef import OpDef
from pyopt.ir.type_constraints import OpPredicate
from pyopt.ir.types import DYNAMIC, UnrankedMemRefType, are_shapes_compatible
from pyopt.ir.view import View

WAIT: Final = OpDef("gpu.wait", Asynchronous, syntax=create_async_format("attr-dict"))


class Alloc(Dependent):
    dynamic_sizes = Operands(INDEX_TYPE)
    symbols = Operands(INDEX_TYPE)
    host_shared = OptionalProp(UNIT_ATTR, "hostShared")
    memref = Output(ANY_MEMREF, ALLOCATE)
    token = OptionalOutput(TOKEN)


def _verify_alloc(alloc: Alloc) -> None:
    type = get_memref_type(alloc.memref)
    verify_dynamic_sizes(alloc.op, type, alloc.dynamic_sizes)
    layout, symbols = type.layout, 0
    if isinstance(layout, AffineMap):
        symbols = layout.num_symbols
    elif isinstance(layout, StridedLayoutAttr):
        symbols = [layout.offset, *layout.strides].count(DYNAMIC)
    if len(alloc.symbols) != symbols:
        raise alloc.error("symbol operand count does not equal memref symbol count")


ALLOC: Final = OpDef(
    "gpu.alloc",
    Alloc,
    syntax=create_async_format(
        "(` ` `host_shared` $host_shared^)? ` ` `(` $dynamic_sizes `)` (`` `[` $symbols^ `]`)?"
        " attr-dict `:` type($memref)"
    ),
    result_names=["memref", "asyncToken"],
    verify=_verify_alloc,
)


class Dealloc(Asynchronous):
    memref = Operand(ANY_MEMREF, FREE)


DEALLOC: Final = OpDef(
    "gpu.dealloc", Dealloc, syntax=create_async_format("$memref attr-dict `:` type($memref)")
)


class Memcpy(Asynchronous):
    target = Operand(ANY_MEMREF, WRITE)
    source = Operand(ANY_MEMREF, READ)


def _verify_memcpy(copy: Memcpy) -> None:
    source, target = get_memref_type(copy.source), get_memref_type(copy.target)
    if source.element is not target.element:
        raise copy.error("arguments have incompatible element type")
    if not are_shapes_compatible(source, target):
        raise copy.error("arguments have incompatible shape")


MEMCPY: Final = OpDef(
    "gpu.memcpy",
    Memcpy,
    syntax=create_async_format("$target `,` $source `:` type($target) `,` type($source) attr-dict"),
    verify=_verify_memcpy,
)


class Memset(Asynchronous):
    target = Operand(ANY_MEMREF, WRITE)
    value = Operand()


def _has_matching_element_type(fill: Memset) -> bool:
    return fill.target.type.get_element_type_or_self() is fill.value.type.get_element_type_or_self()


MEMSET: Final = OpDef(
    "gpu.memset",
    Memset,
    syntax=create_async_format("$target `,` $value `:` type($target) `,` type($value) attr-dict"),
    rules=[OpPredicate("all of {dst, value} have same element type", _has_matching_element_type)],
)


class Registration(View):
    value = Operand(require_container_of(UnrankedMemRefType, "unranked.memref", ANY_TYPE))


HOST_REGISTER: Final = OpDef("gpu.host_register", Registration, syntax="$value attr-dict `:` type($value)")
HOST_UNREGISTER: Final = OpDef(
    "gpu.host_unregister", Registration, syntax="$value attr-dict `:` type($value)"
)


class SetDevice(View):
    device = Operand(I32_TYPE)


SET_DEFAULT_DEVICE: Final = OpDef(
    "gpu.set_default_device", SetDevice, syntax="attr-dict $device", effects=lambda _: [Effect(WRITE)]
)
