"""Padding the operands of structured ops, and hoisting that padding out of loops."""
