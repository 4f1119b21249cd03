"""Signing up and logging in, which allauth does as it is told here."""
