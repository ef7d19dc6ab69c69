"""The interface models of the ml_program dialect: one module for each interface, imported on demand."""
