"""Making a tournament, changing it, and starting it."""

import random
from collections.abc import Mapping
from contextlib import ExitStack
from datetime import datetime, timedelta
from itertools import chain, count, islice

from django.db import transaction
from django.utils import timezone

from accounts import conduct, limits, notices
from accounts.errors import Code
from accounts.models import User
from accounts.spelling import name_key
from clubs import names
from clubs.models import Club, Entry, Tournament
from clubs.tournaments import balancing, ending, levels, locks, running, standings, tables
from clubs.tournaments.access import MOST_ENTRANTS
from clubs.tournaments.alerts import Starting
from games import offering
from games.engine.game import AnyGame
from games.engine.refusal import Refusal
from games.engine.registry import GAMES
from games.models import OPEN, EndReason, Status
from games.models.table import new_table_id
from games.tables.policies.tournament import Directed
from games.tables.seats.seating import BOT_NAMES
from lobby import invites
from wording import N_, _, define, n_, phrase

GAME = next(each for each in GAMES.values() if each.floor.has_tournaments)
FURTHEST_START = timedelta(days=60)
#: While the site is about to restart, a start that is due is put off by this much at a time.
_HELD_FOR = timedelta(seconds=10)

define(
    "tournament",
    {
        "no_show": N_("{title} was called off, as fewer than two had entered by its start."),
    },
)


@transaction.atomic
def make(maker: User, game: AnyGame, club: Club | None) -> Tournament:
    """On the usual terms, with its maker entered."""
    own = Tournament.objects.filter(maker=maker, status__in=OPEN)
    if limits.reached(own.count(), limits.OPEN_TOURNAMENTS):
        raise Refusal(
            Code.THROTTLED,
            n_(
                "You have made {count} that is not over. End it.",
                "You have made {count} that are not over. End one.",
                limits.OPEN_TOURNAMENTS,
            ),
        )
    tournament = Tournament(
        id=new_table_id(), name=names.UNTITLED, club=club, maker=maker, game=game.key
    )
    tournament.invite = invites.create(None, leads_to=tournament.get_absolute_url())
    tournament.options = {}
    set_options(tournament, {})
    tournament.save(force_insert=True)
    Entry.objects.create(tournament=tournament, user=maker)
    return tournament


def set_options(tournament: Tournament, changes: Mapping[str, object]) -> None:
    game = GAMES[tournament.game]
    tournament.options = Directed.checked_options(game, {**tournament.options, **changes})
    tournament.rules = game.floor.directed(game.rules(tournament.options))


def check_time(starts_at: datetime | None) -> None:
    now = timezone.now()
    if starts_at and not now < starts_at <= now + FURTHEST_START:
        raise Refusal(
            Code.BAD_REQUEST,
            _("The start must be within the next {days} days.", days=FURTHEST_START.days),
        )


def set_time(tournament: Tournament, starts_at: datetime | None) -> None:
    tournament.starts_at = tournament.due_at = starts_at
    tournament.played_at = starts_at or timezone.now()


def start_on_time(tournament_id: str) -> None:
    with locks.locked(tournament_id) as tournament:
        due = tournament.due_at and tournament.due_at <= timezone.now()
        if not due or tournament.status != Status.WAITING:
            return
        try:
            start(tournament)
        except Refusal as refusal:
            if refusal.code == Code.RESTARTING:
                tournament.due_at = timezone.now() + _HELD_FOR
            elif refusal.code == Code.NOT_OFFERED:
                running.end(tournament, by=None)
            else:
                ending.close(tournament, EndReason.NO_SHOW)
                if maker := tournament.maker:
                    title = names.of_tournament(tournament.name)
                    notices.tell(maker, phrase("tournament.no_show", title=title))


def start(tournament: Tournament) -> None:
    """Draw the seats. Each table then asks for its first deal, as it does for any other."""
    offering.check_start(GAMES[tournament.game])
    entered = tournament.entries.filter(removed=False)
    people = list(entered.exclude(user__in=conduct.suspended_ids()).select_related("user"))
    bots = _bot_names(people, min(tournament.bots, MOST_ENTRANTS - len(people)))
    if not people or len(people) + len(bots) < 2:
        raise Refusal(
            Code.ILLEGAL, _("It takes two to play. Wait for a friend, or enter some bots.")
        )
    entered.exclude(pk__in=[each.pk for each in people]).delete()
    entries = [*people, *(Entry(tournament=tournament, bot_name=name) for name in bots)]
    random.shuffle(entries)
    tournament.status, tournament.due_at = Status.PLAYING, None
    tournament.played_at = timezone.now()
    levels.catch_up(tournament)
    with ExitStack() as stack:
        lives = []
        for players in balancing.share_out(entries, tournament.options["seats"]):
            lives.append(stack.enter_context(tables.opening(tournament)))
            for entry in players:
                tables.seat(tournament, entry, lives[-1])
        field = standings.field(tournament)
        for live in lives:
            tables.brief(tournament, live, field)
    Starting.tell_entrants(tournament)


def _bot_names(people: list[Entry], wanted: int) -> list[str]:
    """Each is the only one of its name, by which it is known again at a table that it left."""
    taken = {name_key(entry.name) for entry in people}
    drawn = random.sample(BOT_NAMES, len(BOT_NAMES))
    every = chain(drawn, (f"{name} {number}" for number in count(2) for name in drawn))
    return list(islice((name for name in every if name_key(name) not in taken), wanted))
