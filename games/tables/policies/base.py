import random
from collections.abc import Mapping
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import Any, ClassVar

from django.db.models import Q

from games.engine import cards
from games.engine.floor import EMPTY_SEATS
from games.engine.game import Action, AnyGame
from games.engine.options import Option, Options, check_options
from games.models import EndReason, Mode, Table
from games.tables.policies.options import ABSENT, BOTS, CLOCK, PACE, seats_option

A_DAY = timedelta(hours=24)


class Start(Enum):
    ON_ARRIVAL = auto()  #: as its one player connects
    BY_HOST = auto()
    WHEN_GATHERED = auto()  #: once those who were matched have come, or their time is up
    BY_DIRECTOR = auto()


class Absence(Enum):
    """What a player's being away means."""

    PAUSE = auto()
    WAIT = auto()  #: until they return, or the rest choose to play on
    STAND_IN = auto()  #: after a short grace
    NOTHING = auto()  #: their clock runs, and the game goes on even if everyone has gone


class Policy:
    """Every question whose answer depends on the kind of table. The defaults allow the least."""

    #: Django's templates would otherwise call the class.
    do_not_call_in_templates = True

    key: ClassVar[str]
    mode: ClassVar[Mode]
    #: In a list of someone's games.
    label: ClassVar[str]

    start: ClassVar[Start]
    #: It has a code, a host who runs it, watchers, and seats that change hands.
    invites: ClassVar[bool] = False
    #: It is one player's alone, and is deleted with them.
    solitary: ClassVar[bool] = False
    #: It is one of a tournament's, whose director seats people, calls each deal and ends it.
    directed: ClassVar[bool] = False
    #: Opening one gives up the player's earlier ones of that game.
    replaces_earlier: ClassVar[bool] = False

    #: Timeouts in a row before a bot stands in or, in a rated game, the player forfeits.
    timeouts_allowed: ClassVar[int] = 2
    #: Its host may pause it, and its players may sit out and show their cards.
    informal: ClassVar[bool] = False
    #: A player may change the pace during the game, and skip what they would only watch.
    own_pace: ClassVar[bool] = False

    #: The quick phrases and emotes, and then whatever people type.
    phrases: ClassVar[bool] = False
    chat: ClassVar[bool] = False
    hints: ClassVar[bool] = False
    #: Its moves and cards are set beforehand, so it has no result, pay or proof.
    scripted: ClassVar[bool] = False
    #: Others get the same cards and bots, as in duplicate bridge. They can be known beforehand,
    #: so it earns nothing by how it is played, and is left out of the player's figures.
    duplicate: ClassVar[bool] = False

    #: Ratings are at stake, so nobody is named before the deal and quitting is noted.
    rated: ClassVar[bool] = False
    #: Anyone may look back at it once it is finished.
    public: ClassVar[bool] = False
    #: The key of the policy that Play again leads to. With none, a rated game leads to the queue.
    again: ClassVar[str | None] = None

    def __init__(self, table: Table) -> None:
        self.table = table

    @classmethod
    def offered_options(cls, game: AnyGame) -> list[Option]:
        """Those that the forms show."""
        house_rules = [rule for rule in game.house_rules if cls.invites or rule is not EMPTY_SEATS]
        return [seats_option(game), *game.options, BOTS, PACE, *house_rules]

    @classmethod
    def checked_options(cls, game: AnyGame, given: Mapping[str, object]) -> Options:
        declared = [seats_option(game), *game.options, BOTS, PACE, CLOCK, ABSENT, *game.house_rules]
        options = check_options(declared, given)
        game.check(options)
        if not cls.invites:
            del options[ABSENT.name]
        return options

    @classmethod
    def opponents(cls, game: AnyGame) -> tuple[str, ...]:
        """The names of bots that are seated from the first."""
        return ()

    @classmethod
    def expired(cls, now: datetime) -> Q | None:
        """The tables of this kind that it is time to forget, as one range of an index."""
        return None

    @property
    def absence(self) -> Absence:
        raise NotImplementedError

    @property
    def waits_for_next(self) -> bool:
        """Whether a break between hands lasts until a player ends it."""
        return False

    @property
    def options_for_next(self) -> Options:
        """Those that Play again keeps, if the game stays the same."""
        return dict(self.table.options)

    def shuffle(self) -> cards.Shuffle:
        """Where the next step gets its decks."""
        return cards.secure_shuffle

    def bot_rng(self) -> random.Random | None:
        """The luck of the bot to act, where that is fixed."""
        return None

    def narrowed(self, legal: list[Action]) -> list[Action]:
        """Those of a person's legal actions that they are offered."""
        return legal

    def scripted_move(self) -> Action | None:
        """What the bot to act must play."""
        return None

    def stops_early(self) -> EndReason | None:
        """Why the table stops here, though the game could go on."""
        return None

    def lesson(self) -> dict[str, Any] | None:
        """The `lesson` of docs/protocol.md."""
        return None
