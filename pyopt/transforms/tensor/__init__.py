"""Transforms of the tensor dialect."""
