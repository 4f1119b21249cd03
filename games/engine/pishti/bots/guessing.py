"""Deals the unseen cards in ways that fit how the others play, and what they have played."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from games.engine.arrays import Array, cards_but, resample, shuffles, sigmoid
from games.engine.cards import NUMBER
from games.engine.pishti.bots import counting
from games.engine.pishti.bots.counting import NO_CARD
from games.engine.pishti.dealing import HAND_SIZE, PILE_SIZE
from games.engine.pishti.view import View

TRIES = 1500
#: The points by which a player may misjudge a card, and how often they play any card at all.
_BLUR, _WHIM = 0.6, 0.02


class Guesses(NamedTuple):
    #: By guess, seat and place in the hand.
    hands: Array
    #: By guess and seat: whether that player takes what they can, and counts nothing.
    casual: Array


class _Play(NamedTuple):
    card: int
    #: The table just before it. The cards are bytes, to make a small key for a cache.
    pile: bytes
    face_down: int
    shown: bytes


def guess(
    view: View,
    seen: list[dict[str, Any]],
    count: int,
    chance: np.random.Generator,
    tries: int = TRIES,
) -> Guesses:
    seats, own = len(view.hand_sizes), [NUMBER[card] for card in view.hand]
    known = own + [NUMBER[card] for card in view.pile + view.known_gone]
    orders = shuffles(cards_but(known), tries, chance)
    hands, casual = np.full((tries, seats, HAND_SIZE), NO_CARD), np.zeros((tries, seats), bool)
    (*earlier, current), weights = _rounds(seen, seats), np.ones(tries)
    for seat, size in enumerate(view.hand_sizes):
        if seat == view.seat:
            hands[:, seat, :size] = own
        elif size:
            hands[:, seat, :size], orders = orders[:, :size], orders[:, size:]
            evidence = sum(_casualness(tuple(each[seat])) for each in earlier)
            casual[:, seat] = chance.random(tries) < sigmoid(evidence)
            weights *= _fit(hands[:, seat, :size], casual[:, seat], current[seat])
    drawn = resample(weights, count, chance)
    return Guesses(hands[drawn], casual[drawn])


# Room for the two deals that are remembered, at some 600 tables.
@lru_cache(maxsize=15_000)
def _casualness(plays: tuple[_Play, ...]) -> float:
    """Once a round is over a hand is known, and shows which way it was played. In log odds."""
    if len(plays) < HAND_SIZE:
        return 0.0
    last = np.full((2, 1), plays[-1].card)
    counted, casual = _fit(last, np.array([False, True]), plays[:-1])
    return float(np.log(casual / counted))


def _fit(hands: Array, casual: Array, plays: Sequence[_Play]) -> Array:
    """The chance of these plays from a player who was left with each of these hands."""
    fit = np.ones(len(hands))
    # A column for each hand as it was dealt, with the cards played on top in their order.
    dealt = np.empty((len(plays) + hands.shape[1], len(hands)), int)
    dealt.T[:, : len(plays)], dealt[len(plays) :] = [play.card for play in plays], hands.T
    for turn, play in enumerate(plays):
        cards, piles = dealt[turn:], counting.piles_of(play.pile, play.face_down, play.shown)
        values = counting.weigh(piles, cards, len(cards), casual=casual)
        # Whatever else they misjudge, people take a pile that they can match.
        values += 2.0 * ((counting.RANK[cards] == piles.top) & ~casual)
        odds = np.exp((values - values.max(axis=0)) / _BLUR)
        fit *= odds[0] / odds.sum(axis=0) + _WHIM
    return fit


def _rounds(seen: list[dict[str, Any]], seats: int) -> list[list[list[_Play]]]:
    """The plays by round and seat, from the first deal whose start is remembered."""
    rounds: list[list[list[_Play]]] = []
    pile, face_down, shown = b"", 0, b""
    start = next(at for at, event in enumerate(seen) if event["kind"] == "deal")
    for event in seen[start:]:
        if event["kind"] == "deal":
            shown = pile = bytes(NUMBER[card] for card in event["pile"])
            face_down = PILE_SIZE - len(pile)
        elif event["kind"] == "round":
            rounds.append([[] for _ in range(seats)])
        elif event["kind"] == "play":
            card = NUMBER[event["card"]]
            rounds[-1][event["seat"]].append(_Play(card, pile, face_down, shown))
            shown += bytes([card])
            pile, face_down = (b"", 0) if event["taken"] else (pile + shown[-1:], face_down)
        # A claim is no guide to the rest of a hand, so it only changes the table.
        elif event["kind"] == "believe":
            pile = b""
        elif event["kind"] == "challenge":
            shown += bytes([NUMBER[event["card"]]])
            pile = b"" if event["true"] else pile + shown[-1:]
    return rounds
