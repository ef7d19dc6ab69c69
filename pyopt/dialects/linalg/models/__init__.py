"""The interface models of the linalg dialect: one module for each interface, imported on demand."""
