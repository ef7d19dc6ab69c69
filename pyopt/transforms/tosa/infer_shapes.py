"""Propagate shapes forward through tosa ops, and into conditionals and loops."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.func import ops as func
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.tosa import ops, views
from pyopt.dialects.tosa.inference import generalize_shapes, infer_shapes
from pyopt.dialects.tosa.utils import Shape, get_element, get_shape, get_tensor_type_for_shape
from pyopt.dialects.utils.shapes import merge_static_sizes
from pyopt.ir.attributes import TypeAttr
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation, Region
from pyopt.ir.signature_checks import check_signature
from pyopt.ir.symbol_table import SymbolTable, get_symbol_name
from pyopt.ir.types import DYNAMIC, FunctionType, are_sizes_compatible
from pyopt.ir.values import Use, Value
from pyopt.rewrite.rewriter import Rewriter

_ACCEPT_REFINED_OPERANDS: Final = (tensor.DIM, tensor.RANK, tensor.EXTRACT)


class _Propagation:
    """Refines types in place, and remembers the original ones."""

    def __init__(self) -> None:
        self.original_types: dict[Value, Type] = {}

    def refine(self, value: Value, shape: Shape) -> None:
        current = get_shape(value)
        if shape is None or any(size <= 0 and size != DYNAMIC for size in shape):
            return
        if current is not None:
            if not are_sizes_compatible(current, shape):
                return
            shape = merge_static_sizes(current, shape)
        if current is None or tuple(shape) != tuple(current):
            self.original_types.setdefault(value, value.type)
            value.type = get_tensor_type_for_shape(shape, get_element(value))

    def roll_back(self) -> None:
        for value, type in self.original_types.items():
            value.type = type

    def propagate(self, region: Region, argument_shapes: Sequence[Shape] = ()) -> None:
        for block in region.blocks:
            for argument, shape in zip(block.args, argument_shapes):
                self.refine(argument, shape)
            for op in block.list_ops():
                if op.kind.dialect == "tosa":
                    self._propagate_through(op)

    def _propagate_through(self, op: Operation) -> None:
        if op.kind is ops.COND_IF:
            argument_shapes = [get_shape(input) for input in op.operands[1:]]
        elif (loop := ops.WHILE_LOOP.match(op)) is not None:
            argument_shapes = _infer_invariant_shapes(loop)
        else:
            argument_shapes = []
        for region in op.regions:
            self.propagate(region, argument_shapes)
        _verify_if_refined(op, self.original_types)
        for result, shape in zip(op.results, infer_shapes(op)):
            self.refine(result, shape)


def _verify_if_refined(op: Operation, refined: dict[Value, Type]) -> None:
    """Raise DiagnosticError if the refined operands of `op` contradict it: shape functions need valid ops."""
    if not op.regions and any(operand in refined for operand in op.operands):
        check_signature(op)
        if op.kind.verify_context is not None:
            op.kind.verify_context(op.kind.get_view(op))


def _infer_invariant_shapes(loop: views.While) -> list[Shape]:
    """Return the most static shapes that the carried values of `loop` have in every iteration."""
    shapes = [get_shape(input) for input in loop.inputs]
    while True:
        attempt = _Propagation()
        try:
            attempt.propagate(loop.body_graph, shapes)
            yielded = [get_shape(value) for value in loop.body_graph.entry.terminator.operands]
        finally:
            attempt.roll_back()
        previous, shapes = shapes, list(map(generalize_shapes, shapes, yielded))
        if shapes == previous:
            return shapes


def _needs_original_type(use: Use) -> bool:
    return use.owner.kind.dialect != "tosa" and use.owner.kind not in _ACCEPT_REFINED_OPERANDS


def _refine_result_types(rw: Rewriter, function: Operation) -> Operation | None:
    """Give `function` the result types that its only block returns, and return that terminator."""
    view, module = func.FUNC.match(function), function.parent_op
    if view is None or len(view.body.blocks) != 1 or view.body.entry.terminator.kind is not func.RETURN:
        return None
    if module is not None and get_symbol_name(function) in SymbolTable(module).get_uses():
        rw.explain(function, "the result types are kept: the function has callers")
        return None
    terminator = view.body.entry.terminator
    rw.set_attr(
        function, "function_type", TypeAttr.get(FunctionType.get(view.type.inputs, terminator.operand_types))
    )
    return terminator


def propagate_shapes(rw: Rewriter, function: Operation, refine_results: bool = False) -> None:
    """Refine the types in `function`, and with `refine_results` those of its results.

    Users of other dialects get a `tensor.cast` to the original type.
    """
    propagation = _Propagation()
    for region in function.regions:
        propagation.propagate(region)
    terminator = _refine_result_types(rw, function) if refine_results else None
    for value, original_type in propagation.original_types.items():
        rw.set_type(value, value.type)
        uses = [use for use in value.list_uses() if use.owner is not terminator and _needs_original_type(use)]
        if not uses:
            continue
        if value.defining_op is not None:
            rw.move_after(value.defining_op)
        elif value.parent_block is not None:
            rw.move_to_start(value.parent_block)
        cast = rw.build_value(tensor.CAST, [original_type], source=value)
        for use in uses:
            rw.set_use(use, cast)
