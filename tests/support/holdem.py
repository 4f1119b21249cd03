from games.engine.game import Stage
from games.engine.holdem.rules import Holdem
from games.engine.turn_order import clockwise
from tests.support.engine import Play, amount_bounds, round_robin, stacked


def deck_for(holes, board="", button=0):
    """`holes` are by seat, with None for a seat that is not dealt in."""
    order = [holes[seat] for seat in clockwise(button, len(holes)) if holes[seat]]
    return stacked(round_robin(order) + board.split())


class Hand(Play):
    """A hand at 10/20 with these stacks. Seat 0 has the button."""

    def __init__(self, stacks, holes=None, board="", **options):
        super().__init__(Holdem(), len(stacks), **options)
        # End a made-up first hand so that the real rules deal the one under test.
        before = self.state.hand
        for player, stack in zip(before.players, stacks, strict=True):
            player.stack, player.bet = stack, 0
        before.button, before.big_blind_seat = len(stacks) - 1, 0
        before.actor, before.awards, self.state.hand_no = None, [], 0
        if holes:
            self.decks = [deck_for(holes, board)]
        self.proceed()

    def bets(self, line):
        """Play a line such as "call 60 fold", where a number raises to that much."""
        for word in line.split():
            if word.isdigit():
                self.act("raise", amount=int(word))
            else:
                self.act(word)
        return self

    def to_the_end(self):
        """Check or call the hand down."""
        while self.stage in (Stage.TURN, Stage.DEALING):
            if self.stage is Stage.DEALING:
                self.proceed()
            else:
                self.act("check" if "check" in self.kinds else "call")
        return self

    @property
    def raise_bounds(self):
        return amount_bounds(self.legal)
