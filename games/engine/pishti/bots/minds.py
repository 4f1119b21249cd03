from games.engine.game import Level, Minds, Sight
from games.engine.pishti.bots import advice, search, simple
from games.engine.pishti.bots.bluffing import Chance, Dare, daring
from games.engine.pishti.view import View


def _always(chance: float) -> Chance:
    return lambda sight: chance


def _counted(sight: Sight[View]) -> Dare:
    return Dare(sight.view, sight.view.gone)


def _half_counted(sight: Sight[View]) -> Dare:
    return Dare(sight.view, simple.remembered(sight.view.gone, sight.rng))


def _bluffs(sight: Sight[View]) -> float:
    return _counted(sight).bluffs()


def _challenges(sight: Sight[View]) -> float:
    return _counted(sight).challenges()


MINDS = Minds[View](
    bots={
        Level.EASY: daring(simple.easy, _always(0.2), _always(0.3)),
        Level.NORMAL: daring(
            simple.normal,
            lambda sight: _half_counted(sight).bluffs(),
            lambda sight: _half_counted(sight).challenges(),
        ),
        Level.HARD: daring(search.choose, _bluffs, _challenges),
        "greedy": simple.greedy,
        # Each is Hard but for its one habit.
        "always-bluff": daring(search.choose, _always(1), _challenges),
        "never-bluff": daring(search.choose, _always(0), _challenges),
        "always-challenge": daring(search.choose, _bluffs, _always(1)),
        "never-challenge": daring(search.choose, _bluffs, _always(0)),
    },
    appraise=advice.appraise,
    # This deal and the last, with room for players leaving.
    memory=104,
)
