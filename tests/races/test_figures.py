from functools import partial

from games.figures import counting
from games.models import ResultLine
from tests.support.racing import race


def test_workers_that_count_the_same_games_at_once_count_each_once(parlour):
    ann = parlour.visitor("Ann")
    for _ in range(2):
        parlour.finish(ann.open("knock", "practice", seats=2, lives=1, bots="easy").connect())
    lines = [*ResultLine.objects.uncounted(), *ResultLine.objects.uncounted()]
    race(*(partial(counting.count, line) for line in lines))
    figures = ann.user.figures.get()
    assert (figures.games, figures.tally["loses"]["2"][0]) == (2, 2)
