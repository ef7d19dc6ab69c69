"""The canonicalisation patterns of the linalg dialect. An op's patterns are tried in this order."""

from importlib import import_module

for _topic in ("shapes", "packing", "rearranging", "fills", "identities"):
    import_module(f"pyopt.dialects.linalg.patterns.{_topic}")
