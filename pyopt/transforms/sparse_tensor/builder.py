"""A compact builder for the scalar code, buffer accesses and control flow that the sparse compiler emits."""

from collections.abc import Callable, Sequence

from pyopt.dialects.arith import build as arith_build
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.func import ops as func
from pyopt.dialects.linalg.build import create_fill
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.scf import ops as scf
from pyopt.dialects.scf.build import build_for
from pyopt.dialects.utils.constants import build_constant
from pyopt.dialects.utils.shape_queries import create_dim, create_or_fold_dim
from pyopt.ir.attributes import ArrayAttr, FloatAttr, get_bool_attr, get_index_attr
from pyopt.ir.base import Attribute, Type
from pyopt.ir.opdef import OpDef
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.registry import get_op_def
from pyopt.ir.types import (
    DYNAMIC,
    I64,
    INDEX,
    ComplexType,
    FloatType,
    IntegerType,
    MemRefType,
    RankedTensorType,
    ShapedType,
    bit_width,
)
from pyopt.ir.values import Value, get_types
from pyopt.ir.view import View
from pyopt.rewrite.rewriter import Rewriter

type Index = Value | int
"""An integer stands for a new `arith.constant` of index type."""

type Branch = Callable[[], Sequence[Value] | None]
"""Emits the body of a branch, and returns the values that it yields."""


def get_buffer_type(element: Type) -> MemRefType:
    """Return the type of a one-dimensional buffer of dynamic size."""
    return MemRefType.get([DYNAMIC], element)


class Builder:
    """Inserts ops at the insertion point of `rw`. Nothing is folded, unless a method says so."""

    def __init__(self, rw: Rewriter) -> None:
        self.rw = rw

    # Constants

    def index(self, item: Index) -> Value:
        return build_constant(self.rw, get_index_attr(item)) if isinstance(item, int) else item

    def indices(self, items: Sequence[Index]) -> list[Value]:
        return [self.index(item) for item in items]

    def boolean(self, value: bool) -> Value:
        return build_constant(self.rw, get_bool_attr(value))

    def constant(self, number: int, type: Type) -> Value:
        """Build `number` as a constant of the scalar, complex or shaped `type`."""
        if isinstance(type, ComplexType):
            part = type.element
            assert isinstance(part, FloatType)
            return self.complex_constant(
                ArrayAttr.get([FloatAttr.get(number, part), FloatAttr.get(0, part)]), type
            )
        return arith_build.constant(self.rw, number, type)

    def complex_constant(self, parts: Attribute, type: Type) -> Value:
        return self.rw.build_value(get_op_def("complex.constant"), [type], value=parts)

    def zero(self, type: Type) -> Value:
        return self.constant(0, type)

    # Arithmetic

    def binary(self, kind: OpDef[View], lhs: Index, rhs: Index) -> Value:
        left = self.index(lhs)
        return self.rw.create(kind, [left, self.index(rhs)], [left.type]).result

    def add(self, lhs: Index, rhs: Index) -> Value:
        return self.binary(arith.ADDI, lhs, rhs)

    def subtract(self, lhs: Index, rhs: Index) -> Value:
        return self.binary(arith.SUBI, lhs, rhs)

    def multiply(self, lhs: Index, rhs: Index) -> Value:
        return self.binary(arith.MULI, lhs, rhs)

    def logical_and(self, lhs: Value, rhs: Value) -> Value:
        return self.binary(arith.ANDI, lhs, rhs)

    def logical_or(self, lhs: Value, rhs: Value) -> Value:
        return self.binary(arith.ORI, lhs, rhs)

    def compare(self, predicate: str, lhs: Index, rhs: Index) -> Value:
        return arith_build.cmpi(self.rw, predicate, self.index(lhs), self.index(rhs))

    def select(self, condition: Value, true_value: Index, false_value: Index) -> Value:
        return arith_build.select(self.rw, condition, self.index(true_value), self.index(false_value))

    def test_nonzero(self, value: Value) -> Value:
        """Build `value != 0`, which holds for a NaN."""
        zero = self.zero(value.type)
        if isinstance(value.type, FloatType):
            return self.rw.build_value(arith.CMPF, predicate="une", lhs=value, rhs=zero)
        if isinstance(value.type, ComplexType):
            return self.rw.build_value(get_op_def("complex.neq"), lhs=value, rhs=zero)
        return self.compare("ne", value, zero)

    def cast(self, value: Value, type: Type) -> Value:
        """Convert the scalar `value` to `type`. An integer is signed unless its type is unsigned."""
        source = value.type
        if source is type:
            return value
        if source is INDEX or type is INDEX:
            return arith_build.cast(self.rw, arith.INDEX_CAST, value, type)
        if isinstance(type, ComplexType):
            return self._cast_to_complex(value, type)
        is_unsigned = isinstance(source, IntegerType) and source.sign == "u"
        is_wider = bit_width(type) > bit_width(source)
        kind: OpDef[View]
        if isinstance(source, FloatType) and isinstance(type, FloatType):
            kind = arith.EXTF if is_wider else arith.TRUNCF
        elif isinstance(source, FloatType):
            kind = arith.FPTOSI
        elif isinstance(type, FloatType):
            kind = arith.UITOFP if is_unsigned else arith.SITOFP
        else:
            kind = (arith.EXTUI if is_unsigned else arith.EXTSI) if is_wider else arith.TRUNCI
        return arith_build.cast(self.rw, kind, value, type)

    def zero_extend(self, value: Value, type: Type) -> Value:
        """Convert the unsigned integer `value` to the wider integer `type`, or to `index`."""
        if bit_width(value.type) < bit_width(type):
            value = arith_build.cast(self.rw, arith.EXTUI, value, I64 if type is INDEX else type)
        return self.cast(value, type)

    def _cast_to_complex(self, value: Value, type: ComplexType) -> Value:
        source = value.type
        if isinstance(source, ComplexType):
            kinds = [get_op_def("complex.re"), get_op_def("complex.im")]
            parts = [arith_build.cast(self.rw, kind, value, source.element) for kind in kinds]
            parts = [self.cast(part, type.element) for part in parts]
        else:
            parts = [self.cast(value, type.element), self.zero(type.element)]
        return self.rw.create(get_op_def("complex.create"), parts, [type]).result

    # Buffers and tensors

    def load(self, buffer: Value, *indices: Index) -> Value:
        operands = [buffer, *self.indices(indices)]
        return self.rw.create(memref.LOAD, operands, [buffer.type.get_element_type_or_self()]).result

    def load_index(self, buffer: Value, *indices: Index) -> Value:
        """Load a position or a coordinate, which is unsigned, and convert it to `index`."""
        return self.zero_extend(self.load(buffer, *indices), INDEX)

    def store(self, value: Value, buffer: Value, *indices: Index) -> None:
        self.rw.create(memref.STORE, [value, buffer, *self.indices(indices)])

    def fill_with_zero(self, destination: Value) -> Operation:
        zero = self.zero(destination.type.get_element_type_or_self())
        return create_fill(self.rw, zero, destination).op

    def allocate(self, size: Index, element: Type) -> Value:
        return self.rw.build_value(memref.ALLOC, [get_buffer_type(element)], dynamic_sizes=self.index(size))

    def allocate_on_stack(self, size: Index, element: Type) -> Value:
        return self.rw.build_value(memref.ALLOCA, [get_buffer_type(element)], dynamic_sizes=self.index(size))

    def allocate_scalar(self, element: Type) -> Value:
        return self.rw.build_value(memref.ALLOCA, [MemRefType.get([], element)])

    def deallocate(self, buffer: Value) -> None:
        self.rw.create(memref.DEALLOC, [buffer])

    def dim(self, source: Value, dimension: int) -> Value:
        """Build a `tensor.dim` or a `memref.dim`."""
        return create_dim(self.rw, source, self.index(dimension))

    def fold_dim(self, source: Value, dimension: int) -> Value:
        """Build `dim`, unless it folds."""
        return create_or_fold_dim(self.rw, source, self.index(dimension))

    def to_buffer(self, source: Value, layout: Attribute | None = None) -> Value:
        type = source.type
        assert isinstance(type, ShapedType)
        buffer_type = MemRefType.get(type.shape, type.element, layout)
        return self.rw.create(get_op_def("bufferization.to_buffer"), [source], [buffer_type]).result

    def to_tensor(self, buffer: Value, type: Type | None = None) -> Value:
        source = buffer.type
        assert isinstance(source, ShapedType)
        tensor_type = type or RankedTensorType.get(source.shape, source.element)
        return self.rw.create(get_op_def("bufferization.to_tensor"), [buffer], [tensor_type]).result

    # Control flow

    def call(self, callee: str, arguments: Sequence[Value], result_types: Sequence[Type] = ()) -> list[Value]:
        return func.build_call(self.rw, callee, arguments, result_types).op.result_values

    def yield_values(self, values: Sequence[Value] = ()) -> None:
        self.rw.create(scf.YIELD, values)

    def build_if(
        self, condition: Value, then_branch: Branch, else_branch: Branch | None = None
    ) -> list[Value]:
        """Build an `scf.if`, and return its results."""
        blocks = [Block()] if else_branch is None else [Block(), Block()]
        op = self.rw.create(scf.IF, [condition], regions=[Region(blocks[0]), Region(*blocks[1:])])
        for block, branch in zip(blocks, [then_branch, else_branch]):
            with self.rw.inside(block):
                self.yield_values((branch and branch()) or ())
        op.create_results(blocks[0].terminator.operand_types)
        return op.result_values

    def build_for(
        self,
        lower: Index,
        upper: Index,
        step: Index,
        inits: Sequence[Value],
        body: Callable[[Value, list[Value]], Sequence[Value] | None],
    ) -> list[Value]:
        """Build an `scf.for`, whose `body` takes the induction variable and the loop-carried values."""
        loop = build_for(self.rw, self.index(lower), self.index(upper), self.index(step), inits)
        with self.rw.inside(loop.body):
            self.yield_values(body(loop.induction_variable, loop.iter_args) or ())
        return loop.op.result_values

    def create_while(self, inits: Sequence[Value]) -> Operation:
        """Create an `scf.while` with two empty blocks, which both take the types of `inits`."""
        types = get_types(inits)
        regions = [Region(Block(types, self.rw.loc)), Region(Block(types, self.rw.loc))]
        return self.rw.create(scf.WHILE, inits, types, regions=regions)

    def build_while(
        self,
        inits: Sequence[Value],
        condition: Callable[[list[Value]], Value],
        body: Callable[[list[Value]], Sequence[Value]],
    ) -> list[Value]:
        """Build an `scf.while` whose condition forwards the loop-carried values unchanged."""
        loop = self.create_while(inits)
        before, after = loop.regions[0].entry, loop.regions[1].entry
        with self.rw.inside(before):
            self.rw.create(scf.CONDITION, [condition(before.arg_values), *before.args])
        with self.rw.inside(after):
            self.yield_values(body(after.arg_values))
        return loop.result_values
