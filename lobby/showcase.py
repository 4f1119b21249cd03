"""What a profile has to show: trophies, medals and best hands."""

from datetime import datetime
from typing import Any, NamedTuple

from accounts.models import User
from accounts.tiers import FLOORS, Tier
from games.engine.registry import GAMES
from games.rewards import best_hands
from games.rewards.achievements import BADGES, Badge
from games.tables.policies import POLICIES
from wording import worded

#: Bronze has no floor and Master no ceiling, so each is drawn as wide as Silver.
_OPEN_END = FLOORS[Tier.GOLD] - FLOORS[Tier.SILVER]
#: By the gems that an achievement pays.
_METALS = {6: "gold", 3: "silver", 0: "bronze"}
_ICONS = {
    "first_game": "play",
    "every_game": "book",
    "friends": "friends",
    "beat_bots": "robot",
    "beat_hard": "robot",
    "hour": "history",
    "ten_hours": "history",
    "dressed": "cap",
    "streak": "check",
    "ranked": "shield",
}


class Band(NamedTuple):
    """The stretch of ratings over which a tier is drawn."""

    tier: str
    low: int
    high: int


_EDGES = [min(FLOORS.values()) - _OPEN_END, *FLOORS.values(), max(FLOORS.values()) + _OPEN_END]
BANDS = [Band(tier.label, *_EDGES[tier : tier + 2]) for tier in Tier]


class Medal(NamedTuple):
    badge: Badge
    #: None until it is earned.
    at: datetime | None

    @property
    def metal(self) -> str:
        return next(metal for gems, metal in _METALS.items() if self.badge.gems >= gems)

    @property
    def icon(self) -> str:
        return _ICONS.get(self.badge.key, "trophy")


def of(owner: User, reader: User | None) -> dict[str, Any]:
    earned = dict(owner.achievements.values_list("key", "at"))
    medals = [Medal(badge, earned.get(badge.key)) for badge in BADGES]
    reached = owner.ratings.filter(game__in=GAMES, best_tier__gt=Tier.BRONZE)
    lines = (best_hands.best_line(owner, game, reader) for game in GAMES)
    tournaments = [policy.mode for policy in POLICIES.values() if policy.directed]
    return {
        "medals": sorted((each for each in medals if each.at), key=lambda each: -each.badge.gems),
        "unearned": [each for each in medals if not each.at],
        "medals_in_all": len(medals),
        "tiers_reached": [
            (GAMES[each.game], Tier(each.best_tier).label)
            for each in reached.order_by("-best_tier", "game")
        ],
        "tournaments_won": owner.result_lines.filter(mode__in=tournaments, place=1).count(),
        "best_hands": [
            line.best_hand
            | {
                "name": worded(line.best_hand["name"]),
                "game": GAMES[line.game],
                "at": line.at,
                "public": POLICIES[line.mode].public,
            }
            for line in lines
            if line and line.best_hand
        ],
    }
