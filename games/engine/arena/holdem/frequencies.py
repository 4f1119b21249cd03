"""How often players do the things that a poker tracker counts."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from games.engine.arena.holdem.watched import Watched
from games.engine.holdem.following import Deed

#: By name and by whether it was done, the chances to do it.
Tally: TypeAlias = Counter[tuple[str, bool]]
_Chances: TypeAlias = Iterator[tuple[str, bool]]

#: By players still to act.
_SEATS = {
    **{behind: f"seat_{behind - 2}_before_button" for behind in range(9, 4, -1)},
    4: "hijack",
    3: "cutoff",
    2: "button",
    1: "small_blind",
}
LABELS = {
    "plays": "Plays a hand",
    "raises": "Raises before the flop",
    **{f"opens_{seat}": f"Opens: {seat.replace('_', ' ')}" for seat in _SEATS.values()},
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
        for chances in (_before_the_flop, _on_the_flop, _to_the_end):
            found.update(chances(hand))
    return found


def _before_the_flop(hand: Watched) -> _Chances:
    deeds = _of_street(hand, 0)
    for seat in {deed.seat for deed in deeds}:
        own = [deed for deed in deeds if deed.seat == seat]
        raised = any(deed.kind == "raise" for deed in own)
        yield "raises", raised
        yield "plays", raised or any(deed.kind == "call" and deed.spot.to_call for deed in own)
    opener = _first_raiser(deeds)
    for seat, spot, kind, _ in deeds:
        if spot.unopened and spot.to_call and spot.behind in _SEATS:
            yield f"opens_{_SEATS[spot.behind]}", kind == "raise"
            yield "limps" if spot.behind > 1 else "limps_small_blind", kind == "call"
        if spot.raises == 1 and spot.may_raise:
            yield "three_bets", kind == "raise"
        if spot.raises == 1 and seat == hand.big_blind_seat and not spot.callers:
            yield "big_blind_folds", kind == "fold"
        if spot.raises == 2 and seat == opener:
            yield "folds_to_three_bet", kind == "fold"


def _on_the_flop(hand: Watched) -> _Chances:
    deeds = _of_street(hand, 3)
    continued = any(
        deed.kind == "raise" and not deed.spot.raises and deed.spot.initiative == 1
        for deed in deeds
    )
    checked = {deed.seat for deed in deeds if deed.kind == "call" and not deed.spot.raises}
    for seat, spot, kind, _ in deeds:
        if not spot.raises and spot.initiative:
            yield "continuation_bets" if spot.initiative == 1 else "leads", kind == "raise"
        if spot.raises == 1 and continued:
            yield "folds_to_continuation_bet", kind == "fold"
        if spot.raises == 1 and seat in checked and spot.may_raise:
            yield "check_raises", kind == "raise"


def _to_the_end(hand: Watched) -> _Chances:
    for deed in hand.deeds:
        unbet = deed.spot.street and not deed.spot.raises
        if unbet and deed.seat in hand.holes and hand.standing(deed) >= 0.9:
            yield "checks_best_tenth", deed.kind == "call"
    for seat in {deed.seat for deed in _of_street(hand, 3)}.union(hand.showdown):
        yield "shows_down", seat in hand.showdown


def _of_street(hand: Watched, street: int) -> list[Deed]:
    return [deed for deed in hand.deeds if deed.spot.street == street]


def _first_raiser(deeds: list[Deed]) -> int | None:
    return next((deed.seat for deed in deeds if deed.kind == "raise"), None)
