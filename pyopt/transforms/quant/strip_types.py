"""Replace quantized types by their storage types."""

from pyopt.dialects.builtin.ops import UNREALIZED_CONVERSION_CAST
from pyopt.dialects.quant import ops as quant
from pyopt.dialects.quant.types import QuantizedType
from pyopt.dialects.tosa import ops as tosa
from pyopt.dialects.tosa.utils import get_element
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operation import Operation
from pyopt.ir.sub_elements import SubElementReplacer
from pyopt.rewrite.rewriter import Rewriter


def strip_quantized_types(rw: Rewriter, root: Operation) -> None:
    """Give every value and attribute in `root` storage types in place of quantized types."""
    replacer = SubElementReplacer(
        lambda item: item.storage_type if isinstance(item, QuantizedType) and item.width else None
    )
    for op in root.walk():
        if op.kind in (quant.QCAST, quant.DCAST):
            raise op.error("cannot be lowered: convert with 'tosa.cast' and 'tosa.rescale' instead")
        for value in op.list_defined_values():
            if (type := replacer.replace(value.type)) is not value.type:
                rw.set_type(value, type)
        if (attrs := replacer.replace(op.attrs)) is not op.attrs:
            rw.add_attributes(op, attrs)
        if (constant := tosa.CONST.match(op)) is not None and isinstance(constant.values, DenseElementsAttr):
            rw.update(
                op,
                values=constant.values.reshape(
                    constant.values.type.with_element(get_element(constant.output))
                ),
            )
    for cast in quant.SCAST.walk(root):
        rw.move_to(cast)
        rw.replace(cast, rw.create(UNREALIZED_CONVERSION_CAST, [cast.input], [cast.result.type]))
