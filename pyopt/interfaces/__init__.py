"""Op interfaces, through which generic passes query ops without naming their dialects."""
