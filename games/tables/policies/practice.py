from collections.abc import Mapping
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Q

from games.engine.game import AnyGame
from games.engine.options import Options
from games.models import Mode, Status, Table
from games.tables.policies.base import Absence, Policy, Start
from games.tables.policies.options import CLOCK
from wording import N_


def slow_enough_to_wait(table: Table) -> bool:
    return table.options["pace"] not in ("fast", "instant")


class Practice(Policy):
    """One person against the computer."""

    key = "practice"
    mode = Mode.PRACTICE
    label = N_("Computer")
    start = Start.ON_ARRIVAL
    solitary = True
    informal = True
    own_pace = True
    hints = True
    again = "practice"

    @classmethod
    def checked_options(cls, game: AnyGame, given: Mapping[str, object]) -> Options:
        return super().checked_options(game, given) | {CLOCK.name: 0}

    @classmethod
    def expired(cls, now: datetime) -> Q | None:
        """An unfinished one is kept for good."""
        old = Q(played_at__lte=now - timedelta(days=settings.PRACTICE_DAYS))
        return old & Q(mode=cls.mode, status__in=[Status.FINISHED, Status.CLOSED])

    @property
    def absence(self) -> Absence:
        return Absence.PAUSE

    @property
    def waits_for_next(self) -> bool:
        return slow_enough_to_wait(self.table)
