"""The commands beside `py-opt`."""
