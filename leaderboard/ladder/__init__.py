"""The ladder of race ratings, and a player's rating over time."""
