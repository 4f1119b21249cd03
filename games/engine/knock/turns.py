"""What a turn may be, and where the turn goes next."""

from games.engine.game import Action
from games.engine.knock.state import LAST_ORBIT, Hand
from games.engine.poker.ranking import Category, strength
from games.engine.step import Step
from games.engine.turn_order import clockwise


def legal(hand: Hand, seat: int) -> list[Action]:
    cards = hand.cards[seat]
    actions: list[Action] = []
    if hand.board_open:
        actions += [
            {"kind": "swap_one", "give": own, "take": card} for own in cards for card in hand.board
        ]
    kinds = ["swap_all", "stand"] if hand.board_open else ["blind_swap", "pass"]
    if hand.knocker is None:
        kinds.append("knock")
        if strength(cards, hand.wild)[0] >= Category.ROYAL_FLUSH:
            kinds.append("nuclear")
    return actions + [{"kind": kind} for kind in kinds]


def act(hand: Hand, seat: int, action: Action, step: Step) -> None:
    """Play any action but Go Nuclear."""
    kind, cards, board = action["kind"], hand.cards[seat], hand.board
    hand.last[seat] = kind
    if kind == "swap_one":
        give, take = action["give"], action["take"]
        cards[cards.index(give)], board[board.index(take)] = take, give
        step.announce(kind, seat=seat, give=give, take=take)
        step.linger = 0.7
    elif kind in ("swap_all", "blind_swap"):
        step.announce(kind, seat=seat, gave=cards, took=board if hand.board_open else None)
        if not hand.board_open:
            step.whisper(seat, "cards", seat=seat, cards=board)
        hand.cards[seat], hand.board, hand.board_open = board, cards, True
        step.linger = 1.0
    elif kind == "knock":
        hand.knocker = seat
        step.announce(kind, seat=seat, blind=not hand.board_open)
        step.linger = 1.4
    else:
        step.announce(kind, seat=seat)
    pass_turn(hand, seat, step)


def pass_turn(hand: Hand, after: int, step: Step) -> None:
    """Give the turn to the next player, or to nobody when it is time for the showdown."""
    hand.actor, comes_round = None, False
    for seat in clockwise(after, len(hand.cards)):
        if seat == hand.knocker:
            return
        comes_round |= seat == hand.first
        if hand.cards[seat]:
            if comes_round and hand.knocker is None and hand.orbit == LAST_ORBIT:
                return
            if comes_round:
                _begin_orbit(hand, step)
            hand.actor = seat
            return


def _begin_orbit(hand: Hand, step: Step) -> None:
    if not hand.board_open:
        hand.board_open = True
        step.announce("board", cards=hand.board)
        step.linger = max(step.linger, 1.0)
    if hand.knocker is None:
        hand.orbit += 1
        if hand.orbit == LAST_ORBIT:
            step.announce("last_orbit")
