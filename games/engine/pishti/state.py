import msgspec

from games.engine.cards import Card
from games.engine.places import Places

JACK = "J"


def side_of(seat: int) -> int:
    return seat % 2


class Played(msgspec.Struct):
    """A card, and what it did."""

    card: Card
    #: How many cards it took, itself included.
    taken: int = 0
    #: 10 or 20 for a pishti.
    pishti: int = 0


class Tally(msgspec.Struct):
    """One side's points for a deal, item by item."""

    cards: int
    most_cards: int
    aces: int
    jacks: int
    two_of_clubs: int
    ten_of_diamonds: int
    pishtis: int
    total: int


class Deal(msgspec.Struct):
    dealer: int
    stock: list[Card]
    hands: list[list[Card]]
    #: The pile's face-up cards, bottom first.
    pile: list[Card]
    #: The first pile's face-down cards. They lie under it until `buried_taker` is set.
    buried: list[Card]
    actor: int | None
    #: Each seat's last card.
    last: list[Played | None]
    #: By side: the face-up cards taken, and the points from pishtis.
    taken: list[list[Card]]
    pishtis: list[int]
    buried_taker: int | None = None
    last_taker: int | None = None
    #: By side, once the deal is over.
    tally: list[Tally] | None = None

    @property
    def face_down(self) -> int:
        return len(self.buried) if self.buried_taker is None else 0

    def won_by(self, side: int) -> list[Card]:
        """All that a side has taken, buried cards included."""
        has_buried = self.buried_taker is not None and side_of(self.buried_taker) == side
        return self.taken[side] + (self.buried if has_buried else [])


class State(msgspec.Struct):
    target: int
    deal_no: int
    deal: Deal
    #: By side, from the deals that are over.
    totals: list[int]
    places: Places
