"""Fusion of elementwise ops on tensors, and the propagation of reshapes that enables it."""
