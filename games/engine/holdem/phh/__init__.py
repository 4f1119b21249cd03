"""Poker Hand History files (https://phh.readthedocs.io), played through the engine."""
