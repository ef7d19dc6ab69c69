"""A checksum of the structure of an op, which detects edits that bypassed the `Rewriter`."""

from typing import TYPE_CHECKING, Final

from pyopt.ir.operation import Operation

if TYPE_CHECKING:
    from mypy_extensions import i64

_MASK: Final = (1 << 60) - 1
_MULTIPLIER: Final = 0x0F1BBCDCBFA53E0B  # odd, with well-mixed bits


def compute_checksum(root: Operation) -> int:
    """Hash the identity of everything in `root` that the verifier reads. Locations are excluded."""
    return _hash_op(0, root)


def _hash_op(checksum: i64, op: Operation) -> i64:
    checksum = (((checksum ^ (checksum >> 29)) + id(op)) * _MULTIPLIER + id(op.kind)) & _MASK
    checksum = (checksum * _MULTIPLIER + id(op.attrs)) & _MASK
    for operand in op.operands:
        checksum = (checksum * _MULTIPLIER + id(operand)) & _MASK
    result = op.first_result
    while result is not None:
        checksum = (checksum * _MULTIPLIER + id(result.type)) & _MASK
        result = result.next
    for successor in op.successors:
        checksum = (checksum * _MULTIPLIER + id(successor)) & _MASK
    for region in op.regions:
        checksum = (checksum * _MULTIPLIER + id(region)) & _MASK
        for block in region.blocks:
            checksum = (checksum * _MULTIPLIER + id(block)) & _MASK
            for argument in block.args:
                checksum = ((checksum * _MULTIPLIER + id(argument)) * _MULTIPLIER + id(argument.type)) & _MASK
            nested = block.first
            while nested is not None:
                checksum = _hash_op(checksum, nested)
                nested = nested.next
        checksum = (checksum * _MULTIPLIER + 1) & _MASK  # delimits the region
    return checksum
