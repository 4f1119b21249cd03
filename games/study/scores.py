"""How the scores went, hand by hand."""

from dataclasses import dataclass, field
from typing import Any

from games.engine.game import Stage
from games.engine.places import Standing, bought_into
from games.study.reading import Reader


@dataclass
class Progress:
    #: Each by entrant, at the start and after every hand. None until they come.
    scores: list[list[int | None]]
    #: As they would be had every all-in paid by its odds. Empty if the reader has no such line.
    adjusted: list[list[float | None]]
    #: Whether what was bought is taken off, so that buying chips never looks like winning them.
    net: bool = False
    #: The entrant that the reader last played as.
    own: int | None = None


@dataclass
class _Hand:
    #: By seat.
    entrants: list[int | None]
    events: list[dict[str, Any]] = field(default_factory=list)
    standings: list[Standing] = field(default_factory=list)


def of_game(reader: Reader) -> Progress:
    live, game, table = reader.live, reader.live.game, reader.live.table
    seats, final = table.options["seats"], game.standings(live.state)
    hands, own = _hands(reader)
    net = bought_into(final, seats)
    start = game.under(table.rules).starting_scores(seats, table.options)
    if net:
        # At a tournament's table even the first players are numbered after the seats.
        start = [0] * max([seats, *(each + 1 for each in _dealt_to(hands[:1]))])
    after = [[each.score - net * each.bought for each in hand.standings] for hand in hands]
    # A seat that was empty at the start has a number, but no place. Nor has a tournament's player.
    drawn = _dealt_to(hands) | {at for at, each in enumerate(final) if each.place}
    scores = [
        [row[at] if at < len(row) and at in drawn else None for at in range(len(final))]
        for row in (start, *after)
    ]
    progress = Progress(scores, [], net, own)
    if game.minds.luck and own is not None:
        luck = [0.0] * len(final)
        progress.adjusted.append(_less(scores[0], luck))
        for hand, row in zip(hands, scores[1:], strict=True):
            for entrant, gain in zip(hand.entrants, game.minds.luck(hand.events), strict=True):
                if entrant is not None:
                    luck[entrant] += gain
            progress.adjusted.append(_less(row, luck))
    return progress


def _hands(reader: Reader) -> tuple[list[_Hand], int | None]:
    """And the entrant that the reader last played as."""
    game, seats = reader.live.game, range(reader.live.table.options["seats"])
    hands: list[_Hand] = []
    own = None
    for moment in reader.moments():
        if moment.row.decks:
            hands.append(_Hand([game.floor.entrant(moment.state, seat) for seat in seats]))
            own = own if moment.seat is None else hands[-1].entrants[moment.seat]
        if not hands:
            continue
        hands[-1].events += moment.events
        if game.stage(moment.state) in (Stage.BREAK, Stage.OVER):
            hands[-1].standings = game.standings(moment.state)
    return hands, own


def _dealt_to(hands: list[_Hand]) -> set[int]:
    return {entrant for hand in hands for entrant in hand.entrants if entrant is not None}


def _less(scores: list[int | None], luck: list[float]) -> list[float | None]:
    return [None if each is None else each - own for each, own in zip(scores, luck, strict=True)]
