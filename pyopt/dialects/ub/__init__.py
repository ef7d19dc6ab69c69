"""Poison values and unreachable code."""
