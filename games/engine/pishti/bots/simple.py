"""The bots that look no further than the next card."""

import random

import numpy as np

from games.engine.cards import NUMBER, Card
from games.engine.game import Action, Sight
from games.engine.pishti.bots import counting
from games.engine.pishti.dealing import HAND_SIZE
from games.engine.pishti.playing import captures, matches
from games.engine.pishti.state import JACK
from games.engine.pishti.view import View

#: How often Normal has lost count of a card that was taken.
_FORGETS = 0.15


def greedy(sight: Sight[View]) -> Action:
    """The yardstick, never to be improved: a match, else a jack, else any card but a jack."""
    hand, pile = sight.view.hand, sight.view.pile
    if sight.view.claimant is not None:
        return {"kind": "believe"}
    choices = (
        [card for card in hand if matches(card, pile)]
        or [card for card in hand if captures(card, pile)]
        or [card for card in hand if card[0] != JACK]
        or hand
    )
    return _play(sight.rng.choice(choices))


def easy(sight: Sight[View]) -> Action:
    """A beginner, who spends a jack on any pile, and throws low cards first, the 2♣ among them."""
    hand, pile = sight.view.hand, sight.view.pile
    if any(captures(card, pile) for card in hand) or sight.rng.random() < 0.5:
        return greedy(sight)
    return _play(min(hand, key=lambda card: (card[0] == JACK, NUMBER[card])))


def normal(sight: Sight[View]) -> Action:
    view = sight.view
    assert view.seat is not None
    counted = view.pile + remembered(view.known_gone, sight.rng)
    pile, shown = ([NUMBER[card] for card in cards] for cards in (view.pile, counted))
    next_seat = (view.seat + 1) % len(view.hand_sizes)
    next_holds = view.hand_sizes[next_seat] or HAND_SIZE * bool(view.stock)
    hands = np.array([[NUMBER[card] for card in view.hand]])
    values = counting.worth(counting.piles_of(pile, view.face_down, shown), hands, next_holds)
    return _play(view.hand[int(values.argmax())])


def remembered(cards: list[Card], rng: random.Random) -> list[Card]:
    """By Normal."""
    return [card for card in cards if rng.random() > _FORGETS]


def _play(card: Card) -> Action:
    return {"kind": "play", "card": card}
