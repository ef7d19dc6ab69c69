"""The interface models of the vector dialect: one module for each interface, imported on demand."""
