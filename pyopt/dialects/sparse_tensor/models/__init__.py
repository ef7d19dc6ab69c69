"""The interface models of the sparse_tensor dialect: one module for each interface, imported on demand."""
