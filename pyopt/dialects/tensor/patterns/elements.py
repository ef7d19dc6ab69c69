"""Patterns that fold `tensor.extract` into the producer of its tensor."""

from typing import Final

from pyopt.dialects.tensor import build, ops, views
from pyopt.dialects.utils.shapes import get_shaped_type
from pyopt.interfaces.side_effects import is_memory_effect_free, would_be_trivially_dead
from pyopt.ir.mapping import IRMapping
from pyopt.ir.operation import Operation
from pyopt.rewrite.patterns import CANONICAL
from pyopt.rewrite.rewriter import Rewriter

_MAX_SEARCH_LENGTH: Final = 32  # ops between a read and the place where it is to be repeated


@CANONICAL.on(ops.EXTRACT)
def fold_cast_into_extract(extract: views.Extract, rw: Rewriter) -> bool:
    cast = ops.CAST.defining(extract.tensor)
    if cast is None or not get_shaped_type(cast.source).has_rank:
        return False
    rw.replace(extract, build.create_extract(rw, cast.source, extract.indices))
    return True


@CANONICAL.on(ops.EXTRACT)
def swap_extract_of_index_cast(extract: views.Extract, rw: Rewriter) -> bool:
    """extract(index_cast(t)) -> index_cast(extract(t))"""
    cast = extract.tensor.defining_op
    if cast is None or cast.name != "arith.index_cast" or not get_shaped_type(cast.operands[0]).has_rank:
        return False
    element = build.create_extract(rw, cast.operands[0], extract.indices)
    rw.replace(extract, rw.create(cast.kind, [element], [extract.result.type]))
    return True


def _has_no_write_between(reader: Operation, later: Operation) -> bool:
    op = reader.next
    for _ in range(_MAX_SEARCH_LENGTH):
        if op is None or op is later or not would_be_trivially_dead(op):
            break
        op = op.next
    return op is later


@CANONICAL.on(ops.EXTRACT)
def inline_generate_into_extract(extract: views.Extract, rw: Rewriter) -> bool:
    """Inline the body of the `tensor.generate`, unless it writes memory or reads memory that may have
    changed.
    """
    generate = ops.GENERATE.defining(extract.tensor)
    if generate is None or not would_be_trivially_dead(generate.op):
        return False
    if not is_memory_effect_free(generate.op) and not _has_no_write_between(generate.op, extract.op):
        return False
    body = generate.body.entry
    mapping = IRMapping(dict(zip(body.arg_values, extract.indices, strict=True)))
    for op in body.list_ops()[:-1]:
        rw.clone(op, mapping)
    rw.replace(extract, mapping.lookup(body.terminator.operands[0]))
    return True
