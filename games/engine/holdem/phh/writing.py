"""From the events that reached one seat to a .phhs file."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from games.engine.holdem.following import follow
from games.engine.holdem.phh.playing import finishing_stacks
from games.engine.holdem.phh.reading import HistoryError, Record
from games.engine.step import split_at
from games.engine.turn_order import clockwise

Events = list[dict[str, Any]]

_VERBS = {"fold": "f", "check": "cc", "call": "cc", "bet": "cbr", "raise": "cbr"}


def write(seen: Events, names: list[str], table: str) -> str:
    """Every finished hand. `names` are by seat."""
    hands = split_at("hand", seen)
    finished = [hand for hand in hands if any(event["kind"] == "award" for event in hand)]
    text = "\n".join(_section(hand, names, table) for hand in finished)
    return text or "# No hand has been played to its end at this table.\n"


def _section(events: Events, names: list[str], table: str) -> str:
    deal, stacks = events[0], events[0]["stacks"]
    seats = [seat for seat in clockwise(deal["button"], len(stacks)) if stacks[seat]]
    starting, finishing = [stacks[seat] for seat in seats], _finishing(events, seats)
    for actions in _tellings(events, seats):
        with suppress(HistoryError):
            if finishing_stacks(Record(starting, tuple(deal["blinds"]), actions)) == finishing:
                break
    else:
        return f"# Hand {deal['hand_no']} is left out: a player left, and it ended out of turn.\n"
    fields = {
        "variant": "NT",
        "antes": [0] * len(seats),
        "blinds_or_straddles": [*deal["blinds"], *[0] * (len(seats) - 2)],
        "min_bet": deal["blinds"][1],
        "starting_stacks": starting,
        "actions": actions,
        "hand": deal["hand_no"],
        "table": table,
        "seats": [seat + 1 for seat in seats],
        "players": [names[seat] for seat in seats],
        "finishing_stacks": finishing,
    }
    # JSON's strings, numbers and lists are TOML's too.
    lines = [
        f"{name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in fields.items()
    ]
    return f"[{deal['hand_no']}]\n{''.join(lines)}"


def _finishing(events: Events, seats: list[int]) -> list[int]:
    ((betting, _),) = follow(events)
    for award in (event["award"] for event in events if event["kind"] == "award"):
        for seat, share in zip(award["winners"], award["shares"], strict=True):
            betting.stacks[seat] += share
    return [betting.stacks[seat] for seat in seats]


def _tellings(events: Events, seats: list[int]) -> Iterator[list[str]]:
    """The format has no leaving, so a leaver's fold is tried at each later point, or left out."""
    known = {each["seat"]: each["cards"] for each in events if each["kind"] in ("hole", "show")}
    player = {seat: f"p{number}" for number, seat in enumerate(seats, start=1)}
    lines = [f"d dh {player[seat]} {''.join(known.get(seat, '????'))}" for seat in seats]
    leavers: list[tuple[int, str]] = []
    for event in events:
        match event:
            case {"kind": "act", "deed": deed, "seat": seat} if deed in _VERBS:
                amount = f" {event['amount']}" if _VERBS[deed] == "cbr" else ""
                lines.append(f"{player[seat]} {_VERBS[deed]}{amount}")
            case {"kind": "board", "cards": cards}:
                lines.append(f"d db {''.join(cards)}")
            case {"kind": "show", "cards": cards, "seat": seat}:
                lines.append(f"{player[seat]} sm {''.join(cards)}")
            case {"kind": "leave", "seat": seat} if seat in player:
                leavers.append((len(lines), f"{player[seat]} f"))
    return _with_folds(lines, leavers, reach=len(seats))


def _with_folds(lines: list[str], folds: list[tuple[int, str]], reach: int) -> Iterator[list[str]]:
    if not folds:
        yield lines
        return
    *earlier, (at, fold) = folds
    # Past three leavers in one hand there are too many orders to try.
    for place in range(at, min(at + reach, len(lines)) + 1 if len(earlier) < 3 else at + 1):
        yield from _with_folds([*lines[:place], fold, *lines[place:]], earlier, reach)
    yield from _with_folds(lines, earlier, reach)
