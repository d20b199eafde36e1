"""Who ranks where, on each board."""
