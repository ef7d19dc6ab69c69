"""The interface models of the ub dialect: one module for each interface, imported on demand."""
