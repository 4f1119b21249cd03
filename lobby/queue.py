"""One player's place in the ranked queue."""

import math
from datetime import timedelta
from typing import Literal, TypeAlias

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts import conduct, lapses, ledger, ratings
from accounts.errors import Code
from accounts.models import User
from games import offering
from games.engine.game import AnyGame
from games.engine.refusal import Refusal
from games.engine.registry import GAMES
from games.models import Status, Table
from games.tables.live import LiveTable
from games.tables.seats import opening
from lobby.models import Ticket
from wording import _, n_

HOUSE_AFTER = timedelta(seconds=20)

#: A missed ticket's table went on, or closed, without its holder.
State: TypeAlias = Literal["idle", "waiting", "matched", "missed"]


@transaction.atomic
def enter(user: User, game: AnyGame) -> None:
    # There may be no ticket to lock yet.
    ledger.lock([user.pk])
    ticket = Ticket.objects.select_for_update().filter(user=user).first()
    state = state_of(ticket)
    if ticket and state == "matched":
        raise Refusal(
            Code.IN_GAME, _("You are still in a ranked game. Finish it or leave it first.")
        )
    offering.check_start(game)
    if ticket and state == "waiting" and ticket.game == game.key:
        _keep_alive(ticket)
        return
    if wait := lapses.wait_for(user):
        minutes = math.ceil(wait / timedelta(minutes=1))
        raise Refusal(
            Code.COOLING_OFF,
            n_(
                "You have quit or missed several ranked games. "
                "You can queue again in {count} minute.",
                "You have quit or missed several ranked games. "
                "You can queue again in {count} minutes.",
                minutes,
            ),
        )
    Ticket(user=user, game=game.key, rating=ratings.rating_of(user, game.key).rating).save()


@transaction.atomic
def look(user: User) -> tuple[State, Ticket | None]:
    """The player's ticket, and what has come of it. Looking keeps it alive."""
    ticket = Ticket.objects.select_for_update().filter(user=user).first()
    state = state_of(ticket)
    if ticket and state == "waiting":
        if not offering.may_start(ticket.game):
            # Their page will ask to queue again, and be told why it cannot.
            ticket.delete()
            return "idle", None
        _keep_alive(ticket)
    return state, ticket


@transaction.atomic
def leave(user: User) -> None:
    """Too late once matched: that takes leaving the table."""
    ticket = Ticket.objects.select_for_update().filter(user=user).first()
    if ticket and state_of(ticket) != "matched":
        ticket.delete()


@transaction.atomic
def play_the_house(user: User) -> None:
    ticket = Ticket.objects.select_for_update().filter(user=user).first()
    state = state_of(ticket)
    if state == "matched":
        return
    if ticket is None or state != "waiting" or not house_is_open(ticket):
        raise Refusal(Code.NO_HOUSE, _("The house is not offering you a game now."))
    offering.check_start(GAMES[ticket.game])
    _keep_alive(ticket)
    ticket.table = opening.open_match(GAMES[ticket.game], [user])
    ticket.save()


def house_is_open(ticket: Ticket) -> bool:
    return bool(settings.HOUSE_GAMES) and ticket.waited >= HOUSE_AFTER


def others(ticket: Ticket) -> int:
    """Without those whom a block keeps apart, who would seem to be waiting for no reason."""
    hidden = {ticket.pk, *conduct.kept_apart_from(ticket.pk)}
    return Ticket.objects.waiting(ticket.game).exclude(pk__in=hidden).count()


def state_of(ticket: Ticket | None) -> State:
    if ticket is None:
        return "idle"
    if ticket.table_id is None:
        return "waiting" if ticket.seen_at > timezone.now() - Ticket.LAPSES_AFTER else "idle"
    table = Table.objects.filter(pk=ticket.table_id).first()
    live = table and LiveTable(table)
    member = live and live.find(ticket.user)
    if not live:
        return "idle"
    if not member:
        return "missed"
    if live.table.status == Status.CLOSED:
        # The others never came.
        recent = live.table.created_at > timezone.now() - 3 * Ticket.LAPSES_AFTER
        return "waiting" if recent and not live.state else "idle"
    return "matched" if live.still_in(member) or live.waiting else "idle"


def _keep_alive(ticket: Ticket) -> None:
    if ticket.table_id:
        ticket.table, ticket.let_down = None, True
    ticket.seen_at = timezone.now()
    ticket.save()
