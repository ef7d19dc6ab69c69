"""The bufferization dialect: the boundary between tensors and memrefs."""
