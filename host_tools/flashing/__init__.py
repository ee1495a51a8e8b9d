"""Finding a board, putting the game on it, and listening to it."""
