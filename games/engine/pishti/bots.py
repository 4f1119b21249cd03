"""Takes what is worth taking, and otherwise plays the card that the next player can least use."""

import random
from math import comb

from games.engine.cards import DECK, Card
from games.engine.game import Level
from games.engine.pishti import scoring
from games.engine.pishti.playing import captures, matches
from games.engine.pishti.state import JACK
from games.engine.pishti.view import View

#: The share of the cards already taken that a bot remembers.
MEMORY = {Level.EASY: 0.0, Level.NORMAL: 0.5, Level.HARD: 1.0}
SLIP_RATE = {Level.EASY: 0.4, Level.NORMAL: 0.1, Level.HARD: 0.0}

#: What a card is worth towards the points for most cards, and a jack while it can still wait.
_CARD = 0.2
_JACK_IN_HAND = 2.0


def choose(view: View, level: Level, rng: random.Random) -> Card:
    if rng.random() < SLIP_RATE[level]:
        # A beginner sees a capture, but gives no thought to a discard.
        taking = [card for card in view.hand if captures(card, view.pile)]
        return rng.choice(taking or [card for card in view.hand if card[0] != JACK] or view.hand)
    remembered = [card for card in view.gone + view.buried if rng.random() < MEMORY[level]]
    known = {*view.hand, *view.pile, *remembered}
    unseen = [card for card in DECK if card not in known]
    return max(view.hand, key=lambda card: _value(card, view, unseen))


def _value(card: Card, view: View, unseen: list[Card]) -> float:
    assert view.seat is not None
    size = len(view.pile) + view.face_down
    prize = scoring.points([*view.pile, card]) + _CARD * (size + 1)
    spent = _JACK_IN_HAND if card[0] == JACK else 0.0
    if captures(card, view.pile):
        pishti = size == 1 and matches(card, view.pile)
        return prize + pishti * scoring.pishti_points(card) - spent

    held = view.hand_sizes[(view.seat + 1) % len(view.hand_sizes)] or (4 if view.stock else 0)
    same_rank = _chance_of_holding({card[0]}, held, unseen)
    any_taker = _chance_of_holding({card[0], JACK}, held, unseen)
    pishti_risk = same_rank * scoring.pishti_points(card) if size == 0 else 0.0
    # One of a pair may come back: the other can take it if nobody covers it.
    paired = sum(other[0] == card[0] for other in view.hand) > 1
    return 0.1 * paired - any_taker * prize - pishti_risk - spent


def _chance_of_holding(ranks: set[str], held: int, unseen: list[Card]) -> float:
    others = sum(card[0] not in ranks for card in unseen)
    return 1 - comb(others, held) / comb(len(unseen), held)
