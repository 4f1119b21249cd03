from games.engine.cards import DECK
from games.engine.pishti.rules import Pishti
from tests.support.engine import Play, round_robin, stacked


def deck_for(pile, hands):
    """`pile` is bottom first, and `hands` are by seat in the first deal."""
    return stacked(pile.split() + round_robin(hands))


class Deal(Play):
    def __init__(self, pile, hands, **options):
        super().__init__(Pishti(), len(hands), [deck_for(pile, hands)], **options)

    def cards(self, line):
        for card in line.split():
            self.act("play", card=card)
        return self


class LastTrick(Deal):
    """Two players with a card each left. Side 0 has taken `ours`, and side 1 all the rest."""

    def __init__(self, pile, last_two, ours, totals=(0, 0), last_taker=1, **options):
        super().__init__("", ["", ""], **options)
        deal = self.state.deal
        deal.stock, deal.buried, deal.buried_taker, deal.last_taker = [], [], 0, last_taker
        deal.pile, deal.hands = pile.split(), [[card] for card in last_two.split()]
        placed = [*deal.pile, *last_two.split(), *ours]
        deal.taken = [list(ours), [card for card in DECK if card not in placed]]
        self.state.totals = list(totals)
        self.cards(last_two).proceed()
