"""The interface models of the tosa dialect: one module for each interface, imported on demand."""
