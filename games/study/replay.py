"""A finished game as the views and events that its reader was sent."""

from itertools import groupby
from typing import Any

from games.engine.game import Stage
from games.study.reading import Reader
from games.tables.moving import history
from games.tables.telling import roster, wire

RECENT_HANDS = 10


def whole(reader: Reader) -> dict[str, Any]:
    game, table = reader.live.game, reader.live.table
    return {
        "game": table.game,
        "mode": table.mode,
        "options": table.options,
        "void": reader.live.void,
        "members": roster.members(reader.live),
        "former": roster.former(reader.live),
        "sides": game.sides(table.options["seats"]),
        "you": reader.member and reader.member.pk,
        "seat": reader.seat,
        "frames": [
            {
                "turn": moment.row.turn,
                "view": game.view(moment.state, moment.seat),
                "events": moment.events,
                "actor": game.actor(moment.state),
                "between_hands": game.stage(moment.state) is Stage.BREAK,
                "places": wire.places(game, moment.state),
                "scores": game.scores(moment.state),
            }
            for moment in reader.moments()
        ],
    }


def recent_hands(reader: Reader) -> dict[str, Any]:
    """Newest first."""
    hands = history.finished_hands(reader.live, reader.member, RECENT_HANDS)
    return {"hands": [{"turn": turn, "events": events} for turn, events in reversed(hands)]}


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
