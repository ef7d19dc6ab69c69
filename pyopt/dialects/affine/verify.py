"""The verifiers of the affine ops."""

from typing import Final

from pyopt.dialects.affine.scopes import (
    get_affine_scope,
    is_induction_variable,
    is_valid_dim_in,
    is_valid_symbol_in,
)
from pyopt.dialects.affine.views import (
    Apply,
    Delinearize,
    Dma,
    For,
    If,
    Linearize,
    Load,
    MinMax,
    Parallel,
    Prefetch,
    Store,
    Yield,
)
from pyopt.interfaces.verification import verify_loop
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.base import Type
from pyopt.ir.operation import Operation
from pyopt.ir.types import DYNAMIC, INDEX, FloatType, IntegerType, MemRefType
from pyopt.ir.values import Value

_INPUT_COUNT: Final = "operand count and affine map dimension and symbol count must match"
_YIELD_PARENTS: Final = ("affine.for", "affine.if", "affine.parallel")
_BUFFER_NAMES: Final = {"src": "source", "dst": "destination", "tag": "tag"}


def _check_inputs(op: Operation, inputs: list[Value], num_dims: int) -> None:
    for position, value in enumerate(inputs):
        if position >= num_dims:
            if not is_valid_symbol_in(value, get_affine_scope(op)):
                raise op.error("operand cannot be used as a symbol")
        elif not is_induction_variable(value) and not is_valid_dim_in(value, get_affine_scope(op)):
            raise op.error("operand cannot be used as a dimension id")


def verify_apply(view: Apply) -> None:
    if len(view.op.operands) != view.map.num_inputs:
        raise view.error(_INPUT_COUNT)
    if len(view.map.results) != 1:
        raise view.error("mapping must produce one value")


def verify_apply_symbols(view: Apply) -> None:
    op = view.op
    for value in op.operands[view.map.num_dims :]:
        scope = get_affine_scope(op)
        if not is_valid_symbol_in(value, scope) and is_valid_dim_in(value, scope):
            raise op.create_error("dimensional operand cannot be used as a symbol")


def verify_min_max(view: MinMax) -> None:
    if len(view.op.operands) != view.map.num_inputs:
        raise view.error(_INPUT_COUNT)
    if not view.map.results:
        raise view.error("affine map expect at least one result")


def _check_subscripts(op: Operation, position: int, map: AffineMap) -> None:
    """Check `map` against the memref operand of `op` at `position` and the indices after it."""
    type = op.operands[position].type
    assert isinstance(type, MemRefType)
    if len(map.results) != type.rank:
        raise op.error("affine map num results must equal memref rank")
    if map.num_inputs != len(op.operands) - position - 1:
        raise op.error("expects as many subscripts as affine map inputs")


def verify_load(view: Load) -> None:
    op = view.op
    if op.result.type is not op.operands[0].type.get_element_type_or_self():
        raise op.error("result type must match element type of memref")
    _check_subscripts(op, 0, view.map)


def verify_store(view: Store) -> None:
    op = view.op
    if op.operands[0].type is not op.operands[1].type.get_element_type_or_self():
        raise op.error("value to store must have the same type as memref element type")
    _check_subscripts(op, 1, view.map)


def verify_vector_access(view: Load | Store) -> None:
    _check_subscripts(view.op, 0 if isinstance(view, Load) else 1, view.map)
    vector = view.result if isinstance(view, Load) else view.value
    if vector.type.get_element_type_or_self() is not view.memref.type.get_element_type_or_self():
        raise view.error("requires memref and vector types of the same elemental type")


def _check_indices(view: Load | Store, first: int) -> None:
    op = view.op
    _check_inputs(op, op.operands[first:], view.map.num_dims)


def verify_load_indices(view: Load) -> None:
    _check_indices(view, 1)


def verify_store_indices(view: Store) -> None:
    _check_indices(view, 2)


def verify_prefetch(view: Prefetch) -> None:
    type = view.memref.type
    assert isinstance(type, MemRefType)
    if len(view.map.results) != type.rank:
        raise view.error("affine.prefetch affine map num results must equal memref rank")
    if view.map.num_inputs != len(view.indices):
        raise view.error("too few operands")
    for index in view.indices:
        if not is_valid_dim_in(index, get_affine_scope(view.op)):
            raise view.error("index must be a valid dimension or symbol identifier")


def verify_dma(view: Dma) -> None:
    op = view.op
    is_start = len(view.roles) > 1
    position = 0
    for role in view.roles:
        map = op.get_attr(f"{role}_map")
        if not isinstance(map, AffineMap):
            raise op.error(f"requires an affine map attribute named '{role}_map'")
        if position < len(op.operands) and not isinstance(op.operands[position].type, MemRefType):
            raise op.error(f"expected DMA {_BUFFER_NAMES[role]} to be of memref type")
        position += 1 + map.num_inputs
    if len(op.operands) - position not in ((1, 3) if is_start else (1,)):
        raise op.error("incorrect number of operands")
    for role, (_, subscripts) in zip(view.roles, view.get_buffers()):
        label = f"{role} index" if is_start else "index"
        for index in subscripts.operands:
            if index.type is not INDEX:
                raise op.error(f"{label} to {op.name.removeprefix('affine.')} must have 'index' type")
            if not is_valid_dim_in(index, get_affine_scope(op)):
                raise op.error(f"{label} must be a valid dimension or symbol identifier")


def verify_for_bounds(loop: For) -> None:
    if loop.step.value <= 0:
        raise loop.error("expected step to be positive")
    lower, upper = loop.lower_map, loop.upper_map
    if len(loop.lower_operands) != lower.num_inputs or len(loop.upper_operands) != upper.num_inputs:
        raise loop.error(_INPUT_COUNT)
    if not lower.results or not upper.results:
        side = "upper" if lower.results else "lower"
        raise loop.error(f"expected {side} bound map to have at least one result")


def verify_for_body(loop: For) -> None:
    op = loop.op
    args = op.regions[0].entry.args
    if not args or args[0].type is not INDEX:
        raise op.error("expected body to have a single index argument for the induction variable")
    if not op.operands and not op.results and len(args) == 1:
        return
    lower, upper = loop.lower_map, loop.upper_map
    middle, end = lower.num_inputs, lower.num_inputs + upper.num_inputs
    if len(op.operands) > end or op.results or len(args) > 1:
        verify_loop(op, op.operands[end:], args[1:], loop.body.terminator.operands, op.results)
    _check_inputs(op, op.operands[:middle], lower.num_dims)
    _check_inputs(op, op.operands[middle:end], upper.num_dims)


def verify_if_condition(branch: If) -> None:
    op, condition = branch.op, branch.condition
    if len(op.operands) != condition.num_inputs:
        raise op.error("operand count and condition integer set dimension and symbol count must match")
    _check_inputs(op, op.operands, condition.num_dims)


def _can_reduce(kind: str, type: Type) -> bool:
    if kind == "assign":
        return True
    if kind.endswith("f"):
        return isinstance(type, FloatType) and "num" not in kind
    if not isinstance(type, IntegerType) or kind == "xori":
        return False
    return type.sign == kind[-1] if kind.startswith(("min", "max")) else True


def verify_parallel(loop: Parallel) -> None:
    lower_count, upper_count = loop.lower_groups.type.num_elements, loop.upper_groups.type.num_elements
    rank, steps = len(loop.body.args), loop.steps.to_ints()
    if not rank == lower_count == upper_count == len(steps):
        raise loop.error(
            f"the number of region arguments ({rank}) and the number of map groups for lower "
            f"({lower_count}) and upper bound ({upper_count}), and the number of steps "
            f"({len(steps)}) must all match"
        )
    lower_sizes, upper_sizes = loop.lower_groups.get_values(), loop.upper_groups.get_values()
    for side, sizes, map in (("lower", lower_sizes, loop.lower_map), ("upper", upper_sizes, loop.upper_map)):
        if any(size < 1 for size in sizes):
            raise loop.error(f"expected {side} bound map to have at least one result")
        if sum(sizes) != len(map.results):
            raise loop.error(f"expected {side} bounds map to have {sum(sizes)} results")
    if len(loop.reductions.items) != len(loop.op.results):
        raise loop.error("a reduction must be specified for each output")
    for kind, result in zip(loop.get_reduction_names(), loop.results):
        if not _can_reduce(kind, result.type):
            raise loop.error("result type cannot match reduction attribute")
    if len(loop.inputs) != loop.lower_map.num_inputs + loop.upper_map.num_inputs:
        raise loop.error(_INPUT_COUNT)
    for bound in (loop.lower, loop.upper):
        _check_inputs(loop.op, bound.operands, bound.map.num_dims)


def verify_yield(view: Yield) -> None:
    op = view.op
    parent = op.parent_op
    if parent is None or parent.kind.name not in _YIELD_PARENTS:
        raise op.error("only terminates affine.if/for/parallel regions")
    if len(parent.results) != len(op.operands):
        raise op.error("parent of yield must have same number of results as the yield operands")
    if op.operands and parent.result_types != op.operand_types:
        raise op.error("types mismatch between yield op and its parent")


def _check_dynamic_basis(view: Delinearize | Linearize) -> None:
    if view.static_basis.values.count(DYNAMIC) != len(view.dynamic_basis):
        raise view.error(
            "mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis "
            "entry) -- this can only happen due to an incorrect fold/rewrite"
        )


def verify_delinearize(view: Delinearize) -> None:
    basis = view.static_basis.values
    if len(view.op.results) - len(basis) not in (0, 1):
        raise view.error("should return an index for each basis element and up to one extra index")
    _check_dynamic_basis(view)
    if any(size <= 0 and size != DYNAMIC for size in basis):
        raise view.error("no basis element may be statically non-positive")


def verify_linearize(view: Linearize) -> None:
    if len(view.multi_index) - len(view.static_basis.values) not in (0, 1):
        raise view.error("should be passed a basis element for each index except possibly the first")
    _check_dynamic_basis(view)
