"""Opens, for one reader, the positions of a deal's decks that hold the cards they saw."""

from collections.abc import Iterator
from typing import Any

from accounts.errors import Code
from games.engine import seals, storage
from games.engine.cards import NUMBER, Card
from games.engine.refusal import Refusal
from games.engine.step import split_at
from games.study.reading import Reader
from games.tables.moving import history
from wording import _


def for_deal(reader: Reader, hand_no: int) -> dict[str, Any]:
    live = reader.live
    deals = history.deals(live)
    if not 1 <= hand_no <= len(deals):
        raise Refusal(Code.NOT_FOUND, _("This game has no such hand."))
    if hand_no == len(deals) and live.mid_hand:
        raise Refusal(Code.UNFINISHED, _("A deal can be checked once its hand is over."))

    steps = list(history.steps_in(live, reader.member, deals[hand_no - 1]))
    dealing, events = steps[0].row, [event for step in steps for event in step.events]
    return {
        "hand_no": hand_no,
        "turn": dealing.turn,
        "seats": live.table.options["seats"],
        "events": storage.for_reader(events),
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
