"""Merge lattices: for one loop, the combinations of operands that may have an entry, and what each computes.

A set of operands is a bit mask. The bit after the output's stands for the *universe*, a synthetic dense
tensor that has an entry at every coordinate.
"""

from typing import Final

from pyopt.dialects.sparse_tensor import semiring
from pyopt.ir.operation import Region
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.transforms.sparse_tensor.sparsification import expressions as kinds
from pyopt.transforms.sparse_tensor.sparsification.expressions import Expression, create_invariant

MAX_LATTICE_POINTS: Final = 4096


class LatticePoint:
    """`expression` applies where all of `tensors` have an entry. The loop need test only `conditions`."""

    def __init__(self, tensors: int, expression: Expression) -> None:
        self.tensors = tensors
        self.expression = expression
        self.conditions = tensors

    def dominates(self, other: LatticePoint) -> bool:
        return self.tensors != other.tensors and self.tensors & other.tensors == other.tensors


type Lattice = list[LatticePoint]


def _map_points(lattice: Lattice, parent: Expression, kind: str = "") -> Lattice:
    return [LatticePoint(point.tensors, parent.with_operands([point.expression], kind)) for point in lattice]


def _intersect(parent: Expression, lattices: list[Lattice]) -> Lattice:
    """Return a point for each way to choose one point from each of `lattices`."""
    choices: list[tuple[int, list[Expression]]] = [(0, [])]
    for lattice in lattices:
        if len(choices) * len(lattice) > MAX_LATTICE_POINTS:
            raise MatchFailure(f"the merge lattice has more than {MAX_LATTICE_POINTS} points")
        choices = [
            (tensors | point.tensors, [*operands, point.expression])
            for tensors, operands in choices
            for point in lattice
        ]
    return [LatticePoint(tensors, parent.with_operands(operands)) for tensors, operands in choices]


def _map_branch(lattice: Lattice, parent: Expression, region: Region, is_identity: bool) -> Lattice:
    """Return the points at which only one operand of the `sparse_tensor.binary` `parent` has an entry."""
    if not region.blocks:
        return lattice if is_identity else []
    branch = parent.with_operands([], kinds.BRANCH)
    branch.block = region.entry
    return _map_points(lattice, branch)


class LatticeBuilder:
    """Builds lattices for a kernel whose last operand is `output`, with `inserts` if it gains entries."""

    def __init__(self, output: int, inserts: bool) -> None:
        self.output = output
        self.universe = 1 << (output + 1)
        self.inserts = inserts

    def build(self, expression: Expression) -> Lattice:
        """Return the points of `expression`, each before those that it dominates."""
        kind = expression.kind
        if not expression.operands:
            is_stored = kind == kinds.TENSOR and not (self.inserts and expression.index == self.output)
            return [LatticePoint(1 << expression.index if is_stored else self.universe, expression)]
        operands = [self.build(operand) for operand in expression.operands]
        overlap = _intersect(expression, operands)
        if kind == kinds.SUM:
            return overlap + operands[0] + operands[1]
        if kind == kinds.DIFFERENCE:
            return overlap + operands[0] + _map_points(operands[1], expression, kinds.NEGATION)
        if kind == kinds.COMPARISON and all(operand.kind != kinds.ZERO for operand in expression.operands):
            zero = [LatticePoint(0, Expression(kinds.ZERO, expression.op, []))]
            return (
                overlap
                + _intersect(expression, [operands[0], zero])
                + _intersect(expression, [zero, operands[1]])
            )
        if kind == kinds.BINARY:
            binary = semiring.BINARY.get_view(expression.op)
            left = _map_branch(operands[0], expression, binary.left, binary.left_identity is not None)
            return (
                overlap
                + left
                + _map_branch(operands[1], expression, binary.right, binary.right_identity is not None)
            )
        if kind == kinds.UNARY and (absent := semiring.UNARY.get_view(expression.op).absent).blocks:
            default = create_invariant(expression.op, absent.entry.terminator.operands[0])
        elif kind == kinds.DEFAULT:
            default = expression.with_operands([], kinds.CONSTANT)
        else:
            return overlap
        present = [LatticePoint(point.tensors | self.universe, point.expression) for point in overlap]
        return [*present, LatticePoint(self.universe, default)]

    def build_minimal(self, expression: Expression, sparse: int, dense: int) -> Lattice:
        """Return the points that need code, with their conditions.

        `sparse` and `dense` are the operands for which the loop iterates over a level of that kind.
        """
        by_sparse_tensors: dict[int, LatticePoint] = {}
        for point in self.build(expression):
            # A point that copies the output to itself has no effect.
            if not by_sparse_tensors or not point.expression.is_tensor(self.output):
                by_sparse_tensors.setdefault(point.tensors & sparse, point)
        lattice = list(by_sparse_tensors.values())
        for point in lattice:
            point.conditions = point.tensors & sparse
            others = point.tensors & ~sparse
            if others and (not point.conditions or any(point.dominates(other) for other in lattice)):
                # One of the operands that have every coordinate stands for all of them.
                stored = others & dense
                point.conditions |= stored & -stored if stored else 1 << (others.bit_length() - 1)
        return lattice
