"""Builders of the sparse_tensor ops that query a tensor. Each inserts its op and folds nothing."""

from collections.abc import Sequence

from pyopt.dialects.sparse_tensor import ops, storage
from pyopt.dialects.sparse_tensor.encoding import Encoding
from pyopt.dialects.utils.static_values import materialize_index
from pyopt.ir.enums import EnumAttr
from pyopt.ir.types import INDEX
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def create_level_size(rw: Rewriter, tensor: Value, level: int) -> Value:
    return rw.create(ops.LVL, [tensor, materialize_index(rw, level)], [INDEX]).result


def create_entry_count(rw: Rewriter, tensor: Value) -> Value:
    return rw.create(ops.NUMBER_OF_ENTRIES, [tensor], [INDEX]).result


def create_positions(rw: Rewriter, tensor: Value, level: int) -> Value:
    return rw.build_value(storage.POSITIONS, tensor=tensor, level=level)


def create_coordinates(rw: Rewriter, tensor: Value, level: int) -> Value:
    return rw.build_value(storage.COORDINATES, tensor=tensor, level=level)


def create_values(rw: Rewriter, tensor: Value) -> Value:
    return rw.build_value(storage.VALUES, tensor=tensor)


def create_load(rw: Rewriter, tensor: Value, has_inserts: bool) -> Value:
    return rw.build_value(ops.LOAD, [tensor.type], tensor=tensor, has_inserts=has_inserts)


def translate_coordinates(
    rw: Rewriter, encoding: Encoding | None, direction: EnumAttr, coordinates: Sequence[Value]
) -> list[Value]:
    """Create a `crd_translate`. Without an `encoding`, dimensions are levels, and no op is needed."""
    if encoding is None:
        return list(coordinates)
    count = encoding.lvl_rank if direction is ops.DIM_TO_LVL else encoding.dim_rank
    return rw.build(
        ops.CRD_TRANSLATE, [INDEX] * count, inputs=list(coordinates), direction=direction, encoder=encoding
    ).results
