"""The subset models of the slice ops."""

from pyopt.dialects.tensor import build, ops, views
from pyopt.interfaces.slice_parameters import SliceParameters
from pyopt.interfaces.subset import SUBSET_EXTRACTION, SUBSET_INSERTION, SubsetExtraction, SubsetInsertion
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


@SUBSET_EXTRACTION.on(ops.EXTRACT_SLICE)
class SliceExtractionSubset(views.ExtractSlice, SubsetExtraction):
    def get_accessed_slice(self) -> SliceParameters:
        return self.slice_parameters


@SUBSET_INSERTION.on(ops.INSERT_SLICE, ops.PARALLEL_INSERT_SLICE)
class SliceInsertionSubset(views.SliceInsertion, SubsetInsertion):
    def get_accessed_slice(self) -> SliceParameters:
        return self.slice_parameters

    def get_extraction_operands(self) -> list[Value]:
        return [*self.op.operands[2:], self.dest]

    def build_subset_extraction(self, rw: Rewriter) -> Value:
        return build.create_extract_slice(rw, self.dest, self.slice_parameters, self.source.type)
