"""Word to entrants that their tournament is about to start or, if they had none, that it has."""

import math
from datetime import timedelta

from django.core.cache import cache
from django.utils import timezone

from accounts import conduct
from accounts.models import User
from alerts.models import Alert, Kind
from alerts.topics import Topic, Word
from clubs.models import Entry, Tournament
from games.models import Status
from lobby import looking
from wording import _, n_

NOTICE = timedelta(minutes=5)


class Starting(Topic):
    key = "tournament"
    kind = Kind.TOURNAMENT
    lasts = 3 * NOTICE

    @classmethod
    def watch(cls) -> None:
        soon = timezone.now() + NOTICE
        for tournament in Tournament.objects.filter(status=Status.WAITING, due_at__lte=soon):
            # Once. Whoever enters later, or is looking now, can still be told as it starts.
            if cache.add(f"starting:{_occasion(tournament)}", True, cls.lasts.total_seconds()):
                cls.tell_entrants(tournament)

    @classmethod
    def tell_entrants(cls, tournament: Tournament) -> None:
        entered = tournament.entries.filter(removed=False, user__isnull=False)
        cls.tell(entered.values_list("user_id", flat=True), tournament.id, _occasion(tournament))

    @classmethod
    def word(cls, alert: Alert, user: User) -> Word | None:
        own = Entry.objects.filter(tournament=alert.subject, user=user, removed=False, out=False)
        entry = own.select_related("tournament", "member").first()
        if entry is None or alert.occasion != _occasion(tournament := entry.tournament):
            return None
        if entry.member and looking.at_table(user, entry.member.table_id):
            return None
        if cls.seen_on(tournament.get_absolute_url(), alert, user):
            return None
        # Its name is its maker's own words.
        unnamed = tournament.maker_id in conduct.kept_apart_from(user.pk)
        return _news(entry, _("Your tournament") if unnamed else tournament.title)


def _news(entry: Entry, title: str) -> Word | None:
    tournament = entry.tournament
    if tournament.in_progress and entry.member:
        table = entry.member.table.get_absolute_url()
        return Word(
            _("{title} has started", title=title), _("Your seat is waiting."), table, NOTICE
        )
    if tournament.status == Status.WAITING and tournament.starts_at:
        left = tournament.starts_at - timezone.now()
        minutes = max(1, math.ceil(left / timedelta(minutes=1)))
        return Word(
            n_(
                "{title} starts in {count} minute",
                "{title} starts in {count} minutes",
                minutes,
                title=title,
            ),
            _("Open its lobby, and you will be taken to your seat."),
            tournament.get_absolute_url(),
            left,
        )
    return None


def _occasion(tournament: Tournament) -> str:
    """A new time is a new occasion, and so is a start ahead of time."""
    set_time = tournament.starts_at
    if set_time and (tournament.status == Status.WAITING or set_time <= timezone.now()):
        return f"{tournament.id}@{set_time.timestamp():.0f}"
    return tournament.id
