"""Transformations within the tosa dialect."""
