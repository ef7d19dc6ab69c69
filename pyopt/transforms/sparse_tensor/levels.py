"""Demapping: rewriting ops to use the level view of a sparse tensor, whose dim-to-level map
is the identity.
"""

from collections.abc import Sequence

from pyopt.dialects.arith import build
from pyopt.dialects.arith.ops import ADDI, SUBI
from pyopt.dialects.sparse_tensor import ops, semiring, storage
from pyopt.dialects.sparse_tensor.build import translate_coordinates
from pyopt.dialects.sparse_tensor.encoding import (
    get_level_shape,
    get_level_type,
    get_sparse_encoding,
    get_tensor_and_encoding,
    has_non_identity_map,
)
from pyopt.ir.base import Type
from pyopt.ir.enums import EnumAttr
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, INDEX
from pyopt.ir.values import Value
from pyopt.ir.view import View
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.sparse_tensor.queries import ALLOCATIONS


def create_level_view(rw: Rewriter, value: Value) -> Value:
    """Return the level view of `value`, or `value` itself if it has no non-identity map."""
    if not has_non_identity_map(value.type):
        return value
    return rw.build(ops.REINTERPRET_MAP, [get_level_type(value.type)], source=value).result


def use_level_views(rw: Rewriter, op: Operation) -> None:
    for index, operand in enumerate(op.operands):
        if has_non_identity_map(operand.type):
            rw.set_operand(op, index, create_level_view(rw, operand))


def demap_value(rw: Rewriter, value: Value) -> None:
    """Give the result or argument `value` its level type.

    Its users get a `reinterpret_map` to the old type.
    """
    type = value.type
    if has_non_identity_map(type):
        rw.set_type(value, get_level_type(type))
        view = rw.build(ops.REINTERPRET_MAP, [type], source=value)
        rw.replace_uses(value, view.result, except_in=view.op)


def demap_results(rw: Rewriter, op: Operation) -> None:
    rw.notify_modified(op)
    rw.move_after(op)
    for result in op.results:
        demap_value(rw, result)


def _translate_coordinates(
    rw: Rewriter, type: Type, direction: EnumAttr, coordinates: Sequence[Value]
) -> list[Value]:
    return translate_coordinates(rw, get_sparse_encoding(type), direction, coordinates)


def _has_level_view(rw: Rewriter, op: View, *types: Type) -> bool:
    """Return whether any of `types` has a non-identity map, and each such map is a bijection."""
    mapped = [get_tensor_and_encoding(type) for type in types if has_non_identity_map(type)]
    for tensor, encoding in mapped:
        if not encoding.is_bijective_on(tensor.shape):
            rw.explain(op, f"map not removed: the levels of '{tensor}' do not cover each index exactly once")
            return False
    return bool(mapped)


def _compute_level_sizes(rw: Rewriter, type: Type, dynamic_sizes: list[Value]) -> list[Value]:
    """Return the dynamic level sizes: the level coordinates of the last element, plus one."""
    remaining = list(reversed(dynamic_sizes))
    last = [
        build.binary(rw, SUBI, remaining.pop(), build.index(rw, 1))
        if size == DYNAMIC
        else build.index(rw, size - 1)
        for size in get_tensor_and_encoding(type)[0].shape
    ]
    coordinates = _translate_coordinates(rw, type, ops.DIM_TO_LVL, last)
    return [
        build.binary(rw, ADDI, coordinates[level], build.index(rw, 1))
        for level, size in enumerate(get_level_shape(type))
        if size == DYNAMIC
    ]


def demap_allocation(allocation: View, rw: Rewriter) -> bool:
    op = allocation.op
    if not _has_level_view(rw, allocation, op.result.type):
        return False
    layout = op.kind.schema
    copied = layout.get_value_field("copy").get_values(op) if "copy" in layout.fields else []
    if copied:
        rw.update(op, copy=create_level_view(rw, copied[0]))
    else:
        sizes = layout.get_value_field("dynamic_sizes").get_values(op)
        rw.update(op, dynamic_sizes=_compute_level_sizes(rw, op.result.type, sizes))
    demap_results(rw, op)
    return True


def demap_init_allocation(rw: Rewriter, kernel: Operation) -> None:
    """Give the allocation that defines the init of `kernel`, if there is one, its level type.

    Sparse code generation recognizes an empty output only if the allocation defines the init directly.
    """
    allocation = kernel.operands[-1].defining_op
    if allocation is not None and allocation.name in ALLOCATIONS:
        with rw.at(allocation):
            demap_allocation(allocation.kind.get_view(allocation), rw)


def demap_insert(insert: View, rw: Rewriter) -> bool:
    """Rewrite a `tensor.insert` to use level coordinates."""
    scalar, tensor, *indices = insert.op.operands
    if not _has_level_view(rw, insert, tensor.type):
        return False
    view = create_level_view(rw, tensor)
    rw.set_operands(insert, [scalar, view, *_translate_coordinates(rw, tensor.type, ops.DIM_TO_LVL, indices)])
    demap_results(rw, insert.op)
    return True


def demap_assemble(assemble: storage.Assemble, rw: Rewriter) -> bool:
    if not _has_level_view(rw, assemble, assemble.result.type):
        return False
    demap_results(rw, assemble.op)
    return True


def demap_disassemble(disassemble: storage.Disassemble, rw: Rewriter) -> bool:
    if not _has_level_view(rw, disassemble, disassemble.tensor.type):
        return False
    rw.update(disassemble, tensor=create_level_view(rw, disassemble.tensor))
    return True


def demap_foreach(loop: semiring.Foreach, rw: Rewriter) -> bool:
    """Give the body of `loop` level coordinates and level views, and translate them back for their users."""
    op, body, tensor_type = loop.op, loop.region.entry, loop.tensor.type
    if not _has_level_view(rw, loop, *op.operand_types):
        return False
    carried = body.arg_values[len(body.args) - len(loop.inits) :]
    use_level_views(rw, op)
    rw.move_to_start(body)
    if has_non_identity_map(tensor_type):
        encoding = get_tensor_and_encoding(tensor_type)[1]
        dims, rest = body.args[: encoding.dim_rank], body.args[encoding.dim_rank :]
        levels = [rw.add_argument(body, INDEX, op.loc) for _ in encoding.levels]
        for old, new in zip(
            dims, _translate_coordinates(rw, tensor_type, ops.LVL_TO_DIM, [*levels]), strict=True
        ):
            rw.replace_uses(old, new)
        rw.set_arguments(body, levels + rest)
    for argument in carried:
        demap_value(rw, argument)
    rw.move_to(body.terminator)
    use_level_views(rw, body.terminator)
    demap_results(rw, op)
    return True


def populate_demap_patterns(patterns: PatternSet) -> None:
    """Add the demapping patterns for every op except `linalg.generic` to `patterns`."""
    patterns.on_named(*ALLOCATIONS)(demap_allocation)
    patterns.on_named("tensor.insert")(demap_insert)
    patterns.on(storage.ASSEMBLE)(demap_assemble)
    patterns.on(storage.DISASSEMBLE)(demap_disassemble)
    patterns.on(semiring.FOREACH)(demap_foreach)
