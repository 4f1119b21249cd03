"""Local best response (Lisý and Bowling, 2017): a yardstick that knows how Hard plays any hand.

It checks and calls until the turn. From there it works out Hard's range and, for each bet, how
much of that folds. It then makes the move that is best if the hand is checked down afterwards.
It sees no card of Hard's, and is for two seats.
"""

from typing import Any

import numpy as np

from games.engine.arrays import Array
from games.engine.game import Action, Sight
from games.engine.holdem.bots.duel import Duel, is_on
from games.engine.holdem.bots.odds import Odds
from games.engine.holdem.bots.ranges import Reading
from games.engine.holdem.bots.turn import Turn
from games.engine.holdem.bots.yardsticks import always_call
from games.engine.holdem.following import board_of
from games.engine.holdem.view import View
from games.engine.step import split_at

#: In pots, beside all in. Some are Hard's own sizes, and some fall between or outside them.
_SIZES = (0.25, 0.55, 0.8, 1.1, 2.0)


def choose(sight: Sight[View]) -> Action:
    view, turn = sight.view, Turn(sight)
    if len(view.board) < 4 or turn.rivals > 1:
        return always_call(sight)
    (rival,) = (at for at, seat in enumerate(view.seats) if seat.cards and at != view.seat)
    odds = Odds(view.hand, view.board, exact=True)
    weights = odds.possible * _range_of(rival, sight.seen)
    pot = turn.pot + view.to_call

    def worth(action: Action) -> float:
        if "amount" not in action:
            called = odds.against(weights).equity * pot - view.to_call
            return 0.0 if action["kind"] == "fold" else called
        bet = {"kind": "act", "seat": view.seat, "deed": "raise", "amount": action["amount"]}
        stays = weights * (1 - _chances(rival, [*sight.seen, bet], {"kind": "fold"}))
        chips = min(action["amount"], turn.depth * turn.big_blind) - turn.to_match
        called = odds.against(stays).equity * (pot + 2 * chips) - chips - view.to_call
        return float(turn.pot + (called - turn.pot) * stays.sum() / weights.sum())

    amounts = {turn.raise_by_pot(size).get("amount") for size in (*_SIZES, np.inf)}
    raises = [{"kind": "raise", "amount": amount} for amount in sorted(filter(None, amounts))]
    return max([turn.check_or_call(), turn.check_or_fold(), *raises], key=worth)


def _range_of(seat: int, seen: list[dict[str, Any]]) -> Array:
    dealt = max(at for at, event in enumerate(seen) if event["kind"] == "hand")
    weights = np.ones(1)
    for at, event in enumerate(seen[dealt:], dealt):
        match event:
            case {"kind": "act", "deed": "check" | "call" as kind} if event["seat"] == seat:
                weights = weights * (_chances(seat, seen[:at], {"kind": kind}) + 1e-9)
            case {"kind": "act", "deed": "bet" | "raise"} if event["seat"] == seat:
                made = {"kind": "raise", "amount": event["amount"]}
                weights = weights * (_chances(seat, seen[:at], made) + 1e-9)
    return weights


def _chances(seat: int, seen: list[dict[str, Any]], action: Action) -> Array:
    """By holding, that Hard does this next."""
    reading = Reading(seen, board_of(split_at("hand", seen)[-1]), seat)
    if not is_on(reading, seat):
        return np.array([0.5])
    duel = Duel(reading, seat)
    return np.asarray(duel.chances()[[each == action for each in duel.actions]].sum(axis=0))
