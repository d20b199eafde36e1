"""Finding the move that lost a game, in worker processes."""
