"""Asking a bot for its move."""

import logging
import random

from games.engine import moves
from games.engine.game import Action, Level
from games.tables import clock
from games.tables.live import LiveTable

logger = logging.getLogger(__name__)


def choose(live: LiveTable, rng: random.Random) -> Action | None:
    actor, game = live.actor, live.game
    if actor is None or not clock.played_by_computer(actor):
        return None
    stands_in = actor.idle and not actor.forfeited
    level = Level.EASY if stands_in else Level(live.table.options["bots"])
    view, legal = game.view(live.state, actor.seat), game.legal(live.state)
    try:
        return moves.permitted(legal, game.bot_action(view, legal, level, rng))
    except Exception:
        logger.exception("A bot failed at table %s", live.table.id)
        return game.timeout_action(live.state)
