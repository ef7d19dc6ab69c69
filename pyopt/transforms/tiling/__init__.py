"""Tiling: replacing an op by loops that compute it one box at a time."""
