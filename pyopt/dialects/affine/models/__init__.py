"""The interface models of the affine dialect: one module for each interface, imported on demand."""
