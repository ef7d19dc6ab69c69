"""The interface models of the arith dialect: one module for each interface, imported on demand."""
