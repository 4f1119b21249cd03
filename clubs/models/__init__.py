from clubs.models.club import Club, Membership, Role
from clubs.models.tournament import Entry, Tournament

__all__ = [
    "Club",
    "Entry",
    "Membership",
    "Role",
    "Tournament",
]
