"""A decision in the figures that a home player looks at, and the moves that they think in."""

from games.engine.game import Action, Sight
from games.engine.holdem.bots import boards
from games.engine.holdem.bots.odds import Odds
from games.engine.holdem.following import sweetening
from games.engine.holdem.view import View
from games.engine.turn_order import clockwise


def rounded(amount: float, big_blind: int) -> int:
    """To fives, unless the blinds are so small that every chip counts."""
    chip = 5 if big_blind >= 20 else 1
    return chip * round(amount / chip)


class Turn:
    def __init__(self, sight: Sight[View]) -> None:
        view = self.view = sight.view
        self.legal = sight.legal
        assert view.seat is not None
        order = [seat for seat in clockwise(view.button, len(view.seats)) if view.seats[seat].cards]
        depth = {seat: view.stacks[seat] + view.seats[seat].bet for seat in order}
        own = depth.pop(view.seat)
        self.stack, self.bet = view.stacks[view.seat], view.seats[view.seat].bet
        self.to_match = self.bet + view.to_call
        # Bets beyond this seat's stack are not its to win.
        self.pot = sum(view.pots) + sum(min(seat.bet, own) for seat in view.seats)
        self.price = view.to_call / (self.pot + view.to_call)
        #: The live opponents, and how many of them act after this seat on later streets.
        self.rivals, self.behind = len(depth), len(order) - 1 - order.index(view.seat)
        #: A straddle is the biggest of them.
        self.blinds = [*view.blinds, *(seat.bet for seat in view.seats if seat.last == "straddle")]
        self.big_blind = max(self.blinds)
        self.antes = 0 if view.board else sum(view.pots)
        self.sweetening = sweetening(self.antes, self.big_blind)
        #: The most that this seat can win or lose from here, in big blinds.
        self.depth = min(own, max(depth.values())) / self.big_blind

    def equity(self, rivals: int, *, pick_of: int = 1, each: bool = False) -> float:
        """The first rival, or each, holds the best of `pick_of` hands. The others hold any."""
        odds = Odds(self.view.hand, self.view.board)
        places = boards.outright(tuple(self.view.board))
        first = odds.against(places ** (pick_of - 1))
        other = first if each else odds.against(odds.possible)
        return odds.against_all([first, *[other] * (rivals - 1)]).equity

    def check_or_call(self) -> Action:
        return {"kind": "call" if self.view.to_call else "check"}

    def check_or_fold(self) -> Action:
        return {"kind": "fold" if self.view.to_call else "check"}

    def raise_to(self, amount: float) -> Action:
        bounds = next((entry for entry in self.legal if entry["kind"] == "raise"), None)
        if bounds is None:
            return self.check_or_call()
        # With half the stack in, there is no folding later.
        total = bounds["max"] if amount > bounds["max"] / 2 else rounded(amount, self.big_blind)
        return {"kind": "raise", "amount": min(max(total, bounds["min"]), bounds["max"])}

    def raise_by_pot(self, fraction: float) -> Action:
        return self.raise_to(self.to_match + fraction * (self.pot + self.view.to_call))
