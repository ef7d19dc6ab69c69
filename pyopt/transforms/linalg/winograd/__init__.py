"""Winograd convolution: converting to the three transform ops, tiling them, and decomposing them."""
