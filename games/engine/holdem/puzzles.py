"""Hold'em's puzzles. All have two players left, since only the solver can search for longer."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from games.engine.cards import NUMBER, SUITS
from games.engine.game import Action, Appraisal, Sight
from games.engine.holdem.bots import advice, duel, holdings, ranges
from games.engine.holdem.following import Spot
from games.engine.holdem.view import View
from games.engine.poker.draws import draw
from games.engine.puzzles.terms import PuzzleTerms, Setting
from wording import N_

#: Raises are the same decision unless one is more than so many times the other.
_NEAR_SIZE = 2.5
#: In pots. Where Hard's own solve has the best kind of move ahead by less, the coach is not asked.
_PROMISING = 0.07
#: In big blinds.
_SHORT = 15


def _theme(sight: Sight[View]) -> str | None:
    view = sight.view
    assert view.seat is not None
    reading = ranges.Reading(sight.seen, view.board, view.seat)
    if not duel.is_on(reading, view.seat):
        return None
    if not view.board and reading.betting.spot(view.seat).raises > 1 and len(view.seats) > 2:
        # What a reraise means at a full table is a guess about the player, and not solved.
        return None
    solved = duel.Duel(reading, view.seat)
    return _named(view, solved.spot) if _promises(solved, view) else None


def _promises(solved: duel.Duel, view: View) -> bool:
    values = solved.values()[:, holdings.holding(view.hand)].tolist()
    by_value = sorted(zip(values, (each["kind"] for each in solved.actions), strict=True))
    best, kind = by_value[-1]
    others = [value for value, other in by_value if other != kind]
    return bool(others and best - others[-1] > _PROMISING * (solved.spot.pot + solved.spot.to_call))


def _named(view: View, spot: Spot) -> str:
    if not spot.street:
        return "short_stack" if spot.depth <= _SHORT else "before_flop"
    if spot.street == 5:
        return "river_bet" if spot.to_call else "river"
    if draw(view.hand, view.board):
        return "draw"
    return "facing_bet" if spot.to_call else "unopened"


def _alike(one: Action, other: Action) -> bool:
    if "amount" not in one or "amount" not in other:
        return one == other
    low, high = sorted((one["amount"], other["amount"]))
    return bool(high <= _NEAR_SIZE * low)


def _search(sight: Sight[View]) -> Appraisal:
    """The solver has no luck but its sample of run-outs, so the seed gives it other suits."""
    suits = dict(zip(SUITS, sight.rng.sample(SUITS, len(SUITS)), strict=True))
    view = msgspec.convert(_resuited(msgspec.to_builtins(sight.view), suits), View)
    disguised = replace(sight, view=view, seen=_resuited(sight.seen, suits))
    found = _with_all_in(disguised, advice.appraise(disguised, None))
    assert found.insight
    insight = msgspec.structs.replace(found.insight, board=tuple(sight.view.board))
    return msgspec.structs.replace(found, insight=insight)


def _with_all_in(sight: Sight[View], found: Appraisal) -> Appraisal:
    """The solver leaves it out when stacks are deep, but a player may try it."""
    all_in = {"kind": "raise", "amount": sight.legal[-1].get("max")}
    if not all_in["amount"] or any(each.action == all_in for each in found.options):
        return found
    beside = advice.appraise(sight, all_in).options
    option = next(each for each in beside if each.action == all_in)
    value = found.options[0].value - (beside[0].value - option.value)
    options = [*found.options, msgspec.structs.replace(option, value=value)]
    return msgspec.structs.replace(found, options=options)


def _resuited(told: Any, suits: dict[str, str]) -> Any:
    if isinstance(told, dict):
        return {name: _resuited(each, suits) for name, each in told.items()}
    if isinstance(told, list | tuple):
        return [_resuited(each, suits) for each in told]
    return told[0] + suits[told[1]] if isinstance(told, str) and told in NUMBER else told


PUZZLES = PuzzleTerms(
    file=Path(__file__).with_name("puzzles.jsonl.gz"),
    settings=[
        Setting(seats, stack)
        for seats, stack in ((2, 50), (6, 100), (3, 30), (2, 12), (4, 60), (2, 100), (6, 40))
    ],
    hands=4500,
    themes={
        "before_flop": N_("Before the flop"),
        "short_stack": N_("Short stacks"),
        "unopened": N_("Bet or check"),
        "facing_bet": N_("Facing a bet"),
        "draw": N_("Draws"),
        "river": N_("Betting the river"),
        "river_bet": N_("Facing a river bet"),
    },
    theme=_theme,
    alike=_alike,
    search=_search,
    values=N_("Chips that you can expect, against folding now."),
)
