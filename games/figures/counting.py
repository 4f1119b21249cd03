"""Counting finished games. A line waits until it has a tally, so no task needs to remember it."""

import time
from collections.abc import Callable, Iterator

from django.db import transaction
from django.db.models import QuerySet

from accounts import ledger
from games.engine.figures import stints, tally
from games.engine.figures.stints import Stint
from games.engine.figures.tally import Tally
from games.engine.moves import Kind
from games.figures import totals
from games.models import Mover, Occupancy, ResultLine, Table
from games.tables.moving import rows
from games.tables.policies import policy_of
from games.thinkers import pool

#: A task stops well before the next is due, so that two workers seldom count the same game.
_SECONDS_A_TASK = 3
_LINES_A_TASK = 200


def count_waiting() -> None:
    stop = time.monotonic() + _SECONDS_A_TASK
    for line in _in_order(ResultLine.objects.uncounted())[:_LINES_A_TASK]:
        count(line, lambda stint: pool.call(pool.Rank.REVIEW, stints.count, stint))
        if time.monotonic() > stop:
            return


def count_before_forgetting(table_id: str) -> None:
    """By group, as a tournament's line is at only one of the tables that its hands were at."""
    group = Table.objects.filter(pk=table_id).values("group")
    for line in _in_order(ResultLine.objects.uncounted().filter(member__table__group__in=group)):
        # Not by a thinker: the sweep would wait behind every bot, on a thread that clocks need.
        count(line)


def count(line: ResultLine, count_hands: Callable[[Stint], Tally] = stints.count) -> None:
    line.tally = tally.added([result_of(line), *map(count_hands, _stints(line))])
    # Since it was read, it may have been counted, deleted, or handed to an account.
    waiting = ResultLine.objects.uncounted().filter(pk=line.pk, user=line.user_id)
    with transaction.atomic():
        if line.user_id is None or not waiting.exists():
            return
        ledger.lock([line.user_id])
        if waiting.update(tally=line.tally):
            totals.add(line)


def _in_order(lines: QuerySet[ResultLine]) -> QuerySet[ResultLine]:
    return (
        lines.select_related("member__table")
        .defer("member__table__state")
        .order_by("user", "at", "id")
    )


def result_of(line: ResultLine) -> Tally:
    # A ring game is neither won nor lost.
    if line.bought is not None or not line.seats:
        return {}
    won = line.place == 1 and not line.forfeited
    sides = line.seats if line.rival_place is None else 2
    # Under no size of table, since a tournament may have any.
    return tally.single(totals.WINS, 0, won) | tally.single(totals.OVER_PAR, 0, won - 1 / sides)


def _stints(line: ResultLine) -> Iterator[Stint]:
    """None once the table is forgotten."""
    if line.member is None:
        return
    last = line.member.table
    held = Occupancy.objects.filter(member=line.member)
    if policy_of(last).directed:
        held = Occupancy.objects.filter(table__group=last.group, member__user=line.user_id)
    for each in held.select_related("table"):
        moves = each.table.moves
        # Calling a game off makes the moves that are left.
        called_off = moves.filter(move__kind=Kind.CALL_OFF.value).values_list("turn", flat=True)
        until = min([each.until or each.table.turn + 1, *called_off])
        taken = moves.filter(move__kind=Kind.ACT.value, move__seat=each.seat)
        turns = frozenset(taken.exclude(by=Mover.PERSON).values_list("turn", flat=True))
        yield Stint(line.game, each.seat, rows.events(each.table_id, each.since, until - 1), turns)
