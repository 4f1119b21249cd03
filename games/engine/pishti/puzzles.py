"""Pishti's puzzles."""

from pathlib import Path

from games.engine.game import Action, Sight
from games.engine.pishti.bots import advice
from games.engine.pishti.playing import matches
from games.engine.pishti.state import JACK
from games.engine.pishti.view import View
from games.engine.puzzles.terms import PuzzleTerms, Setting
from wording import N_


def _theme(sight: Sight[View]) -> str | None:
    view = sight.view
    # Between two cards, a guess would do too well.
    if len({card[0] for card in view.hand}) < 3:
        return None
    if not view.stock:
        return "last_round"
    if not view.pile:
        return "empty_table"
    if any(card[0] == JACK for card in view.hand):
        return "jacks"
    return "match" if any(matches(card, view.pile) for card in view.hand) else "discard"


def _alike(one: Action, other: Action) -> bool:
    return bool(one["card"][0] == other["card"][0])


PUZZLES = PuzzleTerms(
    file=Path(__file__).with_name("puzzles.jsonl.gz"),
    settings=[Setting(2), Setting(2), Setting(4)],
    hands=800,
    themes={
        "empty_table": N_("An empty table"),
        "discard": N_("Nothing to take"),
        "match": N_("A card that matches"),
        "jacks": N_("Holding a jack"),
        "last_round": N_("The last round"),
    },
    theme=_theme,
    alike=_alike,
    search=lambda sight: advice.appraise(sight, None),
    values=N_("Points that you can expect to gain on the other side by the end of the round."),
)
