"""The one place where a table ends."""

from dataclasses import dataclass

from django.dispatch import Signal

from games.models import EndReason, Member, ResultLine, Status, Table
from games.tables.live import LiveTable

#: Sent with `result`, inside the transaction that finishes a game and under its table's lock.
game_finished = Signal()


@dataclass(frozen=True)
class Result:
    live: LiveTable
    #: For everyone who holds a seat at the end, and every person who held one before.
    lines: dict[Member, ResultLine]

    @property
    def places(self) -> dict[Member, int]:
        """One for each seat."""
        return {member: line.place for member, line in self.lines.items() if line.place}


def finish(live: LiveTable, reason: EndReason) -> None:
    live.table.status, live.table.end_reason = Status.FINISHED, reason
    if live.policy.scripted:
        return
    lines = {
        member: _line(live, member)
        for member in live.members
        if member.seat is not None or (member.user and live.occupancies.of(member))
    }
    ResultLine.objects.bulk_create(lines.values())
    game_finished.send(sender=Table, result=Result(live, lines))


def close(table: Table, reason: EndReason) -> None:
    """End a table with no result, so that nobody is paid or rated."""
    table.status, table.end_reason = Status.CLOSED, reason


def _line(live: LiveTable, member: Member) -> ResultLine:
    table, game, seat = live.table, live.game, member.seat
    rival_place, rival_score = _other_side(live, seat)
    return ResultLine(
        member=member,
        user=member.user,
        game=table.game,
        mode=table.mode,
        bots=table.options["bots"],
        seats=table.options["seats"],
        place=None if seat is None else game.places(live.state)[seat],
        score=None if seat is None else game.scores(live.state)[seat],
        rival_place=rival_place,
        rival_score=rival_score,
        forfeited=live.forfeited(member),
    )


def _other_side(live: LiveTable, seat: int | None) -> tuple[int | None, int | None]:
    game = live.game
    sides = game.sides(live.table.options["seats"])
    if not sides or seat is None:
        return None, None
    outcomes = zip(sides, game.places(live.state), game.scores(live.state), strict=True)
    return min((place, score) for side, place, score in outcomes if side != sides[seat])
