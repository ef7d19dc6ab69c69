"""Transforms of the scf dialect."""
