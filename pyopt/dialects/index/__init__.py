"""Arithmetic on `index` values, whose width the target decides."""
