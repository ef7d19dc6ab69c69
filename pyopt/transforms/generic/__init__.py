"""Transformations that use only traits and interfaces, and so apply to every dialect."""
