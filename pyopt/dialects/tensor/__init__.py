"""The tensor dialect: creating, slicing and reshaping immutable arrays."""
