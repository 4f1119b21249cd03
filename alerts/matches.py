"""A ranked match that was found while its player was looking at something else."""

from contextlib import suppress
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from alerts.models import Alert, Kind
from alerts.topics import Topic, Word
from games.engine.refusal import Refusal
from games.models import MemberState
from games.tables.live import LiveTable
from games.tables.timing.clock import ARRIVAL_GRACE
from lobby import looking
from wording import _


class Match(Topic):
    key = "match"
    kind = Kind.MATCH
    lasts = timedelta(minutes=1)

    @classmethod
    def word(cls, alert: Alert, user: User) -> Word | None:
        with suppress(Refusal):
            live = LiveTable.read(alert.subject)
            table, member = live.table, live.member(user)
            if not (live.waiting or live.still_in(member)) or looking.at_table(user, table.id):
                return None
            if cls.seen_on(reverse("queue", args=[table.game]), alert, user):
                return None
            game = _(live.game.name)
            if member.state == MemberState.EXPECTED:
                body = _("Take your seat for ranked {game} now, or you will miss it.", game=game)
                ends = table.clock_from + ARRIVAL_GRACE
            else:
                # A hidden tab has taken the seat for them.
                body, ends = _("Your game of ranked {game} is on.", game=game), alert.lapses_at
            return Word(_("Match found"), body, table.get_absolute_url(), ends - timezone.now())
        return None
