"""The chances that a poker tracker counts in a hand, and who took them."""

from collections.abc import Iterator
from typing import TypeAlias

from games.engine.holdem.following import Deed

#: A seat, what it had the chance to do, and whether it did.
Chances: TypeAlias = Iterator[tuple[int, str, bool]]

#: By players still to act.
SEATS = {
    **{behind: f"seat_{behind - 2}_before_button" for behind in range(9, 4, -1)},
    4: "hijack",
    3: "cutoff",
    2: "button",
    1: "small_blind",
}


def before_the_flop(hand: list[Deed], big_blind_seat: int) -> Chances:
    deeds = _of_street(hand, 0)
    for seat in {deed.seat for deed in deeds}:
        own = [deed for deed in deeds if deed.seat == seat]
        raised = any(deed.kind == "raise" for deed in own)
        called = any(deed.kind == "call" and deed.spot.to_call for deed in own)
        yield seat, "raises", raised
        yield seat, "plays", raised or called
    opener = next((deed.seat for deed in deeds if deed.kind == "raise"), None)
    for seat, spot, kind, _ in deeds:
        if spot.unopened and spot.to_call and spot.behind in SEATS:
            yield seat, f"opens_{SEATS[spot.behind]}", kind == "raise"
            yield seat, "limps" if spot.behind > 1 else "limps_small_blind", kind == "call"
        if spot.raises == 1 and spot.may_raise:
            yield seat, "three_bets", kind == "raise"
        if spot.raises == 1 and seat == big_blind_seat and not spot.callers:
            yield seat, "big_blind_folds", kind == "fold"
        if spot.raises == 2 and seat == opener:
            yield seat, "folds_to_three_bet", kind == "fold"


def on_the_flop(hand: list[Deed]) -> Chances:
    deeds = _of_street(hand, 3)
    continued = any(
        deed.kind == "raise" and not deed.spot.raises and deed.spot.initiative == 1
        for deed in deeds
    )
    checked = {deed.seat for deed in deeds if deed.kind == "call" and not deed.spot.raises}
    for seat, spot, kind, _ in deeds:
        if not spot.raises and spot.initiative:
            yield seat, "continuation_bets" if spot.initiative == 1 else "leads", kind == "raise"
        if spot.raises == 1 and continued:
            yield seat, "folds_to_continuation_bet", kind == "fold"
        if spot.raises == 1 and seat in checked and spot.may_raise:
            yield seat, "check_raises", kind == "raise"


def to_the_showdown(hand: list[Deed], showdown: list[int]) -> Chances:
    for seat in {deed.seat for deed in _of_street(hand, 3)}.union(showdown):
        yield seat, "shows_down", seat in showdown


def _of_street(hand: list[Deed], street: int) -> list[Deed]:
    return [deed for deed in hand if deed.spot.street == street]
