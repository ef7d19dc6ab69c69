"""Sparse dataflow analyses: reachability, constants, integer ranges and liveness."""
