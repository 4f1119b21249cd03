"""Filters for the lobby's templates."""
