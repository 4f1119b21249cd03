"""The games, and the tables at which they are played."""
