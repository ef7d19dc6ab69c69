"""The interface models of the bufferization dialect: one module for each interface, imported on demand."""
