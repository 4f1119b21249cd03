"""Reading a table's move log, always as one member could see it at the time."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import msgspec
from django.db.models import QuerySet

from games.engine import moves, storage
from games.engine.moves import Move
from games.engine.registry import GAMES
from games.engine.step import Event
from games.models import LoggedMove, Member, Table
from games.tables.live import LiveTable
from games.tables.moving import rows

Events = list[dict[str, Any]]


class Seen(NamedTuple):
    """One step. `row` has hidden cards: give out only `events`."""

    row: LoggedMove
    #: None where the member was a spectator.
    seat: int | None
    events: Events


def whole_log(live: LiveTable) -> Iterator[tuple[LoggedMove, list[Event]]]:
    """With every hidden card, for `steps`."""
    return ((row, storage.load_events(row.events)) for row in _rows(live))


def bare_log(live: LiveTable) -> Iterator[tuple[LoggedMove, list[Event]]]:
    """As `whole_log`, with no events or decks."""
    return ((row, []) for row in _rows(live).defer("events", "decks", "secrets"))


def steps(
    live: LiveTable,
    member: Member | None,
    whole: Iterable[tuple[LoggedMove, list[Event]]] | None = None,
) -> Iterator[Seen]:
    """Pass the `whole` log to read it once for several members."""
    for row, events in whole or whole_log(live):
        seat = live.occupancies.seat_at(member, row.turn)
        yield Seen(row, seat, seen_by(seat, events))


def log(live: LiveTable, member: Member | None, last: int | None = None) -> list[dict[str, Any]]:
    seat_at = live.occupancies.seat_at
    return [
        {"turn": turn, "events": seen_by(seat_at(member, turn), storage.load_events(events))}
        for turn, events in _rows(live, last).values_list("turn", "events")
    ]


def _rows(live: LiveTable, last: int | None = None) -> QuerySet[LoggedMove]:
    """Oldest first, and no further than the table had got when it was read."""
    turn = live.table.turn
    return live.table.moves.filter(turn__gt=turn - (last or turn), turn__lte=turn).order_by("turn")


def deals(live: LiveTable) -> list[range]:
    """The turns of each hand, from its deal up to the next."""
    starts = _rows(live).exclude(decks=[]).values_list("turn", flat=True)
    return [range(*ends) for ends in pairwise([*starts, live.table.turn + 1])]


def steps_in(live: LiveTable, member: Member | None, turns: range) -> Iterator[Seen]:
    rows = _rows(live).filter(turn__gte=turns.start, turn__lt=turns.stop)
    return steps(live, member, ((row, storage.load_events(row.events)) for row in rows))


def finished_hands(
    live: LiveTable, member: Member | None, most: int = 0
) -> list[tuple[int, Events]]:
    """Each with the turn of its deal. Never the hand in play. `most` keeps to the latest."""
    wanted = deals(live)[: -1 if live.mid_hand else None][-most:]
    turns = range(wanted[0].start, wanted[-1].stop) if wanted else range(0)
    hands: list[tuple[int, Events]] = []
    for row, _, events in steps_in(live, member, turns):
        if row.decks:
            hands.append((row.turn, []))
        hands[-1][1].extend(events)
    return hands


def news(live: LiveTable, member: Member) -> Events:
    """What has happened since the table was read."""
    return [
        body
        for turn, events in live.news.items()
        for body in seen_by(live.occupancies.seat_at(member, turn), events)
    ]


def remembered(live: LiveTable, turn: int, *, hurried: bool = False) -> str:
    """The steps that a bot or the coach recalls at this turn, for a Recall to sift."""
    steps = live.game.minds.memory_at(live.table.options["seats"], hurried=hurried)
    return rows.events(live.table.id, max(1, turn - steps + 1), turn)


def names_at(live: LiveTable, turn: int) -> list[str]:
    """By seat. Empty for one that nobody has had yet."""
    names = {seat: member.name for seat, member in seated_at(live, turn).items()}
    return [names.get(seat, "") for seat in range(live.table.options["seats"])]


def seated_at(live: LiveTable, turn: int) -> dict[int, Member]:
    """By seat, whoever had it then, or had last had it."""
    members = {member.id: member for member in live.members}
    return {seat: members[each.member_id] for seat, each in live.occupancies.latest(turn).items()}


def seen_by(seat: int | None, events: list[Event]) -> Events:
    return [event.body for event in events if event.reaches(seat)]


def replayed(table: Table, state: Any, row: LoggedMove) -> Any:
    game, shuffle = GAMES[table.game], iter(row.decks).__next__
    if row.move is None:
        return moves.begin(game, table.options["seats"], table.options, shuffle, table.rules)[0]
    return moves.apply(game, state, msgspec.convert(row.move, Move), shuffle)[0]
