"""A move's way into the database, and the end of a game."""
