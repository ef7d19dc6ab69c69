"""The verifiers of the vector ops, beyond the type constraints of individual operands."""
