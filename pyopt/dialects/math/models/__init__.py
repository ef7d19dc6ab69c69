"""The interface models of the math dialect: one module for each interface, imported on demand."""
