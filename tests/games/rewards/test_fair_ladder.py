"""The properties that docs/ranked.md states, over random tables."""

import random
from dataclasses import replace
from statistics import fmean

import pytest

from accounts.skill import Rival, Skill, after_game
from accounts.tiers import FLOORS, TOP_OF_GOLD, Tier
from games.engine.game import Level
from games.engine.places import put_out, still_in
from games.rewards import coins
from tests.support.ladder import MEASURED, House, house_around

either_company = pytest.mark.parametrize("house", [False, True], ids=["people", "house"])


class RandomTable:
    """Seat 0 is the player's. The others go out in a fixed order, some of them together."""

    def __init__(self, seed, house):
        rng = self.rng = random.Random(seed)
        self.seats, self.seconds = rng.randint(2, 6), rng.uniform(1, 900)
        self.own = self._anyone()
        if house:
            bot = Rival(Skill.at(rng.randint(100, 2000)), 0, established=False)
            self.rivals, self.kind = [bot] * (self.seats - 1), rng.choice(list(Level))
        else:
            self.kind = rng.choice(["ranked", "friend"])
            self.rivals = [
                Rival(self._anyone(), 0, rng.random() < 0.7, rng.choice([0, 0, 1, 5]))
                for _ in range(self.seats - 1)
            ]

    def _anyone(self):
        return Skill(Skill.at(self.rng.randint(900, 2300)).mu, self.rng.uniform(3, 8.4))

    def pay(self, place, *, forfeited=False):
        """The new mu and the coins for this place. Each call draws the ties afresh."""
        places = [None] * self.seats
        order = [*range(1, place), 0, *range(place, self.seats)]
        while left := [seat for seat in order if seat in still_in(places)]:
            start = self.rng.randrange(len(left))
            # Whoever goes out with the player is behind them in the order, so the place is kept.
            start = max(start, place - 1) if 0 in left else start
            put_out(places, dict.fromkeys(left[start:], 0))
        assert places[0] == place
        rivals = [replace(rival, place=places[at]) for at, rival in enumerate(self.rivals, 1)]
        paid = coins.earned(self.seconds, place, [(rival.place, self.kind) for rival in rivals])
        return after_game(self.own, place, rivals, forfeited=forfeited).mu, paid


def tables(house):
    drawn = [RandomTable(seed, house) for seed in range(150)]
    for table in drawn:
        # The order in which people who share a place are rated, so that ties change no order.
        table.rivals.sort(key=lambda rival: -rival.skill.mu)
    return drawn


@either_company
def test_a_better_place_never_pays_less(house):
    for table in tables(house):
        mus, paid = zip(*(table.pay(place) for place in range(table.seats, 0, -1)), strict=True)
        assert (list(mus), list(paid)) == (sorted(mus), sorted(paid))


@either_company
def test_quitting_never_gains_and_never_beats_playing_on(house):
    for table in tables(house):
        worst_open = table.rng.randint(2, table.seats)
        quit_with, _ = table.pay(worst_open, forfeited=True)
        played_on = [table.pay(place)[0] for place in range(1, worst_open + 1)]
        assert quit_with <= min(table.own.mu, *played_on)


def test_against_the_house_the_bots_own_order_is_irrelevant():
    for table in tables(house=True):
        place = table.rng.randint(1, table.seats)
        assert len({table.pay(place) for _ in range(4)}) == 1


def test_among_people_a_better_place_never_pays_less_whoever_is_passed():
    for table in tables(house=False):
        table.rng.shuffle(table.rivals)
        mus = []
        for place in range(table.seats, 0, -1):
            others = [each for each in range(1, table.seats + 1) if each != place]
            rivals = [replace(r, place=at) for r, at in zip(table.rivals, others, strict=True)]
            mus.append(after_game(table.own, place, rivals).mu)
        assert mus == sorted(mus)


@pytest.mark.parametrize("game", MEASURED)
def test_easy_cannot_lift_anyone_to_gold_nor_the_house_above_it(game):
    house, own, best = House(game, seed=0), Skill(), {}
    for _ in range(60):
        level = house.minds.level_for(own.rating)
        own = after_game(own, 1, house_around(1, house.seats, house.minds.ratings[level]))
        best[level] = own.rating
    edge = house.minds.ratings[Level.NORMAL] - 1
    easy = house_around(1, house.seats, house.minds.ratings[Level.EASY])
    assert after_game(Skill.at(edge), 1, easy).rating < FLOORS[Tier.GOLD]
    assert (list(best), best[Level.HARD]) == (list(Level), TOP_OF_GOLD)


@pytest.mark.parametrize("game", MEASURED)
def test_a_beginner_mostly_meets_easy_and_gains_nothing_by_volume(game):
    house = House(game, seed=0)
    careers = [list(house.career(house.truth[Level.EASY], 60)) for _ in range(12)]
    assert fmean(level is Level.EASY for each in careers for level, _ in each) > 0.85
    assert fmean(each[-1][1] for each in careers) < Skill().rating
