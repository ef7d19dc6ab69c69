"""The interface models of the memref dialect: one module for each interface, imported on demand."""
