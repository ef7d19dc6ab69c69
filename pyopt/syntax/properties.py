"""Validation of the `<{...}>` properties of an op."""

from typing import Final

from pyopt.ir.attributes import DenseArrayAttr, SymbolRefAttr
from pyopt.ir.base import Attribute
from pyopt.ir.diagnostics import create_error_at
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.fields import SEGMENT_SIZES
from pyopt.ir.locations import Location
from pyopt.ir.opdef import OPAQUE_PROPERTIES, OpDef
from pyopt.ir.traits import Trait
from pyopt.ir.types import I32, FloatType
from pyopt.ir.view import View

_OLD_SEGMENT_SIZES: Final = "operand_segment_sizes"


def update_attribute_names(kind: OpDef[View], attrs: DictionaryAttr) -> DictionaryAttr:
    """Return `attrs` with the legacy `operand_segment_sizes` renamed to `operandSegmentSizes`."""
    sizes = attrs.find(_OLD_SEGMENT_SIZES) if kind.is_segmented else None
    return attrs if sizes is None else attrs.set(_OLD_SEGMENT_SIZES, None).set(SEGMENT_SIZES, sizes)


def convert_properties(kind: OpDef[View], parsed: Attribute, loc: Location) -> DictionaryAttr:
    """Return the attributes for the properties in `parsed`. Undeclared properties are dropped."""
    if kind.traits & Trait.UNREGISTERED:
        return EMPTY.set(OPAQUE_PROPERTIES, parsed)
    error_message: str | None = "expected DictionaryAttr to set properties"
    if not kind.schema.props and not kind.is_segmented:
        error_message = "this operation does not support properties"
    elif isinstance(parsed, DictionaryAttr):
        properties = update_attribute_names(kind, parsed)
        error_message = _get_properties_error(kind, properties)
        if error_message is None:
            return properties.exclude(properties.exclude(kind.inherent).names)
    raise create_error_at(loc, f"invalid properties {parsed} for op {kind.name}: {error_message}")


def _get_properties_error(kind: OpDef[View], properties: DictionaryAttr) -> str | None:
    """Return an error message if a property has the wrong attribute class. The verifier checks the full
    constraint.
    """
    for prop in kind.schema.props:
        attr, constraint = properties.find(prop.key), prop.constraint
        if attr is None:
            continue
        is_exact = constraint.enum is not None or constraint.cls is SymbolRefAttr
        if constraint.cls is DenseElementsAttr and isinstance(attr, DenseElementsAttr):
            is_exact = isinstance(attr.type.element, FloatType)  # MLIR has a class for integer elements
        if not (constraint.is_satisfied_by(attr) if is_exact else isinstance(attr, constraint.cls)):
            return f"Invalid attribute `{prop.key}` in property conversion: {attr}"
    sizes = properties.find(SEGMENT_SIZES) if kind.is_segmented else None
    if sizes is None:
        return None
    if not isinstance(sizes, DenseArrayAttr) or sizes.element is not I32:
        return "expected DenseI32ArrayAttr for key `value`"
    if len(sizes.values) != len(kind.schema.operands):
        return f"size mismatch in attribute conversion: {len(sizes.values)} vs {len(kind.schema.operands)}"
    return None
