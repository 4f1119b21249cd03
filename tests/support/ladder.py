"""A simulated ladder: normally distributed skill, and logistic odds between any two players."""

import math
import random
from statistics import correlation

from accounts.skill import Rival, Skill, after_game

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
