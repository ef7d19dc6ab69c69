"""The builtin types."""

from collections.abc import Sequence
from typing import Any, Final

from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Attribute, AttributePrinter, Type, format_dialect_symbol, get_unique
from pyopt.scalar.formats import FORMATS, FloatFormat

DYNAMIC: Final = -(1 << 63)
"""A size, stride or offset that is known only at run time: `?`."""

INDEX_WIDTH: Final = 64
MAX_INTEGER_WIDTH: Final = (1 << 24) - 1


class IntegerType(Type):
    """`i32`, `si32` or `ui32`: `sign` is "", "s" or "u"."""

    __slots__ = ("sign", "width")

    def __init__(self, width: int, sign: str) -> None:
        self.width = width
        self.sign = sign

    @staticmethod
    def get(width: int, sign: str = "") -> IntegerType:
        return get_unique(IntegerType, width, sign)

    def to_text(self, printer: AttributePrinter) -> str:
        return f"{self.sign}i{self.width}"


class IndexType(Type):
    __slots__ = ()

    def to_text(self, printer: AttributePrinter) -> str:
        return "index"


class NoneType(Type):
    __slots__ = ()

    def to_text(self, printer: AttributePrinter) -> str:
        return "none"


class FloatType(Type):
    __slots__ = ("format", "width")

    def __init__(self, format: FloatFormat) -> None:
        self.format = format
        self.width = format.width

    @staticmethod
    def get(name: str) -> FloatType:
        return get_unique(FloatType, FORMATS[name])

    def to_text(self, printer: AttributePrinter) -> str:
        return self.format.name


class ComplexType(Type):
    __slots__ = ("element",)

    def __init__(self, element: Type) -> None:
        self.element = element

    @staticmethod
    def get(element: Type) -> ComplexType:
        return get_unique(ComplexType, element)

    def to_text(self, printer: AttributePrinter) -> str:
        return f"complex<{printer.format(self.element)}>"

    def get_parameters(self) -> tuple[object, ...]:
        return (self.element,)


class TupleType(Type):
    __slots__ = ("types",)

    def __init__(self, types: tuple[Type, ...]) -> None:
        self.types = types

    @staticmethod
    def get(types: Sequence[Type]) -> TupleType:
        return get_unique(TupleType, tuple(types))

    def to_text(self, printer: AttributePrinter) -> str:
        return f"tuple<{printer.join(self.types)}>"

    def get_alias_prefix(self) -> str:
        return "tuple" if len(self.types) > 16 else ""

    def get_parameters(self) -> tuple[object, ...]:
        return (self.types,)


class FunctionType(Type):
    __slots__ = ("inputs", "results")

    def __init__(self, inputs: tuple[Type, ...], results: tuple[Type, ...]) -> None:
        self.inputs = inputs
        self.results = results

    @staticmethod
    def get(inputs: Sequence[Type], results: Sequence[Type]) -> FunctionType:
        return get_unique(FunctionType, tuple(inputs), tuple(results))

    def to_text(self, printer: AttributePrinter) -> str:
        return printer.format_signature(self.inputs, self.results)

    def get_parameters(self) -> tuple[object, ...]:
        return self.inputs, self.results


class OpaqueType(Type):
    """A type of a dialect that py-opt does not have, kept as text."""

    __slots__ = ("body", "dialect")

    def __init__(self, dialect: str, body: str) -> None:
        self.dialect = dialect
        self.body = body

    @staticmethod
    def get(dialect: str, body: str) -> OpaqueType:
        return get_unique(OpaqueType, dialect, body)

    def to_text(self, printer: AttributePrinter) -> str:
        return format_dialect_symbol("!", self.dialect, self.body)


def format_size(size: int) -> str:
    return "?" if size == DYNAMIC else str(size)


class ShapedType(Type):
    """A tensor, memref or vector. An unranked type has an empty `shape`."""

    __slots__ = ("dynamic_dims", "element", "has_rank", "rank", "shape")

    def __init__(self, shape: tuple[int, ...], element: Type, has_rank: bool) -> None:
        self.shape = shape
        self.element = element
        self.has_rank = has_rank
        self.rank = len(shape)
        self.dynamic_dims: int = sum(size == DYNAMIC for size in shape)  # how many there are

    @property
    def is_static(self) -> bool:
        return self.has_rank and self.dynamic_dims == 0

    @property
    def num_elements(self) -> int:
        """The product of a static shape."""
        count = 1
        for size in self.shape:
            count *= size
        return count

    def get_element_type_or_self(self) -> Type:
        return self.element

    def with_element(self, element: Type) -> ShapedType:
        raise NotImplementedError

    def with_shape(self, shape: Sequence[int]) -> ShapedType:
        raise NotImplementedError

    def format_contents(self, printer: AttributePrinter) -> str:
        """`4x?xf32`"""
        parts = [format_size(size) for size in self.shape] if self.has_rank else ["*"]
        parts.append(printer.format(self.element))
        return "x".join(parts)


class TensorType(ShapedType):
    """A ranked or unranked tensor."""

    __slots__ = ()


class RankedTensorType(TensorType):
    __slots__ = ("encoding",)

    def __init__(self, shape: tuple[int, ...], element: Type, encoding: Attribute | None) -> None:
        super().__init__(shape, element, True)
        self.encoding = encoding

    @staticmethod
    def get(shape: Sequence[int], element: Type, encoding: Attribute | None = None) -> RankedTensorType:
        return get_unique(RankedTensorType, tuple(shape), element, encoding)

    def with_element(self, element: Type) -> RankedTensorType:
        return RankedTensorType.get(self.shape, element, self.encoding)

    def with_shape(self, shape: Sequence[int]) -> RankedTensorType:
        return RankedTensorType.get(shape, self.element, self.encoding)

    def to_text(self, printer: AttributePrinter) -> str:
        contents = self.format_contents(printer)
        if self.encoding is None:
            return f"tensor<{contents}>"
        return f"tensor<{contents}, {printer.format(self.encoding)}>"

    def get_parameters(self) -> tuple[object, ...]:
        return self.shape, self.element, self.encoding


class UnrankedTensorType(TensorType):
    __slots__ = ()

    def __init__(self, element: Type) -> None:
        super().__init__((), element, False)

    @staticmethod
    def get(element: Type) -> UnrankedTensorType:
        return get_unique(UnrankedTensorType, element)

    def with_element(self, element: Type) -> UnrankedTensorType:
        return UnrankedTensorType.get(element)

    def with_shape(self, shape: Sequence[int]) -> RankedTensorType:
        return RankedTensorType.get(shape, self.element)

    def to_text(self, printer: AttributePrinter) -> str:
        return f"tensor<{self.format_contents(printer)}>"

    def get_parameters(self) -> tuple[object, ...]:
        return (self.element,)


def _drop_default_memory_space(space: Attribute | None) -> Attribute | None:
    return None if space is None or space.get_int_value() == 0 else space


class BaseMemRefType(ShapedType):
    """A ranked or unranked memref. The default memory space is None."""

    __slots__ = ("memory_space",)

    def __init__(
        self, shape: tuple[int, ...], element: Type, has_rank: bool, space: Attribute | None
    ) -> None:
        super().__init__(shape, element, has_rank)
        self.memory_space = space

    def format_memory_space(self, printer: AttributePrinter) -> str:
        return "" if self.memory_space is None else ", " + self.memory_space.format_short(printer)


class MemRefType(BaseMemRefType):
    """`layout` is an `AffineMap`, a `StridedLayoutAttr`, or None for the identity."""

    __slots__ = ("layout",)

    def __init__(
        self, shape: tuple[int, ...], element: Type, layout: Attribute | None, space: Attribute | None
    ) -> None:
        super().__init__(shape, element, True, space)
        self.layout = layout

    @staticmethod
    def get(
        shape: Sequence[int],
        element: Type,
        layout: Attribute | None = None,
        memory_space: Attribute | None = None,
    ) -> MemRefType:
        if isinstance(layout, AffineMap) and layout.is_identity:
            layout = None
        return get_unique(MemRefType, tuple(shape), element, layout, _drop_default_memory_space(memory_space))

    def with_element(self, element: Type) -> MemRefType:
        return MemRefType.get(self.shape, element, self.layout, self.memory_space)

    def with_shape(self, shape: Sequence[int]) -> MemRefType:
        return MemRefType.get(shape, self.element, self.layout, self.memory_space)

    def with_layout(self, layout: Attribute | None) -> MemRefType:
        return MemRefType.get(self.shape, self.element, layout, self.memory_space)

    def to_text(self, printer: AttributePrinter) -> str:
        contents = self.format_contents(printer)
        layout = "" if self.layout is None else ", " + printer.format(self.layout)
        return f"memref<{contents}{layout}{self.format_memory_space(printer)}>"

    def get_parameters(self) -> tuple[object, ...]:
        return self.shape, self.element, self.layout, self.memory_space

    def with_parameters(self, parameters: Sequence[Any]) -> MemRefType:
        return MemRefType.get(*parameters)


class UnrankedMemRefType(BaseMemRefType):
    __slots__ = ()

    def __init__(self, element: Type, space: Attribute | None) -> None:
        super().__init__((), element, False, space)

    @staticmethod
    def get(element: Type, memory_space: Attribute | None = None) -> UnrankedMemRefType:
        return get_unique(UnrankedMemRefType, element, _drop_default_memory_space(memory_space))

    def with_element(self, element: Type) -> UnrankedMemRefType:
        return UnrankedMemRefType.get(element, self.memory_space)

    def with_shape(self, shape: Sequence[int]) -> MemRefType:
        return MemRefType.get(shape, self.element, None, self.memory_space)

    def to_text(self, printer: AttributePrinter) -> str:
        return f"memref<{self.format_contents(printer)}{self.format_memory_space(printer)}>"

    def get_parameters(self) -> tuple[object, ...]:
        return self.element, self.memory_space

    def with_parameters(self, parameters: Sequence[Any]) -> UnrankedMemRefType:
        return UnrankedMemRefType.get(*parameters)


class VectorType(ShapedType):
    """`scalable` has one flag for each dimension."""

    __slots__ = ("is_scalable", "scalable")

    def __init__(self, shape: tuple[int, ...], element: Type, scalable: tuple[bool, ...]) -> None:
        super().__init__(shape, element, True)
        self.scalable = scalable
        self.is_scalable = True in scalable

    @staticmethod
    def get(shape: Sequence[int], element: Type, scalable: Sequence[bool] = ()) -> VectorType:
        flags = tuple(scalable) if scalable else (False,) * len(shape)
        return get_unique(VectorType, tuple(shape), element, flags)

    def with_element(self, element: Type) -> VectorType:
        return VectorType.get(self.shape, element, self.scalable)

    def with_shape(self, shape: Sequence[int]) -> VectorType:
        """Return the type with `shape`, keeping the scalable flags if the rank is unchanged."""
        return VectorType.get(shape, self.element, self.scalable if len(shape) == self.rank else ())

    def to_text(self, printer: AttributePrinter) -> str:
        sizes = [f"[{n}]x" if flag else f"{n}x" for n, flag in zip(self.shape, self.scalable)]
        return f"vector<{''.join(sizes)}{printer.format(self.element)}>"

    def get_parameters(self) -> tuple[object, ...]:
        return self.shape, self.element, self.scalable


INDEX: Final = IndexType()
NONE: Final = NoneType()
I1: Final = IntegerType.get(1)
I8: Final = IntegerType.get(8)
I16: Final = IntegerType.get(16)
I32: Final = IntegerType.get(32)
I64: Final = IntegerType.get(64)
F16: Final = FloatType.get("f16")
BF16: Final = FloatType.get("bf16")
F32: Final = FloatType.get("f32")
F64: Final = FloatType.get("f64")


def quote_types(types: Sequence[Type]) -> str:
    """Format `types` as diagnostics list them."""
    return ", ".join([f"'{type}'" for type in types])


def is_signless_integer(type: Type) -> bool:
    return isinstance(type, IntegerType) and not type.sign


def is_int_or_index(type: Type) -> bool:
    return type is INDEX or isinstance(type, IntegerType)


def is_int_or_float(type: Type) -> bool:
    return isinstance(type, (IntegerType, FloatType))


def is_scalar(type: Type) -> bool:
    """Whether `type` is an integer, index or float type."""
    return type is INDEX or is_int_or_float(type)


def is_memref_element(type: Type) -> bool:
    """Whether a memref may hold `type`. An opaque type is accepted, since its interfaces are unknown."""
    return is_scalar(type) or isinstance(type, (ComplexType, VectorType, BaseMemRefType, OpaqueType))


def bit_width(type: Type) -> int:
    """Return the width of a scalar type, or of the elements of a shaped type of scalars."""
    element = type.get_element_type_or_self()
    if isinstance(element, IntegerType):
        return element.width
    if isinstance(element, FloatType):
        return element.width
    if element is INDEX:
        return INDEX_WIDTH
    raise TypeError(f"'{type}' has no bit width")


def with_element(type: Type, element: Type) -> Type:
    """Return `type` with the element type `element`, or `element` itself if `type` is a scalar."""
    return type.with_element(element) if isinstance(type, ShapedType) else element


def are_sizes_compatible(left: Sequence[int], right: Sequence[int]) -> bool:
    """Whether two shapes have one rank, and agree wherever both are static."""
    if len(left) != len(right):
        return False
    return all(a == b or DYNAMIC in (a, b) for a, b in zip(left, right))


def are_shapes_compatible(left: Type, right: Type) -> bool:
    """Whether two types could have the same shape at run time. Scalars have the same shape."""
    if not isinstance(left, ShapedType) or not isinstance(right, ShapedType):
        return not isinstance(left, ShapedType) and not isinstance(right, ShapedType)
    return not left.has_rank or not right.has_rank or are_sizes_compatible(left.shape, right.shape)
