"""The one place where a table ends."""

from dataclasses import dataclass

from django.dispatch import Signal

from games.engine.places import Standing
from games.models import EndReason, Member, ResultLine, Status, Table
from games.tables.live import LiveTable
from games.tables.moving import rows

#: Sent with `result`, inside the transaction that finishes a game and under its table's lock.
game_finished = Signal()


@dataclass(frozen=True)
class Result:
    live: LiveTable
    #: For everyone who has a place, and every person whose seat was handed on.
    lines: dict[Member, ResultLine]

    @property
    def places(self) -> dict[Member, int]:
        return {member: line.place for member, line in self.lines.items() if line.place}


def finish(live: LiveTable, reason: EndReason) -> None:
    live.table.status, live.table.end_reason = Status.FINISHED, reason
    if live.policy.scripted or live.policy.directed:
        return
    # Those who listen read the log.
    rows.log(live.unlogged)
    standings = live.game.standings(live.state)
    lines = {
        member: _line(live, member, standings)
        for member in live.members
        if member.entrant is not None or (member.user and live.occupancies.of(member))
    }
    ResultLine.objects.bulk_create(lines.values())
    game_finished.send(sender=Table, result=Result(live, lines))


def close(table: Table, reason: EndReason) -> None:
    """End a table with no result, so that nobody is paid or rated."""
    table.status, table.end_reason = Status.CLOSED, reason


def _line(live: LiveTable, member: Member, standings: list[Standing]) -> ResultLine:
    table, own = live.table, None if member.entrant is None else standings[member.entrant]
    rival_place, rival_score = _other_side(live, member.seat)
    return ResultLine(
        member=member,
        user=member.user,
        game=table.game,
        mode=table.mode,
        bots=table.options["bots"],
        seats=sum(each.place is not None for each in standings),
        place=own.place if own else None,
        score=own.score if own else None,
        bought=own.bought if own and live.ring else None,
        rival_place=rival_place,
        rival_score=rival_score,
        forfeited=member.forfeited,
        tally={} if live.policy.duplicate else None,
    )


def _other_side(live: LiveTable, seat: int | None) -> tuple[int | None, int | None]:
    game, sides = live.game, live.sides
    if not sides or seat is None:
        return None, None
    outcomes = zip(sides, game.places(live.state), game.scores(live.state), strict=True)
    return min((place, score) for side, place, score in outcomes if side != sides[seat])
