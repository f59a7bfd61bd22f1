"""A GAME in; the game with its rules out, opened, edited in memory, watched or newly made."""
