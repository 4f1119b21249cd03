"""What the random-play suite must be told about each game, worked out apart from its views.

`conserved(state)` asserts that nothing was made or lost. `visible(state, seat)` gives the cards
that the rules let a seat (or a spectator, for None) see in that state.
"""

from games.engine.cards import DECK


def distinct_cards(cards, count):
    assert len(cards) == len(set(cards)) == count
    assert set(cards) <= set(DECK)


class Holdem:
    @staticmethod
    def conserved(state):
        players = state.hand.players
        chips = [chips for each in players for chips in (each.stack, each.bet, each.in_pot)]
        assert min(chips) >= 0
        assert sum(chips) + state.out_of_play == 1500 * len(players)
        holes = [card for player in players for card in player.hole]
        dealt_in = sum(player.starting_stack > 0 for player in players)
        distinct_cards(holes + state.hand.board + state.hand.undealt, 2 * dealt_in + 5)

    @staticmethod
    def visible(state, seat):
        hand = state.hand
        cards = hand.board + ([] if seat is None else hand.players[seat].hole)
        live = [player for player in hand.players if player.live]
        called_off = hand.awards == []
        if hand.actor is None and len(live) > 1 and not called_off:
            cards += [card for player in live for card in player.hole]
        return cards


ORACLES = {"holdem": Holdem}
