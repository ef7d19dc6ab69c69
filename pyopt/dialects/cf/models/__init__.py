"""The interface models of the cf dialect: one module for each interface, imported on demand."""
