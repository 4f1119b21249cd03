"""Hard: plays each card out to the end of the round, in many guesses at the other hands."""

from typing import NamedTuple

import numpy as np

from games.engine.arrays import Array, generator
from games.engine.cards import NUMBER, Card
from games.engine.game import Action, Sight
from games.engine.pishti.bots import counting
from games.engine.pishti.bots.counting import JACK, NO_CARD, Piles
from games.engine.pishti.bots.guessing import guess
from games.engine.pishti.dealing import HAND_SIZE
from games.engine.pishti.scoring import MOST_CARDS
from games.engine.pishti.state import side_of
from games.engine.pishti.view import View


class Prospect(NamedTuple):
    card: Card
    #: Points gained on the other side by the end of the round.
    value: float
    #: The chance that the next player takes it.
    answered: float


def choose(sight: Sight[View]) -> Action:
    hand = sight.view.hand
    card = max(prospects(sight, 300), key=lambda each: each.value).card if hand[1:] else hand[0]
    return {"kind": "play", "card": card}


def prospects(sight: Sight[View], guesses: int) -> list[Prospect]:
    view, seats = sight.view, len(sight.view.hand_sizes)
    assert view.seat is not None
    guessed = guess(view, sight.seen, guesses, generator(sight.rng))
    # Every card meets the same guesses, so that luck does not choose between them.
    hands = np.tile(guessed.hands, (len(view.hand), 1, 1))
    casual = np.tile(guessed.casual, (len(view.hand), 1))
    rows = np.arange(len(hands))
    pile, gone = (
        [NUMBER[card] for card in cards] for cards in (view.pile, view.gone + view.buried)
    )
    piles = counting.piles_of(pile, view.face_down, pile + gone, len(rows))

    ours = side_of(view.seat)
    gain, answered = np.zeros(len(rows)), np.zeros(len(rows))
    lead = np.full(len(rows), float(view.sides[ours].cards - view.sides[1 - ours].cards))
    last_taker = np.full(len(rows), _last_taker(sight, ours))
    turns = sum(view.hand_sizes)
    for turn in range(turns):
        seat, left = (view.seat + turn) % seats, turns - turn - 1
        last_card = not left and not view.stock
        if turn:
            next_holds = (left + seats - 1) // seats or HAND_SIZE * bool(view.stock)
            counted = counting.worth(piles, hands[:, seat], next_holds, last_card)
            offhand = counting.casual_worth(piles, hands[:, seat])
            # Guessed hands are in random order, so the first of equals is any of them.
            places = np.where(casual[:, [seat]], offhand, counted).argmax(axis=1)
        else:
            places = rows // guesses
        points, taken = counting.play(piles, hands[rows, seat, places], last_card)
        hands[rows, seat, places] = NO_CARD
        sign = 1 if side_of(seat) == ours else -1
        gain, lead = gain + sign * points, lead + sign * taken
        last_taker = np.where(taken, sign, last_taker)
        if turn == 1:
            answered += taken > 0

    if view.stock:
        leader = 1 if side_of(view.dealer + 1) == ours else -1
        share, pishti = _leaders_share(piles)
        gain += leader * (share * piles.points + pishti)
        lead += leader * share * piles.size
        gain += MOST_CARDS * np.tanh(lead / (2.3 * np.sqrt(view.stock + piles.size)))
    else:
        gain += last_taker * piles.points + MOST_CARDS * np.sign(lead + last_taker * piles.size)
    values, risks = (each.reshape(-1, guesses).mean(axis=1).tolist() for each in (gain, answered))
    return list(map(Prospect, view.hand, values, risks))


def _leaders_share(piles: Piles) -> tuple[Array, Array]:
    """What whoever leads the next round can expect of the pile left for them, and of a pishti."""
    holds = counting.HOLDS[int(piles.unplayed[0].sum()), HAND_SIZE]
    alike = piles.unplayed[np.arange(len(piles.top)), piles.top]
    takes = holds[alike + piles.unplayed[:, JACK] * (piles.top != JACK)]
    pishti = (piles.size == 1) * holds[alike] * counting.PISHTI[piles.top]
    # A pile that they cannot take is the other side's chance, and so is an empty table.
    return takes - 0.3 * (1 - takes), pishti - 0.5 * (piles.size == 0)


def _last_taker(sight: Sight[View], ours: int) -> int:
    takers = [each["seat"] for each in sight.seen if each["kind"] == "play" and each["taken"]]
    return 1 if takers and side_of(takers[-1]) == ours else -1
