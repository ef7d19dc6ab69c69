"""The scf dialect: structured loops and conditionals."""
