"""Hard: plays each card out to the end of the round, in many guesses at the other hands."""

from typing import NamedTuple

import numpy as np

from games.engine.arrays import Array, first_best, generator
from games.engine.cards import NUMBER, Card
from games.engine.game import Action, Sight
from games.engine.pishti.bots import counting
from games.engine.pishti.bots.counting import JACK, Piles
from games.engine.pishti.bots.guessing import TRIES, guess
from games.engine.pishti.dealing import HAND_SIZE
from games.engine.pishti.scoring import MOST_CARDS
from games.engine.pishti.state import side_of
from games.engine.pishti.view import View


class Prospect(NamedTuple):
    card: Card
    #: Points gained on the other sides, on average, by the end of the round.
    value: float
    #: The chance that the next player takes it.
    answered: float


def choose(sight: Sight[View]) -> Action:
    hand = sight.view.hand
    if len(hand) == 1:
        return {"kind": "play", "card": hand[0]}
    found = prospects(sight, 60, tries=200) if sight.hurried else prospects(sight, 300)
    return {"kind": "play", "card": max(found, key=lambda each: each.value).card}


def prospects(sight: Sight[View], guesses: int, tries: int = TRIES) -> list[Prospect]:
    view, seats = sight.view, len(sight.view.hand_sizes)
    assert view.seat is not None
    guessed = guess(view, sight.seen, guesses, generator(sight.rng), tries)
    # Every card meets the same guesses, so that luck does not choose between them.
    rows = np.arange(len(view.hand) * guesses)
    # By seat, with a column for each row.
    hands = [
        np.tile(guessed.hands[:, seat, :size].T, len(view.hand))
        for seat, size in enumerate(view.hand_sizes)
    ]
    casual = np.tile(guessed.casual.T.astype(int), len(view.hand))
    pile, gone = ([NUMBER[card] for card in cards] for cards in (view.pile, view.known_gone))
    piles = counting.piles_of(pile, view.face_down, pile + gone, len(rows))

    sides = len(view.sides)
    ours = side_of(view.seat, sides)
    # By side, what a point of theirs is worth.
    signs = np.where(np.arange(sides) == ours, 1, -1 / (sides - 1))
    gain, answered = np.zeros(len(rows)), np.zeros(len(rows))
    won = np.tile([[float(side.cards)] for side in view.sides], len(rows))
    last_taker = np.full(len(rows), side_of(_last_taker(sight, view.seat + 1), sides))
    turns = sum(view.hand_sizes)
    for turn in range(turns):
        seat, left = (view.seat + turn) % seats, turns - turn - 1
        last_card = not left and not view.stock
        hand = hands[seat]
        if len(hand) == 1:
            cards = hand[0]
        elif turn:
            next_holds = (left + seats - 1) // seats or HAND_SIZE * bool(view.stock)
            worth = counting.weigh(piles, hand, next_holds, last_card, casual[seat])
            # Guessed hands are in random order, so the first of equals is any of them.
            cards, hands[seat] = _drawn(hand, first_best(worth)[1])
        else:
            cards, hands[seat] = _drawn(hand, rows // guesses)
        points, taken = counting.play(piles, cards, last_card)
        side = side_of(seat, sides)
        gain += signs[side] * points
        won[side] += taken
        if not view.stock:
            last_taker[taken > 0] = side
        if turn == 1:
            answered += taken > 0

    if view.stock:
        leader = side_of(view.dealer + 1, sides)
        share, pishti = _leaders_share(piles)
        gain += signs[leader] * (share * piles.points + pishti)
        won[leader] += share * piles.size
        ahead = np.tanh(_lead(won, ours) / (2.3 * np.sqrt(view.stock + piles.size)))
    else:
        gain += signs[last_taker] * piles.points
        won[last_taker, rows] += piles.size
        ahead = np.sign(_lead(won, ours))
    gain += MOST_CARDS * (ahead * np.ptp(signs) + signs.max() + signs.min()) / 2
    values, risks = (each.reshape(-1, guesses).mean(axis=1).tolist() for each in (gain, answered))
    return list(map(Prospect, view.hand, values, risks))


def _lead(won: Array, ours: int) -> Array:
    """In cards, over the best of the other sides."""
    return np.asarray(won[ours] - np.delete(won, ours, axis=0).max(axis=0))


def _drawn(hands: Array, places: Array) -> tuple[Array, Array]:
    """The card in this place of each column, and the others in their order."""
    before = np.arange(len(hands) - 1)[:, None] < places
    return hands[places, np.arange(len(places))], np.where(before, hands[:-1], hands[1:])


def _leaders_share(piles: Piles) -> tuple[Array, Array]:
    """What whoever leads the next round can expect of the pile left for them, and of a pishti."""
    holds = counting.HOLDS[int(piles.unplayed[0].sum()), HAND_SIZE]
    alike = piles.unplayed[np.arange(len(piles.top)), piles.top]
    takes = holds[alike + piles.unplayed[:, JACK] * (piles.top != JACK)]
    pishti = (piles.size == 1) * holds[alike] * counting.PISHTI[piles.top]
    # A pile that they cannot take is the other side's chance, and so is an empty table.
    return takes - 0.3 * (1 - takes), pishti - 0.5 * (piles.size == 0)


def _last_taker(sight: Sight[View], otherwise: int) -> int:
    for event in reversed(sight.seen):
        match event:
            case {"kind": "play", "seat": int(seat), "taken": taken} if taken:
                return seat
            case {"kind": "believe", "claimant": int(seat)}:
                return seat
            case {"kind": "challenge", "true": True, "claimant": int(seat)}:
                return seat
    return otherwise
