from datetime import datetime

from django.db.models import Q

from games.models import Mode, Status
from games.tables.policies.base import A_DAY, Absence, Policy, Start
from wording import N_

TURN_SECONDS = 20
#: Seconds over the turn clock, for the whole game.
TIME_BANK = 20


class Ranked(Policy):
    """Accounts matched by the queue, or one of them against the house."""

    key = "ranked"
    mode = Mode.RANKED
    label = N_("Ranked")
    start = Start.WHEN_GATHERED
    timeouts_allowed = 3
    phrases = True
    rated = True
    public = True

    @classmethod
    def expired(cls, now: datetime) -> Q:
        """Only those that were never dealt."""
        return Q(mode=cls.mode, status=Status.CLOSED, turn=0, played_at__lte=now - A_DAY)

    @property
    def absence(self) -> Absence:
        return Absence.NOTHING
