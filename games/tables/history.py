"""Reading a table's move log."""

from typing import Any

import msgspec
from django.db.models import TextField
from django.db.models.functions import Cast

from games.engine import moves, storage
from games.engine.moves import Move
from games.engine.registry import GAMES
from games.engine.step import Event
from games.models import LoggedMove, Table


def recent_events(table: Table, seat: int | None, limit: int | None = 150) -> list[dict[str, Any]]:
    """The last steps as this seat saw them, oldest first."""
    rows = table.moves.order_by("-turn").values_list("turn", "events")[:limit]
    return [
        {"turn": turn, "events": logged_events(events, seat)}
        for turn, events in reversed(list(rows))
    ]


def remembered(table: Table, seat: int, steps: int, turn: int) -> list[dict[str, Any]]:
    """This seat's events in so many steps, up to and including `turn`. Unworded, for bots."""
    rows = table.moves.filter(turn__gt=turn - steps, turn__lte=turn).order_by("turn")
    # As text, since msgspec reads it several times as fast as the field would.
    texts = rows.values_list(Cast("events", TextField()), flat=True)
    logged = msgspec.json.decode(f"[{','.join(texts)}]", type=list[list[Event]])
    return [body for events in logged for body in seen_by(seat, events)]


def seen_by(seat: int | None, events: list[Event]) -> list[dict[str, Any]]:
    return [event.body for event in events if event.reaches(seat)]


def logged_events(logged: list[dict[str, Any]], seat: int | None) -> list[dict[str, Any]]:
    return seen_by(seat, storage.load_events(logged))


def replayed(table: Table, state: Any, row: LoggedMove) -> Any:
    game, shuffle = GAMES[table.game], iter(row.decks).__next__
    if row.move is None:
        return moves.begin(game, table.options["seats"], table.options, shuffle)[0]
    return moves.apply(game, state, msgspec.convert(row.move, Move), shuffle)[0]
