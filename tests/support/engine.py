"""Plays a game's engine by hand, on stacked decks or at random."""

import copy
import random
import re
from itertools import filterfalse

from games.engine import moves
from games.engine.arena.entrants import at_random
from games.engine.cards import DECK, shuffled
from games.engine.game import Sight, Stage
from games.engine.moves import Kind, Move
from games.engine.options import check_options
from games.engine.places import still_in
from games.engine.registry import GAMES

_NOT_ENGLISH = re.compile(r"[a-z_.]+|[2-9TJQKA][cdhs]?|[0-4-]{13}")


def games_with(part):
    """The keys of those that have what a game may go without, such as "puzzles"."""
    return [key for key, game in GAMES.items() if getattr(game, part)]


def distinct_cards(cards, count):
    assert len(cards) == len(set(cards)) == count
    assert set(cards) <= set(DECK)


def stacked(top):
    """A whole deck that starts with these cards. "??" is any card not named."""
    top = top.split() if isinstance(top, str) else top
    named = [card for card in top if card != "??"]
    assert len(named) == len(set(named)), f"a card is named twice in {top}"
    spare = iter([card for card in DECK if card not in top])
    return [next(spare) if card == "??" else card for card in top] + list(spare)


def round_robin(hands):
    """Hands, in the order of their seats, as they lie in a deck dealt one card at a time."""
    return [card for cards in zip(*(hand.split() for hand in hands), strict=True) for card in cards]


class Play:
    """A game in progress. It takes its decks from `decks`, and seeded ones after those."""

    def __init__(self, game, seats, decks=(), seed=0, **options):
        self.game, self.seats, self.decks = game, seats, list(decks)
        self.rng = random.Random(seed)
        self.options = check_options([*game.options, *game.house_rules], options)
        self.state, self.step = moves.begin(game, seats, self.options, self.shuffle)
        #: Each step so far: its move, its Step and the state after it.
        self.history = [(None, self.step, self.state)]

    def shuffle(self):
        return self.decks.pop(0) if self.decks else shuffled(self.rng)

    def apply(self, move):
        self.state, self.step = moves.apply(self.game, self.state, move, self.shuffle)
        self.history.append((move, self.step, self.state))
        return self

    def act(self, kind, **details):
        return self.apply(Move(Kind.ACT, self.actor, {"kind": kind, **details}))

    def proceed(self):
        return self.apply(Move(Kind.PROCEED))

    def leave(self, seat):
        return self.apply(Move(Kind.FORFEIT, seat))

    def call_off(self):
        return self.apply(Move(Kind.CALL_OFF))

    def back_at(self, at):
        """A copy, as it was after that step."""
        past = copy.copy(self)
        past.history = self.history[: at + 1]
        _, past.step, past.state = past.history[-1]
        return past

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    def sight(self, seed=0, character=None, hurried=False):
        seat = self.actor
        memory = self.game.minds.memory_at(self.seats, hurried=hurried)
        steps = [step for _, step, _ in self.history[-memory:]]
        seen = [event.body for step in steps for event in step.events if event.reaches(seat)]
        return Sight(self.view(seat), self.legal, seen, random.Random(seed), character, hurried)

    def choice(self, bot="hard", **how):
        return self.game.minds.bots[bot](self.sight(**how))

    def appraisal(self, also=None):
        return self.game.minds.appraise(self.sight(), also)

    def events(self, kind):
        """The last step's events of one kind."""
        return [event.body for event in self.step.events if event.body["kind"] == kind]

    stage = property(lambda self: self.game.stage(self.state))
    actor = property(lambda self: self.game.actor(self.state))
    legal = property(lambda self: self.game.legal(self.state))
    kinds = property(lambda self: {action["kind"] for action in self.legal})
    places = property(lambda self: self.game.places(self.state))
    scores = property(lambda self: self.game.scores(self.state))
    timeout_action = property(lambda self: self.game.timeout_action(self.state))

    def random_move(self, leaving=0.0):
        if self.rng.random() < leaving and still_in(self.places):
            if self.rng.random() < 0.2:
                return Move(Kind.CALL_OFF)
            return Move(Kind.FORFEIT, self.rng.choice(still_in(self.places)))
        if self.stage is not Stage.TURN:
            return Move(Kind.PROCEED)
        return Move(Kind.ACT, self.actor, random_action(self.legal, self.rng))

    def play_out(self, leaving=0.0, longest=20_000):
        for _ in range(longest):
            if self.stage is Stage.OVER:
                return self
            self.apply(self.random_move(leaving))
        raise AssertionError(f"{self.game.key} did not end in {longest} steps")


def random_action(legal, rng):
    """As the arena's random bot, but most amounts are at a bound, where the rules have corners."""
    action = at_random(Sight(None, legal, [], rng))
    if "amount" in action:
        least, most = amount_bounds(legal)
        action["amount"] = rng.choice([least, least, action["amount"], most])
    return action


def english_in(json_text):
    """Its strings that are neither a key, a card, a rank nor a row of a range."""
    return set(filterfalse(_NOT_ENGLISH.fullmatch, set(json_text.split('"')[1::2])))


def amount_bounds(legal):
    return next(((entry["min"], entry["max"]) for entry in legal if "min" in entry), None)
