from hypothesis import given, settings
from hypothesis import strategies as st

from clubs.models import Footing, Placing
from clubs.seasons import points

PLACES = st.lists(st.integers(1, 6), min_size=2, max_size=8)
OUTSIDERS = st.lists(st.tuples(st.integers(1, 6), st.sampled_from(Footing.values[1:])), max_size=3)


def award(places, outsiders=(), sides=None):
    lines = [*((place, Footing.MEMBER) for place in places), *outsiders]
    placings = [
        Placing(place=place, footing=footing, side=sides[at] if sides else at)
        for at, (place, footing) in enumerate(lines)
    ]
    points.award(placings)
    return [each.points for each in placings]


def test_the_examples_in_the_manual():
    assert award([1, 2, 3, 4, 5]) == [9, 7, 5, 3, 1]
    assert award([1, 2, 2, 4]) == [7, 4, 4, 1]
    assert award([1, 3, 1, 3], sides=[0, 1, 0, 1]) == [5, 1, 5, 1]
    assert award([1, 1], [(3, Footing.BOT), (3, Footing.BOT)], sides=[0, 0, 1, 1]) == [0, 0, 0, 0]


@settings(max_examples=30)
@given(PLACES, OUTSIDERS)
def test_points_follow_place_and_field_and_nobody_outside_it(places, outsiders):
    earned = award(places)
    assert sum(earned) == len(places) ** 2
    pairs = list(zip(places, earned, strict=True))
    assert all((mine < theirs) == (own > other) for mine, own in pairs for theirs, other in pairs)
    assert all(more > own for own, more in zip(earned, award([*places, 7]), strict=False))
    assert award(places, outsiders) == earned + [0] * len(outsiders)
    assert not any(award(places[:1], outsiders))
