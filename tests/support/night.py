"""Hold'em under house rules, with the floor's requests made by hand."""

from games.engine.game import Stage
from games.engine.holdem.rules import Holdem
from games.engine.moves import Kind, Move
from tests.support.engine import Play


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
