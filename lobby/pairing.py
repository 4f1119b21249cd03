"""Making tables out of the queue."""

import math
from collections.abc import Callable, Iterator
from datetime import timedelta

from django.db import transaction

from accounts import conduct
from games.engine.game import AnyGame
from games.tables.seats import opening
from lobby.models import Ticket

#: After this wait a player fits anyone, and a table need not be full.
PATIENCE = timedelta(seconds=15)
BLOCKS_HOLD_FOR = timedelta(seconds=30)

_NARROWEST, _WIDER_A_SECOND = 150, 30


@transaction.atomic
def pair(game: AnyGame) -> None:
    """Each ticket is spent in the transaction that seats it, so nobody is matched twice."""
    waiting = Ticket.objects.waiting(game.key).select_related("user")
    tickets = list(waiting.select_for_update(of=["self"]).order_by("pk"))
    for group in groups(tickets, game):
        table = opening.open_match(game, [ticket.user for ticket in group])
        Ticket.objects.filter(pk__in=[ticket.pk for ticket in group]).update(table=table)


def groups(tickets: list[Ticket], game: AnyGame) -> Iterator[list[Ticket]]:
    """From the head of the queue, each player gathers the nearest in rating who all fit."""
    full = int(game.ranked_options["seats"])
    free = dict.fromkeys(sorted(tickets, key=lambda each: (not each.let_down, each.joined_at)))
    fit = _fit_among(tickets)
    for head in list(free):
        if head not in free:
            continue
        group = [head]
        nearest = sorted(free, key=lambda each: (not each.let_down, abs(each.rating - head.rating)))
        for other in nearest:
            if len(group) < full and all(fit(other, each) for each in group):
                group.append(other)
        if len(group) == full or (head.waited >= PATIENCE and len(group) in game.seat_counts):
            for ticket in group:
                del free[ticket]
            yield group


def _fit_among(tickets: list[Ticket]) -> Callable[[Ticket, Ticket], bool]:
    waited = {ticket.pk: ticket.waited for ticket in tickets}
    blocks = conduct.blocks_among(waited.keys())
    # It lapses by the longer wait, or a blocker could dodge for ever by queuing afresh.
    apart = {
        frozenset(two) for two in blocks if max(map(waited.__getitem__, two)) < BLOCKS_HOLD_FOR
    }

    def fit(one: Ticket, other: Ticket) -> bool:
        if one is other or frozenset((one.pk, other.pk)) in apart:
            return False
        return abs(one.rating - other.rating) <= _reach(min(waited[one.pk], waited[other.pk]))

    return fit


def _reach(waited: timedelta) -> float:
    return math.inf if waited >= PATIENCE else _NARROWEST + _WIDER_A_SECOND * waited.total_seconds()
