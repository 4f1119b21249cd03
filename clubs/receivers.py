"""Who listens for what: the end of a game, and whatever happens to an account."""
