from clubs.models.club import Club, ClubTable, Membership, Removal, Reply, Role
from clubs.models.night import Night
from clubs.models.season import ClubResult, Contender, Footing, Format, Placing, Season
from clubs.models.tournament import Entry, Tournament

__all__ = [
    "Club",
    "ClubResult",
    "ClubTable",
    "Contender",
    "Entry",
    "Footing",
    "Format",
    "Membership",
    "Night",
    "Placing",
    "Removal",
    "Reply",
    "Role",
    "Season",
    "Tournament",
]
