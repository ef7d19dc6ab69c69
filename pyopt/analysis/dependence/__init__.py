"""Memory dependences between loop iterations, and the integer constraints that decide them."""
