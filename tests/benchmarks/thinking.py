"""The CPU that Hard takes for a decision, from the log's text to a checked move."""

import random
import time
from itertools import count

import msgspec
import numpy as np

from games.engine.game import Level, Stage
from games.engine.holdem.bots import boards
from games.engine.holdem.solver import rounds
from games.engine.recall import Recall, decide
from games.engine.registry import GAMES
from tests.support.engine import Play

TABLES = [("holdem", 6), ("holdem", 10), ("knock", 4), ("knock", 6), ("pishti", 2), ("pishti", 4)]
DECISIONS = 1500


def recall(play, hurried):
    steps = [(turn, step.events) for turn, (_, step, _) in enumerate(play.history)]
    memory = play.game.minds.memory_at(play.seats, hurried=hurried)
    logged = msgspec.json.encode(steps[-memory:]).decode()
    seat, rng = play.actor, random.Random(len(steps))
    return Recall(play.game.key, play.view(seat), play.legal, logged, seat, 0, rng, seat, hurried)


def milliseconds(play, hurried):
    """Of each decision in a whole game."""
    while play.stage is not Stage.OVER:
        if play.actor is None:
            play.proceed()
            continue
        recalled = recall(play, hurried)
        # Among hundreds of tables, a hand has left these caches before its next turn.
        boards.run_outs.cache_clear()
        boards.outright.cache_clear()
        rounds._solve.cache_clear()
        began = time.process_time()
        action = decide(recalled, Level.HARD)
        yield 1000 * (time.process_time() - began)
        play.act(**action)


def main():
    seeds = count()
    for key, seats in TABLES:
        print(f"{key:8}{seats:2} seats", end="")
        # A first game builds the tables. No two share a seed, or one would recall the other.
        list(milliseconds(Play(GAMES[key], seats, seed=next(seeds)), hurried=True))
        for name, hurried in (("full", False), ("hurried", True)):
            times = []
            while len(times) < DECISIONS:
                times += milliseconds(Play(GAMES[key], seats, seed=next(seeds)), hurried)
            print(
                f"   {name} {np.mean(times):4.1f} ms, p99 {np.quantile(times, 0.99):4.1f}", end=""
            )
        print(flush=True)


if __name__ == "__main__":
    main()
