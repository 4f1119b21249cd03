from tests.support.engine import distinct_cards


def conserved(state):
    players = state.hand.players
    chips = [
        chips for each in players for chips in (each.stack, each.bet, each.in_pot, each.table_ante)
    ]
    assert min(chips) >= 0
    holes = [card for player in players for card in player.hole]
    dealt_in = sum(player.starting_stack > 0 for player in players)
    distinct_cards(holes + state.hand.board + state.hand.undealt, 2 * dealt_in + 5)
    return sum(chips) + state.out_of_play


def visible(state, seat):
    hand = state.hand
    cards = hand.board + ([] if seat is None else hand.players[seat].hole)
    live = [player for player in hand.players if player.live]
    called_off = hand.awards == []
    if hand.actor is None and len(live) > 1 and not called_off:
        cards += [card for player in live for card in player.hole]
    return cards + [card for each in hand.players if each.revealed for card in each.hole]
