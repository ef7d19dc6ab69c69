"""The sparse_tensor dialect: tensors that store only their nonzero entries."""
