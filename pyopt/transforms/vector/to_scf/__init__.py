"""Lowering of n-D and strided vector transfers, and of vector printing, to scf ops."""
