"""Edits that make constants, loop bounds and shapes smaller."""

from collections.abc import Iterator
from functools import partial
from math import prod

from pyopt.commands.reduce.ir_edits import Edit
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import DenseArrayAttr, FloatAttr, IntegerAttr
from pyopt.ir.base import Attribute, TypeOrAttribute
from pyopt.ir.elements import DenseElementsAttr, ElementsAttr, get_element_byte_size, is_numeric
from pyopt.ir.operation import Operation
from pyopt.ir.sub_elements import SubElementReplacer
from pyopt.ir.traits import Trait
from pyopt.ir.types import I64, INDEX, ShapedType
from pyopt.rewrite.rewriter import Rewriter


def _list_smaller_integers(number: int) -> list[int]:
    return [
        smaller
        for smaller in dict.fromkeys([0, 1, int(number / 2), number - 1])
        if abs(smaller) < abs(number)
    ]


def _list_simpler_attributes(attr: Attribute) -> list[Attribute]:
    if isinstance(attr, IntegerAttr):
        return [IntegerAttr.get(number, attr.type) for number in _list_smaller_integers(attr.value)]
    if isinstance(attr, FloatAttr):
        return [FloatAttr.get(number, attr.type) for number in (0.0, 1.0)]
    if isinstance(attr, AffineMap) and attr.single_constant is not None:
        return [AffineMap.get_constant(number) for number in _list_smaller_integers(attr.single_constant)]
    if isinstance(attr, ElementsAttr) and is_numeric(attr.type.element) and attr.get_splat_value() is None:
        return [DenseElementsAttr.from_digits(attr.type, "00" * get_element_byte_size(attr.type.element))]
    return []


def simplify_constants(rw: Rewriter, root: Operation) -> Iterator[Edit]:
    """Make each constant, constant loop bound and initial value smaller."""
    for op in root.walk():
        if op.has_trait(Trait.CONSTANT) or op.regions or op.has_trait(Trait.SYMBOL):
            for name, attr in op.attrs.items():
                yield from (
                    partial(rw.set_attr, op, name, simpler) for simpler in _list_simpler_attributes(attr)
                )


def _replace_size(rw: Rewriter, root: Operation, old_size: int, new_size: int) -> None:
    """Replace `old_size` in every shape, and in every constant and bound that may repeat a size."""

    def resize(sizes: tuple[int, ...]) -> list[int]:
        return [new_size if size == old_size else size for size in sizes]

    def get_replacement(element: TypeOrAttribute) -> TypeOrAttribute | None:
        if isinstance(element, ShapedType) and old_size in element.shape:
            return element.with_shape(resize(element.shape))
        if isinstance(element, DenseElementsAttr):
            type = element.type.with_shape(resize(element.type.shape))
            digit_count = 2 * get_element_byte_size(type.element) * prod(type.shape)
            return DenseElementsAttr.from_digits(type, element.digits[:digit_count])
        if isinstance(element, IntegerAttr) and element.value == old_size and element.type is INDEX:
            return IntegerAttr.get(new_size, INDEX)
        if isinstance(element, DenseArrayAttr) and element.element is I64:
            return DenseArrayAttr.get(resize(element.values))
        if isinstance(element, AffineMap) and element.single_constant == old_size:
            return AffineMap.get_constant(new_size)
        return None

    replacer = SubElementReplacer(get_replacement)
    for op in root.walk():
        rw.add_attributes(op, replacer.replace(op.attrs))
        for value in op.list_defined_values():
            rw.set_type(value, replacer.replace(value.type))


def shrink_shapes(rw: Rewriter, root: Operation) -> Iterator[Edit]:
    """Make each static size smaller, everywhere at once."""
    types = {value.type for op in root.walk() for value in op.list_defined_values()}
    sizes = {size for type in types if isinstance(type, ShapedType) for size in type.shape if size > 1}
    for size in sorted(sizes, reverse=True):
        yield from (
            partial(_replace_size, rw, root, size, new) for new in _list_smaller_integers(size) if new
        )
