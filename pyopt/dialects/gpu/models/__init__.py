"""The interface models of the gpu dialect: one module for each interface, imported on demand."""
