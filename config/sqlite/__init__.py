"""A site on SQLite: Django's backend with a queue for writers, its upkeep and its backups."""
