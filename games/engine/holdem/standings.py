"""Who is out, in what place, and with how many chips."""

from collections.abc import Iterable, Mapping

from games.engine.holdem.state import Entrant, State
from games.engine.places import EMPTY, Standing, still_in
from games.engine.step import Step


def standings(state: State) -> list[Standing]:
    refills = state.terms.ring or state.terms.cap > 0
    return [
        Standing(
            place_of(state, entrant),
            _chips(state, number),
            entrant.bought,
            bought_back=refills or entrant.bought > state.terms.stack,
        )
        for number, entrant in enumerate(state.entrants)
    ]


def place_of(state: State, entrant: Entrant) -> int | None:
    if not entrant.out or not (own := entrant.exit):
        return None
    return 1 + sum(not other.out or (other.exit or own) > own for other in state.field())


def _chips(state: State, number: int) -> int:
    entrant = state.entrants[number]
    if entrant.seat is None or state.holders[entrant.seat] != number:
        return entrant.took
    player = state.hand.players[entrant.seat]
    # Theirs until it is won, so that a ledger adds up in the middle of a hand.
    in_play = player.committed if state.terms.open_ended or state.terms.cap else 0
    return entrant.took + state.chips(entrant.seat) + in_play


def is_over(state: State) -> bool:
    if state.terms.directed:
        return state.last_hand
    return all(entrant.out for entrant in state.field())


def update_places(state: State) -> None:
    if not state.entry_open:
        # Only their order matters now, and a state from before entrants knows no more than that.
        places = [place_of(state, entrant) for entrant in state.entrants]
        for entrant, place in zip(state.entrants, places, strict=True):
            entrant.exit = (-place, 0) if place else entrant.exit
    holders = (None if number is None else state.entrants[number] for number in state.holders)
    state.places = [
        EMPTY if entrant is None or entrant.stood_up else place_of(state, entrant)
        for entrant in holders
    ]


def put_out(state: State, seats: Iterable[int]) -> None:
    """Someone who had lost their chips already is placed by when that was."""
    seats = list(seats)
    if state.terms.directed:
        stand_up(state, seats)
        return
    _mark_exits(state, {seat: 0 for seat in seats if not state.holder(seat).exit})
    for seat in seats:
        state.holder(seat).out = True
    update_places(state)


def stand_up(state: State, seats: list[int]) -> None:
    for seat in seats:
        state.holder(seat).stood_up = True
    update_places(state)


def _mark_exits(state: State, merit: Mapping[int, int]) -> None:
    moment = 1 + max((each.exit[0] for each in state.entrants if each.exit), default=0)
    for seat, own in merit.items():
        state.holder(seat).exit = moment, own


def let_go(state: State, seat: int, step: Step) -> None:
    if state.terms.ring:
        stand_up(state, [seat])
        step.announce("stand_up", seat=seat)
    else:
        put_out(state, [seat])
        step.announce("leave", seat=seat)


def clear_leavers(state: State) -> None:
    """Take the chips of those who have left out of play. The winner's stay, as the score."""
    for seat, (player, place) in enumerate(zip(state.hand.players, state.places, strict=True)):
        gone = place == EMPTY if state.terms.open_ended else place not in (None, 1)
        if gone and player.stack:
            state.holder(seat).took += player.stack if state.terms.open_ended else 0
            state.out_of_play += player.stack
            player.stack = 0


def count_out(state: State, step: Step) -> None:
    """At the end of a hand."""
    if state.last_hand:
        place_the_rest(state)
        return
    players = state.hand.players
    busted = [seat for seat in still_in(state.places) if players[seat].hole]
    busted = [seat for seat in busted if not state.chips(seat)]
    if not state.terms.open_ended:
        _mark_exits(state, {seat: players[seat].starting_stack for seat in busted})
    if state.entry_open:
        for seat in busted:
            step.announce("broke", seat=seat)
    else:
        knock_out(state, busted, step)
    crown_survivor(state)


def knock_out(state: State, seats: list[int], step: Step) -> None:
    put_out(state, seats)
    for seat in seats:
        # Whoever loses their chips to an all-in leaver may have nobody left to lose the game to.
        if state.places[seat] != 1:
            step.announce("out", seat=seat, place=state.places[seat] or None)


def close_entry(state: State, step: Step) -> None:
    state.entry_open = False
    step.announce("entry_closed")
    players = state.hand.players
    knock_out(state, [seat for seat in still_in(state.places) if not players[seat].stack], step)
    crown_survivor(state)


def crown_survivor(state: State) -> None:
    left = still_in(state.places)
    if len(left) == 1 and not state.terms.open_ended:
        state.holder(left[0]).exit = None
        put_out(state, left)


def place_the_rest(state: State) -> None:
    """End the game between hands: a ring game by what each has made, any other by stacks."""
    state.entry_open = False
    if state.terms.directed:
        state.last_hand = True
        return
    if state.terms.ring:
        for entrant, standing in zip(state.entrants, standings(state), strict=True):
            entrant.exit = 0, standing.score - standing.bought
            entrant.out = entrant.seat is not None
        update_places(state)
        return
    left = still_in(state.places)
    _mark_exits(state, {seat: state.chips(seat) for seat in left if not state.holder(seat).exit})
    put_out(state, left)
