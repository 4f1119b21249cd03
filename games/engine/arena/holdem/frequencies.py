"""How often players do the things that a poker tracker counts."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Any, TypeAlias

from games.engine.arena.holdem.watched import Watched
from games.engine.holdem import tendencies

#: By name and by whether it was done, the chances to do it.
Tally: TypeAlias = Counter[tuple[str, bool]]

LABELS = {
    "plays": "Plays a hand",
    "raises": "Raises before the flop",
    **{f"opens_{seat}": f"Opens: {seat.replace('_', ' ')}" for seat in tendencies.SEATS.values()},
    "limps": "Limps first in",
    "limps_small_blind": "Limps the small blind",
    "three_bets": "Three-bets",
    "folds_to_three_bet": "Opener folds to a three-bet",
    "big_blind_folds": "Big blind folds to an open",
    "continuation_bets": "Continuation bet",
    "folds_to_continuation_bet": "Folds to a continuation bet",
    "leads": "Leads into the raiser",
    "check_raises": "Check-raises the flop",
    "checks_best_tenth": "Checks the best tenth",
    "shows_down": "Showdown, having seen the flop",
}


def tally(hands: Iterable[list[dict[str, Any]]]) -> Tally:
    found: Tally = Counter()
    for hand in map(Watched, hands):
        chances = chain(
            tendencies.before_the_flop(hand.deeds, hand.big_blind_seat),
            tendencies.on_the_flop(hand.deeds),
            tendencies.to_the_showdown(hand.deeds, hand.showdown),
            _with_the_best(hand),
        )
        found.update((name, done) for _, name, done in chances)
    return found


def _with_the_best(hand: Watched) -> tendencies.Chances:
    for deed in hand.deeds:
        unbet = deed.spot.street and not deed.spot.raises
        if unbet and deed.seat in hand.holes and hand.standing(deed) >= 0.9:
            yield deed.seat, "checks_best_tenth", deed.kind == "call"
