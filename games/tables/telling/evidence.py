"""A report's own copy of what the reporter could see at a table."""

from collections.abc import Iterator
from typing import Any

from games.engine import storage
from games.models import Member
from games.tables.live import LiveTable
from games.tables.moving import history
from games.tables.telling import chat

HANDS = 5


def gather(live: LiveTable, reporter: Member, subject: Member) -> dict[str, Any]:
    hands = history.finished_hands(live, reporter)[-HANDS:]
    return {
        "table": live.table.id,
        "game": live.table.game,
        "mode": live.table.mode,
        "chat": [
            {
                "at": f"{line.at:%Y-%m-%d %H:%M:%S}",
                "name": line.member.name,
                "text": line.text,
                "by_subject": line.member.user_id == subject.user_id,
            }
            for line in reversed(chat.open_to(live, reporter)[: chat.RECENT_LINES])
        ],
        "hands": [storage.without_words(events) for _, events in hands],
        "names": [history.names_at(live, turn) for turn, _ in hands],
    }


def hands_in(evidence: dict[str, Any]) -> Iterator[tuple[dict[str, str], history.Events]]:
    """Each with the names at its seats. The first release kept one set of names, as `seats`."""
    for number, events in enumerate(evidence.get("hands", [])):
        names = evidence.get("seats") or dict(enumerate(evidence["names"][number]))
        yield {str(seat): name for seat, name in names.items()}, storage.with_words(events)
