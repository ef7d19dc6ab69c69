"""Ops that extract a subset of a tensor, the container, or insert one into it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from pyopt.interfaces.interface import Interface
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.ir.op_fold_result import are_equal_indices
from pyopt.ir.values import Use, Value
from pyopt.ir.view import View

if TYPE_CHECKING:
    from pyopt.rewrite.rewriter import Rewriter

type ValueEquivalence = Callable[[Value, Value], bool]


class SubsetOp(View):
    def get_container_use(self) -> Use:
        """Return the source of an extraction, or the destination of an insertion."""
        raise NotImplementedError

    def get_accessed_slice(self) -> SliceParameters | None:
        """Return the subset as a slice of the container, or None if it is not known to be one."""
        return None

    def get_element_order(self) -> object | None:
        """Return a key for how the subset's value maps to the slice, or None if it may skip elements."""
        return ()

    def operates_on_equivalent_subset(self, other: SubsetOp, are_equivalent: ValueEquivalence) -> bool:
        """Return whether both ops are known to access the same elements of equivalent containers."""
        if not are_equivalent(self.get_container_use().value, other.get_container_use().value):
            return False
        first, second = self.get_accessed_slice(), other.get_accessed_slice()
        return (
            first is not None
            and second is not None
            and are_equal_indices(first.offsets, second.offsets)
            and are_equal_indices(first.sizes, second.sizes)
            and are_equal_indices(first.strides, second.strides)
        )


class SubsetExtraction(SubsetOp):
    """An op whose result is a subset of its first operand."""

    def get_container_use(self) -> Use:
        return self.op.get_operand_uses()[0]


class SubsetInsertion(SubsetOp):
    """An op that writes its first operand to a subset of its second."""

    def get_source_use(self) -> Use:
        return self.op.get_operand_uses()[0]

    def get_container_use(self) -> Use:
        return self.op.get_operand_uses()[1]

    def is_equivalent_subset(self, candidate: Value, are_equivalent: ValueEquivalence) -> bool:
        """Return whether `candidate` is the subset of the destination that the op overwrites."""
        extraction = SUBSET_EXTRACTION.defining(candidate)
        return extraction is not None and self.operates_on_equivalent_subset(extraction, are_equivalent)

    def get_extraction_operands(self) -> list[Value]:
        """Return the values that `build_subset_extraction` uses."""
        return [self.get_container_use().value]

    def build_subset_extraction(self, rw: Rewriter) -> Value | None:
        """Build the subset that the op overwrites, as a tensor. Return None if that is not possible."""
        return None


class FullInsertion(SubsetInsertion):
    """An op that overwrites its whole destination."""

    def is_equivalent_subset(self, candidate: Value, are_equivalent: ValueEquivalence) -> bool:
        return are_equivalent(candidate, self.get_container_use().value)

    def build_subset_extraction(self, rw: Rewriter) -> Value | None:
        return self.get_container_use().value


SUBSET_EXTRACTION: Final = Interface("subset", SubsetExtraction)
SUBSET_INSERTION: Final = Interface("subset", SubsetInsertion)
