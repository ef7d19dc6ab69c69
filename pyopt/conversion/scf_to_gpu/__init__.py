"""Conversions of loops to `gpu.launch`."""
