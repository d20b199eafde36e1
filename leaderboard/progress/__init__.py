"""A player's own record: streaks, the archive, statistics and their data."""
