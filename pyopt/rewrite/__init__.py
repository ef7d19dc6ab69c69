"""Changing IR: the rewriter, folds, patterns and the driver that applies them."""
