"""What the transformations of several dialects share."""
