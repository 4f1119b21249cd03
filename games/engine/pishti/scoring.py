from collections.abc import Iterable

from games.engine.cards import Card
from games.engine.pishti.state import JACK, Deal, Tally

MOST_CARDS = 3

_SPECIAL = {"2c": 2, "Td": 3}


def points(cards: Iterable[Card]) -> int:
    return sum(_SPECIAL.get(card, int(card[0] in ("A", JACK))) for card in cards)


def pishti_points(card: Card) -> int:
    return 20 if card[0] == JACK else 10


def tally(deal: Deal, side: int) -> Tally:
    cards = deal.won_by(side)
    others = [len(deal.won_by(other)) for other in range(len(deal.taken)) if other != side]
    most_cards = MOST_CARDS if len(cards) > max(others) else 0
    return Tally(
        cards=len(cards),
        most_cards=most_cards,
        aces=points(card for card in cards if card[0] == "A"),
        jacks=points(card for card in cards if card[0] == JACK),
        two_of_clubs=points(card for card in cards if card == "2c"),
        ten_of_diamonds=points(card for card in cards if card == "Td"),
        pishtis=deal.pishtis[side],
        total=most_cards + points(cards) + deal.pishtis[side],
    )
