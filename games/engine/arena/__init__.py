"""Bots against bots, for measuring. `parlour arena` is its face."""
