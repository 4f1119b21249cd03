from clubs.models.club import Club, ClubTable, Membership, Removal, Reply, Role
from clubs.models.night import Night
from clubs.models.tournament import Entry, Tournament

__all__ = [
    "Club",
    "ClubTable",
    "Entry",
    "Membership",
    "Night",
    "Removal",
    "Reply",
    "Role",
    "Tournament",
]
