"""The verifiers of the memref ops that allocate and access memory."""

from pyopt.dialects.arith.attributes import ATOMIC_RMW_KIND
from pyopt.dialects.memref import views
from pyopt.dialects.utils.shapes import get_memref_type, get_shaped_type, verify_dynamic_sizes
from pyopt.dialects.utils.strided_layout import convert_strides_to_map, has_identity_layout
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.attributes import UNIT, StridedLayoutAttr
from pyopt.ir.base import Attribute
from pyopt.ir.symbol_table import SymbolTableCollection
from pyopt.ir.traits import Trait
from pyopt.ir.types import INDEX, FloatType, IntegerType, MemRefType, ShapedType, are_shapes_compatible
from pyopt.ir.values import Value


def verify_alloc(op: views.Alloc) -> None:
    type = get_memref_type(op.memref)
    verify_dynamic_sizes(op.op, type, op.dynamic_sizes)
    map = convert_strides_to_map(type.layout) if isinstance(type.layout, StridedLayoutAttr) else type.layout
    symbols = map.num_symbols if isinstance(map, AffineMap) else 0
    if len(op.symbol_operands) != symbols:
        raise op.error(
            "symbol operand count does not equal memref symbol count: "
            f"expected {symbols}, got {len(op.symbol_operands)}"
        )


def verify_alloca_context(op: views.Alloc) -> None:
    if op.op.get_parent_with_trait(Trait.ALLOCATION_SCOPE) is None:
        raise op.error("requires an ancestor op with AutomaticAllocationScope trait")


def verify_realloc(op: views.Realloc) -> None:
    source, result, create_error = get_memref_type(op.source), get_memref_type(op.result), op.op.create_error
    for role, type in (("source", source), ("result", result)):
        if not has_identity_layout(type):
            raise create_error(f"unsupported layout for {role} memref type '{type}'")
    types_description = f"specified for source memref type '{source}' and result memref type '{result}'"
    if source.memory_space is not result.memory_space:
        raise create_error(f"different memory spaces {types_description}")
    if source.element is not result.element:
        raise create_error(f"different element types {types_description}")
    if result.is_static == (op.dynamic_size is not None):
        error_description = "unnecessary" if result.is_static else "missing"
        raise create_error(f"{error_description} dimension operand for result type '{result}'")


def verify_global(op: views.Global) -> None:
    type = op.type.value
    if not isinstance(type, MemRefType) or not type.is_static:
        raise op.error(f"type should be static shaped memref, but got '{type}'")
    initial = op.initial_value
    if initial is None or initial is UNIT:
        return
    initial_type = get_elements_type(initial)
    if initial_type is None:
        raise op.error(f"initial value should be a unit or elements attribute, but got {initial}")
    if initial_type.element is not type.element:
        raise op.error(
            f"initial value element expected to be of type '{type.element}', but "
            f"was of type '{initial_type.element}'"
        )
    if initial_type.shape != type.shape:
        expected_shape, actual_shape = [
            ", ".join([str(size) for size in shape]) for shape in (type.shape, initial_type.shape)
        ]
        raise op.error(f"initial value shape expected to be {expected_shape} but was {actual_shape}")


def get_elements_type(attr: Attribute) -> ShapedType | None:
    """Return the type of `attr` if it is an elements attribute, and otherwise None."""
    from pyopt.ir.elements import ElementsAttr

    return attr.type if isinstance(attr, ElementsAttr) else None


def verify_get_global_symbols(op: views.GetGlobal, tables: SymbolTableCollection) -> None:
    target = views.Global.match(tables.lookup(op.op, op.name))
    name = op.name.root
    if target is None:
        raise op.error(f"'{name}' does not reference a valid global memref")
    if target.type.value is not op.result.type:
        raise op.error(
            f"result type '{op.result.type}' does not match type "
            f"'{target.type.value}' of the global memref @{name}"
        )


def verify_load(op: views.Load) -> None:
    rank, count = get_memref_type(op.memref).rank, len(op.indices)
    if count != rank:
        raise op.error(f"incorrect number of indices for load, expected {rank} but got {count}")


def verify_store(op: views.Store) -> None:
    if len(op.indices) != get_memref_type(op.memref).rank:
        raise op.error("store index operand count not equal to memref rank")


def verify_copy(op: views.Copy) -> None:
    source, target = get_shaped_type(op.source), get_shaped_type(op.target)
    if source.element is not target.element:
        raise op.error("requires the same element type for all operands")
    if not are_shapes_compatible(source, target):
        raise op.error("requires the same shape for all operands")


def verify_prefetch(op: views.Prefetch) -> None:
    if len(op.indices) != get_memref_type(op.memref).rank:
        raise op.error("too few indices")


def verify_atomic_rmw(op: views.AtomicRMW) -> None:
    if len(op.indices) != get_memref_type(op.memref).rank:
        raise op.error("expects the number of subscripts to be equal to memref rank")
    kind = ATOMIC_RMW_KIND.format_value(op.kind.value)
    if kind.endswith("f"):
        if not isinstance(op.value.type, FloatType):
            raise op.error(f"with kind '{kind}' expects a floating-point type")
    elif kind != "assign" and not isinstance(op.value.type, IntegerType):
        raise op.error(f"with kind '{kind}' expects an integer type")


def verify_generic_atomic_rmw_context(op: views.GenericAtomicRMW) -> None:
    if not op.body.blocks or len(op.body.entry.args) != 1:
        raise op.error("expected single number of entry block arguments")
    if op.body.entry.args[0].type is not op.result.type:
        raise op.error("expected block argument of the same type result type")
    for nested in op.op.walk_post_order()[:-1]:
        if not is_memory_effect_free(nested):
            raise nested.create_error(
                "body of 'memref.generic_atomic_rmw' should contain only operations with no side effects"
            )


def verify_atomic_yield_context(op: views.AtomicYield) -> None:
    parent = op.op.parent_op
    if parent is not None and parent.result.type is not op.value.type:
        raise op.error(
            f"types mismatch between yield op: '{op.value.type}' and its parent: '{parent.result.type}'"
        )


def _are_indices(values: list[Value]) -> bool:
    return all(value.type is INDEX for value in values)


def verify_dma_start(op: views.DmaStart) -> None:
    operands = op.op.operands
    min_operand_count = 4
    if len(operands) < min_operand_count:
        raise op.error("expected at least 4 operands")
    position = 0
    for role in ("source", "destination", "tag"):
        if role == "tag":
            if operands[position].type is not INDEX:
                raise op.error("expected num elements to be of index type")
            position += 1
        type = operands[position].type
        if not isinstance(type, MemRefType):
            raise op.error(f"expected {role} to be of memref type")
        min_operand_count += type.rank
        if len(operands) < min_operand_count:
            raise op.error(f"expected at least {min_operand_count} operands")
        if not _are_indices(operands[position + 1 : position + 1 + type.rank]):
            raise op.error(f"expected {role} indices to be of index type")
        position += 1 + type.rank
    if len(operands) not in (min_operand_count, min_operand_count + 2):
        raise op.error("incorrect number of operands")
    if not _are_indices(operands[min_operand_count:]):
        raise op.error("expected stride and num elements per stride to be of type index")


def verify_dma_wait(op: views.DmaWait) -> None:
    rank, count = get_memref_type(op.tag).rank, len(op.tag_indices)
    if count != rank:
        raise op.error(
            "expected tagIndices to have the same number of elements as the tagMemRef rank, "
            f"expected {rank}, but got {count}"
        )


def verify_assume_alignment(op: views.AssumeAlignment) -> None:
    if op.alignment.value.bit_count() != 1:
        raise op.error("alignment must be power of 2")


def verify_distinct_objects(op: views.DistinctObjects) -> None:
    if op.op.operand_types != op.op.result_types:
        raise op.error("operand types and result types must match")
    if not op.inputs:
        raise op.error("expected at least one operand")
