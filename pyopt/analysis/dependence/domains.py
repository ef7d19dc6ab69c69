"""Iteration domains: what the enclosing loops and conditions imply about the values that an op sees."""

from pyopt.analysis.dependence.constraints import Constraints
from pyopt.analysis.dependence.linear import Linear, Opaque, Resolver, create_variable
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.scopes import is_induction_variable
from pyopt.dialects.affine.value_map import AffineValueMap
from pyopt.dialects.affine.views import For
from pyopt.interfaces.loop_like import LOOP_LIKE
from pyopt.ir.op_fold_result import get_constant_int
from pyopt.ir.operation import Block, Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value


def create_range_constraints(
    variable: Value, lower: list[Linear], upper: list[Linear], step: int
) -> Constraints:
    """Constrain `variable` to run by `step` from the maximum of `lower` to below the minimum of `upper`."""
    index = create_variable(variable)
    rows = [index.subtract(bound) for bound in lower] + [bound.subtract(index).shift(-1) for bound in upper]
    return Constraints([rows[0].modulo(step)] if step > 1 and len(lower) == 1 else (), rows)


def compute_loop_constraints(loop: For) -> Constraints:
    start, stop = loop.lower_map.single_constant, loop.upper_map.single_constant
    if start is not None and stop is not None and loop.step.value == 1:
        index = loop.induction_variable
        return Constraints((), [Linear({index: 1}, -start), Linear({index: -1}, stop - 1)])
    resolver = Resolver()
    lower, upper = resolver.resolve_map(loop.lower), resolver.resolve_map(loop.upper)
    return create_range_constraints(loop.induction_variable, lower, upper, loop.step.value)


def compute_block_constraints(block: Block, owner: Operation) -> tuple[Constraints, bool]:
    """Return what holds when `owner` enters `block`, and whether it enters exactly where that holds."""
    if (loop := ops.FOR.match(owner)) is not None:
        return compute_loop_constraints(loop), len(loop.lower_map.results) == 1 or loop.step.value == 1
    resolver, constraints = Resolver(), Constraints()
    if (branch := ops.IF.match(owner)) is not None:
        condition = branch.condition
        sides = resolver.resolve_map(AffineValueMap(condition.as_map(), branch.indices))
        if block.parent is branch.then_region:
            equalities = [side for side, equal in zip(sides, condition.equalities) if equal]
            return Constraints(equalities, [s for s, e in zip(sides, condition.equalities) if not e]), True
        if condition.equalities == (False,):
            return Constraints((), [sides[0].multiply(-1).shift(-1)]), True
    elif (parallel := ops.PARALLEL.match(owner)) is not None:
        for variable, lower, upper, step in zip(
            block.args, parallel.get_lower_bounds(), parallel.get_upper_bounds(), parallel.steps.to_ints()
        ):
            constraints = constraints.intersect(
                create_range_constraints(
                    variable, resolver.resolve_map(lower), resolver.resolve_map(upper), step
                )
            )
        return constraints, len(parallel.lower_map.results) == len(block.args)
    elif (model := LOOP_LIKE.match(owner)) is not None:
        resolver = Resolver(through_arith=True)
        for index, bounds in zip(model.get_induction_variables(), model.get_loop_ranges() or []):
            if not bounds.is_unsigned:
                start, stop = resolver.resolve(bounds.lower), resolver.resolve(bounds.upper)
                step = get_constant_int(bounds.step) or 1
                constraints = constraints.intersect(create_range_constraints(index, [start], [stop], step))
    return constraints, False


def _list_enclosing_blocks(block: Block | None, scope: Operation | None) -> list[tuple[Block, Operation]]:
    """Return `block` and the blocks around it with their owners, outermost first, up to those of `scope`."""
    blocks: list[tuple[Block, Operation]] = []
    while block is not None and (owner := block.parent_op) is not None:
        if owner.kind.traits & Trait.ISOLATED:
            break
        blocks.append((block, owner))
        block = None if owner is scope else owner.parent
    blocks.reverse()
    return blocks


def compute_domain(block: Block | None, scope: Operation | None = None) -> Constraints:
    """Return what holds whenever `block` executes, from the ops around it up to `scope` or the function."""
    domain = Constraints()
    for enclosing, owner in _list_enclosing_blocks(block, scope):
        domain = domain.intersect(compute_block_constraints(enclosing, owner)[0])
    return domain


def has_exact_domain(block: Block | None, scope: Operation) -> bool:
    """Return whether one execution of `scope` executes `block` at every point of its domain."""
    for enclosing, owner in _list_enclosing_blocks(block, scope):
        constraints, is_exact = compute_block_constraints(enclosing, owner)
        if not is_exact or not all(is_affine_variable(v, scope) for v in constraints.list_variables()):
            return False
    return True


def is_variant(variable: object, scope: Operation) -> bool:
    """Return whether `variable` may take several values during one execution of `scope`."""
    if isinstance(variable, Value):
        return scope.defines(variable)
    return isinstance(variable, Opaque) and any(scope.defines(operand) for operand in variable.operands)


def is_affine_variable(variable: object, scope: Operation) -> bool:
    """Return whether `variable` is invariant in `scope`, or the induction variable of an affine loop."""
    return not is_variant(variable, scope) or (
        isinstance(variable, Value) and is_induction_variable(variable)
    )


def list_enclosing_loops(op: Operation, scope: Operation | None = None) -> list[For]:
    """Return the `affine.for` ops around `op`, outermost first, up to `scope` or the function."""
    blocks = _list_enclosing_blocks(op.parent, scope)
    return [ops.FOR.get_view(owner) for _, owner in blocks if owner.kind is ops.FOR]


def list_common_loops(members: list[Operation], scope: Operation | None = None) -> list[For]:
    """Return the `affine.for` ops that enclose all of `members`, outermost first."""
    loops = list_enclosing_loops(members[0], scope)
    for member in members[1:]:
        while loops and not loops[-1].op.contains(member.parent_op):
            loops.pop()
    return loops
