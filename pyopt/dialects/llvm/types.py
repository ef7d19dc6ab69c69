"""The types of the llvm dialect, and which builtin types are compatible with LLVM IR."""

from collections.abc import Sequence
from typing import Any, Final

from pyopt.ir.base import AttributePrinter, DialectType, Type, get_unique, quote_string
from pyopt.ir.types import I8, FloatType, FunctionType, IntegerType, VectorType
from pyopt.support.lifetime import register_cache

_FLOAT_NAMES: Final = frozenset(["bf16", "f16", "f32", "f64", "f80", "f128"])


class LLVMType(DialectType):
    """A type of the llvm dialect. Inside another one, it is written without the `!llvm.` prefix."""

    __slots__ = ()

    def get_keyword(self) -> str:
        raise NotImplementedError

    def get_mnemonic(self) -> str:
        return "llvm." + self.get_keyword()

    def to_text(self, printer: AttributePrinter) -> str:
        return "!llvm." + format_nested_type(printer, self)


def format_nested_type(printer: AttributePrinter, type: Type) -> str:
    """Format `type` as it is written inside an llvm type."""
    if isinstance(type, LLVMType):
        return type.get_keyword() + type.format_body(printer)
    return printer.format(type)


class KeywordType(LLVMType):
    """A type without parameters, such as `!llvm.void`."""

    __slots__ = ("keyword",)

    def __init__(self, keyword: str) -> None:
        self.keyword = keyword

    def get_keyword(self) -> str:
        return self.keyword


VOID: Final = KeywordType("void")
TOKEN: Final = KeywordType("token")
LABEL: Final = KeywordType("label")
METADATA: Final = KeywordType("metadata")
PPC_FP128: Final = KeywordType("ppc_fp128")
X86_AMX: Final = KeywordType("x86_amx")


class PointerType(LLVMType):
    """`!llvm.ptr`, or `!llvm.ptr<1>` in a non-default address space."""

    __slots__ = ("address_space",)

    def __init__(self, address_space: int) -> None:
        self.address_space = address_space

    @staticmethod
    def get(address_space: int = 0) -> PointerType:
        return get_unique(PointerType, address_space)

    def get_keyword(self) -> str:
        return "ptr"

    def format_body(self, printer: AttributePrinter) -> str:
        return f"<{self.address_space}>" if self.address_space else ""

    def is_vector_element(self) -> bool:
        return True


PTR: Final = PointerType.get()


class ArrayType(LLVMType):
    """`!llvm.array<4 x f32>`"""

    __slots__ = ("element", "size")

    def __init__(self, element: Type, size: int) -> None:
        self.element = element
        self.size = size

    @staticmethod
    def get(element: Type, size: int) -> ArrayType:
        return get_unique(ArrayType, element, size)

    def get_keyword(self) -> str:
        return "array"

    def format_body(self, printer: AttributePrinter) -> str:
        return f"<{self.size} x {format_nested_type(printer, self.element)}>"

    def get_parameters(self) -> tuple[object, ...]:
        return self.element, self.size


class StructType(LLVMType):
    """A literal struct, which `body` determines, or an identified one, which `identifier` does.

    An identified struct gets its body once, after its creation, so it may contain itself. Until then, or
    if it is declared opaque, `is_opaque` holds and `body` is empty.
    """

    __slots__ = ("body", "identifier", "is_initialized", "is_opaque", "is_packed", "is_printing", "scope")

    def __init__(
        self, body: tuple[Type, ...], is_packed: bool, identifier: str | None, scope: object
    ) -> None:
        self.scope = scope
        self.body = body
        self.is_packed = is_packed
        self.identifier = identifier
        self.is_opaque = identifier is not None
        self.is_initialized = identifier is None
        self.is_printing = False

    @staticmethod
    def get(body: Sequence[Type], is_packed: bool = False) -> StructType:
        """Return the literal struct with the element types `body`."""
        return get_unique(StructType, tuple(body), is_packed, None, None)

    @staticmethod
    def get_identified(identifier: str, scope: object) -> StructType:
        """Return the struct named `identifier` in `scope`: any hashable object, such as a `Source`."""
        return get_unique(StructType, (), False, identifier, scope)

    def set_body(self, body: Sequence[Type] | None, is_packed: bool = False) -> bool:
        """Initialize an identified struct; None declares it opaque. Return False if it has another body."""
        if not self.is_initialized:
            self.body, self.is_packed, self.is_opaque = tuple(body or ()), is_packed, body is None
            self.is_initialized = True
        return (self.body, self.is_packed, self.is_opaque) == (tuple(body or ()), is_packed, body is None)

    def get_keyword(self) -> str:
        return "struct"

    def _format_elements(self, printer: AttributePrinter) -> str:
        elements = ", ".join([format_nested_type(printer, element) for element in self.body])
        return f"packed ({elements})" if self.is_packed else f"({elements})"

    def format_body(self, printer: AttributePrinter) -> str:
        if self.identifier is None:
            return f"<{self._format_elements(printer)}>"
        name = quote_string(self.identifier)
        if self.is_printing:
            return f"<{name}>"
        if self.is_opaque:
            return f"<{name}, opaque>"
        # A nested type prints differently here than elsewhere, so its text must not be shared.
        outer_texts, printer.texts, self.is_printing = printer.texts, {}, True
        try:
            return f"<{name}, {self._format_elements(printer)}>"
        finally:
            printer.texts, self.is_printing = outer_texts, False

    def get_parameters(self) -> tuple[object, ...]:
        return self.body, self.is_packed

    def with_parameters(self, parameters: Sequence[Any]) -> StructType:
        return StructType.get(*parameters) if self.identifier is None else self


class LLVMFunctionType(LLVMType):
    """`!llvm.func<i32 (ptr, ...)>`. A function without a result has the `return_type` VOID."""

    __slots__ = ("is_variadic", "params", "return_type")

    def __init__(self, return_type: Type, params: tuple[Type, ...], is_variadic: bool) -> None:
        self.return_type = return_type
        self.params = params
        self.is_variadic = is_variadic

    @staticmethod
    def get(return_type: Type, params: Sequence[Type], is_variadic: bool = False) -> LLVMFunctionType:
        return get_unique(LLVMFunctionType, return_type, tuple(params), is_variadic)

    @property
    def result_types(self) -> list[Type]:
        return [] if self.return_type is VOID else [self.return_type]

    def get_signature(self) -> FunctionType:
        """Return the builtin function type with the same fixed parameters and results."""
        return FunctionType.get(self.params, self.result_types)

    def get_keyword(self) -> str:
        return "func"

    def format_body(self, printer: AttributePrinter) -> str:
        return_type = format_nested_type(printer, self.return_type)
        params = [format_nested_type(printer, param) for param in self.params]
        return f"<{return_type} ({', '.join([*params, '...'] if self.is_variadic else params)})>"

    def get_parameters(self) -> tuple[object, ...]:
        return self.return_type, self.params, self.is_variadic


class TargetExtensionType(LLVMType):
    """`!llvm.target<"spirv.Image", i32, 0>`"""

    __slots__ = ("int_params", "name", "type_params")

    def __init__(self, name: str, type_params: tuple[Type, ...], int_params: tuple[int, ...]) -> None:
        self.name = name
        self.type_params = type_params
        self.int_params = int_params

    @staticmethod
    def get(name: str, type_params: Sequence[Type], int_params: Sequence[int]) -> TargetExtensionType:
        return get_unique(TargetExtensionType, name, tuple(type_params), tuple(int_params))

    @property
    def is_spirv(self) -> bool:
        """Whether it is a SPIR-V type. Only those have a zero value and may be the type of a global."""
        return self.name.startswith("spirv.")

    def get_keyword(self) -> str:
        return "target"

    def format_body(self, printer: AttributePrinter) -> str:
        params = [printer.format(type) for type in self.type_params] + [str(n) for n in self.int_params]
        return f"<{', '.join([quote_string(self.name), *params])}>"

    def get_parameters(self) -> tuple[object, ...]:
        return self.name, self.type_params, self.int_params


# Predicates


def is_compatible_float_type(type: Type) -> bool:
    return type.format.name in _FLOAT_NAMES if isinstance(type, FloatType) else type is PPC_FP128


def is_compatible_vector_type(type: Type) -> bool:
    if not isinstance(type, VectorType) or type.rank != 1:
        return False
    element = type.element
    if isinstance(element, IntegerType):
        return not element.sign
    return isinstance(element, PointerType) or is_compatible_float_type(element)


def is_compatible_outer_type(type: Type) -> bool:
    """Return whether `type` is compatible, whatever types it contains."""
    if isinstance(type, IntegerType):
        return not type.sign
    if isinstance(type, VectorType):
        return type.rank == 1
    return isinstance(type, LLVMType) or is_compatible_float_type(type)


def get_contained_types(type: Type) -> Sequence[Type]:
    """Return the types that are immediately nested in a vector or an llvm type."""
    if isinstance(type, StructType):
        return type.body
    if isinstance(type, (ArrayType, VectorType)):
        return [type.element]
    if isinstance(type, LLVMFunctionType):
        return [type.return_type, *type.params]
    return type.type_params if isinstance(type, TargetExtensionType) else ()


_IS_COMPATIBLE: Final[dict[Type, bool]] = register_cache({})


def is_compatible_type(type: Type) -> bool:
    """Return whether `type` and all types nested in it have a counterpart in LLVM IR."""
    is_compatible = _IS_COMPATIBLE.get(type)
    if is_compatible is None:
        visited, worklist = {type}, [type]
        while worklist and is_compatible_outer_type(worklist[-1]):
            for nested in get_contained_types(worklist.pop()):
                if nested not in visited:
                    visited.add(nested)
                    worklist.append(nested)
        is_compatible = _IS_COMPATIBLE[type] = not worklist
    return is_compatible


def is_aggregate_type(type: Type) -> bool:
    return isinstance(type, (StructType, ArrayType))


def is_loadable_type(type: Type) -> bool:
    """Return whether `type` has a size, so that it may be loaded and stored."""
    if isinstance(type, StructType):
        return not type.is_opaque
    if isinstance(type, TargetExtensionType):
        return type.is_spirv or type.name == "aarch64.svcount"
    return is_compatible_outer_type(type) and type is not VOID and not isinstance(type, LLVMFunctionType)


def is_valid_element_type(type: Type) -> bool:
    """Return whether an array or a struct may contain `type`."""
    return type not in (VOID, LABEL, METADATA, TOKEN) and not isinstance(type, LLVMFunctionType)


def get_primitive_size_in_bits(type: Type) -> int:
    """Return the width of a scalar, or the minimum width of a vector. Any other type has width 0."""
    if isinstance(type, (IntegerType, FloatType)):
        return type.width
    if isinstance(type, VectorType):
        return type.num_elements * get_primitive_size_in_bits(type.element)
    return 128 if type is PPC_FP128 else 0


def get_string_type(byte_count: int) -> ArrayType:
    return ArrayType.get(I8, byte_count)


def get_element_type_at(container: Type, position: Sequence[int]) -> Type:
    """Return the type at `position` in the aggregate `container`. Raise ValueError if there is none."""
    if not is_compatible_type(container):
        raise ValueError(f"expected LLVM IR Dialect type, got '{container}'")
    for index in position:
        if not isinstance(container, (ArrayType, StructType)):
            raise ValueError(f"expected LLVM IR structure/array type, got: '{container}'")
        if not 0 <= index < (container.size if isinstance(container, ArrayType) else len(container.body)):
            raise ValueError(f"position out of bounds: {index}")
        container = container.element if isinstance(container, ArrayType) else container.body[index]
    return container
