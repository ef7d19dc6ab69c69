"""Tensor expressions: the body of a kernel, classified by how each op treats an implicit zero."""

from typing import Final

from pyopt.dialects.arith.ops import CMPF, CMPI, SELECT
from pyopt.dialects.linalg.ops import INDEX
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.sparse_tensor import semiring
from pyopt.dialects.sparse_tensor.encoding import get_sparse_encoding
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.base import Type
from pyopt.ir.operation import Block, Operation
from pyopt.ir.types import NONE, ShapedType
from pyopt.ir.values import BlockArgument, Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.scalar.comparisons import FLOAT_PREDICATES, INT_PREDICATES
from pyopt.transforms.sparse_tensor.queries import is_zero_constant

# Leaves
TENSOR: Final = "tensor"  # an element of the operand `index`
INVARIANT: Final = "invariant"  # `value`, which is defined outside the kernel
LOOP_INDEX: Final = "loop index"  # the induction variable of the loop `index`
ZERO: Final = "zero"  # an absent operand of a comparison
CONSTANT: Final = "constant"  # the number `index`, of the type `type`
# Ops that are zero if an operand is
ZERO_PRESERVING: Final = "zero-preserving"
NEGATION: Final = "negation"  # the subtraction `op` without its left operand
RELU: Final = "relu"
PRODUCT: Final = "product"
QUOTIENT: Final = "quotient"  # a division or a shift by an invariant
DENSE_OP: Final = "dense op"  # any op on dense operands
# Ops that are zero if all operands are
SUM: Final = "sum"
DIFFERENCE: Final = "difference"
COMPARISON: Final = "comparison"
# The semiring ops, and the region `block` of a `sparse_tensor.binary`
UNARY: Final = "unary"
BINARY: Final = "binary"
BRANCH: Final = "branch"
REDUCE: Final = "reduce"
FILTER: Final = "filter"
# Its operand where that has a value, and the number `index` elsewhere
DEFAULT: Final = "default"

_KIND_TABLE: Final = {
    ZERO_PRESERVING: """
        math.absf math.absi math.ceil math.floor math.sqrt math.expm1 math.log1p math.sin math.tanh
        complex.abs complex.sqrt complex.expm1 complex.log1p complex.sin complex.tanh complex.neg complex.im
        complex.re arith.negf arith.truncf arith.extf arith.fptosi arith.fptoui arith.sitofp arith.uitofp
        arith.extsi arith.extui arith.index_cast arith.trunci arith.bitcast
        """,
    PRODUCT: "arith.mulf arith.muli arith.andi complex.mul",
    QUOTIENT: "arith.divf arith.divsi arith.divui complex.div arith.shrsi arith.shrui arith.shli",
    SUM: "arith.addf arith.addi arith.ori arith.xori complex.add",
    DIFFERENCE: "arith.subf arith.subi complex.sub",
    COMPARISON: "arith.cmpi arith.cmpf",
    UNARY: "sparse_tensor.unary",
    BINARY: "sparse_tensor.binary",
    REDUCE: "sparse_tensor.reduce",
    FILTER: "sparse_tensor.select",
}
_KINDS: Final = {name: kind for kind, names in _KIND_TABLE.items() for name in names.split()}
_NEGATIONS: Final = ("arith.negf", "complex.neg")
_ADDITIONS: Final = ("arith.addf", "arith.addi", "complex.add")
_REFLEXIVE_PREDICATES: Final = ("eq", "sle", "sge", "ule", "uge", "oeq", "oge", "ole", "ord", "ueq", "true")


class Expression:
    """A node of a tensor expression. `op` is the op in the kernel's body, or the kernel for a leaf.

    While loops are generated, `value` also holds the load of a tensor element that has been hoisted.
    """

    def __init__(self, kind: str, op: Operation, operands: list[Expression], index: int = -1) -> None:
        self.kind = kind
        self.op = op
        self.operands = operands
        self.index = index
        self.value: Value | None = None
        self.block: Block | None = None
        self.type: Type = NONE
        self.is_sparse: bool = any(operand.is_sparse for operand in operands)  # reads a sparse tensor
        self.size: int = 1 + sum(operand.size for operand in operands)  # as a tree

    def with_operands(self, operands: list[Expression], kind: str = "") -> Expression:
        copy = Expression(kind or self.kind, self.op, operands, self.index)
        copy.block, copy.type = self.block, self.type
        return copy

    def copy_as_tree(self) -> Expression:
        """Return a copy in which no two nodes share an operand."""
        copy = self.with_operands([operand.copy_as_tree() for operand in self.operands])
        copy.value, copy.is_sparse = self.value, self.is_sparse
        return copy

    def is_tensor(self, operand: int) -> bool:
        return self.kind == TENSOR and self.index == operand

    def reads_tensor(self, operand: int) -> bool:
        return self.is_tensor(operand) or any(child.reads_tensor(operand) for child in self.operands)


def create_invariant(kernel: Operation, value: Value) -> Expression:
    expression = Expression(INVARIANT, kernel, [])
    expression.value = value
    return expression


def _add_default(expression: Expression, number: int, type: Type) -> Expression:
    """Return an expression that is `number`, of `type`, wherever `expression` has no value."""
    total = Expression(DEFAULT, expression.op, [expression], number)
    total.type = type
    return total


def _get_predicate(comparison: Operation) -> str:
    predicate = comparison.get_attr("predicate")
    assert isinstance(predicate, IntegerAttr)
    return (INT_PREDICATES if comparison.kind is CMPI else FLOAT_PREDICATES).split()[predicate.value]


class _ExpressionBuilder:
    def __init__(self, kernel: LinalgOp, densify: bool) -> None:
        self.kernel = kernel
        self.densify = densify
        self.expressions: dict[Value, Expression] = {}

    def build(self, value: Value) -> Expression:
        if value not in self.expressions:
            self.expressions[value] = self._classify(value)
        return self.expressions[value]

    def _classify(self, value: Value) -> Expression:
        kernel, op = self.kernel.op, value.defining_op
        if value.parent_block is not self.kernel.body:
            return create_invariant(kernel, value)
        if isinstance(value, BlockArgument):
            operand = kernel.operands[value.index]
            if not isinstance(operand.type, ShapedType) or operand.type is value.type:
                return create_invariant(kernel, operand)
            leaf = Expression(TENSOR, kernel, [], value.index)
            leaf.is_sparse = get_sparse_encoding(operand.type) is not None
            return leaf
        assert op is not None
        if (index := INDEX.match(op)) is not None:
            return Expression(LOOP_INDEX, kernel, [], index.dim.value)
        operands = [self.build(operand) for operand in op.operands]
        expression = self._classify_op(op, operands)
        if expression is not None:
            return expression
        if len(op.results) != 1 or op.regions:
            raise MatchFailure(f"'{op.name}' has several results, or a region that cannot be inlined")
        if any(operand.is_sparse for operand in operands) and not self.densify:
            raise MatchFailure(f"'{op.name}' has a sparse operand, and may be nonzero where that is zero")
        operands = [
            _add_default(operand, 0, value.type) if operand.is_sparse else operand
            for operand, value in zip(operands, op.operands)
        ]
        return Expression(DENSE_OP, op, operands)

    def _classify_op(self, op: Operation, operands: list[Expression]) -> Expression | None:
        if op.kind is SELECT and _is_relu(operands):
            return Expression(RELU, operands[0].op, [operands[1]])
        kind = _KINDS.get(op.name)
        if kind is None or not self._are_regions_inlinable(op):
            return None
        if kind == QUOTIENT:
            divisor = operands[1].value
            is_shift = op.name.startswith("arith.sh")
            if divisor is None or not (
                is_shift or (divisor.constant is not None and not is_zero_constant(divisor))
            ):
                return None
        expression = Expression(kind, op, operands[:2])
        if kind == COMPARISON and _get_predicate(op) in _REFLEXIVE_PREDICATES and _may_be_absent(expression):
            return _add_default(expression, 1, op.result.type)
        return expression

    def _are_regions_inlinable(self, op: Operation) -> bool:
        """Return whether the regions of `op` use no value of the body but loop indices and dense elements."""
        for region in op.regions:
            for value in [operand for nested in region.walk() for operand in nested.operands]:
                if value.parent_block is self.kernel.body:
                    leaf = self.build(value)
                    if leaf.operands or leaf.kind == DENSE_OP or leaf.is_sparse:
                        return False
        return True


def _is_relu(operands: list[Expression]) -> bool:
    """Return whether the operands of an `arith.select` spell `x > 0 ? x : 0` for a tensor element `x`."""
    condition, element, otherwise = operands
    return (
        condition.op.kind in (CMPI, CMPF)
        and _get_predicate(condition.op) in ("ugt", "sgt", "ogt")
        and element.kind == TENSOR
        and condition.operands[0] is element
        and is_zero_constant(condition.operands[1].value)
        and is_zero_constant(otherwise.value)
    )


def build_expression(kernel: LinalgOp, densify: bool) -> Expression:
    """Return the expression that `kernel` yields.

    For an op that does not preserve zeros, visit every coordinate if `densify`, or else raise MatchFailure.
    """
    builder = _ExpressionBuilder(kernel, densify)
    for op in kernel.body.list_ops():  # in program order, which bounds the recursion
        if op.is_used:
            builder.build(op.result)
    return builder.build(kernel.yielded[0])


def _may_be_absent(expression: Expression, dense_operand: int = -1) -> bool:
    """Return whether arithmetic on implicit zeros may leave `expression` without a value."""
    if expression.kind == TENSOR:
        encoding = get_sparse_encoding(expression.op.operands[expression.index].type)
        return encoding is not None and expression.index != dense_operand and not encoding.is_all_dense
    absences = [_may_be_absent(operand, dense_operand) for operand in expression.operands]
    if expression.kind in (SUM, DIFFERENCE, COMPARISON):
        return all(absences)
    return expression.kind in (ZERO_PRESERVING, RELU, PRODUCT, QUOTIENT) and any(absences)


def overwrite_absent_elements(expression: Expression, output: int, type: Type) -> Expression:
    """Return `expression`, made to store its implicit zeros into the dense operand `output` if it must."""
    return _add_default(expression, 0, type) if _may_be_absent(expression, output) else expression


def densify_expression(expression: Expression) -> Expression:
    """Return `expression` with an explicit zero for each absent element of its sparse operands."""
    if expression.kind == TENSOR and expression.is_sparse:
        return _add_default(
            expression, 0, expression.op.operands[expression.index].type.get_element_type_or_self()
        )
    if not expression.is_sparse:
        return expression
    return expression.with_operands([densify_expression(operand) for operand in expression.operands])


def negates_tensor(expression: Expression, operand: int) -> bool:
    """Return whether `expression` negates or subtracts a term that reads `operand`."""
    if expression.op.name in _NEGATIONS and expression.kind == ZERO_PRESERVING:
        return expression.reads_tensor(operand)
    if expression.kind == DIFFERENCE and expression.operands[1].reads_tensor(operand):
        return True
    return any(negates_tensor(child, operand) for child in expression.operands)


def has_sparsity_of(expression: Expression, operand: int) -> bool:
    """Return whether `expression` has a value exactly at the stored entries of `operand`."""
    kind, operands = expression.kind, expression.operands
    if kind == TENSOR:
        return expression.index == operand
    if kind == UNARY and semiring.UNARY.get_view(expression.op).absent.blocks:
        return False
    if kind in (ZERO_PRESERVING, RELU, QUOTIENT, UNARY):
        return has_sparsity_of(operands[0], operand)
    if kind in (PRODUCT, REDUCE):
        factors = [
            factor for factor in operands if factor.kind not in (INVARIANT, DENSE_OP) or factor.is_sparse
        ]
        return bool(factors) and all(has_sparsity_of(factor, operand) for factor in factors)
    is_addition = kind == SUM and expression.op.name in _ADDITIONS
    return is_addition and all(has_sparsity_of(term, operand) for term in operands)
