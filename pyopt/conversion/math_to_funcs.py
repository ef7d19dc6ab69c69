"""Lowering of `math.ipowi`, `math.fpowi` and `math.ctlz` to calls of generated functions."""

from collections.abc import Callable, Sequence
from typing import Final

from pyopt.conversion.scalar_calls import unroll_vector_op
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.build import index
from pyopt.dialects.arith.expressions import ExpressionBuilder, Term
from pyopt.dialects.cf.ops import SuccessorEdge, build_br, build_cond_br
from pyopt.dialects.func import ops as func
from pyopt.dialects.llvm.enums import LINKAGE
from pyopt.dialects.math import ops as math
from pyopt.dialects.scf.build import build_for, build_if, build_yield
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.symbol_table import SymbolTable
from pyopt.ir.types import INDEX, FunctionType, ShapedType, bit_width
from pyopt.ir.view import View
from pyopt.rewrite.conversion import apply_partial_conversion
from pyopt.rewrite.conversion_target import ConversionTarget
from pyopt.rewrite.pattern_selection import FOLD_PATTERNS
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter


class _BodyBuilder(ExpressionBuilder):
    """Builds the blocks of `region` in order. A block is created detached, and appended by `enter`."""

    def __init__(self, rw: Rewriter, region: Region) -> None:
        super().__init__(rw, region.entry.args[-1].type)
        self.region = region

    def create_block(self, *arguments: Term) -> Block:
        """Return a block whose arguments have the types of `arguments`."""
        return Block([argument.value.type for argument in arguments], self.rw.loc)

    def enter(self, block: Block) -> list[Term]:
        self.rw.move_block(block, self.region)
        self.rw.move_to_end(block)
        return [self.wrap(argument) for argument in block.args]

    def create_branch(self, block: Block, *arguments: Term) -> None:
        build_br(self.rw, _create_edge(block, arguments))

    def enter_if(self, condition: Term, otherwise: Block, *arguments: Term) -> None:
        """Continue in a new block if `condition` holds, and else branch to `otherwise`."""
        block = Block()
        build_cond_br(self.rw, condition.value, _create_edge(block), _create_edge(otherwise, arguments))
        self.enter(block)

    def create_return(self, result: Term) -> None:
        self.rw.create(func.RETURN, [result.value])

    def create_return_if(self, condition: Term, build_result: Callable[[], Term]) -> None:
        otherwise = Block()
        self.enter_if(condition, otherwise)
        self.create_return(build_result())
        self.enter(otherwise)

    def update_if(self, condition: Term, term: Term, update: Callable[[Term], Term]) -> Term:
        """Return `update(term)` if `condition` holds, and else `term`."""
        merge = self.create_block(term)
        self.enter_if(condition, merge, term)
        self.create_branch(merge, update(term))
        return self.enter(merge)[0]


def _create_edge(block: Block, arguments: Sequence[Term] = ()) -> SuccessorEdge:
    return SuccessorEdge(block, [argument.value for argument in arguments])


def _build_power_loop(
    builder: _BodyBuilder, header: Block, zero: Term, one: Term, exit_block: Block | None
) -> None:
    """Exponentiate by squaring. `header` takes the result so far, the base and the exponent.

    The power is passed to `exit_block`, or returned if that is None.
    """
    result, base, exponent = builder.enter(header)
    result = builder.update_if((exponent & one).compare("ne", zero), result, lambda term: term * base)
    exponent >>= one
    is_done = exponent.compare("eq", zero)
    if exit_block is None:
        builder.create_return_if(is_done, lambda: result)
    else:
        latch = Block()
        build_cond_br(builder.rw, is_done.value, _create_edge(exit_block, [result]), _create_edge(latch))
        builder.enter(latch)
    builder.create_branch(header, result, base * base, exponent)


def _build_ipowi(builder: _BodyBuilder, base: Term, exponent: Term) -> None:
    zero, one, minus_one = [builder.create_int(number) for number in (0, 1, -1)]
    builder.create_return_if(exponent.compare("eq", zero), lambda: one)
    header, fraction = builder.create_block(one, base, exponent), Block()
    builder.enter_if(exponent.compare("sle", zero), header, one, base, exponent)
    builder.create_return_if(base.compare("eq", zero), lambda: one.apply(arith.DIVSI, zero))
    builder.create_return_if(base.compare("eq", one), lambda: one)
    builder.enter_if(base.compare("eq", minus_one), fraction)
    builder.create_return_if((exponent & one).compare("ne", zero), lambda: minus_one)
    builder.create_return(one)
    builder.enter(fraction)
    builder.create_return(zero)
    _build_power_loop(builder, header, zero, one, None)


def _build_fpowi(builder: _BodyBuilder, base: Term, exponent: Term) -> None:
    unit, limit = builder.create_float(1, base.value.type), 1 << bit_width(builder.type) - 1
    zero, one, lowest, highest = [builder.create_int(number) for number in (0, 1, -limit, limit - 1)]
    builder.create_return_if(exponent.compare("eq", zero), lambda: unit)
    is_negative, is_lowest = exponent.compare("sle", zero), exponent.compare("eq", lowest)
    magnitude = is_lowest.select(highest, is_negative.select(zero - exponent, exponent))
    header, exit_block = builder.create_block(unit, base, magnitude), builder.create_block(unit)
    builder.create_branch(header, unit, base, magnitude)
    _build_power_loop(builder, header, zero, one, exit_block)
    result = builder.update_if(is_lowest, builder.enter(exit_block)[0], lambda term: term * base)
    builder.create_return(builder.update_if(is_negative, result, lambda term: unit / term))


def _build_ctlz(builder: _BodyBuilder, operand: Term) -> None:
    """Count the left shifts that set the sign bit."""
    rw, type = builder.rw, builder.type
    width, zero = builder.create_int(bit_width(type)), builder.create_int(0)
    outer = build_if(rw, operand.compare("eq", zero).value, [type])
    builder.create_return(builder.wrap(outer.op.result))
    rw.move_to_end(outer.then_block)
    build_yield(rw, [width.value])
    rw.move_to_end(outer.else_region.entry)
    step, one, upper = index(rw, 1), builder.create_int(1), index(rw, bit_width(type))
    loop = build_for(rw, step, upper, step, [operand.value, builder.create_int(0).value])
    build_yield(rw, loop.results[1:])
    rw.move_to_end(loop.body)
    bits, count = map(builder.wrap, loop.iter_args)
    inner = build_if(rw, bits.compare("slt", zero).value, [type, type])
    build_yield(rw, inner.results)
    rw.move_to_end(inner.then_block)
    build_yield(rw, loop.iter_args)
    rw.move_to_end(inner.else_region.entry)
    count += one
    build_yield(rw, [(bits << one).value, count.value])


_BODY_BUILDERS: Final[dict[str, Callable[..., None]]] = {
    math.IPOWI.name: _build_ipowi,
    math.FPOWI.name: _build_fpowi,
    math.CTLZ.name: _build_ctlz,
}


def _get_function_name(op: Operation) -> str:
    types = dict.fromkeys([str(type.get_element_type_or_self()) for type in op.operand_types])
    return "_".join(["__mlir_math", op.kind.short_name, *types])


def _define_function(rw: Rewriter, op: Operation) -> Operation:
    """Build the scalar function that implements `op`."""
    inputs = [type.get_element_type_or_self() for type in op.operand_types]
    function = func.build_function(rw, _get_function_name(op), FunctionType.get(inputs, inputs[:1]))
    rw.update(function, sym_visibility="private")
    rw.set_attr(function, "llvm.linkage", LINKAGE.from_keyword("linkonce_odr"))
    with rw.inside(function.body.entry):
        builder = _BodyBuilder(rw, function.body)
        _BODY_BUILDERS[op.name](builder, *map(builder.wrap, function.body.entry.args))
    return function.op


def convert_math_to_funcs(
    rw: Rewriter, module: Operation, min_fpowi_exponent_width: int = 1, convert_ctlz: bool = False
) -> None:
    """Append implementations to `module`, and call them in place of the power ops and, optionally, `ctlz`."""

    def is_legal(op: Operation) -> bool:
        if op.kind is math.FPOWI and bit_width(op.operands[1].type) < min_fpowi_exponent_width:
            return True
        return (op.kind is math.CTLZ and not convert_ctlz) or op.operands[
            -1
        ].type.get_element_type_or_self() is INDEX

    table = SymbolTable(module)
    for op in module.walk_post_order():
        if op.name in _BODY_BUILDERS and not is_legal(op) and table.lookup(_get_function_name(op)) is None:
            rw.move_to_end(module.regions[0].entry)
            rw.loc = module.loc
            table.symbols[_get_function_name(op)] = _define_function(rw, op)

    def call_implementation(view: View, rw: Rewriter) -> bool:
        op = view.op
        if isinstance(op.result.type, ShapedType):
            return unroll_vector_op(view, rw)
        rw.replace(op, func.build_call(rw, _get_function_name(op), op.operands, op.result_types))
        return True

    patterns, target = PatternSet(), ConversionTarget()
    patterns.on_named(*_BODY_BUILDERS)(call_implementation)
    target.add_legal("arith", "cf", "func", "scf", "vector")
    target.add_dynamically_legal(*_BODY_BUILDERS, when=is_legal)
    apply_partial_conversion(rw, module, target, FOLD_PATTERNS, patterns)
