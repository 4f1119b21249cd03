"""A finished game as the views and events that its reader was sent."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from games.engine import storage
from games.engine.game import Stage
from games.engine.moves import Kind
from games.models import LoggedMove, Member, Mover
from games.study.reading import Reader
from games.tables.moving import history
from games.tables.telling import ledger, roster, wire

RECENT_HANDS = 10


def whole(reader: Reader) -> dict[str, Any]:
    table = reader.live.table
    return {
        "game": table.game,
        "mode": table.mode,
        "options": table.options,
        "void": reader.live.void,
        "members": roster.members(reader.live),
        "former": roster.former(reader.live),
        "sides": reader.live.sides,
        "you": reader.member and reader.member.pk,
        "seat": reader.seat,
        "end_reason": table.end_reason,
        # The hands that its level had left at the end are untrue of every other moment.
        "tournament": table.bulletin and table.bulletin | {"hands_left": None},
        "frames": list(_frames(reader)),
    }


def recent_hands(reader: Reader) -> dict[str, Any]:
    """Newest first."""
    hands = history.finished_hands(reader.live, reader.member, RECENT_HANDS)
    told = [{"turn": turn, "events": events} for turn, events in reversed(hands)]
    return {"hands": storage.for_reader(told)}


def _frames(reader: Reader) -> Iterator[dict[str, Any]]:
    live, game = reader.live, reader.live.game
    arrivals = {(each.since, each.seat): each.member_id for each in live.occupancies.all}
    members: dict[int | None, Member] = {}
    written = None
    for moment in reader.moments():
        row, state = moment.row, moment.state
        frame = {
            "turn": row.turn,
            "view": game.view(state, moment.seat),
            "events": moment.events,
            "actor": game.actor(state),
            "between_hands": game.stage(state) is Stage.BREAK,
            "places": wire.places(game, state),
            "scores": game.scores(state),
            "quiet": _is_quiet(row) and row.turn < live.table.turn,
        }
        if live.ring and not frame["quiet"]:
            for seat in range(live.table.options["seats"]) if row.decks else ():
                if member := live.by_id(arrivals.get((row.turn, seat), 0)):
                    members[live.floor.entrant(state, seat)] = member
            if (rows := ledger.tally(game.standings(state), members)) != written:
                frame["ledger"] = written = rows
        yield storage.for_reader(frame)


def _is_quiet(row: LoggedMove) -> bool:
    """Whether it is one of the host's acts, or of the arrangements that are made for a deal."""
    if row.move is None:
        return not row.decks
    kind = row.move["kind"]
    if kind == Kind.FLOOR:
        return row.by == Mover.DEALER or row.move["action"]["kind"] == "end"
    return kind in (Kind.NOTE, Kind.TAKE_SEAT) or (kind == Kind.FORFEIT and row.by == Mover.DEALER)


def hand_histories(reader: Reader) -> str | None:
    """A part for each stretch of hands in which the same people had the seats."""
    live = reader.live
    hands = history.finished_hands(live, reader.member)
    stretches = [
        ([event for _, events in stretch for event in events], names)
        for names, stretch in groupby(hands, lambda hand: history.names_at(live, hand[0]))
    ]
    parts = [live.game.hand_histories(*each, live.table.id) for each in stretches or [([], [])]]
    return "\n".join(filter(None, parts)) or None
