"""The interface models of the complex dialect: one module for each interface, imported on demand."""
