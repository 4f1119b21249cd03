"""How the scores went, hand by hand."""

from dataclasses import dataclass
from typing import Any

from games.engine.game import Stage
from games.study.reading import Reader


@dataclass
class Progress:
    #: Each by seat, at the start and after every hand.
    scores: list[list[int]]
    #: As they would be had every all-in paid by its odds. Empty if the reader has no such line.
    adjusted: list[list[float]]


def of_game(reader: Reader) -> Progress:
    game, table = reader.live.game, reader.live.table
    seats = table.options["seats"]
    hands: list[tuple[list[dict[str, Any]], list[int]]] = []
    for moment in reader.moments():
        if moment.row.decks:
            hands.append(([], []))
        events, scores = hands[-1]
        events += moment.events
        if game.stage(moment.state) in (Stage.BREAK, Stage.OVER):
            scores[:] = game.scores(moment.state)

    start = game.under(table.rules).starting_scores(seats, table.options)
    progress, luck = Progress([start, *(scores for _, scores in hands)], []), [0.0] * seats
    if game.minds.luck and reader.seat is not None:
        progress.adjusted.append(list(map(float, start)))
        for events, scores in hands:
            luck = [sum(each) for each in zip(luck, game.minds.luck(events), strict=True)]
            progress.adjusted.append([score - own for score, own in zip(scores, luck, strict=True)])
    return progress
