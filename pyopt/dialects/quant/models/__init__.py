"""The interface models of the quant dialect: one module for each interface, imported on demand."""
