"""Poker hands, for every game that ranks them."""
