"""The scalar kernels of integer and float ops, shared by constant folding and the interpreter.

Every scalar is a Python int: an integer is sign-extended, and a float is its bit pattern.
"""
