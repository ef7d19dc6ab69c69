"""Utilities that several dialects share."""
