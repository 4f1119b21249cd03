"""Asking a bot for its move."""

import random
import zlib
from typing import Any

from games import metrics
from games.engine.game import Action, Level
from games.engine.recall import Recall, decide
from games.models import MemberState
from games.tables.live import LiveTable
from games.tables.moving import history
from games.thinkers import pool


def choose(live: LiveTable, rng: random.Random, *, hurried: bool = False) -> Action:
    actor = live.actor
    assert actor
    stands_in = actor.state == MemberState.STOOD_IN and not actor.forfeited
    level = Level.EASY if stands_in else Level(live.table.options["bots"])
    hurried = hurried and not (live.policy.rated or live.policy.duplicate)
    recalled = recall(live, live.state, live.table.turn, rng, hurried=hurried)
    recalled = recalled._replace(character=character_of(actor.bot_name))
    metrics.HURRIED.inc(hurried)
    return pool.call(pool.Rank.BOT, decide, recalled, level) or live.game.timeout_action(live.state)


def character_of(bot_name: str) -> int:
    """By name, so that players come to know a bot from one game to the next."""
    return zlib.crc32(bot_name.encode())


def recall(
    live: LiveTable, state: Any, turn: int, rng: random.Random, *, hurried: bool = False
) -> Recall:
    """All that the seat to act had to go on, in the state that the game had at this turn."""
    game, seat = live.game, live.game.actor(state)
    assert seat is not None
    view, logged = game.view(state, seat), history.remembered(live, turn, hurried=hurried)
    since = live.occupancies.latest(turn)[seat].since
    return Recall(game.key, view, game.legal(state), logged, seat, since, rng, hurried=hurried)
