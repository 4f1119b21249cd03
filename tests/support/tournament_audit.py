"""What must hold of a tournament at any moment, checked against its tables' logs."""

import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from accounts.models import Reason
from games.engine import storage
from games.engine.holdem.standings import standings
from games.models import OPEN, Member, Status
from tests.support import replaying


@dataclass
class Stay:
    """A player's time at one table. The log's ids order its steps with those of other tables."""

    member: Member
    brought: int
    #: What they have now, or went with.
    chips: int
    rebought: int = 0
    since: float = math.inf
    #: None while they are there.
    until: int | None = None


def audit(tournament):
    """Return how many times a player changed tables."""
    stays = defaultdict(list)
    for table in tournament.tables:
        assert tournament.in_progress or table.status not in OPEN, f"{table} plays on"
        for stay in _stays_at(table):
            stays[stay.member.name].append(stay)
    entries = list(tournament.entries.select_related("user", "member"))
    assert set(stays) <= {entry.name for entry in entries}, "somebody played without entering"
    for entry in entries:
        stays[entry.name].sort(key=lambda stay: stay.since)
        _audit_entry(entry, stays[entry.name], tournament.structure.stack)
    chips = sum(own[-1].chips for own in stays.values() if own)
    # Someone who left before their first deal is in no log.
    bought = sum(entry.bought for entry in entries if stays[entry.name])
    assert chips == bought, "chips were made or lost"
    if tournament.status == Status.FINISHED:
        _audit_places(entries)
    return sum(len(own[1:]) for own in stays.values())


def _stays_at(table):
    log, states = list(table.moves.order_by("turn")), replaying.states(table)
    assert storage.dump(states[-1]) == table.state, f"{table} does not replay to its stored state"
    members = list(table.members.select_related("user"))
    by_entrant, stays, latest = {each.entrant: each for each in members}, [], {}
    for row, state in zip(log, states, strict=True):
        action = (row.move and row.move["action"]) or {}
        entrant = state.holders[row.move["seat"]] if "chips" in action else None
        if action.get("kind") == "enter":
            assert entrant not in latest or latest[entrant].until, "somebody sat down twice"
            latest[entrant] = Stay(by_entrant[entrant], action["chips"], 0, since=row.pk)
            stays.append(latest[entrant])
        elif action.get("kind") == "buy":
            latest[entrant].rebought += action["chips"]
        chips = standings(state)
        for number, stay in latest.items():
            stay.chips = chips[number].score
            if state.entrants[number].stood_up and not stay.until:
                stay.until = row.pk
    arriving = (each for each in members if each.claim is not None)
    return [*stays, *(Stay(each, each.buying, each.buying) for each in arriving)]


def _audit_entry(entry, stays, stack):
    assert entry.bought == stack + sum(stay.rebought for stay in stays)
    if not stays:
        assert entry.forfeited, f"{entry} was never at a table"
        return
    assert stays[0].brought == stack
    for left, joined in pairwise(stays):
        assert left.until, f"{entry} is at two tables"
        assert left.until < joined.since, f"{entry} was at two tables"
        assert left.chips == joined.brought, f"{entry}’s chips changed between tables"
    last = stays[-1]
    if entry.forfeited:
        assert (entry.out, entry.chips, bool(last.until)) == (True, 0, True)
        return
    assert entry.chips == last.chips, f"the lobby is wrong about {entry}’s chips"
    if entry.out:
        assert not last.chips, f"{entry} is out with chips"
    else:
        assert not last.until, f"{entry} is at no table"
        assert entry.member == last.member, f"the lobby is wrong about {entry}’s table"


def _audit_places(entries):
    ranked = sorted(entries, key=lambda entry: entry.place)
    places = [entry.place for entry in ranked]
    # Each place is one more than the number ahead of it.
    assert places == [places.index(place) + 1 for place in places]
    for better, worse in pairwise(ranked):
        assert better.chips >= worse.chips
        assert better.chips or better.fell_at >= worse.fell_at


def audit_payout(tournament):
    """Once it has been settled."""
    for entry in tournament.entries.filter(user__isnull=False):
        lines = entry.user.result_lines.filter(member__table__group=tournament.id)
        assert [line.place for line in lines] == [entry.place], (
            f"{entry}’s result is not stored once"
        )
        paid = entry.user.entries.filter(reason=Reason.GAME, key=tournament.id)
        assert sum(each.coins for each in paid) == entry.coins, f"{entry} was not paid once"
