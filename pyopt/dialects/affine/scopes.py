"""Which values may be the dimensions and symbols of an affine map.

A symbol is fixed throughout its affine scope, the region of the nearest op with `Trait.AFFINE_SCOPE`. A
dimension may also vary with the affine loops in that scope. Other dialects' ops are known here by name, so
that asking loads none of them.
"""

from typing import Final

from pyopt.interfaces.shaped import SHAPED_DIM
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.operation import Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.types import DYNAMIC, INDEX, MemRefType
from pyopt.ir.values import BlockArgument, Result, Value

_INDEX_ARITHMETIC: Final = ("affine.apply", "affine.delinearize_index", "affine.linearize_index")
_OPS_WITHOUT_SYMBOL_RULES: Final = (*_INDEX_ARITHMETIC, "affine.min", "affine.max", "affine.yield")
_DIVISIONS: Final = ("arith.divsi", "arith.divui", "arith.ceildivsi", "arith.ceildivui")
_SIZE_OPERANDS: Final = {"memref.alloc": "dynamic_sizes", "memref.view": "sizes", "memref.subview": "sizes"}


def get_affine_scope(op: Operation) -> Region | None:
    region = op.parent_region
    while region is not None:
        owner = region.parent
        if owner is None:
            return None
        if owner.kind.traits & Trait.AFFINE_SCOPE:
            return region
        region = owner.parent_region
    return None


def _get_owner_op(value: Value) -> Operation | None:
    """Return the op in one of whose blocks `value` is defined."""
    block = value.parent_block
    return None if block is None else block.parent_op


def is_top_level(value: Value) -> bool:
    """Whether `value` is defined directly in some affine scope."""
    owner = _get_owner_op(value)
    return owner is not None and owner.kind.traits & Trait.AFFINE_SCOPE != 0


def is_induction_variable(value: Value) -> bool:
    if not isinstance(value, BlockArgument):
        return False
    owner = value.block.parent_op
    if owner is None:
        return False
    name = owner.kind.name
    return (name == "affine.for" and value.index == 0) or name == "affine.parallel"


def _is_at_or_above(value: Value, scope: Region | None) -> bool:
    block = value.parent_block
    defining_block = None if block is None else block.parent
    while scope is not None:
        if scope is defining_block:
            return True
        owner = scope.parent
        if owner is None or owner.kind.traits & Trait.ISOLATED:
            return False
        scope = owner.parent_region
    return False


def is_valid_symbol_in(value: Value, scope: Region | None) -> bool:
    if value.type is INDEX and _is_at_or_above(value, scope):
        return True
    if not isinstance(value, Result):
        return False
    pending: list[Value] = [value]
    seen = {pending[0]}
    while pending:
        current = pending.pop()
        if current.type is not INDEX:
            return False
        if _is_at_or_above(current, scope):
            continue
        sources = _get_symbol_dependencies(current)
        if sources is None:
            return False
        for source in sources:
            if source not in seen:
                seen.add(source)
                pending.append(source)
    return True


def _get_symbol_dependencies(value: Value) -> list[Value] | None:
    """Return the values that must be valid symbols for `value` to be one; None if it cannot be."""
    op = value.defining_op
    if op is None:
        return None
    if SHAPED_DIM.is_implemented_by(op.kind):
        return (
            _get_size_dependencies(op.operands[0], op.operands[1].as_int) if len(op.operands) == 2 else None
        )
    if op.has_trait(Trait.PURE) or (
        op.has_trait(Trait.SPECULATABLE) and not op.regions and is_memory_effect_free(op)
    ):
        return op.operands
    if op.name in _DIVISIONS and len(op.operands) == 2 and op.operands[1].as_int not in (None, 0, -1):
        return op.operands
    return None


def _get_size_dependencies(shaped: Value, axis: int | None) -> list[Value] | None:
    """Return the values that the size of `shaped` along `axis` depends on, or None if unknown."""
    if is_top_level(shaped):
        return []
    op = shaped.defining_op
    visited: set[Operation] = set()  # a verifier may run before a use-def cycle is reported
    while op is not None and op.name == "memref.cast" and isinstance(op.operands[0].type, MemRefType):
        if op in visited:
            return None
        visited.add(op)
        op = op.operands[0].defining_op
    if op is None or axis is None or op.name not in _SIZE_OPERANDS:
        return None
    type = op.results[0].type
    if not isinstance(type, MemRefType) or not 0 <= axis < type.rank:
        return None
    if type.shape[axis] != DYNAMIC:
        return []
    position = type.shape[:axis].count(DYNAMIC)
    return op.kind.schema.get_value_field(_SIZE_OPERANDS[op.name]).get_values(op)[position : position + 1]


def is_valid_dim_in(value: Value, scope: Region | None) -> bool:
    if is_induction_variable(value):
        return value.type is INDEX
    pending = [value]
    seen = {value}
    while pending:
        current = pending.pop()
        if current.type is not INDEX:
            return False
        if is_induction_variable(current) or _is_at_or_above(current, scope):
            continue
        op = current.defining_op
        if op is not None and op.kind.name in _INDEX_ARITHMETIC:
            for operand in op.operands:
                if operand not in seen:
                    seen.add(operand)
                    pending.append(operand)
        elif not is_valid_symbol_in(current, scope):
            return False
    return True


def is_valid_symbol(value: Value) -> bool:
    """Whether `value` is a symbol in the scope that defines it."""
    if is_top_level(value):
        return value.type is INDEX
    return isinstance(value, Result) and is_valid_symbol_in(value, get_affine_scope(value.op))


def is_valid_dim(value: Value) -> bool:
    """Whether `value` is a dimension in the scope that defines it. Every symbol is."""
    if isinstance(value, Result):
        return is_valid_dim_in(value, get_affine_scope(value.op))
    return value.type is INDEX and (is_induction_variable(value) or is_top_level(value))


def may_reach_affine_map(value: Value) -> bool:
    """Return whether `value`, or an index computed from it, is an operand of an op that needs symbols."""
    pending, visited = [value], {value}
    while pending:
        for user in pending.pop().users():
            if user.kind.dialect == "affine" and user.kind.name not in _OPS_WITHOUT_SYMBOL_RULES:
                return True
            for result in user.result_values:
                if result.type is INDEX and result not in visited and not is_top_level(result):
                    visited.add(result)
                    pending.append(result)
    return False
