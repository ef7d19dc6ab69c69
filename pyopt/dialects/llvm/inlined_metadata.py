"""Keeping alias scopes, access groups and loop locations valid in code that is inlined."""

from pyopt.dialects.llvm import ops, rare_intrinsics, symbol_views, views
from pyopt.dialects.llvm.debug_attributes import DISubprogramAttr
from pyopt.dialects.llvm.intrinsics import MemoryIntrinsic
from pyopt.dialects.llvm.metadata_attributes import AliasScopeAttr, AliasScopeDomainAttr, LoopAnnotationAttr
from pyopt.dialects.llvm.types import PointerType
from pyopt.interfaces.edges import get_incoming_operands
from pyopt.interfaces.view_like import VIEW_LIKE
from pyopt.ir.attributes import UNIT, ArrayAttr, DistinctAttr, StringAttr
from pyopt.ir.base import Attribute, TypeOrAttribute
from pyopt.ir.locations import CallSiteLoc, FusedLoc
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.sub_elements import SubElementReplacer
from pyopt.ir.traits import Trait
from pyopt.ir.values import BlockArgument, Value
from pyopt.rewrite.rewriter import Rewriter


def _append_items(rw: Rewriter, op: Operation, name: str, items: list[Attribute]) -> None:
    if items:
        existing = op.get_attr(name)
        rw.set_attr(
            op, name, ArrayAttr.get([*existing.items, *items] if isinstance(existing, ArrayAttr) else items)
        )


def _list_accesses(body: Region) -> list[Operation]:
    return [op for op in body.walk() if views.HasAliasMetadata.match(op) is not None]


def clone_alias_scopes(rw: Rewriter, body: Region) -> None:
    """Give `body` its own scopes, since theirs hold within one call and not between two inlined copies."""

    def create_copy(element: TypeOrAttribute) -> TypeOrAttribute | None:
        if isinstance(element, AliasScopeDomainAttr):
            return AliasScopeDomainAttr.get(DistinctAttr(UNIT), element.description)
        if isinstance(element, AliasScopeAttr):
            return AliasScopeAttr.get(
                DistinctAttr(UNIT), replacer.replace(element.domain), element.description
            )
        return None

    replacer = SubElementReplacer(create_copy)
    for op in body.walk():
        for name in ("alias_scopes", "noalias_scopes", "scope"):
            if name in op.kind.inherent and (attr := op.get_attr(name)) is not None:
                rw.set_attr(op, name, replacer.replace(attr))


def inherit_call_metadata(rw: Rewriter, call: Operation, body: Region) -> None:
    """Add the scopes and access groups of `call` to each memory access in `body`."""
    for name in ("alias_scopes", "noalias_scopes", "access_groups"):
        if isinstance(attr := call.get_attr(name), ArrayAttr):
            for op in _list_accesses(body):
                _append_items(rw, op, name, list(attr.items))


class _PointerOrigins:
    """Traces the pointers in `body` back through address computations, selects and branches."""

    def __init__(self, body: Region) -> None:
        self.incoming: dict[Block, list[list[Value]]] = get_incoming_operands(body)

    def find_objects(self, pointers: list[Value]) -> set[Value]:
        objects: set[Value] = set()
        visited: set[Value] = set()
        worklist = [pointer for pointer in pointers if isinstance(pointer.type, PointerType)]
        while worklist:
            value = worklist.pop()
            if value in visited:
                continue
            visited.add(value)
            if (view := VIEW_LIKE.defining(value)) is not None:
                worklist.append(view.get_view_source())
            elif (select := ops.SELECT.defining(value)) is not None:
                worklist += [select.true_value, select.false_value]
            elif isinstance(value, BlockArgument) and value.block in self.incoming:
                worklist += [operands[value.index] for operands in self.incoming[value.block]]
            else:
                objects.add(value)
        return objects


def _get_addresses(op: Operation) -> list[Value]:
    if op.kind is ops.STORE:
        return op.operands[1:]
    return op.operands[:1] if op.kind in (ops.ATOMICRMW, ops.CMPXCHG) else op.operands


def _get_escaping_operands(op: Operation) -> list[Value]:
    """Return the operands that `op` may make available to other code."""
    if op.kind in (ops.LOAD, ops.SELECT, ops.BR, ops.COND_BR, ops.SWITCH, ops.RETURN):
        return []
    if VIEW_LIKE.is_implemented_by(op.kind) or MemoryIntrinsic.match(op) is not None:
        return []
    return op.operands[:1] if op.kind is ops.STORE else op.operands


def _is_identified_object(value: Value, body: Region) -> bool:
    op = value.defining_op
    if op is None:
        return value.parent_block is body.entry
    return op.kind in (ops.ALLOCA, ops.ADDRESSOF) or op.has_trait(Trait.CONSTANT)


def convert_noalias_parameters(
    rw: Rewriter, callee: symbol_views.Func, body: Region, parameters: list[Value]
) -> None:
    """Express the `llvm.noalias` attribute of `parameters` as alias scopes on the accesses in `body`."""
    domain = AliasScopeDomainAttr.get(DistinctAttr(UNIT), StringAttr.get(callee.name))
    scopes = {parameter: AliasScopeAttr.get(DistinctAttr(UNIT), domain, None) for parameter in parameters}
    for scope in scopes.values():
        rw.build(rare_intrinsics.INTR_EXPERIMENTAL_NOALIAS_SCOPE_DECL, scope=scope)
    origins = _PointerOrigins(body)
    escaped = origins.find_objects([value for op in body.walk() for value in _get_escaping_operands(op)])
    for op in _list_accesses(body):
        objects = origins.find_objects(_get_addresses(op))
        if not all(_is_identified_object(value, body) for value in objects):
            continue
        is_call = op.kind is ops.CALL  # it may also access any pointer that has escaped
        accessed = objects | escaped if is_call else objects
        _append_items(rw, op, "noalias_scopes", [scopes[value] for value in scopes if value not in accessed])
        if not is_call and objects <= scopes.keys():
            _append_items(rw, op, "alias_scopes", [scopes[value] for value in scopes if value in objects])


def update_loop_locations(rw: Rewriter, call: Operation, body: Region) -> None:
    """Put the start and end locations of the loops in `body` into the debug scope of the caller."""
    function = call.get_parent_with_trait(Trait.FUNCTION)
    location = None if function is None else function.loc.resolve()
    if not isinstance(location, FusedLoc) or not isinstance(location.metadata, DISubprogramAttr):
        return
    for op in body.walk():
        annotation = op.get_attr("loop_annotation")
        if isinstance(annotation, LoopAnnotationAttr):
            parameters = [
                FusedLoc.get([CallSiteLoc.get(parameter, call.loc)], location.metadata)
                if isinstance(parameter, FusedLoc)
                else parameter
                for parameter in annotation.get_parameters()
            ]
            rw.set_attr(op, "loop_annotation", LoopAnnotationAttr.get(*parameters))
