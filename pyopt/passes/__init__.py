"""Passes: thin wrappers that read options and call a transform, and the manager that runs them."""
