"""One way of playing, from hand strength, position and pot odds. Levels differ in their slips."""

import random
from dataclasses import dataclass

from games.engine.game import Action, Level
from games.engine.holdem.strength import chen_score, equity
from games.engine.holdem.view import View
from games.engine.places import clockwise

SLIP_RATE = {Level.EASY: 0.35, Level.NORMAL: 0.12, Level.HARD: 0.0}

#: At this many big blinds or fewer, an opening raise is all in.
_SHORT_STACK = 10


@dataclass(frozen=True)
class Spot:
    """The decision at hand, in the figures a player would look at."""

    view: View
    legal: list[Action]
    stack: int
    bet: int
    pot: int
    #: The live opponents, and how many of them act after this seat on later streets.
    rivals: int
    behind: int
    #: The most that this seat can win or lose from here, its bet included.
    effective_stack: int

    @property
    def to_match(self) -> int:
        return self.bet + self.view.to_call

    def check_or_call(self) -> Action:
        return {"kind": "call" if self.view.to_call else "check"}

    def check_or_fold(self) -> Action:
        return {"kind": "fold" if self.view.to_call else "check"}

    def raise_to(self, amount: float) -> Action:
        bounds = next((entry for entry in self.legal if entry["kind"] == "raise"), None)
        if bounds is None:
            return self.check_or_call()
        # With half the stack in, there is no folding later.
        total = bounds["max"] if amount > bounds["max"] / 2 else round(amount / 5) * 5
        return {"kind": "raise", "amount": min(max(total, bounds["min"]), bounds["max"])}

    def raise_by_pot(self, fraction: float) -> Action:
        return self.raise_to(self.to_match + fraction * (self.pot + self.view.to_call))


def choose(view: View, legal: list[Action], level: Level, rng: random.Random) -> Action:
    spot = _read(view, legal)
    if rng.random() < SLIP_RATE[level]:
        return _slip(spot, rng)
    if not view.board and spot.to_match <= view.blinds[1]:
        return _open(spot, rng)
    return _face_bet(spot, rng) if view.to_call else _lead(spot, rng)


def _read(view: View, legal: list[Action]) -> Spot:
    assert view.seat is not None
    order = [seat for seat in clockwise(view.button, len(view.seats)) if view.seats[seat].cards]
    depth = {seat: view.stacks[seat] + view.seats[seat].bet for seat in order}
    own = depth.pop(view.seat)
    return Spot(
        view=view,
        legal=legal,
        stack=view.stacks[view.seat],
        bet=view.seats[view.seat].bet,
        # Bets beyond this seat's stack are not its to win.
        pot=sum(view.pots) + sum(min(seat.bet, own) for seat in view.seats),
        rivals=len(depth),
        behind=len(order) - 1 - order.index(view.seat),
        effective_stack=min(own, max(depth.values())),
    )


def _open(spot: Spot, rng: random.Random) -> Action:
    """Before the flop, with no raise yet: the later the seat, the more hands it plays."""
    big_blind = spot.view.blinds[1]
    score = chen_score(spot.view.hand) + rng.uniform(-0.75, 0.75)
    needed = 3.0 + 0.45 * spot.rivals + 0.5 * spot.behind
    if spot.effective_stack <= _SHORT_STACK * big_blind:
        desperation = (_SHORT_STACK - spot.effective_stack / big_blind) / 3
        shove = score + desperation >= needed
        return spot.raise_to(spot.bet + spot.stack) if shove else spot.check_or_fold()
    if score >= needed + (0 if spot.view.to_call else 3):
        limped = max(0, spot.pot - sum(spot.view.blinds))
        return spot.raise_to(rng.choice((2.5, 3)) * big_blind + limped)
    return spot.check_or_call() if score >= needed - 1.5 else spot.check_or_fold()


def _lead(spot: Spot, rng: random.Random) -> Action:
    """Nobody has bet: bet good hands, and bluff now and then against few players."""
    share = equity(spot.view.hand, spot.view.board, spot.rivals, rng)
    good = share > 0.3 + 0.66 / (1 + spot.rivals)
    bluff_rate = (0.14 if spot.behind else 0.34) / spot.rivals
    if rng.random() < (0.85 if good else bluff_rate):
        return spot.raise_by_pot(rng.choice((0.5, 0.66, 0.75)))
    return spot.check_or_call()


def _face_bet(spot: Spot, rng: random.Random) -> Action:
    view = spot.view
    price = view.to_call / (spot.pot + view.to_call)
    in_big_blinds = spot.to_match / view.blinds[1]
    # The dearer the bet, the stronger the hand behind it.
    pick_of = 2 + (price > 0.25) + (in_big_blinds > 12)
    # Before the flop, most of those who have not put the bet in will fold.
    callers = sum(seat.bet >= spot.to_match for seat in view.seats)
    rivals = spot.rivals if view.board else min(spot.rivals, max(1, callers))
    share = equity(view.hand, view.board, rivals, rng, pick_of=pick_of)
    if share > (0.74 if view.board else 0.6) - 0.07 * (rivals - 1) and rng.random() < 0.8:
        return spot.raise_by_pot(0.8)
    more_to_pay = len(view.board) < 5 and view.to_call < spot.stack
    margin = (0.07 if spot.behind else 0.03) if more_to_pay else 0.0
    return spot.check_or_call() if share >= price + margin else spot.check_or_fold()


def _slip(spot: Spot, rng: random.Random) -> Action:
    """A beginner's lapse: tag along or miss a bet. Never a stack thrown in on nothing."""
    if spot.view.to_call <= spot.stack / 6:
        return spot.check_or_call()
    share = equity(spot.view.hand, spot.view.board, 1, rng)
    return spot.check_or_call() if share > 0.5 else spot.check_or_fold()
