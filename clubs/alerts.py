"""Word to a club's members that one of them has opened a table."""

from contextlib import suppress
from datetime import timedelta

from accounts import conduct
from accounts.models import User
from alerts.models import Alert, Kind
from alerts.topics import Topic, Word
from clubs import access
from clubs.models import Membership
from games.engine.refusal import Refusal
from games.models import OPEN, Table
from games.tables.live import LiveTable
from wording import _


class TableOpened(Topic):
    key = "club_table"
    kind = Kind.CLUB
    lasts = timedelta(hours=1)

    @classmethod
    def by(cls, opener: Membership, table: Table) -> None:
        others = opener.club.memberships.exclude(pk=opener.pk).values_list("user_id", flat=True)
        # The club is the occasion, so table after table makes one alert for as long as that lasts.
        cls.tell(others, table.id, opener.club_id)

    @classmethod
    def word(cls, alert: Alert, user: User) -> Word | None:
        with suppress(Refusal):
            club = access.membership(alert.occasion, user).club
            live, page = LiveTable.read(alert.subject), club.get_absolute_url()
            if not _worth_joining(live, user) or cls.seen_on(page, alert, user):
                return None
            title = _("A table is open at {club}", club=club.name)
            body = _("Join {name} for {game}.", name=live.people[0].name, game=_(live.game.name))
            return Word(title, body, page, timedelta(minutes=15))
        return None


def _worth_joining(live: LiveTable, user: User) -> bool:
    table, there = live.table, {each.user_id for each in live.members}
    if table.status not in OPEN or table.locked or not live.people:
        return False
    return there.isdisjoint({user.pk, *conduct.kept_apart_from(user.pk)})
