"""What the ledger says of each thing that a game pays."""

from accounts.tiers import Tier
from games.engine.registry import GAMES
from games.rewards.achievements import BADGES
from wording import Phrase, define, phrase

define("game", {key: game.name for key, game in GAMES.items()})
define("badge", {badge.key: badge.name for badge in BADGES})
define("tier", {str(tier.value): tier.label for tier in Tier})
define("mode", {"practice": "practice", "friends": "friends", "ranked": "ranked"})
define(
    "ledger",
    {
        "game": "{game}, {mode}: place {place} of {seats}",
        "tier": "Reached {tier} in {game}",
        "achievement": "Achievement: {badge}",
    },
)


def for_game(game: str, mode: str, place: int, seats: int) -> Phrase:
    names = {"game": phrase(f"game.{game}"), "mode": phrase(f"mode.{mode}")}
    return phrase("ledger.game", **names, place=place, seats=seats)


def for_tier(game: str, tier: Tier) -> Phrase:
    return phrase("ledger.tier", game=phrase(f"game.{game}"), tier=phrase(f"tier.{tier.value}"))


def for_badge(key: str) -> Phrase:
    return phrase("ledger.achievement", badge=phrase(f"badge.{key}"))
