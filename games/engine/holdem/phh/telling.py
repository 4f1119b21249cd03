"""From one hand's events to its `actions`."""

from dataclasses import replace
from itertools import takewhile
from typing import Any

from games.engine.holdem.phh.actions import parse
from games.engine.holdem.phh.playing import Replay
from games.engine.holdem.phh.reading import HistoryError, Record

Events = list[dict[str, Any]]

_VERBS = {"fold": "f", "check": "cc", "call": "cc", "bet": "cbr", "raise": "cbr"}


def tell(events: Events, seats: list[int], record: Record, finishing: list[int]) -> list[str]:
    """`seats` are p1's, p2's and so on. Raises HistoryError if no actions lead to `finishing`."""
    player = {seat: f"p{number}" for number, seat in enumerate(seats, start=1)}
    play = list(takewhile(lambda event: event["kind"] != "award", events))
    deals = [_deal(events, seat, player[seat]) for seat in seats]
    lines = [_line(event, player) for event in play]
    telling = _Telling(replace(record, actions=[*deals, *filter(None, lines)]), deals)
    shown = {event["seat"] for event in play if event["kind"] == "show"}
    for event, line in zip(play, lines, strict=True):
        if line and event["kind"] == "show":
            telling.shows.append(line)
        elif line:
            telling.catch_up(round_over=event["kind"] == "board")
            telling.add(line)
        elif event["kind"] in ("leave", "stand_up") and event["seat"] in player.keys() - shown:
            telling.leavers.add(seats.index(event["seat"]))
    telling.catch_up(round_over=True)
    if telling.replay.finish() != finishing:
        raise HistoryError("the actions lead to other stacks")
    return telling.lines


def _deal(events: Events, seat: int, player: str) -> str:
    sightings = [event for event in events if "cards" in event and event.get("seat") == seat]
    cards = "".join(sightings[0]["cards"]) if sightings else "????"
    # The format has no showing for someone who has folded.
    revealed = any(event["kind"] == "reveal" for event in sightings)
    return f"d dh {player} {cards}{' # shown after the hand' * revealed}"


def _line(event: dict[str, Any], player: dict[int, str]) -> str | None:
    match event:
        case {"kind": "act", "deed": deed, "seat": seat} if deed in _VERBS:
            amount = f" {event['amount']}" if _VERBS[deed] == "cbr" else ""
            return f"{player[seat]} {_VERBS[deed]}{amount}"
        case {"kind": "board", "cards": cards}:
            return f"d db {''.join(cards)}"
        case {"kind": "show", "cards": cards, "seat": seat}:
            return f"{player[seat]} sm {''.join(cards)}"
    return None


class _Telling:
    """The format has no leaving, so the hand is played along to find each leaver's next turn."""

    def __init__(self, record: Record, deals: list[str]) -> None:
        self.replay, self.lines = Replay(record), list(deals)
        self.leavers: set[int] = set()
        #: Held back until the betting is over, which a leaver's fold may put off.
        self.shows: list[str] = []

    def add(self, line: str) -> None:
        self.replay.play(*parse([line], len(self.replay.hand.players)))
        self.lines.append(line)

    def catch_up(self, *, round_over: bool) -> None:
        """Fold the leavers whose turn has come. Anyone whom their going spared a turn checks."""
        hand = self.replay.hand
        while hand.actor is not None and (round_over or hand.actor in self.leavers):
            self.add(f"p{hand.actor + 1} {'f' if hand.actor in self.leavers else 'cc'}")
        while self.shows and hand.betting_over:
            self.add(self.shows.pop(0))
