"""Takes the best swap, and knocks when it is safe or there is nothing left to gain."""

import random
from bisect import bisect_left
from functools import cache

from games.engine.cards import DECK, Card
from games.engine.game import Action, Level
from games.engine.knock.view import View, swapped
from games.engine.poker.ranking import Strength, strength

SLIP_RATE = {Level.EASY: 0.35, Level.NORMAL: 0.12, Level.HARD: 0.0}

#: After so many open turns, a player holds about the best of this many random hands.
_BEST_OF = (1.5, 4.0, 7.0, 10.0, 12.0)


def choose(view: View, legal: list[Action], level: Level, rng: random.Random) -> Action:
    kinds = {action["kind"] for action in legal}
    if "nuclear" in kinds:
        return {"kind": "nuclear"}
    slips = rng.random() < SLIP_RATE[level]
    board = [card for card in view.board if card]
    percentile = _percentile(view.hand, view.wild)
    # A blind knock ends the hand before it has begun, so it is kept for rare hands.
    worth_it = board or (percentile > 0.93 and rng.random() < 0.5)
    if "knock" in kinds and worth_it and not slips and _risk(view) < _safe_enough(view):
        return {"kind": "knock"}
    if not board:
        weak = percentile < (0.4 if view.knocker is None else 0.5)
        return {"kind": "blind_swap" if weak and not slips else "pass"}

    gains = _improvements(view, legal, board)
    if gains:
        # A slip is the first gain that catches the eye, not the best one.
        return rng.choice(gains) if slips else gains[0]
    # Bots that wait for a good hand wait for ever, so patience runs out orbit by orbit.
    bearable = 0.3 + 0.25 * (view.orbit - 2)
    return {"kind": "knock" if "knock" in kinds and _risk(view) < bearable else "stand"}


def _improvements(view: View, legal: list[Action], board: list[Card]) -> list[Action]:
    """The swaps that make a better hand, best first."""
    results = [
        (strength(swapped(view.hand, action["give"], action["take"]), view.wild), action)
        for action in legal
        if action["kind"] == "swap_one"
    ]
    results.append((strength(board, view.wild), {"kind": "swap_all"}))
    results.sort(key=lambda result: result[0], reverse=True)
    # Trading up a kicker is worth a turn only once there are no more turns to come.
    depth = 3 if view.knocker is None and not view.last_orbit else None
    held = strength(view.hand, view.wild)[:depth]
    return [action for made, action in results if made[:depth] > held]


def _rivals(view: View) -> int:
    return sum(lives > 0 for lives in view.lives) - 1


def _safe_enough(view: View) -> float:
    # A failed knock costs double, so it must be well under an even share of the risk.
    return 0.35 / (1 + _rivals(view))


def _risk(view: View) -> float:
    """The chance that every rival has a better hand after their last turn."""
    turns = view.orbit if view.board_name else 0
    best_of = _BEST_OF[min(turns, len(_BEST_OF) - 1)]
    return float((1 - _percentile(view.hand, view.wild) ** best_of) ** _rivals(view))


def _percentile(cards: list[Card], wild: str | None) -> float:
    ladder = _ladder(wild)
    return bisect_left(ladder, strength(cards, wild)) / len(ladder)


@cache
def _ladder(wild: str | None) -> list[Strength]:
    rng = random.Random(0)
    return sorted(strength(rng.sample(DECK, 5), wild) for _ in range(2000))
