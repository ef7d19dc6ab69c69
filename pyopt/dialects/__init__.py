"""One package for each dialect, imported when a run first meets it."""
