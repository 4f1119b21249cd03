"""Guided first hands: a stacked deck, the opponents' moves and the teacher's words."""
