"""What the lowerings of the tosa dialect share."""
