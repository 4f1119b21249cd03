from tests.support.engine import distinct_cards


def conserved(state):
    hand = state.hand
    assert min(state.lives) >= 0
    holders = [cards for cards in hand.cards if cards]
    distinct_cards(
        [card for cards in [*holders, hand.board] for card in cards], 5 * len(holders) + 5
    )
    assert all(cards for cards, lives in zip(hand.cards, state.lives, strict=True) if lives)
    return sum(state.lives) + state.centre + state.out_of_play


def visible(state, seat):
    hand = state.hand
    shown = [seat] if seat is not None else []
    if "nuclear" in hand.last:
        shown.append(hand.last.index("nuclear"))
    elif hand.ending:
        shown = range(len(hand.cards))
    board = hand.board if hand.board_open else []
    return board + [card for other in shown for card in hand.cards[other]]
