"""What the definitions of the `transform.structured` ops share."""

from collections.abc import Callable, Sequence
from typing import Final

from pyopt.dialects.transform.syntax import SIGNATURE
from pyopt.ir import constraints as c
from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr, StringAttr
from pyopt.ir.fields import VARIADIC, Prop
from pyopt.ir.opdef import OpDef, name_result_group
from pyopt.ir.types import DYNAMIC
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.support.integers import is_permutation
from pyopt.syntax.format.definition import Format

MATERIALIZE: Final = StringAttr.get("bufferization.materialize_in_destination")
NON_NEGATIVE_I64_ATTR: Final = c.I64_ATTR.with_predicate(
    "whose value is non-negative", lambda attr: attr.value >= 0
)


def define_array_prop(constraint: c.AttrConstraint[ArrayAttr] = c.I64_ARRAY_ATTR) -> Prop[ArrayAttr]:
    """Define an array attribute that is empty by default."""
    return Prop(constraint, default=ArrayAttr.get(()))


def define_dense_array_prop(
    constraint: c.AttrConstraint[DenseArrayAttr] = c.DENSE_I64_ARRAY_ATTR, implicit: bool = False
) -> Prop[DenseArrayAttr]:
    """Define a dense array attribute that is empty by default."""
    return Prop(constraint, default=DenseArrayAttr.get(()), implicit=implicit)


def _get_result_names(view: View) -> list[str]:
    """Name each result after its field, as MLIR does for an op with several result fields."""
    fields = view.schema.results
    if len(fields) < 2:
        return []
    return [
        name
        for field in fields
        for name in (
            name_result_group(field.name, len(field.get_values(view.op)))
            if field.arity == VARIADIC
            else [field.name]
        )
    ]


def define_structured_op[V: View](
    name: str,
    view: type[V],
    syntax: str | Format = f"$target {SIGNATURE}",
    verify: Callable[[V], None] | None = None,
) -> OpDef[V]:
    """Define the op `transform.structured.<name>`."""
    return OpDef(
        f"transform.structured.{name}", view, syntax=syntax, verify=verify, result_names=_get_result_names
    )


def verify_permutation(view: View, values: Sequence[int], message: str) -> None:
    """Raise the error `message` unless `values` is a permutation."""
    if not is_permutation(values):
        raise view.error(message)


def verify_dynamic_count(view: View, static: DenseArrayAttr, dynamic: Sequence[Value]) -> None:
    if static.values.count(DYNAMIC) != len(dynamic):
        raise view.error("expected a handle for each dynamic size")
