"""Transformations of quantized types."""
