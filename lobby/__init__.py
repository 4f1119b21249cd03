"""How players meet."""
