"""py-reduce: shrink a command line and its input while they keep failing."""
