"""What the ledger and the results say of each thing that a game pays."""

from typing import Any

from accounts.tiers import UNPLACED, Tier
from games.engine.registry import GAMES
from games.models import ResultLine
from games.rewards.achievements import BADGES
from wording import N_, Phrase, define, p_, phrase

define("game", {key: game.name for key, game in GAMES.items()})
define("badge", {badge.key: badge.name for badge in BADGES})
define("goal", {badge.key: badge.goal for badge in BADGES})
define("honour", {"tier": N_("{tier} in {game}"), "new_tier": N_("A new tier")})
define("tier", {str(tier.value): tier.label for tier in Tier} | {"none": UNPLACED})
define(
    "mode",
    {
        "practice": lambda: p_("kind of game", "practice"),
        "friends": lambda: p_("kind of game", "friends"),
        "ranked": lambda: p_("kind of game", "ranked"),
        "tournament": lambda: p_("kind of game", "tournament"),
        "daily": lambda: p_("kind of game", "daily"),
    },
)
define(
    "ledger",
    {
        "game": N_("{game}, {mode}: place {place} of {seats}"),
        "side_won": N_("{game}, {mode}: your side won"),
        "side_drew": N_("{game}, {mode}: your side drew"),
        "side_lost": N_("{game}, {mode}: your side lost"),
        "part_of_game": N_("{game}, {mode}: until your seat passed on"),
        "ring_up": N_("{game}, {mode}: {chips} up in a ring game"),
        "ring_down": N_("{game}, {mode}: {chips} down in a ring game"),
        "ring_even": N_("{game}, {mode}: even in a ring game"),
        "tier": N_("Reached {tier} in {game}"),
        "achievement": N_("Achievement: {badge}"),
    },
)


def for_line(line: ResultLine) -> Phrase:
    if (net := line.net) is None:
        return for_game(line.game, line.mode, line.place, line.seats, line.side_outcome)
    way = "up" if net > 0 else "down" if net else "even"
    return phrase(f"ledger.ring_{way}", **_names(line.game, line.mode), chips=abs(net))


def for_game(
    game: str, mode: str, place: int | None, seats: int, side: str | None = None
) -> Phrase:
    names = _names(game, mode)
    if place is None:
        return phrase("ledger.part_of_game", **names)
    if side:
        return phrase(f"ledger.side_{side}", **names)
    return phrase("ledger.game", **names, place=place, seats=seats)


def _names(game: str, mode: str) -> dict[str, Phrase]:
    return {"game": phrase(f"game.{game}"), "mode": phrase(f"mode.{mode}")}


def for_tier(game: str, tier: Tier) -> Phrase:
    return phrase("ledger.tier", game=phrase(f"game.{game}"), tier=tier_name(tier))


def for_badge(key: str) -> Phrase:
    return phrase("ledger.achievement", badge=phrase(f"badge.{key}"))


def tier_name(tier: Tier | None) -> Phrase:
    return phrase("tier.none" if tier is None else f"tier.{tier.value}")


def tier_honour(game: str, tier: Tier) -> dict[str, Any]:
    name = phrase("honour.tier", game=phrase(f"game.{game}"), tier=tier_name(tier))
    return {"name": name, "goal": phrase("honour.new_tier")}


def badge_honour(key: str) -> dict[str, Any]:
    return {"name": phrase(f"badge.{key}"), "goal": phrase(f"goal.{key}")}
