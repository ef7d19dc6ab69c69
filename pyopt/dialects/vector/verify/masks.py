"""The verifiers of the ops that create and apply masks."""

from pyopt.dialects.vector.shapes import get_vector_type
from pyopt.dialects.vector.views import ConstantMask, CreateMask, Mask, Maskable, TransferRead, Yield


def verify_constant_mask(mask: ConstantMask) -> None:
    type, sizes = get_vector_type(mask.result), mask.mask_dim_sizes.values
    if not type.rank:
        if len(sizes) != 1:
            raise mask.op.create_error("array attr must have length 1 for 0-D vectors")
        if sizes[0] not in (0, 1):
            raise mask.op.create_error("mask dim size must be either 0 or 1 for 0-D vectors")
        return
    if len(sizes) != type.rank:
        raise mask.error("must specify array attr of size equal vector result rank")
    for dim, size in enumerate(sizes):
        if not 0 <= size <= type.shape[dim]:
            raise mask.error("array attr of size out of bounds of vector result dimension size")
        if type.scalable[dim] and size not in (0, type.shape[dim]):
            raise mask.error("only supports 'none set' or 'all set' scalable dimensions")
    if any(sizes) and not all(sizes):
        raise mask.error(
            "expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim"
        )


def verify_create_mask(mask: CreateMask) -> None:
    rank = get_vector_type(mask.result).rank
    if len(mask.sizes) != max(rank, 1):
        requirement = (
            "an operand for each result vector dimension"
            if rank
            else "exactly one operand for 0-D create_mask"
        )
        raise mask.error(f"must specify {requirement}")


def verify_mask_body(mask: Mask) -> None:
    body, results = mask.body.entry.list_ops(), mask.op.result_types
    if len(body) > 2:
        raise mask.error("expects only one operation to mask")
    terminator = Yield.match(body[-1])
    if terminator is None:
        raise mask.error("expects a terminator within the mask region")
    if len(terminator.values) != len(results):
        raise mask.error("expects number of results to match mask region yielded values")
    masked = mask.masked_op
    if masked is None:
        return
    if Maskable.match(masked) is None:
        raise mask.error("expects a MaskableOpInterface within the mask region")
    if len(masked.results) != len(results):
        raise mask.error("expects number of results to match maskable operation number of results")
    if masked.result_values != terminator.values:
        raise mask.error(
            "expects all the results from the MaskableOpInterface to match all the values returned by the "
            "terminator"
        )
    if masked.result_types != results:
        raise mask.error("expects result type to match maskable operation result type")


def verify_mask_operands(mask: Mask) -> None:
    """Verify the operands of `mask` against the masked op, which has already been verified."""
    masked = Maskable.match(mask.masked_op)
    if masked is None:
        return
    if mask.mask.type is not masked.mask_type:
        raise mask.error(f"expects a '{masked.mask_type}' mask for the maskable operation")
    if mask.passthru is not None:
        if not isinstance(masked, TransferRead):
            raise mask.error("doesn't expect a passthru argument for this maskable operation")
        if mask.passthru.type is not masked.result.type:
            raise mask.error("expects passthru type to match result type")
