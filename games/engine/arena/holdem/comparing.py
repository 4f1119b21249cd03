"""A bot's frequencies against copies of itself, beside those of recorded hands."""

from collections import Counter
from statistics import median, mode
from typing import Any

from games.engine.arena import bouts, contest, figures
from games.engine.arena.bouts import Bout
from games.engine.arena.holdem.frequencies import LABELS, Tally, tally
from games.engine.holdem.phh.decisions import face_up
from games.engine.holdem.phh.reading import HistoryError, Record
from games.engine.registry import GAMES


def compare(
    records: list[Record], bot: str, hands: int | None, seed: str, jobs: int | None
) -> dict[str, Any]:
    """At the file's commonest size of table, and its median stack."""
    seats = mode(len(record.stacks) for record in records)
    if seats not in GAMES["holdem"].seat_counts:
        raise HistoryError(f"most of its hands have {seats} players, which is too many for a table")
    records = [record for record in records if len(record.stacks) == seats]
    stack, hands = _depth(records), hands or len(records)
    plan = contest.sittings(Bout("holdem", (bot,) * seats, {}, seed, 1, stack=stack), hands)
    played: Tally = sum(contest.share_out(_self_play, plan, jobs), Counter())
    recorded = tally(map(face_up, records))
    rows = {
        name: {
            side: figures.share(counts[name, True], counts[name, True] + counts[name, False])
            for side, counts in (("file", recorded), ("bot", played))
        }
        for name in LABELS
    }
    return {
        "bot": bot,
        "seats": seats,
        "stack": stack,
        "hands": {"file": len(records), "bot": hands},
        "frequencies": {
            name: row
            for name, row in rows.items()
            if row["file"]["chances"] + row["bot"]["chances"]
        },
    }


def _depth(records: list[Record]) -> int:
    depths = [
        float(stack / max(record.blinds))
        for record in records
        for stack in record.stacks
        if stack and max(record.blinds) > 0
    ]
    if not depths:
        raise HistoryError(
            "no hand gives its stacks and blinds, so the bot has no depth to play at"
        )
    return max(2, round(median(depths)))


def _self_play(bout: Bout) -> Tally:
    return tally(bouts.watch(bout))
