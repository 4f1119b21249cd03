"""Par: what Hard makes of a daily deal from the player's seat, knowing only what they would."""

from typing import Any

import msgspec
from django.core.cache import cache

from games.daily.scoring import score_of
from games.engine import moves
from games.engine.game import Action, Level
from games.engine.moves import Kind, Move
from games.engine.recall import Recall, decide
from games.engine.registry import GAMES
from games.models import DailyDeal
from games.tables.policies.daily import hand_no, is_over
from games.tables.policies.daily_luck import Luck
from games.tables.timing.thinking import character_of
from games.thinkers import pool

#: Seconds before another worker tries, should the first have died or failed.
_CLAIM = 60


def set_missing() -> None:
    for deal in DailyDeal.objects.filter(par=None).order_by("-day"):
        if cache.add(f"par:{deal.game}:{deal.day}", True, _CLAIM):
            deal.par = Sitting(deal).play()
            deal.save(update_fields=["par"])


class Sitting:
    """The deal as its tables play it, but with no table."""

    def __init__(self, deal: DailyDeal) -> None:
        self.game, self.options = GAMES[deal.game], deal.options
        self.luck, seats = Luck(deal.game, deal.day), deal.options["seats"]
        self.state: Any
        self.state, step = moves.begin(self.game, seats, self.options, self.luck.shuffle(1))
        arrivals = [None, *deal.opponents]
        #: By seat, with None for the player's.
        self.names = [arrivals[old] for old in step.seating or range(seats)]
        self.log, self.dealt_at = [(1, step.events)], 1

    def play(self) -> int:
        game, own, hands = self.game, self.names.index(None), self.options["hands"]
        while not (is_over(game, self.state, hands) or game.places(self.state)[own]):
            seat, number = game.actor(self.state), hand_no(game, self.state)
            move = Move(Kind.PROCEED)
            if seat is not None:
                move = Move(Kind.ACT, seat, self._choose(seat, number))
            self.state, step = moves.apply(game, self.state, move, self.luck.shuffle(number + 1))
            self.log.append((len(self.log) + 1, step.events))
            if step.decks:
                self.dealt_at = len(self.log)
        return score_of(game, self.state, own, self.log)

    def _choose(self, seat: int, number: int) -> Action:
        game, state, name = self.game, self.state, self.names[seat]
        remembered = self.log[-game.minds.memory_at(len(self.names)) :]
        recall = Recall(
            game.key,
            game.view(state, seat),
            game.legal(state),
            msgspec.json.encode(remembered).decode(),
            seat,
            since=1,
            rng=self.luck.for_bot(number, len(self.log) - self.dealt_at),
            character=character_of(name) if name else None,
        )
        level = Level(self.options["bots"]) if name else Level.HARD
        # A decision at a time, so that no table's bot waits long for a thinker.
        return pool.call(pool.Rank.REVIEW, decide, recall, level) or game.timeout_action(state)
