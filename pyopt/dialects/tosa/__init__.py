"""The tosa dialect: the Tensor Operator Set Architecture."""
