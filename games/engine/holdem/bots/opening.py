"""Hard's first raise of a hand, with three or more players: by seat, and always one size."""

from math import prod
from statistics import fmean

from games.engine.game import Action, Sight
from games.engine.holdem.bots import boards, holdings, norms
from games.engine.holdem.bots.ranges import Reading
from games.engine.holdem.bots.turn import Turn
from games.engine.holdem.following import Spot
from games.engine.holdem.view import View

#: In pots, and at no more than so many big blinds.
_SIZE, _SHALLOW_SIZE, _SHALLOW = 0.55, 0.42, 25
#: The most by which it opens more hands, or fewer, for how those behind it fold.
_MOST_ADAPTED = 1.5
#: They give up too many flops, so it opens more against them, and most where there are few.
_AGAINST_CASUALS = 0.7


def applies(spot: Spot) -> bool:
    first_in = spot.unopened and spot.to_call > 0 and spot.may_raise
    return first_in and spot.rivals > 1 and spot.behind > 0 and not norms.is_short_open(spot)


def choose(sight: Sight[View], reading: Reading, seat: int, looseness: float = 0.0) -> Action:
    spot = reading.betting.spot(seat)
    size = _SIZE if spot.depth > _SHALLOW else _SHALLOW_SIZE
    opened = Turn(sight).raise_by_pot(size)
    after = reading.betting.after(seat, opened.get("amount", spot.to_match))
    faced = {rival: after.spot(rival) for rival in after.waiting}
    steals = prod(
        reading.habits[rival].rates(each)[0] / (norms.usual(each)[0] or 1)
        for rival, each in faced.items()
    )
    share = norms.usual(spot)[1] * min(max(steals**0.7, 1 / _MOST_ADAPTED), _MOST_ADAPTED)
    casual = fmean(reading.habits[rival].casual for rival in faced)
    share *= (1 + 0.12 * looseness) * (1 + _AGAINST_CASUALS * casual / spot.behind)
    place = boards.outright(())[holdings.holding(sight.view.hand)]
    return opened if place > 1 - share else {"kind": "fold"}
