"""One puzzle as it is stored: a hand up to a decision, and what the long search made of that."""

import hashlib
import math
import random
from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

import msgspec

from games.engine import moves
from games.engine.cards import Card
from games.engine.game import Action, AnyGame, Insight, Sight
from games.engine.moves import Kind, Move
from games.engine.step import Event, Step
from wording import Phrase


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @classmethod
    def of(cls, rating: int) -> "Difficulty":
        return cls.EASY if rating < 1350 else cls.MEDIUM if rating < 1650 else cls.HARD


class Position(NamedTuple):
    """`state` and `log` have hidden cards: give out only the `sight`, or what has `reached`."""

    game: AnyGame
    state: Any
    #: By step.
    log: list[list[Event]]

    @property
    def seat(self) -> int:
        seat = self.game.actor(self.state)
        assert seat is not None
        return seat

    def reached(self) -> list[list[dict[str, Any]]]:
        """By step, what the seat to act was told."""
        seat = self.seat
        return [[each.body for each in events if each.reaches(seat)] for events in self.log]

    def sight(self, rng: random.Random, effort: int = 1) -> Sight[Any]:
        view, legal = self.game.view(self.state, self.seat), self.game.legal(self.state)
        seen = [event for events in self.reached() for event in events]
        return Sight(view, legal, seen, rng, effort=effort)

    def after(self, action: Action) -> "Position":
        # No game shuffles in the middle of a hand.
        state, step = moves.apply(self.game, self.state, Move(Kind.ACT, self.seat, action), list)
        return Position(self.game, state, [*self.log, step.events])


class Story(msgspec.Struct, frozen=True):
    """How a position came about: the arguments of `Game.lone_hand`, and the actions since."""

    seats: int
    number: int
    stack: int
    #: Their cards, run together.
    decks: tuple[str, ...]
    actions: tuple[Action, ...] = ()

    @property
    def id(self) -> str:
        """From the position alone, so that mining it again gives it the same one."""
        return hashlib.sha256(msgspec.json.encode(self, order="sorted")).hexdigest()[:8]

    def position(self, game: AnyGame) -> Position:
        step = Step(self._decks().__next__)
        state = game.lone_hand(self.seats, self.number, self.stack, step)
        position = Position(game, state, [step.events])
        for action in self.actions:
            position = position.after(action)
        return position

    def _decks(self) -> Iterator[list[Card]]:
        return ([deck[at : at + 2] for at in range(0, len(deck), 2)] for deck in self.decks)


class Choice(msgspec.Struct, frozen=True, array_like=True):
    """An option, as the coach values and words it."""

    action: Action
    value: float
    right: bool
    label: Phrase | str
    reason: Phrase | str


class Solution(msgspec.Struct, frozen=True):
    #: The advised one first.
    choices: list[Choice]
    insight: Insight | None

    def is_right(self, action: Action) -> bool:
        """One that the search did not think worth trying is not."""
        valued = "amount" in action or any(each.action == action for each in self.choices)
        return valued and self.choice_for(action).right

    def choice_for(self, action: Action) -> Choice:
        """A legal action's own, or that of the nearest size."""
        if "amount" not in action:
            return next(each for each in self.choices if each.action == action)
        sizes = [each for each in self.choices if each.action["kind"] == action["kind"]]
        return min(sizes, key=lambda each: abs(math.log(each.action["amount"] / action["amount"])))


class Puzzle(msgspec.Struct, frozen=True):
    id: str
    theme: str
    #: On the scale of players' puzzle ratings.
    rating: int
    story: Story
    #: Left as JSON until it is wanted, since it is most of a puzzle.
    solved: msgspec.Raw

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty.of(self.rating)

    @property
    def solution(self) -> Solution:
        return msgspec.json.decode(self.solved, type=Solution)
