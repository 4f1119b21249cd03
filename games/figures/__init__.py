"""Each player's figures: counted after the game, and kept when its table is forgotten."""
