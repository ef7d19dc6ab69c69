"""Transforms of the arith dialect."""
