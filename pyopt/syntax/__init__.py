"""Parsing and printing of the textual IR."""
