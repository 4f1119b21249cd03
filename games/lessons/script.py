"""What a lesson is made of. The real engine plays it, one cue a step."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine.cards import DECK, Card
from games.engine.game import Action
from games.engine.options import Options


@dataclass(frozen=True)
class Remark:
    """One idea. `[As]` in the text is drawn, and spoken, as that card."""

    #: In English, marked with `N_`.
    text: str
    #: What to point at, in the order to tap it: cards, or the page's `data-part` names.
    points: tuple[str, ...] = ()


@dataclass(frozen=True)
class Cue:
    """One step of the game. The learner's has remarks, and an opponent's has none."""

    #: Details left out, such as the size of a bet, are the learner's to choose.
    action: Action
    remarks: tuple[Remark, ...] = ()
    #: For a step that shuffles.
    decks: tuple[list[Card], ...] = ()

    def allows(self, action: Action) -> bool:
        return self.action.items() <= action.items()


@dataclass(frozen=True)
class Lesson:
    opponents: tuple[str, ...]
    options: Options
    #: What the start of the game shuffles.
    decks: tuple[list[Card], ...]
    cues: tuple[Cue, ...]
    farewell: tuple[Remark, ...]

    def cue(self, turn: int) -> Cue | None:
        """What comes next at a table with this `turn`. The start of the game is the first."""
        return self.cues[turn - 1] if 0 < turn <= len(self.cues) else None

    def decks_at(self, turn: int) -> tuple[list[Card], ...]:
        cue = self.cue(turn)
        return cue.decks if cue else self.decks


def say(text: str, *points: str) -> Remark:
    return Remark(text, points)


def you(kind: str, *remarks: Remark, **details: str) -> Cue:
    return Cue({"kind": kind, **details}, remarks)


def they(kind: str, **details: str | int) -> Cue:
    return Cue({"kind": kind, **details})


def next_hand(deck: list[Card], *remarks: Remark) -> Cue:
    return Cue({"kind": "next"}, remarks, (deck,))


def dealt(*hands: str) -> list[Card]:
    """The order of cards that, dealt one at a time, makes these hands."""
    return [card for lap in zip(*map(str.split, hands), strict=True) for card in lap]


def stacked(top: Sequence[Card]) -> list[Card]:
    return [*top, *(card for card in DECK if card not in top)]
