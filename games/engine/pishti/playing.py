"""Playing a card onto the pile."""

from games.engine.cards import Card
from games.engine.pishti import dealing, scoring
from games.engine.pishti.state import JACK, Deal, Played
from games.engine.step import Step


def matches(card: Card, pile: list[Card]) -> bool:
    return bool(pile) and card[0] == pile[-1][0]


def captures(card: Card, pile: list[Card]) -> bool:
    return matches(card, pile) or (bool(pile) and card[0] == JACK)


def play(deal: Deal, seat: int, card: Card, step: Step) -> None:
    deal.hands[seat].remove(card)
    last_card = not (any(deal.hands) or deal.stock)
    played = deal.last[seat] = Played(card)
    size = len(deal.pile) + deal.face_down
    if captures(card, deal.pile):
        played.taken = size + 1
        if size == 1 and matches(card, deal.pile) and not last_card:
            played.pishti = scoring.pishti_points(card)
            deal.pishtis[deal.side_of(seat)] += played.pishti
    step.announce("play", seat=seat, card=card, taken=played.taken, pishti=played.pishti)
    deal.pile.append(card)
    if played.taken:
        take_pile(deal, seat, step)
        step.linger = 1.6 if played.pishti else 0.8
    pass_turn(deal, seat, step)


def pass_turn(deal: Deal, seat: int, step: Step) -> None:
    """Once this seat's card has done all that it does."""
    deal.actor = (seat + 1) % len(deal.hands)
    if any(deal.hands):
        return
    if deal.stock:
        dealing.fill_hands(deal, step)
    else:
        deal.actor, step.linger = None, 1.5


def take_pile(deal: Deal, seat: int, step: Step) -> None:
    if deal.buried_taker is None:
        deal.buried_taker = seat
        if deal.buried:
            step.whisper(seat, "buried", seat=seat, cards=deal.buried)
    deal.taken[deal.side_of(seat)] += deal.pile
    deal.pile, deal.last_taker = [], seat
