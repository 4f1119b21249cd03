"""The one gate for all moves: check, copy the state, apply."""

from collections.abc import Mapping
from enum import StrEnum
from typing import assert_never

import msgspec

from games.engine import storage
from games.engine.cards import Shuffle
from games.engine.game import Action, Game, Rules, S, Stage, V
from games.engine.options import Options
from games.engine.places import still_in
from games.engine.refusal import Refusal
from games.engine.step import Step
from wording import _, one_of


class Kind(StrEnum):
    ACT = "act"
    PROCEED = "proceed"
    FORFEIT = "forfeit"
    CALL_OFF = "call_off"
    TAKE_SEAT = "take_seat"
    #: Its `action` is a request to the game's floor.
    FLOOR = "floor"
    #: Its `action` is an event for the log, of something that happened at the table.
    NOTE = "note"


class Move(msgspec.Struct, frozen=True):
    kind: Kind
    seat: int | None = None
    action: Action | None = None


def begin(
    game: Game[S, V], seats: int, options: Options, shuffle: Shuffle, rules: Rules | None = None
) -> tuple[S, Step]:
    """`rules` are what `Game.rules` gave when the table started. None means today's."""
    step = Step(shuffle)
    return (game.under(rules) if rules else game).start(seats, options, step), step


def apply(game: Game[S, V], state: S, move: Move, shuffle: Shuffle) -> tuple[S, Step]:
    """Return the state after the move and what happened in it, or refuse. `state` is kept."""
    stage = game.stage(state)
    if stage is Stage.OVER:
        raise Refusal("illegal", _("The game is over."))
    after, step = storage.copy(state), Step(shuffle)
    match move.kind:
        case Kind.ACT:
            game.act(after, permitted(legal_for(game, state, move.seat), move.action or {}), step)
        case Kind.PROCEED:
            if stage is Stage.TURN:
                raise Refusal("illegal", _("A player has yet to act."))
            game.proceed(after, step)
        case Kind.FORFEIT:
            _forfeit(game, after, move.seat, step)
        case Kind.CALL_OFF:
            game.call_off(after, step)
        case Kind.TAKE_SEAT:
            _take_seat(game, state, move.seat, step)
        case Kind.FLOOR:
            game.floor.carry_out(after, move.seat, move.action or {}, step)
        case Kind.NOTE:
            details = dict(move.action or {})
            step.announce(details.pop("kind"), **details)
        case _:
            assert_never(move.kind)
    return after, step


def _forfeit(game: Game[S, V], state: S, seat: int | None, step: Step) -> None:
    if seat is None or game.places(state)[seat] is not None:
        raise Refusal("illegal", _("That seat is already out."))
    game.forfeit(state, seat, step)


def _take_seat(game: Game[S, V], state: S, seat: int | None, step: Step) -> None:
    if game.stage(state) is not Stage.BREAK or seat not in still_in(game.places(state)):
        raise Refusal("illegal", _("That seat cannot change hands now."))
    step.announce("take_seat", seat=seat)


def legal_for(game: Game[S, V], state: S, seat: int | None) -> list[Action]:
    return game.legal(state) if seat is not None and seat == game.actor(state) else []


def permitted(legal: list[Action], asked: Mapping[str, object]) -> Action:
    """The legal action that was asked for, free of whatever else the request held."""
    if not legal:
        raise Refusal("illegal", _("It is not your turn."))
    for entry in legal:
        if entry["kind"] != asked.get("kind"):
            continue
        action = {key: value for key, value in entry.items() if key not in ("min", "max")}
        if any(asked.get(key) != value for key, value in action.items()):
            continue
        if "min" not in entry:
            return action
        amount = asked.get("amount")
        if type(amount) is not int or not entry["min"] <= amount <= entry["max"]:
            raise Refusal(
                "illegal",
                _(
                    "The amount must be a whole number from {least} to {most}.",
                    least=entry["min"],
                    most=entry["max"],
                ),
            )
        return {**action, "amount": amount}
    raise Refusal("illegal", _mismatch(legal, asked))


def _mismatch(legal: list[Action], asked: Mapping[str, object]) -> str:
    """Names the first field, from the kind onward, that no legal action has as it was asked."""
    for key in dict.fromkeys(key for entry in legal for key in entry if key not in ("min", "max")):
        allowed = dict.fromkeys(entry[key] for entry in legal if key in entry)
        legal = [entry for entry in legal if key not in entry or entry[key] == asked.get(key)]
        if not legal:
            break
    return _(
        "That move is not open to you now. Its “{field}” must be {allowed}.",
        field=key,
        allowed=one_of(allowed),
    )
