"""Declarative op formats: one string from which both the reader and the printer derive."""
