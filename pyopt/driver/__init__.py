"""The py-opt command: flags, files, diagnostics, and the tools around a pipeline."""
