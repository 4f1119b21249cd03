"""From a bot's name to the bot, which may be anyone's code and so is held to the rules."""

import traceback
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from typing import Any, TypeAlias

from games.engine.game import Action, AnyGame, Level, Sight
from games.engine.moves import permitted
from games.engine.refusal import Refusal

Bot: TypeAlias = Callable[[Sight[Any]], Action]

HURRIED = "hurried"


class BotError(Exception):
    """Why a bot cannot be seated, or cannot play on."""


def at_random(sight: Sight[Any]) -> Action:
    # By kind first, or one kind with many entries would crowd out the rest.
    kind = sight.rng.choice(sorted({entry["kind"] for entry in sight.legal}))
    action = dict(sight.rng.choice([entry for entry in sight.legal if entry["kind"] == kind]))
    if "min" in action:
        action["amount"] = sight.rng.randint(action.pop("min"), action.pop("max"))
    return action


def bots_of(game: AnyGame) -> dict[str, Bot]:
    def hurried(sight: Sight[Any]) -> Action:
        return game.minds.bots[Level.HARD](replace(sight, hurried=True))

    return {"random": at_random, **game.minds.bots, HURRIED: hurried}


def find(game: AnyGame, name: str) -> Bot:
    """One of the game's own, or `module:function`."""
    if ":" in name:
        return _imported(name)
    if name not in (known := bots_of(game)):
        raise BotError(
            f"{game.key} has no bot {name!r}. Choose from: {', '.join(known)}, or module:function."
        )
    return known[name]


def ask(name: str, bot: Bot, sight: Sight[Any]) -> Action:
    # Copied, as a bot may well fill in one of the entries and hand it back.
    legal = [dict(entry) for entry in sight.legal]
    try:
        action: object = bot(sight)
    except (Exception, SystemExit) as error:
        raise BotError(f"{name} failed to choose among {legal}:\n{_trace(error)}") from None
    if not isinstance(action, dict):
        raise BotError(f"{name} returned {action!r}, not an action. It could play {legal}.")
    try:
        return permitted(legal, action)
    except Refusal as refusal:
        raise BotError(
            f"{name} played {action}. {refusal.message} It could play {legal}."
        ) from None


def _imported(name: str) -> Bot:
    path, _, function = name.partition(":")
    if not all(part.isidentifier() for part in [*path.split("."), function]):
        raise BotError(f"Name a bot as module:function, such as my_bot:choose, not {name!r}.")
    try:
        module = import_module(path)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{path}.".startswith(f"{error.name}."):
            raise BotError(f"There is no module {path!r} here or on Python's path.") from None
        raise BotError(f"Importing {path} failed:\n{_trace(error)}") from None
    bot: Bot | None = getattr(module, function, None)
    if not callable(bot):
        raise BotError(f"The module {path} has no function {function!r}.")
    return bot


def _trace(error: BaseException) -> str:
    """From the bot's own code down."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack[1:] if "importlib" not in frame.filename]
    return "".join(report.format()).rstrip()
