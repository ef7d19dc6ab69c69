"""The interface models of the func dialect: one module for each interface, imported on demand."""
