"""Calling a function in the llvm dialect natively, on NumPy arrays, through its calling convention."""

from collections.abc import Sequence
from math import prod
from typing import Final, NamedTuple, Self

import numpy as np

from pyopt.dialects.llvm import ops
from pyopt.dialects.llvm.types import PointerType, get_primitive_size_in_bits
from pyopt.interp.arrays import get_static_shape
from pyopt.interp.buffers import choose_layout
from pyopt.interp.codecs import Data, IntegerCodec, get_codec
from pyopt.interp.errors import InterpreterError
from pyopt.ir.base import Type
from pyopt.ir.elements import get_component_type, get_element_byte_size
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTable
from pyopt.ir.types import I64, BaseMemRefType, ComplexType, FunctionType, TensorType, VectorType, bit_width
from pyopt.target.jit import abi
from pyopt.target.jit.errors import NativeError, SignatureMismatch
from pyopt.target.jit.isolation import Isolation
from pyopt.target.jit.session import NativeSession
from pyopt.target.jit.trampoline import TRAMPOLINE_NAME, format_trampoline, list_scalar_types
from pyopt.target.llvm_ir.module import export_module

_POINTER: Final = -1  # among the bit widths of slots


class NativeOutcome(NamedTuple):
    """`arguments` has the final contents of each memref or tensor argument, and None for the others.

    `globals` has the final contents of the globals that are isolated.
    """

    results: list[Data]
    arguments: list[Data | None]
    globals: dict[str, bytes]


def _get_convention(type: Type, uses_bare_pointers: bool) -> str:
    if not isinstance(type, (BaseMemRefType, TensorType)):
        return abi.BY_VALUE
    if not type.has_rank:
        return abi.UNRANKED
    return abi.BARE_POINTER if uses_bare_pointers and type.is_static else abi.RANKED


def _list_slot_widths(type: Type, uses_bare_pointers: bool) -> list[int]:
    """Return the bit width, or _POINTER, of each scalar that a value of the builtin `type` is lowered to."""
    if isinstance(type, PointerType):
        return [_POINTER]
    element, shape = type.get_element_type_or_self(), get_static_shape(type)
    try:
        dtype = get_codec(type).dtype
    except InterpreterError:
        dtype = np.dtype(object)
    has_native_layout = not isinstance(element, ComplexType) or dtype.itemsize == get_element_byte_size(
        element
    )
    if dtype.hasobject or not has_native_layout or (isinstance(type, VectorType) and type.is_scalable):
        raise NativeError(f"a value of type '{type}' cannot be passed to or from native code")
    match _get_convention(type, uses_bare_pointers):
        case abi.BY_VALUE:
            return (
                [bit_width(get_component_type(element))]
                * prod(shape)
                * (1 + isinstance(element, ComplexType))
            )
        case abi.RANKED:
            return [_POINTER, _POINTER] + [64] * (1 + 2 * len(shape))
        case convention:
            return [64, _POINTER] if convention == abi.UNRANKED else [_POINTER]


def _matches_convention(signature: FunctionType, lowered: FunctionType, uses_bare_pointers: bool) -> bool:
    return all(
        [width for type in types for width in _list_slot_widths(type, uses_bare_pointers)]
        == [
            _POINTER if isinstance(scalar, PointerType) else get_primitive_size_in_bits(scalar)
            for type in lowered_types
            for scalar in list_scalar_types(type)
        ]
        for types, lowered_types in ((signature.inputs, lowered.inputs), (signature.results, lowered.results))
    )


def _normalize_integers(data: Data, type: Type) -> Data:
    """Sign-extend integers narrower than their storage, whose upper bits native code leaves unspecified."""
    codec = get_codec(type)
    if isinstance(codec, IntegerCodec):
        return codec.from_numbers(data)
    return np.asarray(data.view(np.uint8) & 1, bool) if data.dtype == bool else data


class NativeFunction:
    """The `llvm.func` `name` of `module`, which was lowered from a function of the builtin type `signature`.

    It is compiled and run in the child process of `session`, which `close` or a `with` statement ends.
    Without `isolation`, globals keep their values between calls until then, or until a fault. The constructor
    raises DiagnosticError if `module` cannot be exported, and NativeError for any other obstacle.
    """

    def __init__(
        self,
        module: Operation,
        name: str,
        signature: FunctionType,
        optimization_level: int = 3,
        session: NativeSession | None = None,
        isolation: Isolation | None = None,
    ) -> None:
        function = ops.FUNC.match(SymbolTable(module).lookup(name))
        if function is None or not function.body.blocks:
            raise NativeError(f"there is no llvm.func @{name} with a body")
        conventions = [bare for bare in (False, True) if _matches_convention(signature, function.type, bare)]
        if not conventions:
            raise SignatureMismatch(
                f"'{function.llvm_type}' is not a lowering of '{signature}' with 64-bit indices"
            )
        inputs, results = [
            [I64 if isinstance(type, PointerType) else type for type in types]
            for types in (signature.inputs, signature.results)
        ]
        self.signature = FunctionType.get(inputs, results)  # a pointer is passed as its address
        self.llvm_ir = export_module(module, drops_debug_info=True) + format_trampoline(function)
        self._uses_bare_pointers = conventions[0]
        self._program = (self.llvm_ir, TRAMPOLINE_NAME, optimization_level, (), isolation)
        self._session = session or NativeSession()

    @property
    def printed(self) -> str:
        """What the latest call wrote to standard output, even if it faulted."""
        return self._session.printed

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """End the child process. A later call starts another."""
        self._session.close()

    def _create_argument(self, data: Data, type: Type, padding: int) -> abi.Argument:
        convention = _get_convention(type, self._uses_bare_pointers)
        layout = (0, []) if convention == abi.BY_VALUE else choose_layout(type, data.shape, padding)
        return abi.Argument(convention, np.asarray(data, get_codec(type).dtype), *layout)

    def _create_result_spec(self, type: Type) -> abi.ResultSpec:
        slot_count = len(_list_slot_widths(type, self._uses_bare_pointers))
        convention = _get_convention(type, self._uses_bare_pointers)
        return abi.ResultSpec(convention, get_codec(type).dtype, get_static_shape(type), slot_count)

    def call(
        self, arguments: Sequence[Data], timeout: float | None = None, padding: int = 0
    ) -> NativeOutcome:
        """Call the function on copies of `arguments`, each in the data form of its type's codec.

        `padding` is as for `choose_layout`. Raise NativeFault if the call crashes, exits, or runs for
        longer than `timeout` seconds.
        """
        inputs, result_types = self.signature.inputs, self.signature.results
        packed = [
            self._create_argument(data, type, padding) for data, type in zip(arguments, inputs, strict=True)
        ]
        specs = [self._create_result_spec(type) for type in result_types]
        self._session.load_program(self._program)
        results, contents, global_bytes = self._session.send_request("call", packed, specs, timeout=timeout)
        return NativeOutcome(
            [_normalize_integers(data, type) for data, type in zip(results, result_types)],
            [
                None if data is None else _normalize_integers(data, type)
                for data, type in zip(contents, inputs)
            ],
            global_bytes,
        )
