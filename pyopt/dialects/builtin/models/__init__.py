"""The interface models of the builtin dialect: one module for each interface, imported on demand."""
