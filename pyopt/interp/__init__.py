"""The interpreter, which runs IR on NumPy arrays, and equivalence checking. Each dialect's `eval` module
defines the semantics of its ops.
"""
