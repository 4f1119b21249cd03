import random
from datetime import date, datetime, timedelta
from typing import Any

from django.conf import settings
from django.db.models import Q

from games.engine import cards, storage
from games.engine.game import AnyGame, Stage
from games.engine.registry import GAMES
from games.models import OPEN, EndReason, Mode, Status
from games.tables.policies.base import A_DAY, Absence, Policy, Start
from games.tables.policies.daily_luck import Luck
from games.tables.policies.practice import slow_enough_to_wait
from wording import N_


def hand_no(game: AnyGame, state: Any) -> int:
    number: int = game.view(state, None).hand_no
    return number


def is_over(game: AnyGame, state: Any, hands: int) -> bool:
    if game.stage(state) is not Stage.BREAK:
        return game.stage(state) is Stage.OVER
    return hand_no(game, state) >= hands


class Daily(Policy):
    """One person's try at the day's deal. Its options also hold the `day` and how many `hands`."""

    key = "daily"
    mode = Mode.DAILY
    label = N_("Daily deal")
    start = Start.ON_ARRIVAL
    solitary = True
    own_pace = True
    duplicate = True

    @classmethod
    def expired(cls, now: datetime) -> Q:
        """An unfinished one soon goes, or an old day's board and streak could still change."""
        old = now - timedelta(days=settings.PRACTICE_DAYS)
        ended = Q(mode=cls.mode, status__in=[Status.FINISHED, Status.CLOSED], played_at__lte=old)
        return ended | Q(mode=cls.mode, status__in=OPEN, played_at__lte=now - A_DAY)

    @property
    def absence(self) -> Absence:
        """With no clock, it waits at their turn."""
        return Absence.NOTHING

    @property
    def waits_for_next(self) -> bool:
        return slow_enough_to_wait(self.table)

    def shuffle(self) -> cards.Shuffle:
        dealt = hand_no(self._game, self._state) if self.table.state else 0
        return self._luck.shuffle(dealt + 1)

    def bot_rng(self) -> random.Random:
        assert self.table.deal
        since_deal = self.table.turn - self.table.deal["turn"]
        return self._luck.for_bot(hand_no(self._game, self._state), since_deal)

    def stops_early(self) -> EndReason | None:
        over = is_over(self._game, self._state, self.table.options["hands"])
        return EndReason.PLAYED_OUT if over else None

    @property
    def _game(self) -> AnyGame:
        return GAMES[self.table.game]

    @property
    def _state(self) -> Any:
        return storage.load(self._game, self.table.state, self.table.state_format)

    @property
    def _luck(self) -> Luck:
        return Luck(self.table.game, date.fromisoformat(self.table.options["day"]))
