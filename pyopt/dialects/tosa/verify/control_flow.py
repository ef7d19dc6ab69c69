"""The verifiers of conditionals, loops and variables."""

from collections.abc import Sequence

from pyopt.dialects.tosa import views
from pyopt.dialects.tosa.syntax import get_variable_type
from pyopt.dialects.tosa.utils import get_element
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.ir.base import Type
from pyopt.ir.operation import Region
from pyopt.ir.symbol_table import SymbolTableCollection, get_nearest_symbol_table
from pyopt.ir.types import I1, are_shapes_compatible
from pyopt.ir.values import Value, get_types
from pyopt.ir.view import View


def _verify_compatible_types(
    op: View, lhs_name: str, lhs: Sequence[Type], rhs_name: str, rhs: Sequence[Type]
) -> None:
    if len(lhs) != len(rhs):
        raise op.error(
            f"require same number of values in {lhs_name} ({len(lhs)}) and {rhs_name} ({len(rhs)})"
        )
    for left, right in zip(lhs, rhs):
        first, second = left.get_element_type_or_self(), right.get_element_type_or_self()
        if first is not second:
            raise op.error(
                f"require same element type for {lhs_name} ('{first}') and {rhs_name} ('{second}')"
            )
        if not are_shapes_compatible(left, right):
            raise op.error(f"require same shapes for {lhs_name} ('{left}') and {rhs_name} ('{right}')")


def _find_yield(region: Region) -> views.Yield | None:
    return views.Yield.match(region.entry.last)


def _verify_single_element(op: View, name: str, condition: Value) -> None:
    type = get_shaped_type(condition)
    if type.is_static and type.num_elements != 1:
        raise op.error(f"{name} must be a size 1 tensor, got '{type}'")


def verify_if(op: views.If) -> None:
    regions = {"then_graph": op.then_graph, "else_graph": op.else_graph}
    for name, region in regions.items():
        _verify_compatible_types(
            op, f"'{name}' arguments", region.entry.arg_types, "'input_list'", get_types(op.inputs)
        )
    for name, region in regions.items():
        if (terminator := _find_yield(region)) is not None:
            _verify_compatible_types(
                op, f"'{name}' results", terminator.op.operand_types, "'output_list'", op.op.result_types
            )
    _verify_single_element(op, "'condition'", op.condition)


def verify_while(op: views.While) -> None:
    inputs = op.op.operand_types
    _verify_compatible_types(op, "'input_list'", inputs, "'output_list'", op.op.result_types)
    for name, region in (("cond_graph", op.cond_graph), ("body_graph", op.body_graph)):
        _verify_compatible_types(op, f"'{name}' arguments", region.entry.arg_types, "'input_list'", inputs)
    if (terminator := _find_yield(op.body_graph)) is not None:
        _verify_compatible_types(
            op, "'body_graph' results", terminator.op.operand_types, "'input_list'", inputs
        )
    if (terminator := _find_yield(op.cond_graph)) is not None:
        if len(terminator.inputs) != 1:
            raise op.error("require 'cond_graph' only have one result")
        [condition] = terminator.inputs
        if get_element(condition) is not I1 or condition.type is I1:
            raise op.error(f"'cond_graph' result must be a boolean tensor, got '{condition.type}'")
        _verify_single_element(op, "'cond_graph' result", condition)


def verify_variable_access(
    op: views.VariableRead | views.VariableWrite, tables: SymbolTableCollection
) -> None:
    table = get_nearest_symbol_table(op.op)
    variable = None if table is None else views.Variable.match(tables.get_table(table).lookup(op.name.value))
    if variable is None:
        raise op.error(f"'{op.name.value}' has not been declared by 'tosa.variable'")
    name, value = ("'output1'", op.output) if isinstance(op, views.VariableRead) else ("'input1'", op.input)
    declared = get_variable_type(variable.var_shape, variable.type)
    _verify_compatible_types(op, name, [value.type], "the input tensor", [declared])
