"""The dlti dialect, which has no ops, and the verifier of its attributes on other ops."""

from typing import Final

from pyopt.dialects.dlti import attributes
from pyopt.interfaces.data_layout import (
    DataLayout,
    LayoutKey,
    find_data_layout_spec,
    find_type_layout,
    get_entry_values,
)
from pyopt.ir.attributes import IntegerAttr, StringAttr
from pyopt.ir.base import Attribute, DialectType, Type
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.operation import Operation
from pyopt.ir.registry import Dialect
from pyopt.ir.traits import Trait
from pyopt.ir.types import INDEX, OpaqueType, is_int_or_float

_SPEC_CLASSES: Final = (attributes.DataLayoutSpecAttr, attributes.TargetSystemSpecAttr, attributes.MapAttr)
_PROPERTY_NAMES: Final = frozenset(
    ["alloca_memory_space", "default_memory_space", "function_pointer_alignment", "global_memory_space",
     "legal_int_widths", "mangling_mode", "program_memory_space", "stack_alignment"]
)  # fmt: skip


def _find_property_error(name: str, value: Attribute) -> str | None:
    prefix, _, suffix = name.partition(".")
    if name == "dlti.endianness":
        is_valid = isinstance(value, StringAttr) and value.value in ("big", "little")
        return None if is_valid else f"'{name}' data layout entry is expected to be either 'big' or 'little'"
    if prefix == "dlti" and suffix:
        return None if suffix in _PROPERTY_NAMES else f"unknown data layout entry name: {name}"
    return None


def _find_type_entry_error(type: Type, value: Attribute) -> str | None:
    if type is INDEX:
        return (
            None
            if isinstance(value, IntegerAttr)
            else "expected integer attribute in the data layout entry for 'index'"
        )
    if is_int_or_float(type):
        values, entry = get_entry_values(value), attributes.DataLayoutEntryAttr.get(type, value)
        if not values:
            return f"expected a dense i64 elements attribute in the data layout entry {entry}"
        if len(values) > 2:
            return f"expected 1 or 2 elements in the data layout entry {entry}"
        if values[-1] < values[0]:
            return (
                "preferred alignment is expected to be greater than or equal to the abi alignment "
                f"in data layout entry {entry}"
            )
        return None
    if not isinstance(type, DialectType):
        return None if isinstance(type, OpaqueType) else "unexpected data layout for a built-in type"
    type_layout = find_type_layout(type)
    if type_layout is None:
        return "data layout specified for a type that does not support it"
    return type_layout.find_entry_error(type, value)


def _is_refinement(key: LayoutKey, outer: Attribute | None, inner: Attribute) -> bool:
    if outer is None or outer is inner:
        return True
    type_layout = find_type_layout(key) if isinstance(key, Type) else None
    return type_layout is not None and type_layout.is_refinement(outer, inner)


def _verify_data_layout(module: Operation, spec: attributes.DataLayoutSpecAttr) -> None:
    entries, enclosing_entries = spec.get_entries(), DataLayout(module.parent_op).entries
    for key, value in entries.items():
        message = (
            _find_type_entry_error(key, value)
            if isinstance(key, Type)
            else _find_property_error(key.value, value)
        )
        if message is not None:
            raise create_error_at(module.loc, message)
    if not all(_is_refinement(key, enclosing_entries.get(key), value) for key, value in entries.items()):
        error = module.create_error("data layout does not combine with layouts of enclosing ops")
        parent = module.parent_op
        while parent is not None:
            if find_data_layout_spec(parent) is not None:
                error.attach_note("enclosing op with data layout", parent.loc)
            parent = parent.parent_op
        raise error


def _verify_attribute(op: Operation, name: str, attr: Attribute) -> None:
    expected = next((cls for cls in _SPEC_CLASSES if cls.qualified_name == name), None)
    if expected is None:
        raise op.create_error(f"attribute '{name}' not supported by dialect")
    if not isinstance(attr, expected):
        raise op.create_error(f"'{name}' is expected to be a #{name} attribute")
    if isinstance(attr, attributes.DataLayoutSpecAttr) and op.has_trait(Trait.SYMBOL_TABLE):
        _verify_data_layout(op, attr)


DIALECT: Final = Dialect(
    "dlti",
    definitions=[
        *_SPEC_CLASSES,
        attributes.DataLayoutEntryAttr,
        attributes.TargetDeviceSpecAttr,
        attributes.FunctionPointerAlignmentAttr,
    ],
    verify_attribute=_verify_attribute,
)
