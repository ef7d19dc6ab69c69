"""The linalg dialect, and its structured ops that have no `NamedOpSpec`.

The other ops are in `named`, `pack` and `composite`.
"""

from typing import Final

from pyopt.dialects.linalg import attributes, composite, contractions, named, pack, syntax, verify, views
from pyopt.dialects.linalg.define import define_structured_op
from pyopt.dialects.linalg.operands import get_init_range
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.utils.constants import materialize_arith_constant
from pyopt.ir.base import Attribute
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation, Region
from pyopt.ir.registry import Dialect
from pyopt.ir.signature_checks import find_attribute_error
from pyopt.ir.traits import Trait
from pyopt.ir.view import View

_DEFINING_MODULES: Final = (composite, pack)  # importing them registers their ops


def _verify_attribute(op: Operation, name: str, attr: Attribute) -> None:
    if name != attributes.MEMOIZED_MAPS:
        raise op.create_error(f"attribute '\"{name}\"' not supported by the linalg dialect")


def _populate_indexing_maps(kind: OpDef[View], attrs: DictionaryAttr) -> DictionaryAttr:
    """Add the maps that mlir-opt stores in a named op, unless `attrs` has them or will fail verification."""
    row = views.NAMED_OP_SPECS.get(kind)
    if row is None or attrs.has(attributes.MEMOIZED_MAPS) or find_attribute_error(kind, attrs):
        return attrs
    return views.with_derived_maps(row, attrs)


DIALECT: Final = Dialect(
    "linalg",
    populate_default_attrs=_populate_indexing_maps,
    enums=[
        attributes.UNARY_FN,
        attributes.BINARY_FN,
        attributes.TERNARY_FN,
        attributes.ELEMENTWISE_KIND,
        attributes.TYPE_FN,
        attributes.ITERATOR_TYPE,
    ],
    constant=materialize_arith_constant,
    verify_attribute=_verify_attribute,
)


def _get_argument_names(view: LinalgOp, region: Region) -> list[str]:
    start, stop = get_init_range(view.op)
    return ["in"] * start + ["out" if isinstance(view, views.Generic) else "init"] * (stop - start)


GENERIC: Final = define_structured_op(
    "linalg.generic", views.Generic, syntax.GENERIC, arg_names=_get_argument_names
)
CONTRACT: Final = define_structured_op(
    "linalg.contract",
    views.Contract,
    syntax.CONTRACT,
    contractions.verify_contract,
    verify_regions=verify.verify_contraction_body,
)
ELEMENTWISE: Final = define_structured_op("linalg.elementwise", views.Elementwise, syntax.ELEMENTWISE)
MAP: Final = define_structured_op(
    "linalg.map",
    views.Map,
    syntax.WITH_BODY,
    verify_context=verify.verify_map,
    result_name="mapped",
    arg_names=_get_argument_names,
)
REDUCE: Final = define_structured_op(
    "linalg.reduce",
    views.Reduce,
    syntax.WITH_BODY,
    verify.verify_reduce_shapes,
    verify_context=verify.verify_reduce_arguments,
    result_name="reduced",
    arg_names=_get_argument_names,
    traits=Trait.SAME_VARIADIC_SIZE,
)
TRANSPOSE: Final = define_structured_op(
    "linalg.transpose",
    views.Transpose,
    syntax.TRANSPOSE_OR_BROADCAST,
    verify.verify_transpose,
    result_name="transposed",
)
BROADCAST: Final = define_structured_op(
    "linalg.broadcast",
    views.Broadcast,
    syntax.TRANSPOSE_OR_BROADCAST,
    verify.verify_broadcast,
    result_name="broadcasted",
)

YIELD: Final = OpDef(
    "linalg.yield",
    views.Yield,
    traits=Trait.PURE | Trait.TERMINATOR | Trait.RETURN_LIKE,
    syntax=syntax.YIELD,
    verify_context=verify.verify_yield,
)
INDEX: Final = OpDef(
    "linalg.index",
    views.Index,
    traits=Trait.PURE,
    syntax="$dim attr-dict `:` type($result)",
    verify_context=verify.verify_index,
)

STRUCTURED: Final[list[OpDef[LinalgOp]]] = [
    GENERIC,
    CONTRACT,
    ELEMENTWISE,
    MAP,
    REDUCE,
    TRANSPOSE,
    BROADCAST,
    *named.KINDS,
]
