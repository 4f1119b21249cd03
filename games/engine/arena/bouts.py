"""One set of deals, played once with the bots in each rotation of the seats."""

import random
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from games.engine import cards, moves
from games.engine.game import Action, AnyGame, Sight, Stage
from games.engine.moves import Kind, Move
from games.engine.options import Options
from games.engine.registry import GAMES
from games.engine.step import Event, Step


def at_random(sight: Sight[Any]) -> Action:
    # By kind first, or one kind with many entries would crowd out the rest.
    kind = sight.rng.choice(sorted({entry["kind"] for entry in sight.legal}))
    action = dict(sight.rng.choice([entry for entry in sight.legal if entry["kind"] == kind]))
    if "min" in action:
        action["amount"] = sight.rng.randint(action.pop("min"), action.pop("max"))
    return action


def bots_of(game: AnyGame) -> dict[str, Callable[[Sight[Any]], Action]]:
    return {"random": at_random, **game.minds.bots}


@dataclass(frozen=True)
class Bout:
    game: str
    bots: tuple[str, ...]
    options: Options
    seed: str
    rotations: int
    #: So many lone hands at this stack in each rotation, or one whole game if there are none.
    hands: int = 0
    stack: int = 0


@dataclass
class Showing:
    """One bot's part in a bout."""

    #: The games won, or the gain from the hands.
    total: float = 0.0
    #: The seconds of CPU that each decision took.
    times: list[float] = field(default_factory=list)


def play(bout: Bout) -> list[Showing]:
    showings = [Showing() for _ in bout.bots]
    for rotation in range(bout.rotations):
        sitting = _Sitting(bout, rotation, showings)
        if bout.hands:
            for number in range(bout.hands):
                sitting.play_hand(number)
        else:
            sitting.play_game()
    return showings


class _Sitting:
    def __init__(self, bout: Bout, rotation: int, showings: list[Showing]) -> None:
        self.bout, self.game, self.showings = bout, GAMES[bout.game], showings
        self.seats = len(bout.bots)
        #: Which bot sits in each seat.
        self.order = [(seat + rotation) % self.seats for seat in range(self.seats)]
        self.shuffle = partial(cards.shuffled, random.Random(f"{bout.seed} decks"))
        self.rng = random.Random(f"{bout.seed} bots")
        self.characters = [self.rng.randrange(1000) for _ in bout.bots]
        self.steps: deque[list[Event]] = deque(maxlen=self.game.minds.memory)

    def play_game(self) -> None:
        state, step = moves.begin(self.game, self.seats, self.bout.options, self.shuffle)
        if step.seating:
            self.order = [self.order[old] for old in step.seating]
        places = self.game.places(self._play(state, step, {Stage.OVER}))
        sides = self.game.sides(self.seats) or list(range(self.seats))
        winners = [seat for seat, place in enumerate(places) if place == 1]
        for seat in winners:
            self.showings[self.order[seat]].total += 1 / len({sides[each] for each in winners})

    def play_hand(self, number: int) -> None:
        step = Step(self.shuffle)
        state = self.game.lone_hand(self.seats, number, self.bout.stack, step)
        gains = self.game.hand_gains(self._play(state, step, {Stage.BREAK, Stage.OVER}))
        for bot, gain in zip(self.order, gains, strict=True):
            self.showings[bot].total += gain

    def _play(self, state: Any, step: Step, until: set[Stage]) -> Any:
        self.steps.append(step.events)
        while self.game.stage(state) not in until:
            seat = self.game.actor(state)
            move = (
                Move(Kind.PROCEED) if seat is None else Move(Kind.ACT, seat, self._ask(state, seat))
            )
            state, step = moves.apply(self.game, state, move, self.shuffle)
            self.steps.append(step.events)
        return state

    def _ask(self, state: Any, seat: int) -> Action:
        game, bot = self.game, self.order[seat]
        seen = [event.body for events in self.steps for event in events if event.reaches(seat)]
        sight = Sight(
            game.view(state, seat), game.legal(state), seen, self.rng, self.characters[bot]
        )
        began = time.process_time()
        action = bots_of(game)[self.bout.bots[bot]](sight)
        self.showings[bot].times.append(time.process_time() - began)
        return action
