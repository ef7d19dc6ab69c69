"""Converting linalg ops between their forms: named, category (`linalg.elementwise`) and generic."""

from typing import Final, cast

from pyopt.analysis.linalg_match import NamedOpMatch, explain_mismatch, match_generic
from pyopt.dialects.linalg import build, ops
from pyopt.dialects.linalg.attributes import CAST_UNSIGNED, ELEMENTWISE_KIND, get_steps_attr
from pyopt.dialects.linalg.named_op_spec import NamedOpFamily
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.views import NAMED_OP_SPECS, Generic, Named
from pyopt.ir.attributes import ArrayAttr
from pyopt.ir.base import Attribute
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Operation
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.unfold_permutation import unfold_input_maps


def generalize_op(rw: Rewriter, op: Operation) -> Operation | None:
    """Replace `op` with a `linalg.generic`. Return None if it is already generic, or is not a linalg op."""
    view = LinalgOp.match(op)
    if view is None or op.kind is ops.GENERIC:
        return None
    maps, iterators = view.indexing_maps, view.iterator_types
    with rw.at(op):
        generic = build.create_generic(
            rw, view.input_values, view.init_values, maps, iterators, rw.take_region(op.regions[0])
        )
    rw.replace(op, generic)
    return generic.op


def specialize_op(rw: Rewriter, op: Operation) -> Operation | None:
    """Replace the `linalg.generic` `op` with the equivalent named op. Return None if there is none."""
    generic = ops.GENERIC.match(op)
    match = None if generic is None else match_generic(generic)
    if match is None:
        return None
    with rw.at(op):
        replacement = _build_named_op(rw, match)
    rw.replace(op, replacement)
    return replacement.op


def _build_named_op(rw: Rewriter, match: NamedOpMatch) -> LinalgOp:
    if match.kind is ops.TRANSPOSE:
        return build.create_transpose(rw, match.inputs[0], match.init, match.dims)
    if match.kind is ops.BROADCAST:
        return build.create_broadcast(rw, match.inputs[0], match.init, match.dims)
    props: dict[str, Attribute] = {}
    if NAMED_OP_SPECS[match.kind].family == NamedOpFamily.STRIDED:
        props = {
            "strides_attr": get_steps_attr(match.strides),
            "dilations_attr": get_steps_attr(match.dilations),
        }
    if match.maps:
        props["maps_attr"] = ArrayAttr.get(match.maps)
    if match.casts_unsigned:
        props["cast"] = CAST_UNSIGNED
    return build.create_named_op(rw, cast("OpDef[Named]", match.kind), match.inputs, match.init, **props)


def explain_generics(rw: Rewriter, root: Operation) -> None:
    """Emit a remark for each `linalg.generic` in `root` with the reason that it was not specialized."""
    if rw.explaining:
        for generic in ops.GENERIC.walk(root):
            rw.explain(generic, f"not specialized: {explain_mismatch(generic)}")


TO_GENERIC: Final = PatternSet()
TO_NAMED: Final = PatternSet()
TO_NAMED_UNFOLDING: Final = PatternSet()  # may add transposes and broadcasts
TO_CATEGORY: Final = PatternSet()


@TO_GENERIC.on(*[kind for kind in ops.STRUCTURED if kind is not ops.GENERIC])
def generalize_named_op(view: LinalgOp, rw: Rewriter) -> bool:
    return generalize_op(rw, view.op) is not None


@TO_NAMED.on(ops.GENERIC)
@TO_NAMED_UNFOLDING.on(ops.GENERIC)
def specialize_generic_op(generic: Generic, rw: Rewriter) -> bool:
    return specialize_op(rw, generic.op) is not None


TO_NAMED_UNFOLDING.on(ops.GENERIC)(unfold_input_maps)


@TO_CATEGORY.on_named(
    *[kind.name for kind, row in NAMED_OP_SPECS.items() if row.name in ELEMENTWISE_KIND.cases]
)
def convert_named_to_elementwise(view: Named, rw: Rewriter) -> bool:
    """`linalg.add` -> `linalg.elementwise kind=add`, for each op whose name is a kind."""
    kind = ELEMENTWISE_KIND.from_keyword(view.spec.name)
    maps = view.get_default_maps()
    rw.replace(
        view,
        build.create_named_op(rw, ops.ELEMENTWISE, view.inputs, view.outputs[0], kind=kind, maps_attr=maps),
    )
    return True
