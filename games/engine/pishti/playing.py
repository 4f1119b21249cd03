"""Playing a card onto the pile."""

from games.engine.cards import Card
from games.engine.pishti import dealing, scoring
from games.engine.pishti.state import JACK, Deal, Played, side_of
from games.engine.step import Step


def matches(card: Card, pile: list[Card]) -> bool:
    return bool(pile) and card[0] == pile[-1][0]


def captures(card: Card, pile: list[Card]) -> bool:
    return matches(card, pile) or (bool(pile) and card[0] == JACK)


def play(deal: Deal, seat: int, card: Card, step: Step) -> None:
    deal.hands[seat].remove(card)
    round_over = not any(deal.hands)
    last_card = round_over and not deal.stock
    played = deal.last[seat] = Played(card)
    size = len(deal.pile) + deal.face_down
    if captures(card, deal.pile):
        played.taken = size + 1
        if size == 1 and matches(card, deal.pile) and not last_card:
            played.pishti = scoring.pishti_points(card)
            deal.pishtis[side_of(seat)] += played.pishti
    step.announce("play", seat=seat, card=card, taken=played.taken, pishti=played.pishti)
    deal.pile.append(card)
    if played.taken:
        take_pile(deal, seat, step)
        step.linger = 1.6 if played.pishti else 0.8

    deal.actor = None if last_card else (seat + 1) % len(deal.hands)
    if last_card:
        step.linger = 1.5
    elif round_over:
        dealing.fill_hands(deal, step)


def take_pile(deal: Deal, seat: int, step: Step) -> None:
    if deal.buried_taker is None:
        deal.buried_taker = seat
        if deal.buried:
            step.whisper(seat, "buried", seat=seat, cards=deal.buried)
    deal.taken[side_of(seat)] += deal.pile
    deal.pile, deal.last_taker = [], seat
