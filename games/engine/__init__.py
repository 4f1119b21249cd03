"""The rules of the games, as state machines that know nothing of Django, users or time."""
