"""The club's copy of each result, and the standings that follow from them."""

from clubs.seasons.overview import summary

__all__ = ["summary"]
