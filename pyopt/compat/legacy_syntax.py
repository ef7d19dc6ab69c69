"""Parses several op syntaxes of 2020 as current ops."""

from collections.abc import Callable
from math import prod
from typing import Final

from pyopt.dialects.arith import build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.tensor import build as tensor
from pyopt.dialects.tensor import ops as tensor_ops
from pyopt.dialects.utils.indices import parse_index_list
from pyopt.dialects.utils.reassociation import Reassociation
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.op_fold_result import OpFoldResult
from pyopt.ir.operation import Operation
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import DYNAMIC, INDEX, RankedTensorType, TensorType
from pyopt.ir.values import Result, Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.source import Source
from pyopt.syntax.parser import Parser
lazy from pyopt.dialects.memref import ops as memref_ops

_RENAMED_WITH_SAME_SYNTAX: Final = {
    "func": "func.func",
    "constant": "arith.constant",
    "muli": "arith.muli",
    "divi_unsigned": "arith.divui",
}


def _parse_dim(parser: Parser, rw: Rewriter) -> Value:
    """`dim %t, %i : tensor<?xf32>`, or the same on a memref"""
    source = parser.parse_operand()
    parser.expect(",")
    index = parser.check_type(parser.parse_operand(), INDEX)
    attrs = parser.parse_optional_attr_dict()
    type = parser.check_type(source, parser.parse_colon_type()).type
    kind = tensor_ops.DIM if isinstance(type, TensorType) else memref_ops.DIM
    return rw.create(kind, [source, index], [INDEX], attrs).result


def _parse_init_tensor(parser: Parser, rw: Rewriter) -> Value:
    """`linalg.init_tensor [4, %n] : tensor<4x?xf32>`"""
    sizes = parse_index_list(parser)
    attrs = parser.parse_optional_attr_dict()
    parser.expect(":")
    type = parser.parse_type_of_kind(RankedTensorType)
    if sizes.static != list(type.shape):
        raise parser.create_op_error(f"sizes do not match the result type '{type}'", parser.op_start)
    return rw.create(tensor_ops.EMPTY, parser.check_common_type(sizes.values, INDEX), [type], attrs).result


def _parse_reassociation_group(parser: Parser) -> list[int]:
    start = parser.position
    map = parser.parse_attribute()
    if not isinstance(map, AffineMap) or not all(result.is_dim for result in map.results):
        raise parser.create_op_error("expected an affine map that lists dimensions", start)
    return [result.value for result in map.results]


def _compute_expanded_sizes(
    parser: Parser, rw: Rewriter, source: Value, groups: Reassociation, shape: list[int]
) -> list[OpFoldResult]:
    """Return the `output_shape` operands. A dynamic size is the source size divided by its group's static
    sizes.
    """
    sizes: list[OpFoldResult] = list(shape)
    for axis, group in enumerate(groups):
        dynamic = [dim for dim in group if shape[dim] == DYNAMIC]
        if len(dynamic) > 1:
            raise parser.create_op_error(
                "cannot expand one dimension into several dynamic ones", parser.op_start
            )
        if dynamic:
            size = tensor.create_dim(rw, source, axis)
            factor = prod([shape[dim] for dim in group if dim != dynamic[0]])
            if factor != 1:
                size = build.binary(rw, arith.DIVUI, size, build.index(rw, factor))
            sizes[dynamic[0]] = size
    return sizes


def _parse_tensor_reshape(parser: Parser, rw: Rewriter) -> Value:
    """`linalg.tensor_reshape %t [affine_map<(i, j) -> (i, j)>] : tensor<6xf32> into tensor<2x3xf32>`"""
    source = parser.parse_operand()
    groups = parser.parse_comma_separated_list(lambda: _parse_reassociation_group(parser), "[")
    attrs = parser.parse_optional_attr_dict()
    parser.expect(":")
    source_type = parser.parse_type_of_kind(RankedTensorType)
    parser.check_type(source, source_type)
    parser.expect("into")
    result_type = parser.parse_type_of_kind(RankedTensorType)
    if result_type.rank < source_type.rank:
        reshaped = tensor.create_collapse_shape(rw, source, groups, result_type)
    elif len(groups) == source_type.rank and all(dim < result_type.rank for group in groups for dim in group):
        sizes = _compute_expanded_sizes(parser, rw, source, groups, list(result_type.shape))
        reshaped = tensor.create_expand_shape(rw, source, groups, sizes, result_type)
    else:
        raise parser.create_op_error(
            "expected one group of result dimensions for each source one", parser.op_start
        )
    assert isinstance(reshaped, Result)
    reshaped.op.attrs = reshaped.op.attrs.merge(attrs)
    return reshaped


_PARSERS: Final[dict[str, Callable[[Parser, Rewriter], Value]]] = {
    "dim": _parse_dim,
    "linalg.init_tensor": _parse_init_tensor,
    "linalg.tensor_reshape": _parse_tensor_reshape,
}


_LAST_WARNED_SOURCE: Final[list[Source]] = []
"""The source that was last warned about. The chunks of a split file share its text."""


def _warn_once(parser: Parser) -> None:
    source = parser.stream.source
    if any(
        last is source or (last.text is source.text and last.start < source.start)
        for last in _LAST_WARNED_SOURCE
    ):
        return
    _LAST_WARNED_SOURCE[:] = [source]
    message = f"'{parser.token}' is a retired spelling; it and others in this file are read as today's ops"
    parser.reporter.emit(Diagnostic("warning", parser.get_location(), message))


def parse_retired_op(parser: Parser) -> Operation | None:
    """Parse a detached op, or return None for an unknown name. Auxiliary ops go into `parser.block`."""
    name = parser.token
    if name not in _RENAMED_WITH_SAME_SYNTAX and name not in _PARSERS:
        return None
    _warn_once(parser)
    if name in _RENAMED_WITH_SAME_SYNTAX:
        return parser.parse_custom_operation(
            get_op_def(_RENAMED_WITH_SAME_SYNTAX[name]), parser.position
        ).create_op()
    rw = Rewriter()
    rw.move_to_end(parser.block)
    rw.loc = parser.get_location()
    parser.custom_op = parser.advance()
    result = _PARSERS[name](parser, rw)
    parser.custom_op = ""
    assert isinstance(result, Result)
    result.op.detach()
    return result.op
