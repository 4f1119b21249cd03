"""A player's figures: what a game counts, adding it up, and setting it beside Hard's."""
