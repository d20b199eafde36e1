"""What a player is told of a day's deal."""
