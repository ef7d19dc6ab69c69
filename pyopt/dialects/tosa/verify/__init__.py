"""The verifiers of the tosa ops."""
