"""The rewrites before sparsification: they fuse ops into kernels, and give kernels a form that sparsifies."""

from typing import Final

from pyopt.dialects.arith import ops as arith
from pyopt.dialects.bufferization.ops import ALLOC_TENSOR
from pyopt.dialects.linalg.build import create_generic, create_yield
from pyopt.dialects.linalg.ops import GENERIC, INDEX
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.sparse_tensor import ops, semiring
from pyopt.dialects.sparse_tensor.encoding import get_sparse_encoding
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.tensor.build import create_extract
from pyopt.dialects.tensor.views import Cast, ExtractSlice
from pyopt.dialects.utils.shapes import get_tensor_type
from pyopt.ir.mapping import IRMapping
from pyopt.ir.op_fold_result import fold_index_list
from pyopt.ir.operation import Block, Operation, Region
from pyopt.ir.types import DYNAMIC, BaseMemRefType, ComplexType, RankedTensorType
from pyopt.ir.values import BlockArgument, Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.sparse_tensor.builder import Builder
from pyopt.transforms.sparse_tensor.printing import lower_print
from pyopt.transforms.sparse_tensor.queries import is_empty_allocation, is_zero_constant

PRE_SPARSIFICATION_PATTERNS: Final = PatternSet()
PRE_SPARSIFICATION_PATTERNS.on(ops.PRINT)(lower_print)

_MULTIPLICATIONS: Final = (arith.MULF, arith.MULI)
_ZERO_SENSITIVE_REDUCTIONS: Final = (
    *(arith.ANDI, arith.MULI, arith.MULF, arith.MINIMUMF, arith.MINSI, arith.MINUI),
    *(arith.MAXIMUMF, arith.MAXSI, arith.MAXUI),
)


def _has_implicit_zeros(value: Value) -> bool:
    encoding = get_sparse_encoding(value.type)
    return encoding is not None and not encoding.is_all_dense


def _is_tensor_kernel(kernel: LinalgOp) -> bool:
    return len(kernel.op.results) == 1 and not any(
        isinstance(t, BaseMemRefType) for t in kernel.op.operand_types
    )


def _is_zero_tensor(value: Value) -> bool:
    allocation = ALLOC_TENSOR.defining(value)
    return is_zero_constant(value if allocation is None else allocation.copy)


def _differ_only_in_encoding(left: Value, right: Value) -> bool:
    first, second = left.type, right.type
    return (
        isinstance(first, RankedTensorType)
        and isinstance(second, RankedTensorType)
        and (first.shape, first.element) == (second.shape, second.element)
    )


@PRE_SPARSIFICATION_PATTERNS.on(tensor.EXTRACT_SLICE)
def fold_slice_of_concat(extract: ExtractSlice, rw: Rewriter) -> bool:
    """A slice that is exactly one input of a `tensor.concat` becomes that input."""
    concat = tensor.CONCAT.defining(extract.source)
    if concat is None or any(stride != 1 for stride in fold_index_list(extract.mixed_strides)):
        return False
    offsets = [0] * get_tensor_type(extract.source).rank
    for part in concat.inputs:
        type = get_tensor_type(part)
        if not type.is_static:
            return False
        if part.type is extract.result.type and fold_index_list(extract.mixed_offsets) == offsets:
            rw.replace(extract, part)
            return True
        offsets[concat.dim.value] += type.shape[concat.dim.value]
    return False


@PRE_SPARSIFICATION_PATTERNS.on(ops.CONVERT)
def fuse_convert_into_kernel(convert: ops.Convert, rw: Rewriter) -> bool:
    """A kernel whose new result is only converted produces the converted type directly."""
    kernel = GENERIC.defining(convert.source)
    if kernel is None or not _is_tensor_kernel(kernel) or not convert.source.has_one_use:
        return False
    init = kernel.op.operands[-1]
    allocation = init.defining_op
    if (
        allocation is None
        or not is_empty_allocation(init)
        or not _differ_only_in_encoding(init, convert.result)
    ):
        return False
    if kernel.body.args[-1].is_used and get_sparse_encoding(convert.result.type) is None:
        return rw.notify_match_failure(
            convert, "the kernel reads its init, which only a sparse type makes zero"
        )
    rw.move_to(kernel)
    new_init = rw.clone(allocation).result
    rw.set_type(new_init, convert.result.type)
    rw.set_operand(kernel, len(kernel.op.operands) - 1, new_init)
    rw.set_type(convert.source, convert.result.type)
    rw.replace(convert, convert.source)
    return True


@PRE_SPARSIFICATION_PATTERNS.on(GENERIC)
def fold_zero_kernel(kernel: LinalgOp, rw: Rewriter) -> bool:
    """A kernel that writes zeros to a new tensor becomes that tensor if it is sparse, or else a constant."""
    if not _is_tensor_kernel(kernel):
        return False
    init, yielded = kernel.op.operands[-1], kernel.yielded[0]
    if isinstance(yielded, BlockArgument) and yielded.block is kernel.body:
        yielded = kernel.op.operands[yielded.index]
    if not is_empty_allocation(init) or not init.has_one_use or not is_zero_constant(yielded):
        return False
    type = get_tensor_type(init)
    if isinstance(type.element, ComplexType):
        return False
    if get_sparse_encoding(type) is not None:
        rw.replace(kernel, init)
    elif type.is_static:
        rw.replace(kernel, Builder(rw).zero(type))
        rw.erase_ops([op for op in [init.defining_op] if op is not None])
    else:
        return False
    return True


def _is_product_of_inputs(value: Value, body: Block) -> bool:
    op = value.defining_op
    if op is None:
        return value is not body.args[-1]
    if op.parent is not body or op.kind not in _MULTIPLICATIONS or not value.has_one_use:
        return False
    return all(_is_product_of_inputs(operand, body) for operand in op.operands)


def _match_sum_of_products(kernel: LinalgOp) -> Value | None:
    """Return the product of inputs that `kernel` adds to its output, if that is all it does."""
    addition, accumulator = kernel.yielded[0].defining_op, kernel.body.args[-1]
    if (
        addition is None
        or addition.kind not in (arith.ADDF, arith.ADDI)
        or accumulator not in addition.operands
    ):
        return None
    product = addition.operands[1 if addition.operands[0] is accumulator else 0]
    return product if _is_product_of_inputs(product, kernel.body) else None


def _match_elementwise_product(kernel: LinalgOp) -> Operation | None:
    """Return the multiplication with which `kernel` writes the product of its two inputs to a new tensor."""
    if not _is_tensor_kernel(kernel) or len(kernel.op.operands) != 3 or kernel.reduction_loops:
        return None
    product = kernel.yielded[0].defining_op
    if (
        product is None
        or product.kind not in _MULTIPLICATIONS
        or set(product.operands) != set(kernel.body.args[:2])
    ):
        return None
    is_elementwise = all(map.is_identity for map in kernel.indexing_maps)
    return product if is_elementwise and is_empty_allocation(kernel.op.operands[2]) else None


@PRE_SPARSIFICATION_PATTERNS.on(GENERIC)
def fuse_sampling_into_contraction(sampler: LinalgOp, rw: Rewriter) -> bool:
    """`S * sum(A * B)` becomes `sum(S * A * B)`, which computes only the entries that the sparse `S` has."""
    multiplication = _match_elementwise_product(sampler)
    operands = sampler.op.operands
    if multiplication is None or not any(_has_implicit_zeros(operand) for operand in operands[:2]):
        return False
    mask = 0 if _has_implicit_zeros(operands[0]) else 1
    producer = GENERIC.defining(operands[1 - mask])
    if producer is None or not _is_tensor_kernel(producer) or not producer.op.result.has_one_use:
        return False
    *inputs, zeros = producer.op.operands
    product, init = _match_sum_of_products(producer), operands[2]
    if product is None or not _is_zero_tensor(zeros):
        return False
    if get_sparse_encoding(init.type) is None:
        allocation, source = ALLOC_TENSOR.defining(init), ALLOC_TENSOR.defining(zeros)
        if zeros.type is not init.type:
            return False
        if (
            allocation is not None
            and source is not None
            and init.has_one_use
            and source.copy
            and source.copy.constant
        ):
            rw.update(allocation, copy=source.copy, dynamic_sizes=None)
        else:
            init = zeros
    maps = [*producer.indexing_maps, producer.indexing_maps[-1]]
    fused = create_generic(rw, [*inputs, operands[mask]], [init], maps, producer.iterator_types)
    *input_args, mask_arg, accumulator = fused.body.arg_values
    mapping = IRMapping(dict(zip(producer.body.arg_values, [*input_args, accumulator])))
    addition = producer.yielded[0].defining_op
    assert addition is not None
    with rw.inside(fused.body):
        for op in producer.body.list_ops()[:-1]:
            if op is not addition:
                rw.clone(op, mapping)
        mapping.values[sampler.body.args[mask]] = mask_arg
        mapping.values[sampler.body.args[1 - mask]] = mapping.lookup(product)
        sampled = rw.clone(multiplication, mapping).result
        mapping.values[product] = sampled
        create_yield(rw, [rw.clone(addition, mapping).result])
    rw.replace(sampler, fused)
    return True


@PRE_SPARSIFICATION_PATTERNS.on(tensor.CAST)
def lower_sparse_cast(cast: Cast, rw: Rewriter) -> bool:
    """A `tensor.cast` with a sparse type is fused into its `extract_slice`, or becomes a conversion."""
    source, result = cast.source, cast.result
    if (
        tensor.EXTRACT_SLICE.defining(source)
        and source.has_one_use
        and _differ_only_in_encoding(source, result)
    ):
        rw.set_type(source, result.type)
        rw.replace(cast, source)
        return True
    old, new = source.type, result.type
    if not isinstance(old, RankedTensorType) or not isinstance(new, RankedTensorType):
        return False
    if not (get_sparse_encoding(old) or get_sparse_encoding(new)):
        return False
    # A conversion cannot make a size static, so a cast remains for that.
    shape = [DYNAMIC if before == DYNAMIC else after for before, after in zip(old.shape, new.shape)]
    if tuple(shape) != new.shape and old.encoding is new.encoding:
        return False
    converted = rw.build_value(ops.CONVERT, [new.with_shape(shape)], source=source)
    rw.replace(
        cast, converted if converted.type is new else rw.build_value(tensor.CAST, [new], source=converted)
    )
    return True


@PRE_SPARSIFICATION_PATTERNS.on(GENERIC)
def reduce_over_implicit_zeros(kernel: LinalgOp, rw: Rewriter) -> bool:
    """A product, minimum or maximum of a sparse tensor becomes semiring ops that also visit its zeros."""
    if not _is_tensor_kernel(kernel) or len(kernel.op.operands) != 2 or not kernel.reduction_loops:
        return False
    source, init = kernel.op.operands
    combiner = kernel.yielded[0].defining_op
    if not _has_implicit_zeros(source) or get_tensor_type(init).rank:
        return False
    if (
        combiner is None
        or combiner.kind not in _ZERO_SENSITIVE_REDUCTIONS
        or set(combiner.operands) != set(kernel.body.args)
    ):
        return False
    element, accumulator = kernel.body.args
    type, identity = element.type, create_extract(rw, init, [])
    present, absent, body = Block([type], rw.loc), Block(), Block([type, type], rw.loc)
    rw.move_to_start(kernel.body)
    dense = rw.build_value(semiring.UNARY, [type], x=element, present=Region(present), absent=Region(absent))
    with rw.inside(present):
        rw.create(semiring.YIELD, present.args)
    with rw.inside(absent):
        rw.create(semiring.YIELD, [Builder(rw).zero(type)])
    reduced = rw.build_value(
        semiring.REDUCE, [type], x=dense, y=accumulator, identity=identity, region=Region(body)
    )
    with rw.inside(body):
        rw.create(
            semiring.YIELD, [rw.clone(combiner, IRMapping(dict(zip(combiner.operands, body.args)))).result]
        )
    rw.replace(combiner, reduced)
    return True


def _is_available_in_region(kernel: LinalgOp, value: Value) -> bool:
    """Return whether the region of a semiring op in `kernel` may use `value`."""
    if value.parent_block is not kernel.body or INDEX.defining(value) is not None:
        return True
    return isinstance(value, BlockArgument) and not _has_implicit_zeros(kernel.op.operands[value.index])


def _is_sparsifiable_select(kernel: LinalgOp, op: Operation) -> bool:
    if op.kind is not arith.SELECT or any(value not in kernel.body.args for value in op.operands[1:]):
        return False
    condition, comparison = op.operands[0], op.operands[0].defining_op
    if _is_available_in_region(kernel, condition):
        return True
    if comparison is None or comparison.kind not in (arith.CMPI, arith.CMPF):
        return False
    return all(
        _is_available_in_region(kernel, value) or value in op.operands[1:] for value in comparison.operands
    )


@PRE_SPARSIFICATION_PATTERNS.on(GENERIC)
def convert_selects_to_binary(kernel: LinalgOp, rw: Rewriter) -> bool:
    """An `arith.select` between two elements becomes a `sparse_tensor.binary`: it is zero if both are."""
    if not _is_tensor_kernel(kernel) or not any(
        get_sparse_encoding(type) for type in kernel.op.operand_types
    ):
        return False
    selects = [op for op in kernel.body.list_ops() if _is_sparsifiable_select(kernel, op)]
    for select in selects:
        rw.move_to(select)
        condition, left, right = select.operands
        zero = Builder(rw).zero(left.type)
        both, first, second = [Block([left.type] * count, rw.loc) for count in (2, 1, 1)]
        binary = rw.build_value(
            semiring.BINARY,
            [left.type],
            x=left,
            y=right,
            overlap=Region(both),
            left=Region(first),
            right=Region(second),
        )
        cases = [(both, both.arg_values), (first, [first.args[0], zero]), (second, [zero, second.args[0]])]
        for block, values in cases:
            mapping = IRMapping(dict(zip([left, right], values)))
            with rw.inside(block):
                if (comparison := condition.defining_op) is not None and comparison.parent is kernel.body:
                    rw.clone(comparison, mapping)
                rw.create(semiring.YIELD, [rw.clone(select, mapping).result])
        rw.replace(select, binary)
    return bool(selects)
