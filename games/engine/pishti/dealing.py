"""The first four cards are the pile, bottom first. Hands go one card at a time from the leader."""

from games.engine.pishti.state import JACK, Deal
from games.engine.step import Step
from games.engine.turn_order import clockwise

HAND_SIZE = 4
PILE_SIZE = 4


def new_deal(seats: int, dealer: int, deal_no: int, step: Step, sides: int = 2) -> Deal:
    deck = step.shuffle()
    while all(card[0] == JACK for card in deck[:PILE_SIZE]):
        deck = step.shuffle()
    buried = deck[:PILE_SIZE]
    pile = [buried.pop()]
    while pile[-1][0] == JACK:
        pile.append(buried.pop())
    step.announce("deal", deal_no=deal_no, dealer=dealer, pile=pile)
    deal = Deal(
        dealer=dealer,
        stock=deck[PILE_SIZE:],
        hands=[[] for _ in range(seats)],
        pile=pile,
        buried=buried,
        actor=(dealer + 1) % seats,
        last=[None] * seats,
        taken=[[] for _ in range(sides)],
        pishtis=[0] * sides,
    )
    fill_hands(deal, step)
    return deal


def fill_hands(deal: Deal, step: Step) -> None:
    seats = len(deal.hands)
    cards, deal.stock = deal.stock[: HAND_SIZE * seats], deal.stock[HAND_SIZE * seats :]
    step.announce("round", stock=len(deal.stock))
    for position, seat in enumerate(clockwise(deal.dealer, seats)):
        deal.hands[seat] = cards[position::seats]
        step.whisper(seat, "cards", seat=seat, cards=deal.hands[seat])
    step.linger += 0.6
