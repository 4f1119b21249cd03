"""Asking a bot for its move."""

import logging
import random
import zlib
from typing import Any

from games.engine import moves
from games.engine.game import Action, Level, Sight
from games.tables import clock, history
from games.tables.live import LiveTable

logger = logging.getLogger(__name__)


def choose(live: LiveTable, rng: random.Random) -> Action | None:
    actor, game = live.actor, live.game
    if actor is None or actor.seat is None or not clock.played_by_computer(actor):
        return None
    stands_in = actor.idle and not actor.forfeited
    level = Level.EASY if stands_in else Level(live.table.options["bots"])
    # By name, so that players come to know a bot from one game to the next.
    seen = sight(live, actor.seat, rng, zlib.crc32(actor.bot_name.encode()))
    try:
        return moves.permitted(seen.legal, game.minds.bots[level](seen))
    except Exception:
        logger.exception("A bot failed at table %s", live.table.id)
        return game.timeout_action(live.state)


def sight(
    live: LiveTable, seat: int, rng: random.Random, character: int | None = None
) -> Sight[Any]:
    game, state = live.game, live.state
    seen = history.remembered(live.table, seat, game.minds.memory, live.table.turn)
    return Sight(game.view(state, seat), game.legal(state), seen, rng, character)
