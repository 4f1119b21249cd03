"""Achievements across the games, together with each game's own feats."""

from collections.abc import Callable
from dataclasses import dataclass

from accounts import daily
from accounts.models import Rating, Record, User, Wallet
from games.engine.feats import Feat, Story
from games.engine.game import AnyGame, Level
from games.engine.registry import GAMES
from games.models import ResultLine
from games.tables.policies.base import Policy
from wording import N_


@dataclass(frozen=True)
class Occasion:
    """A player who has just finished a game. Their records already include it."""

    user: User
    wallet: Wallet
    line: ResultLine
    policy: Policy
    story: Story
    #: False where the house rules let chips be bought, or change what they are worth.
    usual: bool
    records: list[Record]
    ratings: list[Rating]
    #: How many other people had a seat.
    company: int

    @property
    def contested(self) -> bool:
        """Whether nobody across the table can have been helping."""
        return self.policy.rated or not self.company

    @property
    def hours(self) -> float:
        return sum(record.seconds for record in self.records) / 3600

    @property
    def ranked_wins(self) -> int:
        return sum(rating.wins for rating in self.ratings)

    def beat(self, *levels: Level) -> bool:
        return self.usual and self.story.won and not self.company and self.line.bots in levels


@dataclass(frozen=True)
class Badge:
    key: str
    name: str
    goal: str
    gems: int
    done: Callable[[Occasion], bool]
    game: AnyGame | None = None


def _of_feat(game: AnyGame, feat: Feat) -> Badge:
    def done(now: Occasion) -> bool:
        counts = now.line.game == game.key and (now.contested or not feat.contested)
        return counts and now.usual and feat.done(now.story)

    return Badge(f"{game.key}.{feat.key}", feat.name, feat.goal, feat.gems, done, game)


BADGES = (
    Badge("first_game", N_("Pull Up a Chair"), N_("Finish a game"), 1, lambda now: True),
    Badge(
        "every_game",
        N_("The Grand Tour"),
        N_("Finish one of each game"),
        3,
        lambda now: sum(record.seconds > 0 for record in now.records) == len(GAMES),
    ),
    Badge(
        "friends",
        N_("Good Company"),
        N_("Finish a game with a friend"),
        2,
        lambda now: now.policy.invites and now.company > 0,
    ),
    Badge(
        "beat_bots", N_("Beginner’s Luck"), N_("Beat the computer"), 1, lambda now: now.beat(*Level)
    ),
    Badge(
        "beat_hard",
        N_("Hard Won"),
        N_("Beat the computer on Hard"),
        4,
        lambda now: now.beat(Level.HARD),
    ),
    Badge("hour", N_("Settling In"), N_("Play for an hour in all"), 3, lambda now: now.hours >= 1),
    Badge(
        "ten_hours",
        N_("Part of the Furniture"),
        N_("Play for ten hours"),
        8,
        lambda now: now.hours >= 10,
    ),
    Badge(
        "dressed",
        N_("Dressed for It"),
        N_("Finish a game with something equipped"),
        1,
        lambda now: bool(now.user.outfit),
    ),
    Badge(
        "streak",
        N_("A Regular"),
        N_("Finish a game on a seven-day bonus streak"),
        5,
        lambda now: now.wallet.streak >= daily.FULL_STREAK,
    ),
    Badge(
        "ranked",
        N_("On the Ladder"),
        N_("Finish a ranked game"),
        2,
        lambda now: now.policy.rated,
    ),
    Badge(
        "ranked_win",
        N_("First Blood"),
        N_("Win a ranked game"),
        3,
        lambda now: now.ranked_wins >= 1,
    ),
    Badge(
        "ranked_25", N_("Form"), N_("Win 25 ranked games"), 10, lambda now: now.ranked_wins >= 25
    ),
    Badge(
        "all_rounder",
        N_("All-Rounder"),
        N_("Win a ranked game of each kind"),
        8,
        lambda now: sum(rating.wins > 0 for rating in now.ratings) == len(GAMES),
    ),
    *(_of_feat(game, feat) for game in GAMES.values() for feat in game.feats),
)
