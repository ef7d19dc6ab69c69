"""Transformations of gpu ops."""
