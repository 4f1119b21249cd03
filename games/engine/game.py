"""The Game protocol: all that tables, bots and tests know about any game."""

import copy
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, Generic, Self, TypeAlias, TypeVar

import msgspec

from games.engine.cards import Card
from games.engine.daily import DailyTerms
from games.engine.feats import Feat, Showpiece, Story
from games.engine.figures.scorebook import Scorebook
from games.engine.floor import Floor
from games.engine.options import Option, Options, Preset
from games.engine.places import Places, Standing
from games.engine.puzzles.terms import PuzzleTerms
from games.engine.step import Step
from wording import N_, Phrase, english

#: A "kind" and its details. A legal one may give "min" and "max" in place of an "amount".
Action: TypeAlias = dict[str, Any]
#: Constants that a game is played by, as JSON.
Rules: TypeAlias = dict[str, Any]

S = TypeVar("S", bound=msgspec.Struct)
V = TypeVar("V", bound=msgspec.Struct)


class Stage(Enum):
    TURN = auto()  #: a seat must act
    DEALING = auto()  #: the game goes on by itself after a moment
    BREAK = auto()  #: between hands
    OVER = auto()


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


#: A newcomer is under Normal's, which is more than a win short of Gold. docs/ranked.md says why.
_HOUSE_RATINGS = {Level.EASY: 1250, Level.NORMAL: 1525, Level.HARD: 1650}


@dataclass(frozen=True)
class Sight(Generic[V]):
    """All that a bot, or the coach, has to go on at a seat's turn."""

    view: V
    legal: list[Action]
    #: The events that reached this seat in the last `Minds.memory_at` steps, oldest first.
    seen: list[dict[str, Any]]
    rng: random.Random
    #: Stays with a bot, to pick its style by. None is no style in particular.
    character: int | None = None
    #: When bots run late, Hard does a fixed, smaller amount of work. The coach always does it all.
    hurried: bool = False
    #: Times its usual work, for the coach. Puzzles are searched for longer.
    effort: int = 1


class Valuation(msgspec.Struct, frozen=True):
    action: Action
    #: What the seat can expect from it, in the game's chips, lives or points.
    value: float
    #: The action in English, as on a button, and one sentence of what it comes to.
    label: str
    reason: str
    #: What reviews store in place of the words, where the game gives them.
    label_phrase: Phrase | None = None
    reason_phrase: Phrase | None = None

    @classmethod
    def phrased(cls, action: Action, value: float, label: Phrase, reason: Phrase) -> Self:
        return cls(action, value, english(label), english(reason), label, reason)


class Insight(msgspec.Struct, frozen=True):
    """What the coach shows beside its figures."""

    #: Why the advised move is right, in one sentence with no figures and no jargon.
    tip: Phrase
    #: How often each move is right with this hand, where that is known.
    mix: Phrase | None = None
    #: The seat whose cards were read.
    rival: int | None = None
    #: Its starting hands in 13 rows of 13, aces first and suited ones above the diagonal. A cell is
    #: "0" to "4" for how likely the hand is, or "-" if the cards in sight rule it out.
    range: tuple[str, ...] | None = None
    #: That range summed up in a sentence, and the shared cards that it was read on.
    reading: Phrase | None = None
    board: tuple[Card, ...] = ()
    #: Why the coach is less sure than usual.
    caveat: Phrase | None = None


class Appraisal(msgspec.Struct, frozen=True):
    #: The advised one first. Only a near tie puts it ahead of a higher value.
    options: list[Valuation]
    #: Values this near each other cannot be told apart.
    margin: float
    insight: Insight | None = None
    #: A loss so grave that a review calls it a blunder, though it is only a few margins.
    ruin: float | None = None


@dataclass(frozen=True)
class Minds(Generic[V]):
    """A game's computer players."""

    #: Each Level, and the yardsticks that they are measured against.
    bots: Mapping[str, Callable[[Sight[V]], Action]]
    #: The Hard bot's valuation of its options, with one more that it must include.
    appraise: Callable[[Sight[V], Action | None], Appraisal]
    memory: int
    #: Each level's fixed rating in ranked games.
    ratings: Mapping[Level, int] = field(default_factory=_HOUSE_RATINGS.copy)
    #: By seat, what a finished hand's last cards gave beyond a fair share, where that is known.
    luck: Callable[[list[dict[str, Any]]], list[float]] | None = None
    #: The steps that a hurried bot recalls, if it can do with fewer.
    hurried_memory: int | None = None

    def memory_at(self, seats: int, *, hurried: bool = False) -> int:
        """Past six seats a hand takes more steps, so it takes more to recall as many hands."""
        return ((hurried and self.hurried_memory) or self.memory) * max(seats, 6) // 6

    def level_for(self, rating: int) -> Level:
        """The house for a player: the strongest level whose rating they have reached."""
        reached = [level for level, own in self.ratings.items() if own <= rating]
        return max(reached, key=self.ratings.__getitem__, default=Level.EASY)


class Game(ABC, Generic[S, V]):
    """One game's rules, over its state S and one seat's view V.

    Methods that take a Step change the state they are given. Only `moves.apply` calls them,
    with a copy and after checking the move, so to everyone else a game is a pure function.
    """

    key: str
    #: Like all its words, English that is marked with `N_`, for whoever shows it to translate.
    name: str
    tagline: str
    #: The cards in the game's picture on the home page.
    emblem: tuple[str, ...]
    #: What its players call the play from one shuffle to the next.
    hand_word = N_("hand")
    #: Published, so that players can check a deal by it.
    dealing_order: str
    seat_counts: tuple[int, ...]
    default_seats: int
    #: Counts that must be asked for: a table never grows to one.
    special_seat_counts: tuple[int, ...] = ()
    options: tuple[Option, ...]
    #: What else a host may change. Ranked tables have none of them.
    house_rules: tuple[Option, ...] = ()
    #: The first is the usual game.
    presets: tuple[Preset, ...] = ()
    floor: Floor[S] = Floor()
    #: What ranked tables play. "seats" is a full table.
    ranked_options: Options
    #: None if it has no daily deal.
    daily: DailyTerms | None = None
    #: None if it has no puzzles.
    puzzles: PuzzleTerms | None = None
    feats: tuple[Feat, ...] = ()
    #: What a player's figures count. Without one, they have only wins.
    scorebook: Scorebook | None = None
    minds: Minds[V]
    #: What `scores` counts, and what `hand_gains` does.
    score_unit: str
    hand_unit: str
    state_type: type[S]
    #: Raise this whenever the stored state changes shape, and teach `upgrade` the old one.
    state_format = 1
    #: A table's own `rules`, which `under` sets. Where it is empty, today's hold.
    stored_rules: Rules = {}

    def check(self, options: Options) -> None:
        """Refuse options that are each allowed, but cannot be played together."""

    def rules(self, options: Options) -> Rules:
        """Today's values of the constants that a later release might change, for a table to store.

        Only `start` and `starting_scores` depend on them, through `stored_rules`. The state
        carries whatever is needed after that. A table adds `empty`, if it leaves seats so.
        """
        return {}

    def under(self, rules: Rules) -> Self:
        """This game as it starts by a table's stored rules."""
        game = copy.copy(self)
        game.stored_rules = rules
        return game

    def may_deal_again(self, state: S) -> bool:
        """False if the hand in play is sure to be the last, so that no seat can change hands."""
        return True

    def sides(self, seats: int) -> list[int] | None:
        """Each seat's side where players have partners, so that friends can choose theirs."""
        return None

    def sides_at(self, seats: int, options: Options) -> list[int] | None:
        """As `sides`, at a table whose options may have a say."""
        return self.sides(seats)

    def only_watches(self, state: S, seat: int) -> bool:
        """Whether this seat has no decision left in the hand under way."""
        return False

    @abstractmethod
    def start(self, seats: int, options: Options, step: Step) -> S:
        """Set up the game and deal its first hand."""

    @abstractmethod
    def stage(self, state: S) -> Stage: ...

    @abstractmethod
    def actor(self, state: S) -> int | None:
        """The seat that must act: None at every stage but TURN."""

    @abstractmethod
    def legal(self, state: S) -> list[Action]:
        """What the actor may do."""

    @abstractmethod
    def timeout_action(self, state: S) -> Action:
        """What an actor who runs out of time does."""

    @abstractmethod
    def act(self, state: S, action: Action, step: Step) -> None:
        """Play a legal action for the actor."""

    @abstractmethod
    def proceed(self, state: S, step: Step) -> None:
        """Take the step that has no actor, at the stages DEALING and BREAK."""

    @abstractmethod
    def forfeit(self, state: S, seat: int, step: Step) -> None:
        """Take a seat that is still in out for good. Should it act again, a bot plays it."""

    @abstractmethod
    def call_off(self, state: S, step: Step) -> None:
        """End the game now, placing those still in by how they stand."""

    @abstractmethod
    def places(self, state: S) -> Places:
        """Each seat's place, or None while it is still in."""

    @abstractmethod
    def scores(self, state: S) -> list[int]: ...

    def standings(self, state: S) -> list[Standing]:
        """By entrant."""
        return list(map(Standing, self.places(state), self.scores(state)))

    @abstractmethod
    def starting_scores(self, seats: int, options: Options) -> list[int]: ...

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What this seat may know, or a spectator for None."""

    def views(self, state: S, seats: Iterable[int | None]) -> dict[int | None, V]:
        """Each one's `view`. A game may work out only once what they have in common."""
        return {seat: self.view(state, seat) for seat in seats}

    @abstractmethod
    def lone_hand(self, seats: int, number: int, stack: int, step: Step) -> S:
        """A hand on even terms, for the arena and puzzles. `stack` is in big blinds, if any."""

    @abstractmethod
    def hand_gains(self, state: S) -> list[float]:
        """What each seat made of the hand that has just ended."""

    @staticmethod
    def showpieces(story: Story) -> Iterable[Showpiece]:
        """A seat's hands in a finished game, of which a profile may show the best."""
        return ()

    def hand_histories(
        self, seen: list[dict[str, Any]], names: list[str], table: str
    ) -> str | None:
        """The hands in these events as a Poker Hand History file, if that format has the game."""
        return None

    def upgrade(self, stored: dict[str, Any], old_format: int) -> dict[str, Any]:
        """Rewrite a stored state of `old_format` as one of the next format."""
        raise ValueError(f"{self.key} cannot upgrade a state of format {old_format}")


AnyGame: TypeAlias = Game[Any, Any]
