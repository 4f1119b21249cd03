"""Paying for a game that was played over several tables."""

from collections import Counter
from collections.abc import Iterable, Sequence

from accounts import ledger
from accounts.models import Reason
from games.models import Mover, ResultLine, Table
from games.rewards import coins, notes, records
from games.rewards.turns import Timeline
from games.tables.live import LiveTable
from games.tables.moving import history


def seconds_played(tables: Iterable[Table]) -> Counter[int]:
    """By user's id. It reads whole logs, so hold no lock."""
    seconds: Counter[int] = Counter()
    for live in map(LiveTable, tables):
        people = [each for each in live.members if each.user_id and live.occupancies.of(each)]
        if not people:
            continue
        timeline = Timeline([row for row, _ in history.bare_log(live)])
        made = [each for each in timeline.turns if each.row.by == Mover.PERSON]
        for member in people:
            for held in live.occupancies.of(member):
                own = (each for each in made if each.seat == held.seat)
                decisions = [
                    (each.asked, each.answered) for each in own if held.covers(each.row.turn)
                ]
                played = coins.seconds_played(timeline.at[held.since], decisions)
                seconds[member.user_id or 0] += round(played)
    return seconds


def pay(
    line: ResultLine, key: str, seconds: float, rivals: Sequence[tuple[int, str]], *, bought: bool
) -> int:
    """Store the line, and pay as a game between friends does. A `bought` place pays no extra."""
    assert line.user
    wallet = ledger.lock([line.user.pk])[line.user.pk]
    line.save()
    seconds = 0 if line.forfeited else seconds
    records.add(line, seconds)
    places = (line.place, None) if bought else (line.place,)
    worth = min(coins.earned(seconds, place, rivals) for place in places)
    paid = min(worth, ledger.left_under_cap(wallet))
    if paid:
        ledger.post(wallet, Reason.GAME, key, notes.for_line(line), coins=paid)
    return paid
