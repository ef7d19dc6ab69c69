"""The interface models of the scf dialect: one module for each interface, imported on demand."""
