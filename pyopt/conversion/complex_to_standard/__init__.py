"""Lowering of complex arithmetic to arith and math ops on the real and imaginary parts."""
