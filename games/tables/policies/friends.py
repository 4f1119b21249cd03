from datetime import datetime

from django.db.models import Q

from games.engine.game import AnyGame
from games.engine.options import Option
from games.models import Mode, Status
from games.tables.policies.base import A_DAY, Absence, Policy, Start
from games.tables.policies.options import ABSENT, CLOCK
from wording import N_


class Friends(Policy):
    """People who come by a link or a code."""

    key = "friends"
    mode = Mode.FRIENDS
    label = N_("With friends")
    start = Start.BY_HOST
    invites = True
    informal = True
    phrases = True
    chat = True
    again = "friends"

    @classmethod
    def offered_options(cls, game: AnyGame) -> list[Option]:
        return [*super().offered_options(game), CLOCK]

    @classmethod
    def expired(cls, now: datetime) -> Q:
        return Q(mode=cls.mode, status__in=list(Status), played_at__lte=now - A_DAY)

    @classmethod
    def waiting_for_the_absent(cls) -> Q:
        """The games in progress whose `absence` is WAIT."""
        going_on = [Status.PLAYING, Status.PAUSED]
        return Q(mode=cls.mode, status__in=going_on, options__absent="wait")

    @property
    def absence(self) -> Absence:
        return Absence.WAIT if self.table.options[ABSENT.name] == "wait" else Absence.STAND_IN
