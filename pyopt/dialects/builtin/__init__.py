"""The builtin dialect: modules and unrealized casts."""
