"""A club's board for the daily deal: the lobby's, narrowed to its members, guests among them."""

from datetime import date
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from accounts.identity import player_of
from clubs import access
from clubs.models import Club, Membership
from clubs.views.access import for_members
from games.daily import boards
from games.engine.registry import find_game
from games.models import Attempt
from lobby.api.daily import board_answer
from lobby.api.http import api
from lobby.catalogue import game_or_404
from lobby.daily import Outing, todays
from lobby.views.daily import board_page

_LEADERS = 3


@require_safe
@for_members
def page(request: HttpRequest, own: Membership, key: str) -> HttpResponse:
    outing = Outing.asked(request, game_or_404(key))
    return board_page(request, outing, _board(own.club, key, outing.day), club=own.club)


@api("GET")
def rows(request: HttpRequest, club_id: str, key: str) -> HttpResponse:
    club = access.membership(club_id, player_of(request)).club
    outing = Outing.asked(request, find_game(key))
    return board_answer(request, outing, _board(club, key, outing.day))


def leaders(own: Membership) -> list[tuple[Outing, list[Any]]]:
    """Of each of today's deals, for the club's page."""
    return [
        (each, boards.page(_board(own.club, each.game.key, each.day), 1)[0][:_LEADERS])
        for each in todays(own.user)
    ]


def _board(club: Club, game: str, day: date) -> QuerySet[Attempt]:
    return boards.scored(game, day).filter(user__in=club.memberships.values("user"))
