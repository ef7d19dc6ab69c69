"""Transformations of math ops."""
