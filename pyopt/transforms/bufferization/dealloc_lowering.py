"""Lower `bufferization.dealloc` to conditional `memref.dealloc` ops, comparing addresses at run time."""

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.arith import build as arith
from pyopt.dialects.arith.ops import ANDI, ORI, XORI
from pyopt.dialects.bufferization import ops
from pyopt.dialects.bufferization.views import Dealloc
from pyopt.dialects.func.ops import CALL, FUNC, RETURN
from pyopt.dialects.memref import build as memrefs
from pyopt.dialects.memref import ops as memref_ops
from pyopt.dialects.scf.build import build_for, build_if, build_yield
from pyopt.ir.base import Type
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.symbol_table import SymbolTable, get_nearest_symbol_table
from pyopt.ir.types import DYNAMIC, I1, INDEX, FunctionType, MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

_ADDRESSES: Final = MemRefType.get([DYNAMIC], INDEX)
_CONDITIONS: Final = MemRefType.get([DYNAMIC], I1)


def lower_deallocations(rw: Rewriter, root: Operation) -> None:
    """Lower the dealloc ops in `root`. Those with several memrefs call a function added to their module."""
    apply_partial_conversion(rw, root, create_target(ops.DEALLOC.name), create_dealloc_patterns(rw, root))


def create_target(illegal: str) -> ConversionTarget:
    """Return the target that accepts the ops of a lowered dealloc, but not the op or dialect `illegal`."""
    target = ConversionTarget()
    target.add_legal("arith", "func", "memref", "scf")
    target.add_illegal(illegal)
    return target


def create_dealloc_patterns(rw: Rewriter, root: Operation) -> PatternSet:
    """Add the helper function to each module in `root` that needs it, and return the lowering pattern."""
    helpers: dict[Operation | None, str] = {}
    for dealloc in ops.DEALLOC.walk(root):
        module = get_nearest_symbol_table(dealloc.op)
        if len(dealloc.memrefs) > 1 and module not in helpers:
            if module is None or not root.contains(module):
                raise dealloc.op.create_error(
                    "library function required for generic lowering, "
                    "but cannot be automatically inserted when operating on functions"
                )
            helpers[module] = _create_helper(rw, module)
    patterns = PatternSet()

    @patterns.on(ops.DEALLOC)
    def lower_dealloc(dealloc: Dealloc, rw: Rewriter) -> bool:
        if not dealloc.memrefs:
            results = [arith.constant(rw, 0, I1)] * len(dealloc.retained)
        elif len(dealloc.memrefs) == 1:
            results = _lower_single_memref(rw, dealloc)
        else:
            results = _lower_to_helper_call(rw, dealloc, helpers[get_nearest_symbol_table(dealloc.op)])
        rw.replace(dealloc, results)
        return True

    return patterns


def _create_conditional_dealloc(rw: Rewriter, condition: Value, buffer: Value) -> None:
    with rw.inside(build_if(rw, condition).then_block):
        rw.create(memref_ops.DEALLOC, [buffer])
        build_yield(rw)


def _create_address(rw: Rewriter, buffer: Value) -> Value:
    return rw.create(memref_ops.EXTRACT_ALIGNED_POINTER_AS_INDEX, [buffer], [INDEX]).result


def _lower_single_memref(rw: Rewriter, dealloc: Dealloc) -> list[Value]:
    buffer, condition = dealloc.memrefs[0], dealloc.conditions[0]
    if not dealloc.retained:
        _create_conditional_dealloc(rw, condition, buffer)
        return []
    address = _create_address(rw, buffer)
    differences = [arith.cmpi(rw, "ne", address, _create_address(rw, other)) for other in dealloc.retained]
    is_freed = differences[0]
    for operand in [*differences[1:], condition]:
        is_freed = arith.binary(rw, ANDI, is_freed, operand)
    _create_conditional_dealloc(rw, is_freed, buffer)
    true = arith.constant(rw, 1, I1)
    return [
        arith.binary(rw, ANDI, arith.binary(rw, XORI, differs, true), condition) for differs in differences
    ]


def _allocate_arrays(rw: Rewriter, *arrays: tuple[int, Type]) -> list[Value]:
    return [memrefs.create_alloc(rw, MemRefType.get([size], element)) for size, element in arrays]


def _erase_sizes(rw: Rewriter, arrays: Sequence[Value]) -> list[Value]:
    types = [MemRefType.get([DYNAMIC], array.type.get_element_type_or_self()) for array in arrays]
    return [memrefs.cast_if_needed(rw, array, type) for array, type in zip(arrays, types, strict=True)]


def _lower_to_helper_call(rw: Rewriter, dealloc: Dealloc, helper: str) -> list[Value]:
    count, retained_count = len(dealloc.memrefs), len(dealloc.retained)
    inputs = _allocate_arrays(rw, (count, INDEX), (count, I1), (retained_count, INDEX))
    for array, values in zip(inputs, (dealloc.memrefs, dealloc.conditions, dealloc.retained), strict=True):
        for index, value in enumerate(values):
            element = value if value.type is I1 else _create_address(rw, value)
            memrefs.create_store(rw, element, array, [arith.index(rw, index)])
    addresses, conditions, retained = _erase_sizes(rw, inputs)
    outputs = _allocate_arrays(rw, (count, I1), (retained_count, I1))
    rw.build(CALL, callee=helper, arguments=[addresses, retained, conditions, *_erase_sizes(rw, outputs)])
    for index, buffer in enumerate(dealloc.memrefs):
        _create_conditional_dealloc(rw, memrefs.create_load(rw, outputs[0], [arith.index(rw, index)]), buffer)
    results = [
        memrefs.create_load(rw, outputs[1], [arith.index(rw, index)]) for index in range(retained_count)
    ]
    for array in (inputs[0], inputs[2], inputs[1], *outputs):
        rw.create(memref_ops.DEALLOC, [array])
    return results


def _create_helper(rw: Rewriter, module: Operation) -> str:
    """Append the function that computes what a dealloc op frees and returns, and return its name."""
    types = [_ADDRESSES, _ADDRESSES, _CONDITIONS, _CONDITIONS, _CONDITIONS]
    body = Block(types, module.loc)
    fields = {
        "sym_name": "dealloc_helper",
        "sym_visibility": "private",
        "function_type": FunctionType.get(types, []),
        "body": Region(body),
    }
    function = FUNC.build(module.loc, (), fields)
    name = SymbolTable(module).insert(function)
    with rw.inside(module.regions[0].entry):
        rw.loc = module.loc
        rw.insert(function)
        rw.move_to_end(body)
        _build_helper_body(rw, *body.args)
    return name


def _build_helper_body(
    rw: Rewriter, addresses: Value, retained: Value, conditions: Value, freed: Value, ownerships: Value
) -> None:
    """Set `freed[i]` if address `i` has a true condition, is not retained, and is not an earlier
    entry too.
    """
    zero, one = arith.index(rw, 0), arith.index(rw, 1)
    true, false = arith.constant(rw, 1, I1), arith.constant(rw, 0, I1)
    count, retained_count = memrefs.create_dim(rw, addresses, zero), memrefs.create_dim(rw, retained, zero)
    reset = build_for(rw, zero, retained_count, one)
    with rw.inside(reset.body):
        memrefs.create_store(rw, false, ownerships, [reset.induction_variable])
        build_yield(rw)
    outer = build_for(rw, zero, count, one)
    with rw.inside(outer.body):
        index = outer.induction_variable
        address, condition = (
            memrefs.create_load(rw, addresses, [index]),
            memrefs.create_load(rw, conditions, [index]),
        )
        unretained = build_for(rw, zero, retained_count, one, [true])
        with rw.inside(unretained.body):
            indices = [unretained.induction_variable]
            other = memrefs.create_load(rw, retained, indices)
            with rw.inside(build_if(rw, arith.cmpi(rw, "eq", other, address)).then_block):
                ownership = arith.binary(rw, ORI, memrefs.create_load(rw, ownerships, indices), condition)
                memrefs.create_store(rw, ownership, ownerships, indices)
                build_yield(rw)
            _build_distinct_yield(rw, unretained.iter_args[0], other, address)
        first = build_for(rw, zero, index, one, unretained.results)
        with rw.inside(first.body):
            other = memrefs.create_load(rw, addresses, [first.induction_variable])
            _build_distinct_yield(rw, first.iter_args[0], other, address)
        memrefs.create_store(rw, arith.binary(rw, ANDI, first.op.result, condition), freed, [index])
        build_yield(rw)
    rw.create(RETURN)


def _build_distinct_yield(rw: Rewriter, is_distinct: Value, other: Value, address: Value) -> None:
    build_yield(rw, [arith.binary(rw, ANDI, is_distinct, arith.cmpi(rw, "ne", other, address))])
