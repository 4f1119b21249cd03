"""Puzzles: positions from bots' play in which one decision is clearly best."""
