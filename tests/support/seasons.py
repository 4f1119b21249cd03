"""A club with results, without the time that it takes to play for them."""

from django.db import transaction

from accounts.models import User
from clubs.models import Club, ClubResult, Entry, Role, Tournament
from clubs.tournaments.signals import tournament_finished


def club_of(owner, *members):
    """Of players, or of bare users."""
    club = Club.objects.create(name="Thursdays")
    club.memberships.create(user=_user(owner), role=Role.OWNER)
    for member in members:
        club.memberships.create(user=_user(member))
    return club


def users(*names):
    return [User.objects.create(username=name) for name in names]


@transaction.atomic
def played(club, *finishers):
    """A tournament that ended in this order. A string is a bot."""
    tournament = Tournament(name="The Open", club=club, game="holdem")
    entries = [
        Entry(place=place, **{"bot_name": who} if isinstance(who, str) else {"user": _user(who)})
        for place, who in enumerate(finishers, 1)
    ]
    tournament_finished.send(sender=Tournament, tournament=tournament, entries=entries)
    return ClubResult.objects.filter(source=tournament.id).first()


def standings(reader, club, *figures, **query):
    rows = reader.get(f"/api/clubs/{club.id}/standings", **query).json()["rows"]
    return [tuple(row[name] for name in ("name", *(figures or ["points"]))) for row in rows]


def _user(who):
    return who if isinstance(who, User) else who.user
