"""Asking a bot for its move."""

import logging
import random
import zlib
from typing import Any

from games.engine import moves
from games.engine.game import Action, Level, Sight
from games.models import MemberState
from games.tables.live import LiveTable
from games.tables.moving import history

logger = logging.getLogger(__name__)


def choose(live: LiveTable, rng: random.Random) -> Action:
    actor, game = live.actor, live.game
    assert actor
    stands_in = actor.state == MemberState.STOOD_IN and not actor.forfeited
    level = Level.EASY if stands_in else Level(live.table.options["bots"])
    # By name, so that players come to know a bot from one game to the next.
    seen = sight(live, live.state, live.table.turn, rng, zlib.crc32(actor.bot_name.encode()))
    try:
        return moves.permitted(seen.legal, game.minds.bots[level](seen))
    except Exception:
        logger.exception("A bot failed at table %s", live.table.id)
        return game.timeout_action(live.state)


def sight(
    live: LiveTable, state: Any, turn: int, rng: random.Random, character: int | None = None
) -> Sight[Any]:
    """All that the seat to act had to go on, in the state that the game had at this turn."""
    game, seat = live.game, live.game.actor(state)
    assert seat is not None
    seen = history.remembered(live, seat, turn)
    return Sight(game.view(state, seat), game.legal(state), seen, rng, character)
