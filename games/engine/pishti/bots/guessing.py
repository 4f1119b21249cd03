"""Deals the unseen cards in ways that fit what the others have played in this round."""

from typing import Any, NamedTuple

import numpy as np

from games.engine.arrays import Array, resample, shuffles
from games.engine.cards import NUMBER
from games.engine.pishti.bots import counting
from games.engine.pishti.bots.counting import NO_CARD
from games.engine.pishti.dealing import HAND_SIZE
from games.engine.pishti.view import View

_TRIES = 1500
#: The points by which a player may misjudge a card, and how often they play any card at all.
_BLUR, _WHIM = 0.9, 0.02


class _Play(NamedTuple):
    seat: int
    card: int
    #: The table just before it.
    pile: list[int]
    face_down: int
    shown: list[int]


def guess_hands(
    view: View, seen: list[dict[str, Any]], count: int, chance: np.random.Generator
) -> Array:
    """By guess, seat and place in the hand."""
    own = [NUMBER[card] for card in view.hand]
    known = own + [NUMBER[card] for card in view.pile + view.gone + view.buried]
    orders = shuffles(np.setdiff1d(np.arange(52), known), _TRIES, chance)
    hands = np.full((_TRIES, len(view.hand_sizes), HAND_SIZE), NO_CARD)
    plays, weights = _this_round(seen), np.ones(_TRIES)
    for seat, size in enumerate(view.hand_sizes):
        if seat == view.seat:
            hands[:, seat, :size] = own
        elif size:
            hands[:, seat, :size], orders = orders[:, :size], orders[:, size:]
            weights *= _fit(hands[:, seat, :size], [each for each in plays if each.seat == seat])
    return hands[resample(weights, count, chance)]


def _fit(hands: Array, plays: list[_Play]) -> Array:
    """The chance of these plays from a counting player who was left with each of these hands."""
    fit = np.ones(len(hands))
    for play in reversed(plays):
        hands = np.hstack([np.full((len(hands), 1), play.card), hands])
        piles = counting.piles_of(play.pile, play.face_down, play.shown, len(hands))
        values = counting.worth(piles, hands, hands.shape[1])
        # Whatever else they misjudge, people take a pile that they can match.
        values += 2 * (hands // 4 == piles.top[:, None])
        odds = np.exp((values - values.max(axis=1, keepdims=True)) / _BLUR)
        fit *= odds[:, 0] / odds.sum(axis=1) + _WHIM
    return fit


def _this_round(seen: list[dict[str, Any]]) -> list[_Play]:
    plays: list[_Play] = []
    pile: list[int] = []
    shown, face_down = pile, 0
    start = max(at for at, event in enumerate(seen) if event["kind"] == "deal")
    for event in seen[start:]:
        if event["kind"] == "deal":
            shown = pile = [NUMBER[card] for card in event["pile"]]
            face_down = 4 - len(pile)
        elif event["kind"] == "round":
            plays = []
        elif event["kind"] == "play":
            card = NUMBER[event["card"]]
            plays.append(_Play(event["seat"], card, pile, face_down, shown))
            shown = [*shown, card]
            pile, face_down = ([], 0) if event["taken"] else ([*pile, card], face_down)
    return plays
