"""Structured ops on tensors and buffers."""
