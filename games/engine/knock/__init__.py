"""Knock Poker: five cards each, and the worst hand loses a life."""
