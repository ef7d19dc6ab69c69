"""Evaluators for sparse tensors, represented densely: an entry is stored if it is nonzero."""

from pyopt.dialects.sparse_tensor.eval import buffers, tensors

__all__ = ["buffers", "tensors"]
