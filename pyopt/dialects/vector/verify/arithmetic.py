"""The verifiers of contractions, reductions and scans."""

from pyopt.dialects.vector import shapes
from pyopt.dialects.vector.attributes import ITERATOR, get_combining_op_name
from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import Contract, MultiReduction, OuterProduct, Reduction, Scan
from pyopt.ir.affine.maps import AffineMap
from pyopt.ir.types import IntegerType, VectorType


def _check_maps(contract: Contract) -> None:
    items = contract.indexing_maps.items
    if len(items) != 3:
        raise contract.error("expected an indexing map for each vector operand")
    loop_count = len(contract.iterator_types.items)
    for index, map in enumerate(items):
        rank = shapes.get_rank(contract.op.operands[index].type)
        if not isinstance(map, AffineMap):
            requirement = "be an affine map"
        elif map.num_symbols:
            requirement = "have no symbols"
        elif map.num_dims != loop_count:
            requirement = f"have {loop_count} number of inputs"
        elif map.num_results != rank:
            requirement = f"have {rank} number of outputs"
        elif not map.is_projected_permutation():
            requirement = "be a projected permutation of its inputs"
        else:
            continue
        raise contract.error(f"expected indexing map {index} to {requirement}")


def _get_loop_sizes(type: VectorType, map: AffineMap) -> dict[int, int]:
    return dict(zip(map.get_dim_positions(), type.shape, strict=True))


def _check_result_shape(contract: Contract, sizes: dict[int, int], is_scalar: bool) -> None:
    acc, result = contract.acc.type, contract.result.type
    if isinstance(acc, VectorType) == is_scalar or isinstance(result, VectorType) == is_scalar:
        raise contract.error("invalid accumulator/result vector shape")
    if isinstance(result, VectorType):
        if len(sizes) != len(contract.iterator_types.items):
            raise contract.error("expected all dimensions to be either a LHS or a RHS dimension")
        expected = result.with_shape([sizes[loop] for loop in contract.maps[2].get_dim_positions()])
        if result is not expected or acc is not expected:
            raise contract.error(f"invalid accumulator/result vector shape, expected: '{expected}'")


def verify_contract(contract: Contract) -> None:
    element = get_vector_type(contract.lhs).element
    if isinstance(element, IntegerType) and element.sign:
        raise contract.error("only supports signless integer types")
    _check_maps(contract)
    lhs = _get_loop_sizes(get_vector_type(contract.lhs), contract.maps[0])
    rhs = _get_loop_sizes(get_vector_type(contract.rhs), contract.maps[1])
    shared = [loop for loop in lhs if loop in rhs]
    contracted = [
        loop for loop in shared if contract.iterator_types.items[loop] is ITERATOR.from_keyword("reduction")
    ]
    if not contracted:
        raise contract.error("expected at least one contracting dimension pair")
    if any(lhs[loop] != rhs[loop] for loop in contracted):
        raise contract.error("invalid contracting dimension map")
    if any(lhs[loop] != rhs[loop] for loop in shared):
        raise contract.error("invalid batch dimension map")
    _check_result_shape(contract, lhs | rhs, len(lhs) == len(rhs) == len(contracted))
    if get_combining_op_name(contract.kind, contract.result.type.get_element_type_or_self()) is None:
        raise contract.error("unsupported contraction type")


def verify_outer_product(product: OuterProduct) -> None:
    lhs, rhs, result = get_vector_type(product.lhs), product.rhs.type, get_vector_type(product.result)
    if lhs.rank != 1:
        raise product.error("expected 1-d vector for operand #1")
    if isinstance(rhs, VectorType):
        if rhs.rank != 1:
            raise product.error("expected 1-d vector for operand #2")
        if result.rank != 2:
            raise product.error("expected 2-d vector result")
    elif result.rank != 1:
        raise product.error("expected 1-d vector result")
    for number, size in enumerate(lhs.shape + (rhs.shape if isinstance(rhs, VectorType) else ()), 1):
        if size != result.shape[number - 1]:
            raise product.error(f"expected #{number} operand dim to match result dim #{number}")
    if isinstance(rhs, VectorType) and lhs.is_scalable and not rhs.is_scalable:
        raise product.error("expected either both or only #2 operand dim to be scalable")
    if product.acc is not None and product.acc.type is not result:
        raise product.error("expected operand #3 of same type as result type")
    if get_combining_op_name(product.kind, result.element) is None:
        raise product.error("unsupported outerproduct type")


def verify_reduction(reduction: Reduction) -> None:
    rank, type, kind = get_vector_type(reduction.source).rank, reduction.result.type, reduction.kind
    if rank > 1:
        raise reduction.error(f"unsupported reduction rank: {rank}")
    if get_combining_op_name(kind, type) is None:
        raise reduction.error(f"unsupported reduction type ''{type}'' for kind '{kind.keyword}'")


def verify_multi_reduction(reduction: MultiReduction) -> None:
    source, result = get_vector_type(reduction.source), reduction.result.type
    if result is not shapes.infer_reduced_type(source, reduction.reduction_dims.values):
        raise reduction.error(f"destination type '{result}' is incompatible with source type '{source}'")
    dims = reduction.reduction_dims.values
    for index, dim in enumerate(dims):
        if not 0 <= dim < source.rank:
            raise reduction.error(
                f"reduction dimension {dim} is out of range for a vector of rank {source.rank}"
            )
        if dim in dims[:index]:
            raise reduction.error(f"reduction dimension {dim} is repeated")


def verify_scan(scan: Scan) -> None:
    source, initial, dim = (
        get_vector_type(scan.source),
        get_vector_type(scan.initial_value),
        scan.reduction_dim.value,
    )
    if dim >= source.rank:
        raise scan.error(f"reduction dimension {dim} has to be less than {source.rank}")
    if initial.rank != source.rank - 1:
        raise scan.error(f"initial value rank {initial.rank} has to be equal to {source.rank - 1}")
    if initial.shape != shapes.get_shape(shapes.infer_reduced_type(source, [dim])):
        raise scan.error("incompatible input/initial value shapes")
    if get_combining_op_name(scan.kind, source.element) is None:
        raise scan.error(f"unsupported reduction type '{source.element}' for kind '{scan.kind.keyword}'")
