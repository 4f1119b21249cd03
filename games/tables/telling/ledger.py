"""A ring game's ledger: what everyone who has sat bought, and what they have."""

from collections.abc import Mapping
from typing import Any

from games.engine.places import Standing
from games.models import Member
from games.tables.live import LiveTable


def rows(live: LiveTable) -> list[dict[str, Any]] | None:
    """In order of first sitting. None unless it is a ring game."""
    if not live.ring:
        return None
    return tally(live.standings, {member.entrant: member for member in live.members})


def tally(standings: list[Standing], members: Mapping[int | None, Member]) -> list[dict[str, Any]]:
    """`members` are by entrant."""
    return [
        {
            "member": member.id,
            "name": member.name,
            "bought": standing.bought,
            "chips": standing.score,
            "net": standing.score - standing.bought,
        }
        for entrant, standing in enumerate(standings)
        if (member := members.get(entrant))
    ]
