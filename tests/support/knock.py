from games.engine.cards import DECK
from games.engine.knock.rules import Knock
from games.engine.knock.state import Ending
from tests.support.engine import Play, round_robin, stacked

#: Three hands from best to worst, and a board that helps none of them much.
TRIPS, PAIR, NOTHING = "Ks Kh Kd 4c 2d", "9s 9h Qd 5c 3d", "Js 8h 6d 4s 3c"
BOARD = "Ac Th 7d 5s 2h"
ROYAL = "As Ks Qs Js Ts"


def decks_for(hands, board=BOARD):
    """The draw that leaves everyone where they sit, and a first deal with `hands` by seat."""
    return [list(reversed(DECK)), stacked(round_robin([*hands[1:], hands[0]]) + board.split())]


class Hand(Play):
    """A hand with the button on the last seat, so that seat 0 acts first."""

    def __init__(self, hands=(TRIPS, PAIR, NOTHING), board=BOARD, lives=None, centre=0):
        super().__init__(Knock(), len(hands))
        # End a made-up first hand so that the real rules deal the one under test.
        state = self.state
        state.lives, state.centre = list(lives or state.lives), centre
        state.hand.button, state.hand.actor = len(hands) - 2, None
        state.hand.ending = Ending("knock", [], [])
        self.decks = [stacked(round_robin(hands) + board.split())]
        self.proceed()

    def turns(self, line):
        for kind in line.split():
            self.act(kind)
        return self

    @property
    def ending(self):
        return self.view().ending
