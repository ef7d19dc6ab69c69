"""Conversion of `scf.parallel` to an OpenMP parallel region around a worksharing loop."""

from typing import Final

from pyopt.dialects.arith.attributes import FLOAT_PREDICATE, INT_PREDICATE
from pyopt.dialects.arith.reductions import get_identity_attr
from pyopt.dialects.llvm import build as llvm
from pyopt.dialects.llvm.ops import ATOMICRMW
from pyopt.dialects.llvm.types import PTR
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.omp import ops as omp
from pyopt.dialects.scf import ops as scf
from pyopt.dialects.scf.views import Parallel
from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr, IntegerAttr, SymbolRefAttr
from pyopt.ir.base import Attribute
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.symbol_table import SymbolTableCollection, get_nearest_symbol_table
from pyopt.ir.types import I1, I32, I64, INDEX, VectorType, is_int_or_float
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter

# For each combining op: the `arith.atomic_rmw_kind` of its identity, and the atomic operation if it has one.
_COMBINERS: Final = {
    "addf": ("addf", "fadd"), "fadd": ("addf", "fadd"), "addi": ("addi", "add"), "add": ("addi", "add"),
    "ori": ("ori", "_or"), "or": ("ori", "_or"), "xori": ("xori", "_xor"), "xor": ("xori", "_xor"),
    "andi": ("andi", "_and"), "and": ("andi", "_and"),
    "mulf": ("mulf", ""), "fmul": ("mulf", ""), "muli": ("muli", ""), "mul": ("muli", ""),
    "maximumf": ("maximumf", ""), "minimumf": ("minimumf", ""),
    "maxsi": ("maxs", "max"), "minsi": ("mins", "min"), "maxui": ("maxu", "umax"), "minui": ("minu", "umin"),
}  # fmt: skip


def _match_combiner(block: Block) -> tuple[str, str] | None:
    """Return the row of `_COMBINERS` for a single op on the arguments, or a comparison and a select."""
    body, arguments = block.list_ops()[:-1], set(block.arg_values)
    if not body or set(body[0].operands) != arguments or block.terminator.operands != body[-1].result_values:
        return None
    if len(body) == 1:
        return (
            _COMBINERS.get(body[0].name.partition(".")[2])
            if body[0].kind.dialect in ("arith", "llvm")
            else None
        )
    compare, select = body[0], body[-1]
    predicate = compare.get_attr("predicate")
    if len(body) != 2 or compare.name not in ("arith.cmpf", "arith.cmpi") or select.name != "arith.select":
        return None
    if select.operands[0] is not compare.result or set(select.operands[1:]) != arguments:
        return None
    assert isinstance(predicate, IntegerAttr)
    is_float = compare.name == "arith.cmpf"
    keyword = (FLOAT_PREDICATE if is_float else INT_PREDICATE).format_value(predicate.value)
    if keyword[1:] not in ("lt", "le", "gt", "ge"):
        return None
    extremum = "min" if (keyword[1] == "l") == (select.operands[1] is compare.operands[0]) else "max"
    return _COMBINERS[f"{extremum}imumf" if is_float else f"{extremum}{keyword[0]}i"]


class _Converter:
    def __init__(self, rw: Rewriter, thread_count: int) -> None:
        self.rw = rw
        self.thread_count = thread_count
        self.tables = SymbolTableCollection()

    def _declare_reduction(self, loop: Operation, region: Region, init: Value) -> Attribute:
        """Declare the reduction with the combiner `region` before the symbol around `loop`."""
        rw, type = self.rw, init.type
        combiner, table = _match_combiner(region.entry), get_nearest_symbol_table(loop)
        if combiner is None or table is None or not is_int_or_float(type.get_element_type_or_self()):
            raise loop.create_error(
                "failed to legalize operation 'scf.parallel' that was explicitly marked illegal"
            )
        rw.move_to(table.regions[0].entry.find_ancestor_op(loop) or loop)
        rw.loc = loop.loc
        regions = {
            name: Region() for name in ("alloc", "init", "combiner", "atomic", "cleanup", "data_ptr_ptr")
        }
        symbols = self.tables.get_table(table)
        declaration = rw.build(omp.DECLARE_REDUCTION, sym_name="__scf_reduction", type=type, **regions)
        name = symbols.insert(declaration.op)
        rw.create_block(declaration.init, [type])
        rw.create(omp.YIELD, [llvm.constant(rw, get_identity_attr(combiner[0], type), type)])
        terminator = rw.clone_region(region, declaration.combiner)[0].terminator
        rw.move_to(terminator)
        rw.replace(terminator, rw.create(omp.YIELD, terminator.operands))
        if combiner[1] and not isinstance(type, VectorType):
            total, partial = rw.create_block(declaration.atomic, [PTR, PTR]).args
            rw.build(
                ATOMICRMW,
                [type],
                bin_op=combiner[1],
                ptr=total,
                val=llvm.load(rw, partial, type),
                ordering="monotonic",
            )
            rw.create(omp.YIELD)
        return SymbolRefAttr.get(name)

    def convert(self, loop: Parallel) -> None:
        rw, reduce = self.rw, loop.body.terminator
        symbols = [self._declare_reduction(loop.op, r, init) for r, init in zip(reduce.regions, loop.inits)]
        rw.move_to(loop)
        one = llvm.constant(rw, 1, I64)
        variables: list[Value] = []
        for init in loop.inits:
            variables.append(llvm.alloca(rw, init.type, one))
            llvm.store(rw, init, variables[-1])
        thread_count = llvm.constant(rw, self.thread_count, I32) if self.thread_count else None
        parallel = rw.build(omp.PARALLEL, num_threads=thread_count, region=Region(Block()))
        private = Block([PTR] * len(variables), rw.loc)
        with rw.inside(parallel.region.entry):
            rw.build(
                omp.WSLOOP,
                reduction_vars=variables,
                reduction_syms=ArrayAttr.get(symbols) if symbols else None,
                reduction_byref=DenseArrayAttr.get([0] * len(symbols), I1) if symbols else None,
                region=Region(private),
            )
            rw.create(omp.TERMINATOR)
            rw.move_to_end(private)
            self._build_loop_nest(loop, private.arg_values)
        rw.replace(
            loop, [llvm.load(rw, variable, init.type) for variable, init in zip(variables, loop.inits)]
        )

    def _build_loop_nest(self, loop: Parallel, accumulators: list[Value]) -> None:
        rw, reduce = self.rw, loop.body.terminator
        body = Block([INDEX] * len(loop.steps), rw.loc)
        rw.build(
            omp.LOOP_NEST,
            lower=loop.lower,
            upper=loop.upper,
            steps=loop.steps,
            collapse=len(loop.steps),
            region=Region(body),
        )
        rw.move_to_end(body)
        scope = rw.build(memref.ALLOCA_SCOPE, body=Region(Block()))
        rw.create(omp.YIELD)
        rw.move_to_end(scope.body.entry)
        combiners = [rw.take_region(region) for region in reduce.regions]
        values = rw.inline_body(loop.body, body.arg_values)
        for region, value, accumulator in zip(combiners, values, accumulators):
            combined = rw.inline_body(region.entry, [llvm.load(rw, accumulator, value.type), value])
            llvm.store(rw, combined[0], accumulator)
        rw.create(memref.ALLOCA_SCOPE_RETURN)


def convert_scf_to_openmp(rw: Rewriter, root: Operation, thread_count: int) -> None:
    """Convert each `scf.parallel` in `root`. A `thread_count` of 0 leaves the count to the runtime."""
    converter = _Converter(rw, thread_count)
    for loop in scf.PARALLEL.walk(root):
        converter.convert(loop)
