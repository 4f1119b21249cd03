"""Who is dealt in next, where the button goes, and who owes a big blind."""

from itertools import takewhile
from typing import NamedTuple

from games.engine.holdem.state import State
from games.engine.places import still_in
from games.engine.turn_order import clockwise


class LineUp(NamedTuple):
    button: int
    big_blind: int
    dealt_in: list[int]


def first_line_up(stacks: list[int], button: int) -> LineUp:
    """The button goes to that seat, or to the next with chips."""
    seats = [seat for seat in clockwise(button - 1, len(stacks)) if stacks[seat]]
    return LineUp(seats[0], seats[:3][-1], seats)


def ready_seats(state: State) -> list[int]:
    """Those with chips, unless they sit out of a ring game."""
    seats = [seat for seat in still_in(state.places) if state.chips(seat)]
    return [seat for seat in seats if not (state.terms.ring and state.holder(seat).stance.out)]


def line_up(state: State) -> LineUp:
    """For the next hand. It notes who has missed a big blind, and who misses this hand."""
    ready = ready_seats(state)
    staying = [seat for seat in ready if not state.holder(seat).arriving]
    button, big_blind, seats = _by_the_button(state, ready, staying) or _by_the_blind(
        state, staying if len(staying) == 2 else ready
    )
    if state.terms.ring:
        _note_missed_blinds(state, big_blind, ready)
    state.holder(big_blind).owes_blind = False
    needed = button, *_between(state, button, big_blind)
    dealt_in = [seat for seat in seats if seat in needed or not _waits_for_blind(state, seat)]
    for seat in still_in(state.places):
        entrant = state.holder(seat)
        entrant.arriving = seat not in dealt_in
        entrant.new = entrant.new and entrant.arriving
    return LineUp(button, big_blind, dealt_in)


def by_next_big_blind(state: State) -> list[int]:
    """Every seat, in the order in which someone who sat down there now would post it."""
    staying = [seat for seat in still_in(state.places) if not state.holder(seat).arriving]
    order = _after(state, state.hand.button, staying)
    small_blind = order[1] if len(order) > 1 else state.hand.big_blind_seat
    return clockwise(small_blind, len(state.places))


def _by_the_button(state: State, ready: list[int], staying: list[int]) -> LineUp | None:
    """It moves on among those who were in the last hand. None if that leaves fewer than three."""
    if len(staying) < 2:
        return None
    button, small_blind, *_ = _after(state, state.hand.button, staying)
    too_soon = _between(state, button, small_blind)
    seats = [seat for seat in ready if seat not in too_soon]
    return LineUp(button, _after(state, small_blind, seats)[0], seats) if len(seats) > 2 else None


def _by_the_blind(state: State, seats: list[int]) -> LineUp:
    """Heads-up, or starting afresh: the big blind moves on, so nobody posts it twice running."""
    order = _after(state, state.hand.big_blind_seat, seats)
    # There may be no game without someone who is waiting for the big blind, so they have it.
    big_blind = next((seat for seat in order if _waits_for_blind(state, seat)), order[0])
    others = _after(state, big_blind, seats)[:-1]
    others = [seat for seat in others if not _waits_for_blind(state, seat)] or others[:1]
    return LineUp(others[-2:][0], big_blind, [*others, big_blind])


def _note_missed_blinds(state: State, big_blind: int, ready: list[int]) -> None:
    passed = _between(state, state.hand.big_blind_seat, big_blind)
    for entrant in state.field():
        here = entrant.seat in ready and state.holder(entrant.seat) is entrant
        excused = here and (entrant.new or not entrant.arriving)
        if not excused and (entrant.seat in passed or (entrant.seat == big_blind and not here)):
            entrant.owes_blind = True


def _waits_for_blind(state: State, seat: int) -> bool:
    entrant = state.holder(seat)
    return entrant.owes_blind and entrant.stance.wait


def _after(state: State, seat: int, among: list[int]) -> list[int]:
    return [other for other in clockwise(seat, len(state.places)) if other in among]


def _between(state: State, first: int, last: int) -> list[int]:
    return list(takewhile(last.__ne__, clockwise(first, len(state.places))))
