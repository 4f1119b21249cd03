"""One set of deals, played once with the bots in each rotation of the seats."""

import random
import time
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Any

from games.engine import cards, moves
from games.engine.arena import entrants
from games.engine.arena.entrants import at_random, bots_of  # noqa: F401  Released from here.
from games.engine.game import Action, Sight, Stage
from games.engine.moves import Kind, Move
from games.engine.options import Options, check_options
from games.engine.registry import GAMES
from games.engine.step import Event, Step

#: How long a person is taken to think. Timed levels and a game's length are reckoned by it.
SECONDS_A_DECISION = 5.0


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
    #: By name, the bots that were made for this contest.
    prepared: Mapping[str, entrants.Bot] = field(default_factory=dict)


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


def watch(bout: Bout) -> list[list[dict[str, Any]]]:
    """The events of each hand of the first rotation, with every seat's cards."""
    sitting = _Sitting(bout, 0, [Showing() for _ in bout.bots])
    hands = []
    for number in range(bout.hands):
        sitting.play_hand(number)
        hands.append([event.body for event in sitting.events])
    return hands


def length(bout: Bout) -> float:
    """The seconds that one whole game would take people who played as these bots do."""
    sitting = _Sitting(bout, 0, [Showing() for _ in bout.bots])
    sitting.play_game()
    return sitting.seconds


class _Sitting:
    def __init__(self, bout: Bout, rotation: int, showings: list[Showing]) -> None:
        game = GAMES[bout.game]
        self.game = game.under(game.rules(check_options(game.options, {}) | bout.options))
        self.bout, self.showings, self.seats = bout, showings, len(bout.bots)
        self.bots = [bout.prepared.get(name) or entrants.find(game, name) for name in bout.bots]
        #: Which bot sits in each seat.
        self.order = [(seat + rotation) % self.seats for seat in range(self.seats)]
        self.shuffle = partial(cards.shuffled, random.Random(f"{bout.seed} decks"))
        self.rng = random.Random(f"{bout.seed} bots")
        self.characters = [self.rng.randrange(1000) for _ in bout.bots]
        #: By seat and then by step, the events that it recalls.
        self.seen: list[deque[list[dict[str, Any]]]] = [
            deque(maxlen=game.minds.memory_at(self.seats)) for _ in bout.bots
        ]
        self.seconds = 0.0
        #: Those of the latest game or lone hand.
        self.events: list[Event] = []

    def play_game(self) -> None:
        state, step = moves.begin(self.game, self.seats, self.bout.options, self.shuffle)
        if step.seating:
            self.order = [self.order[old] for old in step.seating]
        places = self.game.places(self._play(state, step, {Stage.OVER}))
        sides = self.game.sides_at(self.seats, self.bout.options) or list(range(self.seats))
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
        self.events = []
        while True:
            self.events += step.events
            for seat, seen in enumerate(self.seen):
                seen.append([event.body for event in step.events if event.reaches(seat)])
            self.seconds += step.linger
            if self.game.stage(state) in until:
                return state
            state, step = moves.apply(self.game, state, self._next_move(state), self.shuffle)

    def _next_move(self, state: Any) -> Move:
        if (seat := self.game.actor(state)) is not None:
            self.seconds += SECONDS_A_DECISION
            return Move(Kind.ACT, seat, self._ask(state, seat))
        at_break = self.game.stage(state) is Stage.BREAK
        return (at_break and self._before_the_deal(state)) or Move(Kind.PROCEED)

    def _before_the_deal(self, state: Any) -> Move | None:
        """Everyone who may rebuy does, and the level keeps up with the clock."""
        floor = self.game.floor
        for seat in range(self.seats):
            if floor.broke(state, seat) and (chips := floor.top_up(state, seat)):
                return Move(Kind.FLOOR, seat, {"kind": "buy", "chips": chips.usual})
        if timed := floor.level(state):
            level, seconds = timed
            if (due := 1 + int(self.seconds // seconds)) > level:
                return Move(Kind.FLOOR, None, {"kind": "level", "level": due})
        return None

    def _ask(self, state: Any, seat: int) -> Action:
        game, bot = self.game, self.order[seat]
        name = self.bout.bots[bot]
        memory = game.minds.memory_at(self.seats, hurried=name == entrants.HURRIED)
        seen = list(chain.from_iterable(list(self.seen[seat])[-memory:]))
        sight = Sight(
            game.view(state, seat), game.legal(state), seen, self.rng, self.characters[bot]
        )
        began = time.process_time()
        action = entrants.ask(name, self.bots[bot], sight)
        self.showings[bot].times.append(time.process_time() - began)
        return action
