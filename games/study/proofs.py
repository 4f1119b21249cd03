"""Opens, for one reader, the positions of a deal's decks that hold the cards they saw."""

from collections.abc import Iterator
from typing import Any

from accounts.errors import Code
from games.engine import seals
from games.engine.cards import NUMBER, Card
from games.engine.game import Stage
from games.engine.refusal import Refusal
from games.engine.step import split_at
from games.study.reading import Reader


def for_deal(reader: Reader, hand_no: int) -> dict[str, Any]:
    dealing, events, deals = None, [], 0
    for row, _, seen in reader.steps():
        deals += bool(row.decks)
        if deals > hand_no:
            break
        if deals == hand_no:
            dealing = dealing or row
            events += seen
    if dealing is None:
        raise Refusal(Code.NOT_FOUND, "This game has no such hand.")
    if deals == hand_no and reader.live.stage in (Stage.TURN, Stage.DEALING):
        raise Refusal(Code.UNFINISHED, "A deal can be checked once its hand is over.")

    return {
        "hand_no": hand_no,
        "turn": dealing.turn,
        "seats": reader.live.table.options["seats"],
        "events": events,
        "decks": opened_decks(dealing.decks, dealing.secrets, events),
    }


def opened_decks(
    decks: list[list[Card]], secrets: list[str], events: list[dict[str, Any]]
) -> list[dict[str, Any]]:
    # A card seen from one deck, as in a draw for seats, must open nothing of the next.
    shown = [set(_cards(run)) for run in split_at("shuffle", events)]
    return [
        {"commitment": seals.commitment(deck, secret), **seals.proof(deck, secret, cards)}
        for deck, secret, cards in zip(decks, secrets, shown, strict=True)
    ]


def _cards(told: object) -> Iterator[Card]:
    if isinstance(told, str) and told in NUMBER:
        yield told
    elif isinstance(told, dict | list):
        for part in told.values() if isinstance(told, dict) else told:
            yield from _cards(part)
