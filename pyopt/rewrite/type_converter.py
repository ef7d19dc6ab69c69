"""The type converter of a dialect conversion, and its materializations."""

from collections.abc import Callable, Sequence
from typing import Any

from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import FunctionType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.native import mypyc_attr

type SourceMaterialization = Callable[[Rewriter, Type, list[Value]], Value | None]
"""`(rw, original_type, converted_values)` -> a value of `original_type`, or None to decline."""

type TargetMaterialization = Callable[[Rewriter, list[Type], list[Value], Type], Sequence[Value] | None]
"""`(rw, converted_types, inputs, original_type)` -> a value for each converted type, or None to decline."""


@mypyc_attr(allow_interpreted_subclasses=True)
class TypeConverter:
    """Maps each type to zero or more types. A type to which no rule applies is unchanged.

    Where converted and unconverted code meet, the conversion calls a materialization. If none applies, it
    leaves a `builtin.unrealized_conversion_cast`, or fails unless `allow_unrealized_casts` is set. Rules and
    materializations are tried from the last added to the first.
    """

    def __init__(self, *, allow_unrealized_casts: bool = True) -> None:
        self.allow_unrealized_casts = allow_unrealized_casts
        self.source_materializations: list[SourceMaterialization] = []
        self.target_materializations: list[TargetMaterialization] = []
        self._rules: list[tuple[Callable[[Type], bool], Callable[[Any], Type | Sequence[Type] | None]]] = []
        self._cache: dict[Type, list[Type] | None] = {}

    def add_conversion[T: Type](
        self,
        type_class: type[T],
        convert: Callable[[T], Type | Sequence[Type] | None],
        when: Callable[[T], bool] | None = None,
    ) -> None:
        """Apply `convert` to the instances of `type_class` that satisfy `when`. None means unconvertible."""

        def is_applicable(type: Type) -> bool:
            return isinstance(type, type_class) and (when is None or when(type))

        self._rules.insert(0, (is_applicable, convert))
        self._cache.clear()

    def add_source_materialization(self, materialize: SourceMaterialization) -> None:
        self.source_materializations.insert(0, materialize)

    def add_target_materialization(self, materialize: TargetMaterialization) -> None:
        self.target_materializations.insert(0, materialize)

    def expand_type(self, type: Type) -> list[Type] | None:
        """Return the cached list of types that `type` converts to, or None if it is unconvertible."""
        converted = self._cache.get(type)
        if converted is None and type not in self._cache:
            converted = self._cache[type] = self._apply_rules(type)
        return converted

    def _apply_rules(self, type: Type) -> list[Type] | None:
        for is_applicable, convert in self._rules:
            if is_applicable(type):
                converted = convert(type)
                if converted is None:
                    return None
                return [converted] if isinstance(converted, Type) else list(converted)
        return [type]

    def convert_type(self, type: Type) -> Type | None:
        """Return the type that `type` converts to, or None unless there is exactly one."""
        converted = self.expand_type(type)
        return converted[0] if converted is not None and len(converted) == 1 else None

    def expand_types(self, types: Sequence[Type]) -> list[list[Type]] | None:
        """Return the converted types for each of `types`, or None if one is unconvertible."""
        groups = []
        for type in types:
            converted = self.expand_type(type)
            if converted is None:
                return None
            groups.append(converted)
        return groups

    def convert_types(self, types: Sequence[Type]) -> list[Type] | None:
        """Return the concatenated conversions of `types`, or None if one is unconvertible."""
        groups = self.expand_types(types)
        return None if groups is None else [type for group in groups for type in group]

    def is_legal_type(self, type: Type) -> bool:
        return self.convert_type(type) is type

    def is_legal_op(self, op: Operation) -> bool:
        """Return whether all operand and result types of `op` are legal."""
        return all(self.is_legal_type(type) for type in op.operand_types + op.result_types)

    def is_legal_signature(self, signature: FunctionType) -> bool:
        return all(self.is_legal_type(type) for type in signature.inputs + signature.results)
