"""A report's own copy of what the reporter could see at a table."""

from typing import Any

from django.db.models import Q

from games.engine.game import Stage
from games.models import ChatLine, Member
from games.tables.chat import RECENT_LINES
from games.tables.history import logged_events
from games.tables.live import LiveTable

HANDS = 5


def gather(live: LiveTable, reporter: Member, subject: Member) -> dict[str, Any]:
    table = live.table
    # Play again may have been pressed since.
    said = ChatLine.objects.filter(Q(table=table) | Q(table__successor=table))
    lines = said.select_related("member__user").order_by("-id")[:RECENT_LINES]
    return {
        "table": table.id,
        "game": live.game.name,
        "mode": table.mode,
        "seats": {str(each.seat): each.name for each in live.members if each.seat is not None},
        "chat": [
            {
                "at": f"{line.at:%Y-%m-%d %H:%M:%S}",
                "name": line.member.name,
                "text": line.text,
                "by_subject": line.member.user_id == subject.user_id,
            }
            for line in reversed(lines)
        ],
        "hands": _finished_hands(live, reporter.playing_seat),
    }


def _finished_hands(live: LiveTable, seat: int | None) -> list[list[dict[str, Any]]]:
    """Never the hand in play: staff would see the reporter's live cards."""
    # As of the table's own turn, since the game may have moved on since it was read.
    log = live.table.moves.filter(turn__lte=live.table.turn).order_by("turn")
    hands: list[list[dict[str, Any]]] = []
    for decks, events in log.values_list("decks", "events"):
        if decks:
            hands.append([])
        hands[-1] += logged_events(events, seat)
    if live.stage in (Stage.TURN, Stage.DEALING):
        hands.pop()
    return hands[-HANDS:]
