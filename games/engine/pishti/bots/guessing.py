"""Deals the unseen cards in ways that fit how the others play, and what they have played."""

from typing import Any, NamedTuple

import numpy as np

from games.engine.arrays import Array, resample, shuffles, sigmoid
from games.engine.cards import NUMBER
from games.engine.pishti.bots import counting
from games.engine.pishti.bots.counting import NO_CARD, Piles
from games.engine.pishti.dealing import HAND_SIZE, PILE_SIZE
from games.engine.pishti.view import View

_TRIES = 1500
#: The points by which a player may misjudge a card, and how often they play any card at all.
_BLUR, _WHIM = 0.6, 0.02


class Guesses(NamedTuple):
    #: By guess, seat and place in the hand.
    hands: Array
    #: By guess and seat: whether that player takes what they can, and counts nothing.
    casual: Array


class _Play(NamedTuple):
    card: int
    #: The table just before it.
    position: list[float]


def guess(
    view: View, seen: list[dict[str, Any]], count: int, chance: np.random.Generator
) -> Guesses:
    seats, own = len(view.hand_sizes), [NUMBER[card] for card in view.hand]
    known = own + [NUMBER[card] for card in view.pile + view.gone + view.buried]
    orders = shuffles(np.setdiff1d(np.arange(52), known), _TRIES, chance)
    hands, casual = np.full((_TRIES, seats, HAND_SIZE), NO_CARD), np.zeros((_TRIES, seats), bool)
    (*earlier, current), weights = _rounds(seen, seats), np.ones(_TRIES)
    for seat, size in enumerate(view.hand_sizes):
        if seat == view.seat:
            hands[:, seat, :size] = own
        elif size:
            hands[:, seat, :size], orders = orders[:, :size], orders[:, size:]
            casual[:, seat] = chance.random(_TRIES) < _casualness([each[seat] for each in earlier])
            weights *= _fit(hands[:, seat, :size], casual[:, seat], current[seat])
    drawn = resample(weights, count, chance)
    return Guesses(hands[drawn], casual[drawn])


def _casualness(rounds: list[list[_Play]]) -> float:
    """Once a round is over its hands are known, and show which way each was played."""
    whole = [plays for plays in rounds if len(plays) == HAND_SIZE]
    evidence = 0.0
    for turn in range(HAND_SIZE - 1 if whole else 0):
        piles = counting.piles_from([plays[turn].position for plays in whole])
        hands = np.array([[play.card for play in plays[turn:]] for plays in whole])
        counted, casual = _chances_of_first(piles, hands)
        evidence += np.log(casual / counted).sum()
    return float(sigmoid(evidence))


def _fit(hands: Array, casual: Array, plays: list[_Play]) -> Array:
    """The chance of these plays from a player who was left with each of these hands."""
    fit = np.ones(len(hands))
    for play in reversed(plays):
        hands = np.hstack([np.full((len(hands), 1), play.card), hands])
        counted, offhand = _chances_of_first(
            counting.piles_from([play.position], len(hands)), hands
        )
        fit *= np.where(casual, offhand, counted)
    return fit


def _chances_of_first(piles: Piles, hands: Array) -> tuple[Array, Array]:
    """That a counting player, and that a casual one, plays the first card of each hand."""
    # Whatever else they misjudge, people take a pile that they can match.
    counted = counting.worth(piles, hands, hands.shape[1]) + 2 * (hands // 4 == piles.top[:, None])
    values = np.array([counted, counting.casual_worth(piles, hands)])
    odds = np.exp((values - values.max(axis=2, keepdims=True)) / _BLUR)
    chances = odds[:, :, 0] / odds.sum(axis=2) + _WHIM
    return chances[0], chances[1]


def _rounds(seen: list[dict[str, Any]], seats: int) -> list[list[list[_Play]]]:
    """The plays by round and seat, from the first deal whose start is remembered."""
    rounds: list[list[list[_Play]]] = []
    pile: list[int] = []
    shown, face_down = pile, 0
    start = next(at for at, event in enumerate(seen) if event["kind"] == "deal")
    for event in seen[start:]:
        if event["kind"] == "deal":
            shown = pile = [NUMBER[card] for card in event["pile"]]
            face_down = PILE_SIZE - len(pile)
        elif event["kind"] == "round":
            rounds.append([[] for _ in range(seats)])
        elif event["kind"] == "play":
            card = NUMBER[event["card"]]
            rounds[-1][event["seat"]].append(_Play(card, counting.position(pile, face_down, shown)))
            shown = [*shown, card]
            pile, face_down = ([], 0) if event["taken"] else ([*pile, card], face_down)
    return rounds
