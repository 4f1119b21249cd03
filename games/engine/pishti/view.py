import msgspec

from games.engine.cards import Card, height
from games.engine.pishti import scoring
from games.engine.pishti.state import Deal, Played, Record, State, Tally


class Side(msgspec.Struct):
    #: From the deals that are over.
    total: int
    #: In this deal so far, without face-down cards or the points for most cards.
    running: int
    cards: int
    #: This deal's points from pishtis and challenges.
    pishtis: int = 0


class Believed(msgspec.Struct):
    """A claim whose card stays hidden until the tally."""

    seat: int
    on: Card


class View(msgspec.Struct, omit_defaults=True):
    seat: int | None
    #: Counts the deals.
    hand_no: int
    hand: list[Card]
    hand_sizes: list[int]
    pile: list[Card]
    #: How many cards lie face down under the pile.
    face_down: int
    #: Those cards, for the seat that took them.
    buried: list[Card]
    #: The face-up cards that have been taken in this deal.
    gone: list[Card]
    stock: int
    dealer: int
    last: list[Played | None]
    target: int
    sides: list[Side]
    tally: list[Tally] | None
    #: The rest are only where there is bluffing. By seat.
    records: list[Record] = []
    #: Whose card lies face down on the pile, waiting for an answer.
    claimant: int | None = None
    believed: list[Believed] = []
    #: This seat's own claims that nobody else has seen, the latest last.
    laid: list[Card] = []

    @property
    def known_gone(self) -> list[Card]:
        """All that this seat knows to be out of play."""
        return self.gone + self.buried + self.laid


def view(state: State, seat: int | None) -> View:
    deal = state.deal
    claims = [*deal.believed, deal.claim] if deal.claim else deal.believed
    return View(
        seat=seat,
        hand_no=state.deal_no,
        hand=[] if seat is None else sorted(deal.hands[seat], key=height),
        hand_sizes=[len(hand) for hand in deal.hands],
        pile=list(deal.pile),
        face_down=deal.face_down,
        buried=list(deal.buried) if seat is not None and seat == deal.buried_taker else [],
        gone=[card for cards in deal.taken for card in cards],
        stock=len(deal.stock),
        dealer=deal.dealer,
        last=list(deal.last),
        target=state.target,
        sides=[
            Side(total, _running(deal, side), len(deal.won_by(side)), deal.pishtis[side])
            for side, total in enumerate(state.totals)
        ],
        tally=deal.tally,
        records=state.records,
        claimant=deal.claim.seat if deal.claim else None,
        believed=[Believed(each.seat, each.on) for each in deal.believed],
        laid=[each.card for each in claims if each.seat == seat],
    )


def _running(deal: Deal, side: int) -> int:
    return 0 if deal.tally else scoring.points(deal.taken[side]) + deal.pishtis[side]
