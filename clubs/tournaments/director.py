"""What the director does for a table that is ready for its next hand."""

from datetime import timedelta
from functools import partial

from django.utils import timezone

from clubs.models import Entry, Tournament
from clubs.tournaments import balancing, ending, levels, locks, standings, tables
from clubs.tournaments.standings import Field
from games.engine.moves import Kind, Move
from games.models import EndReason, Member, Mover
from games.tables.live import LiveTable
from games.tables.moving import commit, finishing, steps
from games.tables.seats import next_deal, stakes, transfers
from games.tables.timing import clock

#: How soon a table that has too few players asks again.
_ASK_AGAIN = timedelta(seconds=3)
#: With no move by any person for this long, it is not being played.
_DESERTED_AFTER = timedelta(hours=1)


def attend(tournament_id: str, table_id: str) -> None:
    """One chore a transaction, each chosen afresh, until the table no longer asks."""
    while True:
        with locks.locked(tournament_id) as tournament:
            # Unlocked, as which tables to lock depends on the chore.
            with commit.glancing(table_id) as seen:
                if not clock.for_director(clock.next_due(seen)):
                    return
                tournament.played_at = max(tournament.played_at, seen.table.played_at)
                levels.catch_up(tournament)
                chore = _choose(tournament, seen, standings.field(tournament))
            chore()
        if chore.func is _deal:
            return


def _choose(tournament: Tournament, seen: LiveTable, field: Field) -> "partial[None]":
    table_id = seen.table.id
    if reason := _end_reason(tournament, field):
        return partial(ending.finish, tournament, reason)
    if _too_late_to_rebuy(tournament, seen):
        return partial(_put_out, tournament, table_id)
    plan = balancing.plan(field.sizes, table_id, tournament.options["seats"])
    if plan.breaks or plan.destinations:
        return partial(_move, tournament, table_id, plan, field)
    return partial(_deal, tournament, table_id, field)


def _end_reason(tournament: Tournament, field: Field) -> EndReason | None:
    if field.left < 2:
        return EndReason.PLAYED_OUT
    if not field.people:
        return EndReason.ONLY_BOTS
    return EndReason.ENDED if tournament.played_at + _DESERTED_AFTER < timezone.now() else None


def _too_late_to_rebuy(tournament: Tournament, live: LiveTable) -> list[Member]:
    """Entry has closed, or the table has waited for them as long as it can."""
    if tournament.entry_open and not clock.waits_for_rebuy(live):
        return []
    return [each for each, chips in transfers.chips(live).items() if not (chips or each.buying)]


def _put_out(tournament: Tournament, table_id: str) -> None:
    with commit.locked(table_id) as live:
        for member in _too_late_to_rebuy(tournament, live):
            if member.claim is None:
                stakes.take_place(live, member, Mover.DEALER)
            else:
                transfers.turn_away(live, member)


def _move(tournament: Tournament, table_id: str, plan: balancing.Plan, field: Field) -> None:
    with locks.tables([table_id, *plan.destinations]) as locked:
        here = locked[table_id]
        standings.give_places(tournament, here)
        # Someone may have left since the plan was made.
        for there in plan.destinations[: len(transfers.remaining(here))]:
            member = transfers.next_to_move(here)
            arrived = transfers.move(member, here, locked[there])
            Entry.objects.filter(member=member).update(member=arrived)
        tables.brief(tournament, here, field)
        if plan.breaks:
            steps.take(here, Move(Kind.CALL_OFF), Mover.DEALER)
            finishing.finish(here, EndReason.BROKEN)


def _deal(tournament: Tournament, table_id: str, field: Field) -> None:
    with commit.locked(table_id, to_move=True) as live:
        standings.give_places(tournament, live)
        if tournament.break_ends:
            live.table.clock_from = tournament.break_ends
            tables.brief(tournament, live, field, holding="break")
        elif next_deal.short_handed(live):
            live.table.clock_from = timezone.now() + _ASK_AGAIN
            tables.brief(tournament, live, field, holding="players")
        else:
            if live.floor.level_number(live.state) < tournament.level:
                steps.take(
                    live, next_deal.request(None, "level", level=tournament.level), Mover.DEALER
                )
            steps.take(live, Move(Kind.PROCEED), Mover.DEALER)
            # For the rebuys that came with the deal.
            standings.count(live)
            levels.count_hand(tournament, len(field.sizes))
            tables.brief(tournament, live, field)
