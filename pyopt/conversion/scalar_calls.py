"""What the lowerings of math and complex ops to function calls share."""

from itertools import product

from pyopt.dialects.arith.build import constant
from pyopt.dialects.func import ops as func
from pyopt.ir.dictionary import EMPTY, DictionaryAttr
from pyopt.ir.locations import UNKNOWN
from pyopt.ir.operation import Operation
from pyopt.ir.symbol_table import SymbolTableCollection, get_nearest_symbol_table
from pyopt.ir.types import FunctionType, VectorType
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter
lazy from pyopt.dialects.vector import ops as vector
lazy from pyopt.dialects.vector.build import create_extract


def unroll_vector_op(view: View, rw: Rewriter) -> bool:
    """Replace an elementwise op on fixed-length vectors with one scalar op for each element."""
    op, type = view.op, view.op.result.type
    if not isinstance(type, VectorType) or type.is_scalable:
        return False
    result = constant(rw, 0, type)
    for position in product(*map(range, type.shape)):
        elements = [create_extract(rw, operand, position) for operand in op.operands]
        scalar = rw.create(op.kind, elements, [type.element]).result
        result = rw.build_value(vector.INSERT, [type], value=scalar, dest=result, static_position=position)
    rw.replace(op, result)
    return True


class LibraryCalls:
    """Replaces ops with calls, declaring each callee at the start of its module with `attrs`."""

    def __init__(self, attrs: DictionaryAttr = EMPTY) -> None:
        self.attrs = attrs
        self.tables = SymbolTableCollection()

    def replace_with_call(self, rw: Rewriter, op: Operation, callee: str) -> bool:
        """Replace `op` with a call of `callee` on its operands. Return False if it is in no symbol table."""
        module = get_nearest_symbol_table(op)
        if module is None:
            return rw.notify_match_failure(op, f"no enclosing symbol table can declare '{callee}'")
        table = self.tables.get_table(module)
        if table.lookup(callee) is None:
            type = FunctionType.get(op.operand_types, op.result_types)
            with rw.guard_insertion_point():
                rw.move_to_start(module.regions[0].entry)
                rw.loc = UNKNOWN
                declaration = rw.build(
                    func.FUNC, sym_name=callee, function_type=type, sym_visibility="private"
                )
            rw.add_attributes(declaration, self.attrs)
            table.symbols[callee] = declaration.op
        rw.replace(op, func.build_call(rw, callee, op.operands, op.result_types))
        return True
