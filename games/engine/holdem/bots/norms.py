"""How often a sound player folds and raises in a spot."""

from games.engine.arrays import Array
from games.engine.holdem.bots import charts
from games.engine.holdem.following import Spot

#: By players still to act: how often an unraised pot is opened.
_OPENS = (0.22, 0.58, 0.42, 0.28, 0.22, 0.18, 0.15, 0.13, 0.12, 0.11)
#: By board cards: what a bluff can expect of the pot when it is called.
_BLUFF_EQUITY = {0: 0.23, 3: 0.05, 4: 0.03, 5: 0.0}
#: Any stack below this, in big blinds, rounds to one in the charts.
_SHORT = charts.DEPTHS[-1] + 0.5


def is_short_open(spot: Spot) -> bool:
    return spot.unopened and spot.behind > 0 and spot.depth < _SHORT


def faces_short_jam(spot: Spot) -> bool:
    return spot.jammed_into > spot.behind and spot.risked < _SHORT * spot.big_blind


def jam_chart(spot: Spot) -> Array:
    """The charts have no antes, which make a stack play like a shorter one."""
    return charts.jams(spot.depth / spot.sweetening, spot.behind)


def call_chart(spot: Spot) -> Array:
    depth = spot.to_match / spot.big_blind
    return charts.calls(depth / spot.sweetening, spot.jammed_into, spot.behind)


def usual(spot: Spot) -> tuple[float, float]:
    """The chances of a fold and of a raise."""
    if is_short_open(spot):
        jams = float(jam_chart(spot).mean())
        return 0.97 * (1 - jams) * (spot.to_call > 0), jams
    if faces_short_jam(spot):
        calls = float(call_chart(spot).mean())
        return 1 - calls, 0.0
    if spot.raises:
        folds = _folds_to_raise(spot)
        return folds, spot.may_raise * (1 - folds) * (0.14 if spot.street else 0.22)
    if spot.street:
        bets = 0.12 if spot.before_raiser else 0.6 if spot.initiative > 0 else 0.42
        return 0.0, bets / spot.rivals**0.5
    opens = min(0.85, _OPENS[spot.behind] * spot.sweetening**0.5)
    opens /= 1 + 0.25 * spot.callers * (spot.behind > 0)
    return (1 - opens) * (0.5 if spot.behind == 1 else 0.78) * (spot.to_call > 0), opens


def _folds_to_raise(spot: Spot) -> float:
    """Just often enough, between them, that a bluff breaks even."""
    equity = _BLUFF_EQUITY[spot.street] + 0.06 * (not spot.may_raise)
    at_stake = max(0.1 * spot.risked, spot.risked - equity * (spot.aimed_at + 2 * spot.risked))
    return float((at_stake / (at_stake + spot.aimed_at)) ** spot.duty)
