"""A simulated ladder: normally distributed skill, and logistic odds between any two players."""

import math
import random
from statistics import correlation

from accounts.skill import Rival, Skill, after_game
from games.engine.game import Level
from games.engine.registry import GAMES

#: The spread of skill at which the better of two players wins 58% of games.
SPREAD = 0.29


class Ladder:
    def __init__(self, seed, players=100):
        self.rng = random.Random(seed)
        self.truth = [self.rng.gauss(0, SPREAD) for _ in range(players)]
        self.skills = [Skill()] * players
        self.games = self.won_by_the_better = 0

    def play_rounds(self, rounds, seats=2):
        for _ in range(rounds):
            order = self.rng.sample(range(len(self.truth)), len(self.truth))
            for start in range(0, len(order) - seats + 1, seats):
                self.play(order[start : start + seats])
        return self

    def play(self, group):
        # Skill plus Gumbel noise gives logistic odds for every pair at the table.
        luck = {each: self.truth[each] - math.log(self.rng.expovariate(1)) for each in group}
        finish = sorted(group, key=luck.get, reverse=True)
        field = {each: Rival(self.skills[each], place) for place, each in enumerate(finish, 1)}
        for each, own in field.items():
            rivals = [rival for other, rival in field.items() if other != each]
            self.skills[each] = after_game(own.skill, own.place, rivals)
        self.games += 1
        self.won_by_the_better += finish[0] == max(group, key=self.truth.__getitem__)

    @property
    def ratings(self):
        return [skill.rating for skill in self.skills]

    @property
    def rank_correlation(self):
        return correlation(_ranks(self.truth), _ranks([skill.mu for skill in self.skills]))


def _ranks(values):
    order = sorted(values)
    return [order.index(value) for value in values]


#: By game, the seats and the share of games that Normal wins against Easy and Hard against Normal,
#: from docs/bots.md.
MEASURED = {"holdem": (6, 0.375, 0.237), "knock": (6, 0.590, 0.311), "pishti": (2, 0.710, 0.643)}


class House:
    """New accounts that play only the house, whose bots are as strong as the arena found them."""

    def __init__(self, game, seed):
        self.minds, self.rng = GAMES[game].minds, random.Random(seed)
        self.seats, *wins = MEASURED[game]
        normal, hard = (math.log((self.seats - 1) * share / (1 - share)) for share in wins)
        self.truth = {Level.EASY: 0, Level.NORMAL: normal, Level.HARD: normal + hard}

    def career(self, truth, games):
        """The level offered for each game, and the rating after it."""
        own = Skill()
        for _ in range(games):
            level = self.minds.level_for(own.rating)
            luck = self._luck(truth)
            place = 1 + sum(self._luck(self.truth[level]) > luck for _ in range(self.seats - 1))
            own = after_game(own, place, house_around(place, self.seats, self.minds.ratings[level]))
            yield level, own.rating

    def _luck(self, truth):
        return truth - math.log(self.rng.expovariate(1))


def house_around(place, seats, rating):
    others = [each for each in range(1, seats + 1) if each != place]
    return [Rival(Skill.at(rating), each, established=False) for each in others]
