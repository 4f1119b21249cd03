"""A finished game as the views and events that its reader was sent."""

from typing import Any

from games.engine.game import Stage
from games.study.reading import Reader
from games.tables import wire


def whole(reader: Reader) -> dict[str, Any]:
    game, table = reader.live.game, reader.live.table
    return {
        "game": table.game,
        "mode": table.mode,
        "options": table.options,
        "members": wire.members(reader.live),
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
                "places": game.places(moment.state),
                "scores": game.scores(moment.state),
            }
            for moment in reader.moments()
        ],
    }


def hand_histories(reader: Reader) -> str | None:
    live = reader.live
    seen = [event for _, _, events in reader.steps() for event in events]
    return live.game.hand_histories(seen, reader.names() if seen else [], live.table.id)
