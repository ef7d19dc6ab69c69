"""Vectorization of linalg ops, and of the tensor ops that tiling and padding leave around them."""
