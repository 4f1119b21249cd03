from statistics import fmean, quantiles

import pytest

from accounts.skill import Rival, Skill, after_game
from accounts.tiers import FLOORS, TOP_OF_GOLD, Tier, tier_of
from tests.support.ladder import Ladder


@pytest.fixture(scope="module")
def ladders():
    return [Ladder(seed).play_rounds(100) for seed in range(10)]


def test_the_simulated_ladder_finds_true_skill_and_fills_the_tiers_as_meant(ladders):
    assert fmean(each.won_by_the_better / each.games for each in ladders) == pytest.approx(
        0.58, abs=0.005
    )
    assert fmean(each.rank_correlation for each in ladders) >= 0.75
    percentile = [None, *quantiles([r for each in ladders for r in each.ratings], n=100)]
    assert percentile[55] < FLOORS[Tier.GOLD] < percentile[65]
    assert percentile[97] < FLOORS[Tier.MASTER] < percentile[99] + 10


@pytest.mark.parametrize("seats", [2, 6])
def test_an_average_players_rating_does_not_rise_with_volume(seats):
    ladder = Ladder(0)
    ladder.truth[:40] = [0.0] * 40
    # Half of the average players get three times the games of everyone else.
    for _ in range(50):
        ladder.play_rounds(1, seats)
        for busy in 2 * [*range(20)]:
            ladder.play([busy, *ladder.rng.sample(range(40, 100), seats - 1)])
    busy, others = fmean(ladder.ratings[:20]), fmean(ladder.ratings[20:40])
    assert abs(busy - others) < 50
    assert fmean(ladder.ratings) == pytest.approx(1500, abs=5)


def test_wins_over_the_house_or_new_accounts_stop_at_the_top_of_gold():
    own = Skill()
    for _ in range(200):
        own = after_game(own, 1, [Rival(Skill(), 2, established=False)])
    assert (own.rating, tier_of(own.rating)) == (TOP_OF_GOLD, Tier.GOLD)


def test_above_gold_such_a_win_takes_nothing_away_but_a_loss_does():
    own = Skill.at(1800)
    assert after_game(own, 1, [Rival(Skill(), 2, established=False)]).rating == 1800
    assert after_game(own, 2, [Rival(Skill(), 1, established=False)]).rating < 1800


def test_above_gold_new_accounts_at_the_table_add_nothing_to_a_gain():
    own, real = Skill.at(1800), Rival(Skill(), 1)
    padding = [Rival(Skill(), place, established=False) for place in (3, 4, 5, 6)]
    assert after_game(own, 2, [real, *padding]).rating <= 1800


def test_endless_wins_over_one_person_add_up_to_little():
    own = Skill()
    for meetings in range(100):
        own = after_game(own, 1, [Rival(Skill(), 2, meetings=meetings)])
    assert own.rating < 1600
