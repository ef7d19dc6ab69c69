"""The interface models of the tensor dialect: one module for each interface, imported on demand."""
