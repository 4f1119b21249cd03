"""Knock Poker's puzzles."""

from pathlib import Path

from games.engine.game import Action, Sight
from games.engine.knock.bots import advice
from games.engine.knock.view import View
from games.engine.puzzles.terms import PuzzleTerms, Setting
from wording import N_


def _theme(sight: Sight[View]) -> str | None:
    view = sight.view
    if {"kind": "nuclear"} in sight.legal:
        return None
    if not view.board_name:
        # After a knock there are only two moves.
        return "face_down" if view.knocker is None else None
    if view.knocker is not None:
        return "last_turn"
    if any(card and card[0] == view.wild for card in (*view.hand, *view.board)):
        return "wilds"
    return "heads_up" if len(view.lives) == 2 else "open_board"


def _alike(one: Action, other: Action) -> bool:
    return _without_suits(one) == _without_suits(other)


def _without_suits(action: Action) -> list[str]:
    return [action["kind"], *(action[name][0] for name in ("give", "take") if name in action)]


PUZZLES = PuzzleTerms(
    file=Path(__file__).with_name("puzzles.jsonl.gz"),
    settings=[Setting(seats) for seats in (3, 2, 4, 3, 5, 2, 4)],
    hands=1000,
    themes={
        "face_down": N_("A face-down board"),
        "open_board": N_("An open board"),
        "heads_up": N_("One against one"),
        "wilds": N_("Wild cards"),
        "last_turn": N_("After a knock"),
    },
    theme=_theme,
    alike=_alike,
    search=lambda sight: advice.appraise(sight, None),
    values=N_("Lives that you can expect to save or lose, against an even share of the risk."),
)
