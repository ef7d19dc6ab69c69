"""Fusion of affine loop nests: a slice of a source nest is computed inside a destination nest."""
