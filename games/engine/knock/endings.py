"""Who loses lives when a hand ends."""

from typing import Literal, NamedTuple

import msgspec

from games.engine.cards import Card, height
from games.engine.knock.state import Ending, Hand, Shown
from games.engine.poker.names import hand_phrase
from games.engine.poker.ranking import Strength, reading_order, strength
from wording import Phrase, english


class Merit(NamedTuple):
    """Orders hands with no ties, since no two have the same highest natural card."""

    strength: Strength
    naturals: int
    highest_natural: tuple[int, int]


class Tie(msgspec.Struct):
    """What told the worst hand from an equal one."""

    by: Literal["wilds", "rank", "suit"]
    #: Each one's highest natural card, the loser's last. Empty if the wilds decided.
    deciders: list[Card]


def merit(cards: list[Card], wild: str | None) -> Merit:
    naturals = _naturals(cards, wild)
    return Merit(strength(cards, wild), len(naturals), max(map(height, naturals)))


def showdown(hand: Hand, lives: list[int]) -> Ending:
    merits = {seat: merit(cards, hand.wild) for seat, cards in enumerate(hand.cards) if cards}
    order = sorted(merits, key=merits.__getitem__, reverse=True)
    *_, saved, loser = order
    losses = [0] * len(lives)
    losses[loser] = min(2 if loser == hand.knocker else 1, lives[loser])

    # Kickers are named only for the two hands between which they decide.
    rivals = {saved: merits[loser].strength, loser: merits[saved].strength}
    hands = [
        _shown(hand, seat, hand_phrase(merits[seat].strength, rivals.get(seat))) for seat in order
    ]
    ending = Ending("last_orbit" if hand.knocker is None else "knock", hands, losses)
    if merits[saved].strength == merits[loser].strength:
        more_wilds = merits[loser].naturals < merits[saved].naturals
        ending.tie_break = "wilds" if more_wilds else "natural"
    return ending


def tie(ending: Ending, wild: str | None) -> Tie | None:
    if ending.tie_break is None:
        return None
    if ending.tie_break == "wilds":
        return Tie("wilds", [])
    better, worse = (max(_naturals(each.cards, wild), key=height) for each in ending.hands[-2:])
    return Tie("suit" if better[0] == worse[0] else "rank", [better, worse])


def nuclear(hand: Hand, seat: int) -> Ending:
    losses = [int(other != seat and bool(cards)) for other, cards in enumerate(hand.cards)]
    name = hand_phrase(strength(hand.cards[seat], hand.wild))
    return Ending("nuclear", [_shown(hand, seat, name)], losses)


def _naturals(cards: list[Card], wild: str | None) -> list[Card]:
    return [card for card in cards if card[0] != wild]


def _shown(hand: Hand, seat: int, name: Phrase) -> Shown:
    return Shown(seat, reading_order(hand.cards[seat], hand.wild), english(name), name)
