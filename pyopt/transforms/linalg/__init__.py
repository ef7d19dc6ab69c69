"""Transformations of linalg ops."""
