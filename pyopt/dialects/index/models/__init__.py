"""The interface models of the index dialect: one module for each interface, imported on demand."""
