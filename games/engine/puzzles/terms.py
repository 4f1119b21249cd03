"""What a game says about its puzzles."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from games.engine.game import Action, Appraisal, Sight


class Setting(NamedTuple):
    """A table, as `Game.lone_hand` takes it."""

    seats: int
    stack: int = 0


@dataclass(frozen=True)
class PuzzleTerms:
    #: Where those that are shipped lie.
    file: Path
    #: Hands are mined at each in turn, and so many hands give enough to choose from.
    settings: Sequence[Setting]
    hands: int
    #: Their names, by key. A theme is a kind of position, so that it never tells the answer.
    themes: Mapping[str, str]
    #: None for a position that is no puzzle. Every turn is asked about, so it must be quick.
    theme: Callable[["Sight[Any]"], str | None]
    #: Whether a player would take two actions for the same decision.
    alike: Callable[["Action", "Action"], bool]
    #: The coach's appraisal, of every legal action, or of a range of sizes.
    search: Callable[["Sight[Any]"], "Appraisal"]
    #: What an option's value is, in a sentence.
    values: str
