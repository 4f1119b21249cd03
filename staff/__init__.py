"""Moderation: what staff may do, the record of it, and the admin in which they do it."""
