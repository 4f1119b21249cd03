"""Making tables out of the queue."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta

from django.db import transaction
from django.dispatch import Signal

from accounts import conduct
from accounts.models import Regard
from accounts.skill import Skill
from accounts.tiers import TOP_OF_GOLD
from games import offering
from games.engine.game import AnyGame
from games.tables.seats import opening
from lobby import leaderboards
from lobby.models import Ticket

#: Sent with `table` and `user_ids`, in the transaction that seats them.
matched = Signal()

#: After this wait a player fits anyone, and a table need not be full.
PATIENCE = timedelta(seconds=15)
#: Whoever blocks more strong players than this would be choosing their opponents.
STRONG_BLOCKS = 5

_NARROWEST, _WIDER_A_SECOND = 150, 30


@transaction.atomic
def pair(game: AnyGame) -> None:
    """Each ticket is spent in the transaction that seats it, so nobody is matched twice."""
    if not offering.may_start(game.key):
        return
    waiting = Ticket.objects.waiting(game.key).select_related("user")
    tickets = list(waiting.select_for_update(of=["self"]).order_by("pk"))
    for group in groups(tickets, game):
        table = opening.open_match(game, [ticket.user for ticket in group])
        user_ids = [ticket.pk for ticket in group]
        Ticket.objects.filter(pk__in=user_ids).update(table=table)
        matched.send(Ticket, table=table, user_ids=user_ids)


def groups(tickets: list[Ticket], game: AnyGame) -> Iterator[list[Ticket]]:
    """From the head of the queue, each player gathers the nearest in rating who all fit."""
    full = int(game.ranked_options["seats"])
    unmatched = dodgers(game.key, tickets)
    tickets = [ticket for ticket in tickets if ticket.pk not in unmatched]
    blocks = conduct.blocks_among([ticket.pk for ticket in tickets])
    # A blocker gives way, so that blocking someone never takes a game from them.
    blockers = {by for by, _ in blocks}
    turn = {each: (each.pk in blockers, not each.let_down) for each in tickets}
    free = dict.fromkeys(sorted(tickets, key=lambda each: (turn[each], each.joined_at)))
    fit = _fit_among(tickets, blocks)
    for head in list(free):
        if head not in free:
            continue
        group = [head]
        nearest = sorted(free, key=lambda each: (turn[each], abs(each.rating - head.rating)))
        for other in nearest:
            if len(group) < full and all(fit(other, each) for each in group):
                group.append(other)
        if len(group) == full or (head.waited >= PATIENCE and len(group) in game.seat_counts):
            for ticket in group:
                del free[ticket]
            yield group


def dodgers(game: str, tickets: Sequence[Ticket]) -> set[int]:
    """Who of these blocks too many listed players that are above them, or above Gold."""
    bar = {each.pk: min(each.rating, TOP_OF_GOLD) for each in tickets}
    blocked = leaderboards.listed(game).filter(
        user__snubbed__by__in=bar, user__snubbed__regard=Regard.BLOCKED
    )
    pairs = blocked.values_list("user__snubbed__by", "mu")
    strong = Counter(by for by, mu in pairs if Skill(mu).rating > bar[by])
    return {by for by, count in strong.items() if count > STRONG_BLOCKS}


def _fit_among(
    tickets: list[Ticket], blocks: set[tuple[int, int]]
) -> Callable[[Ticket, Ticket], bool]:
    waited = {ticket.pk: ticket.waited for ticket in tickets}
    apart = set(map(frozenset, blocks))

    def fit(one: Ticket, other: Ticket) -> bool:
        if one is other or frozenset((one.pk, other.pk)) in apart:
            return False
        return abs(one.rating - other.rating) <= _reach(min(waited[one.pk], waited[other.pk]))

    return fit


def _reach(waited: timedelta) -> float:
    return math.inf if waited >= PATIENCE else _NARROWEST + _WIDER_A_SECOND * waited.total_seconds()
