"""Bluffing: a card is laid face down as a pishti, and the next player believes it or not."""

from games.engine.cards import Card
from games.engine.pishti import playing, scoring
from games.engine.pishti.state import Claim, Deal, Played, Record
from games.engine.step import Step


def is_open(deal: Deal) -> bool:
    """On a lone card that lies face up, with any card but the deal's last."""
    unplayed = len(deal.stock) + sum(map(len, deal.hands))
    return len(deal.pile) == 1 and not deal.face_down and unplayed > 1


def claim(deal: Deal, seat: int, card: Card, step: Step) -> None:
    deal.hands[seat].remove(card)
    deal.claim, deal.last[seat] = Claim(seat, card, deal.pile[0]), Played(None)
    step.announce("claim", seat=seat, on=deal.pile[0])
    step.whisper(seat, "laid", seat=seat, card=card)
    deal.actor = (seat + 1) % len(deal.hands)


def believe(deal: Deal, records: list[Record], step: Step) -> None:
    made, seat = _take_up(deal, records)
    points = scoring.pishti_points(made.on)
    step.announce("believe", seat=seat, claimant=made.seat, points=points)
    deal.believed.append(made)
    _uphold(deal, made.seat, Played(None, 2, points), step)
    playing.pass_turn(deal, made.seat, step)


def challenge(deal: Deal, records: list[Record], step: Step) -> None:
    made, seat = _take_up(deal, records)
    points = 2 * scoring.pishti_points(made.on)
    records[seat].challenges += 1
    _note_shown(made, records)
    step.announce(
        "challenge", seat=seat, claimant=made.seat, card=made.card, true=made.true, points=points
    )
    deal.pile.append(made.card)
    if made.true:
        _uphold(deal, made.seat, Played(made.card, 2, points), step)
    else:
        deal.pishtis[deal.side_of(seat)] += points
        deal.last[made.seat], step.linger = Played(made.card), 1.6
    playing.pass_turn(deal, made.seat, step)


def turn_up(deal: Deal, records: list[Record], step: Step) -> None:
    """At the tally. A bluff that was believed keeps its points."""
    for made in deal.believed:
        step.announce("turn_up", seat=made.seat, card=made.card, on=made.on, true=made.true)
        _note_shown(made, records)


def _take_up(deal: Deal, records: list[Record]) -> tuple[Claim, int]:
    """The claim, and the seat that answers it."""
    made, seat, deal.claim = deal.claim, deal.actor, None
    assert made
    assert seat is not None
    records[seat].answers += 1
    return made, seat


def _uphold(deal: Deal, seat: int, played: Played, step: Step) -> None:
    deal.last[seat], step.linger = played, 1.6
    deal.pishtis[deal.side_of(seat)] += played.pishti
    playing.take_pile(deal, seat, step)


def _note_shown(made: Claim, records: list[Record]) -> None:
    records[made.seat].shown += 1
    records[made.seat].bluffs += not made.true
