"""The OpenMP dialect, as far as -convert-scf-to-openmp produces it."""
