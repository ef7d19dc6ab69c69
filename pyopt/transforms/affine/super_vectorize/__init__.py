"""Vectorization of parallel affine loops to vectors of a given shape, whatever the target."""
