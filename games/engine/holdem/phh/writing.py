"""From the events that reached one seat to a .phhs file."""

import json
from itertools import takewhile
from typing import Any

from games.engine.holdem.following import follow
from games.engine.holdem.phh import reading
from games.engine.holdem.phh.opening import posting_order
from games.engine.holdem.phh.telling import Events, tell
from games.engine.step import split_at
from games.engine.turn_order import clockwise


def write(seen: Events, names: list[str], table: str) -> str:
    """Every finished hand. `names` are by seat."""
    hands = split_at("hand", seen)
    finished = [hand for hand in hands if any(event["kind"] == "award" for event in hand)]
    text = "\n".join(_section(hand, names, table) for hand in finished)
    return text or "# No hand has been played to its end at this table.\n"


def _section(events: Events, names: list[str], table: str) -> str:
    deal, stacks = events[0], events[0]["stacks"]
    seats = [seat for seat in clockwise(deal["button"], len(stacks)) if stacks[seat]]
    posters = [seats[place] for place in posting_order(len(seats))]
    bets = _forced_bets(events)
    fields = {
        "variant": "NT",
        **_antes(events, posters),
        "blinds_or_straddles": [bets.get(seat, 0) for seat in posters],
        "min_bet": deal["blinds"][1],
        "starting_stacks": [stacks[seat] for seat in seats],
        "actions": [],
        "hand": deal["hand_no"],
        "table": table,
        "seats": [seat + 1 for seat in seats],
        "players": [names[seat] for seat in seats],
        "finishing_stacks": _finishing(events, seats),
    }
    try:
        fields["actions"] = tell(events, seats, reading.record(fields), fields["finishing_stacks"])
    except reading.HistoryError:
        return f"# Hand {deal['hand_no']} is left out: a player left, and it ended out of turn.\n"
    # JSON's strings, numbers and lists are TOML's too.
    lines = [
        f"{name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in fields.items()
    ]
    return f"[{deal['hand_no']}]\n{''.join(lines)}"


def _antes(events: Events, posters: list[int]) -> dict[str, Any]:
    match next((event for event in events if event["kind"] == "antes"), None):
        case {"for_table": True, "amounts": paid}:
            # As paid, since the format takes an ante before the blind.
            return {"ante_trimming_status": False, "antes": [paid[seat] for seat in posters]}
        case {"amounts": paid}:
            return {"ante_trimming_status": True, "antes": [max(paid)] * len(posters)}
    return {"antes": [0] * len(posters)}


def _forced_bets(events: Events) -> dict[int, int]:
    """By seat. A blind posted out of turn is negative."""
    small, big = events[0]["blinds"]
    before_flop = takewhile(lambda event: event["kind"] != "board", events)
    acts = [event for event in before_flop if event["kind"] == "act"]
    posts = [act for act in acts if act["deed"] in ("small_blind", "big_blind", "straddle", "post")]
    bets = {}
    for act in posts:
        paid = act["amount"]
        written = {"small_blind": small, "big_blind": big, "straddle": paid, "post": -paid}
        bets[act["seat"]] = written[act["deed"]]
    # PokerKit asks only for as much as was posted. So when a short big blind is called in full
    # and a side pot comes of it, the first to pay is written as having posted that much.
    payers = [act for act in acts if act["deed"] in ("call", "raise")]
    if max(act["amount"] for act in posts) < big and len({act["seat"] for act in payers}) > 1:
        stacks, ante = events[0]["stacks"], events[0].get("ante", 0)
        able = [act["seat"] for act in payers if stacks[act["seat"]] > ante + big]
        bets |= dict.fromkeys(able[:1], -big)
    return bets


def _finishing(events: Events, seats: list[int]) -> list[int]:
    ((betting, _),) = follow(events)
    for award in (event["award"] for event in events if event["kind"] == "award"):
        for seat, share in zip(award["winners"], award["shares"], strict=True):
            betting.stacks[seat] += share
    return [betting.stacks[seat] for seat in seats]
