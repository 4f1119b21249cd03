"""What the random-play suite must be told about each game, worked out apart from its views.

`conserved(state)` asserts that no card was made or lost, and returns the chips or lives in the
game, which must never change. `visible(state, seat)` gives the cards that the rules let a seat
(or a spectator, for None) see in that state.
"""

from games.engine.cards import DECK
from tests.support.engine import Play


def distinct_cards(cards, count):
    assert len(cards) == len(set(cards)) == count
    assert set(cards) <= set(DECK)


class Holdem:
    @staticmethod
    def conserved(state):
        players = state.hand.players
        chips = [
            chips
            for each in players
            for chips in (each.stack, each.bet, each.in_pot, each.table_ante)
        ]
        assert min(chips) >= 0
        holes = [card for player in players for card in player.hole]
        dealt_in = sum(player.starting_stack > 0 for player in players)
        distinct_cards(holes + state.hand.board + state.hand.undealt, 2 * dealt_in + 5)
        return sum(chips) + state.out_of_play

    @staticmethod
    def visible(state, seat):
        hand = state.hand
        cards = hand.board + ([] if seat is None else hand.players[seat].hole)
        live = [player for player in hand.players if player.live]
        called_off = hand.awards == []
        if hand.actor is None and len(live) > 1 and not called_off:
            cards += [card for player in live for card in player.hole]
        return cards + [card for each in hand.players if each.revealed for card in each.hole]


class Knock:
    @staticmethod
    def conserved(state):
        hand = state.hand
        assert min(state.lives) >= 0
        holders = [cards for cards in hand.cards if cards]
        distinct_cards(
            [card for cards in [*holders, hand.board] for card in cards], 5 * len(holders) + 5
        )
        assert all(cards for cards, lives in zip(hand.cards, state.lives, strict=True) if lives)
        return sum(state.lives) + state.centre + state.out_of_play

    @staticmethod
    def visible(state, seat):
        hand = state.hand
        shown = [seat] if seat is not None else []
        if "nuclear" in hand.last:
            shown.append(hand.last.index("nuclear"))
        elif hand.ending:
            shown = range(len(hand.cards))
        board = hand.board if hand.board_open else []
        return board + [card for other in shown for card in hand.cards[other]]


class Pishti:
    @staticmethod
    def conserved(state):
        deal = state.deal
        laid = [claim.card for claim in (*deal.believed, deal.claim) if claim]
        piles = [deal.stock, deal.pile, deal.buried, laid, *deal.hands, *deal.taken]
        distinct_cards([card for pile in piles for card in pile], 52)
        if deal.tally:
            card_points = sum(side.total - side.pishtis - side.most_cards for side in deal.tally)
            assert (card_points, sum(side.cards for side in deal.tally)) == (13, 52)

    @staticmethod
    def visible(state, seat):
        deal = state.deal
        cards = deal.pile + [card for taken in deal.taken for card in taken]
        claims = [claim for claim in (*deal.believed, deal.claim) if claim]
        cards += [claim.card for claim in claims if deal.tally or claim.seat == seat]
        if seat is not None:
            cards += deal.hands[seat] + (deal.buried if seat == deal.buried_taker else [])
        return cards


ORACLES = {"holdem": Holdem, "knock": Knock, "pishti": Pishti}


def redealt(play, seat, last, rng):
    """The game up to step `last`, with the cards of that deal that the seat has not seen mixed."""
    first = max(at for at in range(last + 1) if play.history[at][1].decks)
    deal = play.history[first : last + 1]
    seen = {card for _, _, state in deal for card in ORACLES[play.game.key].visible(state, seat)}
    *earlier, deck = deal[0][1].decks
    decks = [*earlier, mixed(deck, seen, rng)]

    other = play.back_at(max(0, first - 1))
    other.decks = decks
    instead = dict(zip(deck, decks[-1], strict=True))
    for move, _, _ in deal:
        if move and "card" in (move.action or {}):
            # A card that was laid face down is among those mixed.
            other.act(move.action["kind"], card=instead[move.action["card"]])
        elif move:
            other.apply(move)
        else:
            other = Play(play.game, play.seats, decks, **play.options)
    return other


def mixed(deck, kept, rng):
    hidden = [card for card in deck if card not in kept]
    rng.shuffle(hidden)
    return [card if card in kept else hidden.pop() for card in deck]
