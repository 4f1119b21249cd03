"""The bots that look at nothing but their own hand and the board."""

from collections import Counter

import numpy as np

from games.engine.arrays import Array
from games.engine.cards import NUMBER, Card
from games.engine.game import Action, Sight
from games.engine.knock.bots.ladder import ladder_for
from games.engine.knock.view import View, swapped
from games.engine.poker.ranking import Category, strength

#: After so many orbits, a player holds about the best of this many dealt hands.
_BEST_OF = (1.5, 4.0, 7.0, 10.0, 12.0)


def greedy(sight: Sight[View]) -> Action:
    """The yardstick, never to be improved. It makes the swap that most improves its hand.

    It knocks with a straight or better, or when it cannot improve after three orbits.
    """
    view = sight.view
    if _may(sight, "nuclear"):
        return {"kind": "nuclear"}
    if _may(sight, "knock") and strength(view.hand, view.wild)[0] >= Category.STRAIGHT:
        return {"kind": "knock"}
    if not view.board_name:
        return {"kind": "pass"}
    stuck = {"kind": "knock" if _may(sight, "knock") and view.orbit > 3 else "stand"}
    return _best_gain(sight, None) or stuck


def easy(sight: Sight[View]) -> Action:
    """A beginner, who collects sets and misses straights and flushes, and knocks on impulse."""
    view, rng = sight.view, sight.rng
    if _may(sight, "nuclear"):
        return {"kind": "nuclear"}
    if not view.board_name:
        return {"kind": "blind_swap" if rng.random() < 0.15 else "pass"}
    held = _sets(view.hand, view.wild)
    made = strength(view.hand, view.wild)[0] >= Category.STRAIGHT
    gains = [
        action
        for action in sight.legal
        if action["kind"] == "swap_one"
        and not made
        and _sets(_after(view, action), view.wild) > held
    ]
    # Two pair looks fine to it, whatever is wild and however few are left in.
    pleased = made or held >= [2, 2] or view.orbit > 3
    if _may(sight, "knock") and pleased and (not gains or rng.random() < 0.3):
        return {"kind": "knock"}
    return rng.choice(gains) if gains else {"kind": "stand"}


def normal(sight: Sight[View]) -> Action:
    """Takes the best swap, and knocks when it is safe or there is nothing left to gain."""
    view = sight.view
    if _may(sight, "nuclear"):
        return {"kind": "nuclear"}
    ladder, rivals = ladder_for(view.wild), sum(lives > 0 for lives in view.lives) - 1
    beats = ladder.beats[ladder.scores(np.array([NUMBER[card] for card in view.hand]))]
    orbit = view.orbit if view.board_name else 0
    # Trading up a kicker is worth a turn only once there are no more turns to come.
    depth = 3 if view.knocker is None and not view.last_orbit else None
    gain = _best_gain(sight, depth) if view.board_name else None
    # A blind knock ends the hand before it has begun, so it is kept for rare hands.
    worth_it = view.board_name or (beats > 0.93 and sight.rng.random() < 0.5)
    if _may(sight, "knock") and worth_it and would_knock(beats, orbit, rivals, gain is None):
        return {"kind": "knock"}
    if not view.board_name:
        return {"kind": "blind_swap" if beats < 0.4 else "pass"}
    return gain or {"kind": "stand"}


def would_knock(beats: Array, orbit: int, rivals: int, stuck: Array | bool) -> Array:
    """`beats` is the share of dealt hands that this one beats."""
    risk = (1 - beats ** _BEST_OF[min(orbit, len(_BEST_OF) - 1)]) ** rivals
    # A failed knock costs double, so it must be well under an even share of the risk. But bots
    # that wait for a good hand wait for ever, so patience runs out orbit by orbit.
    return np.asarray((risk < 0.35 / (1 + rivals)) | (stuck & (risk < 0.25 * orbit - 0.2)))


def _may(sight: Sight[View], kind: str) -> bool:
    return {"kind": kind} in sight.legal


def _after(view: View, swap: Action) -> list[Card]:
    if swap["kind"] == "swap_all":
        return [card for card in view.board if card]
    return swapped(view.hand, swap["give"], swap["take"])


def _best_gain(sight: Sight[View], depth: int | None) -> Action | None:
    view = sight.view
    swaps = [action for action in sight.legal if action["kind"] in ("swap_one", "swap_all")]
    best = max(swaps, key=lambda swap: strength(_after(view, swap), view.wild))
    made, held = (strength(cards, view.wild)[:depth] for cards in (_after(view, best), view.hand))
    return best if made > held else None


def _sets(cards: list[Card], wild: str | None) -> list[int]:
    _, *rest = sorted(Counter(c[0] for c in cards if c[0] != wild).values(), reverse=True)
    return [5 - sum(rest), *rest]
