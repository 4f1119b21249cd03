"""Hold'em under house rules, with the floor's requests made by hand."""

import random
from contextlib import suppress

from games.engine.game import Stage
from games.engine.holdem.rules import Holdem
from games.engine.moves import Kind, Move
from games.engine.refusal import Refusal
from tests.support.engine import Play

HANDS = 25


class Night(Play):
    def __init__(self, seats, decks=(), seed=0, **options):
        super().__init__(Holdem(), seats, decks, seed, **options)
        self.floor = self.game.floor

    def ask(self, seat, kind, **details):
        return self.apply(Move(Kind.FLOOR, seat, {"kind": kind, **details}))

    def enter(self, seat, chips=1500, entrant=None):
        return self.ask(seat, "enter", entrant=entrant, chips=chips)

    def fold_round(self):
        while self.stage is Stage.TURN:
            self.act("fold")
        return self

    def next_hand(self):
        return self.fold_round().proceed()

    def lose(self, *losers):
        """These seats go all in, and so does seat 0, whose hand the deck must favour."""
        while self.stage in (Stage.TURN, Stage.DEALING):
            if self.stage is Stage.DEALING:
                self.proceed()
            elif self.actor not in (0, *losers):
                self.act("fold")
            elif "raise" in self.kinds:
                self.act("raise", amount=self.legal[-1]["max"])
            else:
                self.act("call")
        return self

    @property
    def posted(self):
        """At the deal just made: what each seat put out, and as what."""
        return {each["seat"]: (each["deed"], each["amount"]) for each in self.events("act")}

    @property
    def dealt_in(self):
        return sorted(event["seat"] for event in self.events("hole"))

    standings = property(lambda self: self.game.standings(self.state))


def random_night(seed):
    rng = random.Random(seed)
    options = {"ante": rng.choice(["none", "each", "big_blind"]), "stack": rng.choice([25, 400])}
    if seed % 3:
        options |= {"format": "ring", "straddle": True, "most_buy_in": 600}
    else:
        options |= {"entry_levels": 3}
    night = Night(rng.randint(2, 10), seed=seed, **options)
    for _ in range(2000):
        if night.stage is Stage.OVER or night.state.hand_no > HANDS:
            break
        for _ in range(rng.randrange(6) if night.stage is Stage.BREAK else rng.random() < 0.05):
            with suppress(Refusal):
                whim(night, rng)
        with suppress(Refusal):
            calm = night.stage is Stage.TURN and rng.random() < 0.7
            night.act(**night.timeout_action) if calm else night.apply(night.random_move())
    return night if night.stage is Stage.OVER else night.call_off()


def whim(night, rng):
    seat, floor, state = rng.randrange(night.seats), night.floor, night.state
    gone = [number for number, each in enumerate(state.entrants) if each.stood_up]
    entrant = rng.choice([None, *gone, *gone])
    if seat in floor.free_seats(state) and (chips := floor.buy_in(state, entrant)):
        night.enter(seat, rng.randint(chips.min, chips.max), entrant)
    elif (chips := floor.top_up(state, seat)) and rng.random() < (0.1 if chips.min == 1 else 0.8):
        night.ask(seat, "buy", chips=rng.randint(chips.min, chips.max))
    elif rng.random() < (0.2 if state.terms.ring else 0.03):
        night.leave(seat)
    elif floor.broke(state, seat):
        night.ask(seat, "decline")
    else:
        out, wait, straddle = (rng.random() < 0.4 for _ in range(3))
        night.ask(seat, "stance", out=out, wait=wait, straddle=straddle)
