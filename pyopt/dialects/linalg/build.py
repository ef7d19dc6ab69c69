"""Builders of linalg ops. Each tensor among an op's inits gives it a result."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.linalg import named, ops, views
from pyopt.dialects.linalg.attributes import ITERATOR_TYPE, get_steps_attr
from pyopt.dialects.linalg.operands import get_argument_type
from pyopt.dialects.linalg.region_builders import RegionTemplate
from pyopt.dialects.linalg.syntax import build_identity_region
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr, IntegerAttr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.dictionary import DictionaryAttr
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import INDEX, RankedTensorType
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.support.lifetime import register_cache

_DERIVED: Final[dict[tuple[object, ...], tuple[DictionaryAttr, RegionTemplate]]] = register_cache({})
"""The attributes and body that follow from a named op's kind, element types and properties."""


def _infer_result_types(inits: Sequence[Value]) -> list[Type]:
    return [init.type for init in inits if isinstance(init.type, RankedTensorType)]


def create_generic(
    rw: Rewriter,
    inputs: Sequence[Value],
    inits: Sequence[Value],
    indexing_maps: Sequence[AffineMap],
    iterator_types: Sequence[str],
    region: Region | None = None,
) -> views.Generic:
    """Create a `linalg.generic`. Without `region`, the body has arguments but no ops: populate it under
    `rw.inside(view.body)`.
    """
    if region is None:
        region = Region(Block([get_argument_type(operand.type) for operand in [*inputs, *inits]], rw.loc))
    return rw.build(
        ops.GENERIC,
        _infer_result_types(inits),
        inputs=list(inputs),
        outputs=list(inits),
        maps_attr=ArrayAttr.get(indexing_maps),
        iterators_attr=ArrayAttr.get([ITERATOR_TYPE.from_keyword(kind) for kind in iterator_types]),
        region=region,
    )


def create_yield(rw: Rewriter, values: Sequence[Value]) -> None:
    rw.create(ops.YIELD, values)


def create_index(rw: Rewriter, loop: int) -> Value:
    return rw.build(ops.INDEX, [INDEX], dim=IntegerAttr.get(loop)).result


def create_named_op[N: views.Named](
    rw: Rewriter, op_kind: OpDef[N], inputs: Sequence[Value], init: Value, /, **props: Attribute | None
) -> N:
    """Create an op that has a `NamedOpSpec`. `props` are its attributes, by the field names of its view."""
    operands = [*inputs, init]
    arguments = [get_argument_type(value.type) for value in operands]
    results = _infer_result_types([init])
    key = (op_kind, *arguments, *props.items())
    derived = _DERIVED.get(key)
    if derived is None:
        prototype = op_kind.get_view(
            op_kind.build(rw.loc, results, {"inputs": list(inputs), "outputs": init, **props})
        )
        template = prototype.spec.get_region_template(arguments, prototype.casts_unsigned)
        derived = _DERIVED[key] = views.with_derived_maps(prototype.spec, prototype.op.attrs), template
        prototype.op.erase()
    attrs, template = derived
    op = Operation(op_kind, rw.loc, operands, results, attrs)
    op.set_regions([template.create_region(rw.loc)])
    return op_kind.get_view(rw.insert(op))


def create_convolution(
    rw: Rewriter,
    kind: OpDef[views.Strided],
    inputs: Sequence[Value],
    init: Value,
    strides: Sequence[int],
    dilations: Sequence[int],
) -> views.Strided:
    """Create a convolution or pooling op."""
    return create_named_op(
        rw, kind, inputs, init, strides_attr=get_steps_attr(strides), dilations_attr=get_steps_attr(dilations)
    )


def create_fill(rw: Rewriter, value: Value, init: Value) -> views.Named:
    return create_named_op(rw, named.FILL, [value], init)


def _create_transpose_or_broadcast[R: views.TransposeOrBroadcast](
    rw: Rewriter, kind: OpDef[R], input: Value, init: Value, **props: Attribute
) -> R:
    op = kind.build(rw.loc, _infer_result_types([init]), {"input": input, "init": init, **props})
    op.set_regions([build_identity_region(op)])
    return kind.get_view(rw.insert(op))


def create_transpose(rw: Rewriter, input: Value, init: Value, permutation: Sequence[int]) -> views.Transpose:
    return _create_transpose_or_broadcast(
        rw, ops.TRANSPOSE, input, init, permutation=DenseArrayAttr.get(permutation)
    )


def create_broadcast(rw: Rewriter, input: Value, init: Value, dimensions: Sequence[int]) -> views.Broadcast:
    return _create_transpose_or_broadcast(
        rw, ops.BROADCAST, input, init, dimensions=DenseArrayAttr.get(dimensions)
    )
