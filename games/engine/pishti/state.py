import msgspec

from games.engine.cards import Card
from games.engine.places import Places

JACK = "J"


def side_of(seat: int, sides: int = 2) -> int:
    """Partners sit alternately. Those who play alone are a side each."""
    return seat % sides


class Played(msgspec.Struct):
    """A card, and what it did."""

    #: None for a claim that has not been turned up.
    card: Card | None
    #: How many cards it took, itself included.
    taken: int = 0
    #: The points for a pishti.
    pishti: int = 0


class Claim(msgspec.Struct):
    """A card laid face down on a lone one, as a pishti."""

    seat: int
    card: Card
    on: Card

    @property
    def true(self) -> bool:
        return self.card[0] == self.on[0]


class Record(msgspec.Struct):
    """What everyone has seen of one seat's bluffing in this match."""

    #: Lone cards that it neither claimed nor matched.
    passes: int = 0
    #: Its claims that have been turned up, and the false ones among them.
    shown: int = 0
    bluffs: int = 0
    #: The claims that it has answered, and challenged.
    answers: int = 0
    challenges: int = 0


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
    #: The claim that the actor must answer, and those that were believed.
    claim: Claim | None = None
    believed: list[Claim] = []

    def side_of(self, seat: int) -> int:
        return side_of(seat, len(self.taken))

    @property
    def face_down(self) -> int:
        return len(self.buried) if self.buried_taker is None else 0

    def won_by(self, side: int) -> list[Card]:
        """All that a side has taken, face-down cards included."""
        has_buried = self.buried_taker is not None and self.side_of(self.buried_taker) == side
        claimed = [each.card for each in self.believed if self.side_of(each.seat) == side]
        return self.taken[side] + claimed + (self.buried if has_buried else [])


class State(msgspec.Struct):
    target: int
    deal_no: int
    deal: Deal
    #: By side, from the deals that are over.
    totals: list[int]
    places: Places
    #: By seat. Empty where there is no bluffing.
    records: list[Record] = []
