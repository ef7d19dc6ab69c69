"""Translation of IR to other representations, and its native execution."""
