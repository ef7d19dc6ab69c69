"""The inlining rules of the affine dialect, which keep every dimension and symbol operand valid."""

from pyopt.dialects.affine import ops, views
from pyopt.dialects.affine.scopes import get_affine_scope, is_valid_dim_in, is_valid_symbol_in
from pyopt.interfaces.inliner import DialectInliner, register_inliner
from pyopt.interfaces.shaped import SHAPED_DIM
from pyopt.interfaces.side_effects import is_memory_effect_free
from pyopt.ir.operation import Operation, Region
from pyopt.ir.traits import Trait
from pyopt.ir.values import BlockArgument, Value


class AffineInliner(DialectInliner):
    def is_legal_op(self, op: Operation, destination: Region) -> bool:
        parent = destination.parent
        return parent is not None and (
            parent.has_trait(Trait.AFFINE_SCOPE) or parent.kind in (ops.FOR, ops.PARALLEL, ops.IF)
        )

    def is_legal_destination(self, destination: Region, body: Region, arguments: list[Value]) -> bool:
        """The top-level values of `body` stop being symbols, so accept only accesses that stay valid."""
        assert destination.parent is not None
        scope = get_affine_scope(destination.parent)
        return len(body.blocks) == 1 and all(
            _remains_valid(op, arguments, scope) for op in body.entry.list_ops()
        )


def _remains_valid(op: Operation, arguments: list[Value], scope: Region | None) -> bool:
    access = views.Load.match(op) or views.Store.match(op)
    if access is None:
        has_affine_ops = any(nested.kind.dialect == "affine" for nested in op.walk()[1:])
        return is_memory_effect_free(op) and not op.has_trait(Trait.RECURSIVE_EFFECTS) and not has_affine_ops
    for position, operand in enumerate(access.value_map.operands):
        if isinstance(operand, BlockArgument):
            is_valid = is_valid_dim_in if position < access.map.num_dims else is_valid_symbol_in
            if not is_valid(arguments[operand.index], scope):
                return False
        elif operand.constant is None and not _is_size_of_top_level_argument(operand, arguments, scope):
            return False
    return True


def _is_size_of_top_level_argument(value: Value, arguments: list[Value], scope: Region | None) -> bool:
    dim = SHAPED_DIM.defining(value)
    shaped = None if dim is None else dim.get_shaped_value()
    block = arguments[shaped.index].parent_block if isinstance(shaped, BlockArgument) else None
    return block is not None and block.parent is scope


register_inliner("affine", AffineInliner())
