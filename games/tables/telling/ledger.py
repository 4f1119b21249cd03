"""A ring game's ledger: what everyone who has sat bought, and what they have."""

from typing import Any

from games.tables.live import LiveTable


def rows(live: LiveTable) -> list[dict[str, Any]] | None:
    """In order of first sitting. None unless it is a ring game."""
    if not live.ring:
        return None
    members = {member.entrant: member for member in live.members}
    return [
        {
            "member": member.id,
            "name": member.name,
            "bought": standing.bought,
            "chips": standing.score,
            "net": standing.score - standing.bought,
        }
        for entrant, standing in enumerate(live.game.standings(live.state) if live.state else [])
        if (member := members.get(entrant))
    ]
