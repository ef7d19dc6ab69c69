"""Pattern sets that lower and simplify vector ops."""
