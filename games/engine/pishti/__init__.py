"""Pishti: take the pile by matching its top card."""
