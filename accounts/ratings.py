"""Recording a ranked game. The caller has locked its players' wallets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import F
from django.db.models.functions import Greatest
from django.utils import timezone

from accounts import skill
from accounts.models import RankedGame, RankedResult, Rating, Reason, User
from accounts.models.ratings import PLACEMENT_GAMES
from accounts.skill import Rival, Skill
from accounts.tiers import Tier, tier_of

#: How long a meeting makes the next one count for less.
REPEATS_WITHIN = timedelta(days=14)
#: An account is brand new until it is this old, and placed in the game at hand.
NEW_FOR = timedelta(days=3)


@dataclass(frozen=True)
class Entrant:
    place: int
    user: User | None
    #: The rating that stands for a bot, or for a player deleted since the start.
    fixed_rating: int
    bot_name: str = ""
    forfeited: bool = False

    @property
    def user_id(self) -> int | None:
        return self.user.pk if self.user else None


class Rated(NamedTuple):
    result: RankedResult
    #: Whether the top of Gold kept a gain from them.
    held: bool


def rating_of(user: User, game: str) -> Rating:
    return user.ratings.filter(game=game).first() or Rating(user=user, game=game)


def this_month() -> date:
    return timezone.now().date().replace(day=1)


def record(table_id: str, game: str, entrants: Sequence[Entrant]) -> list[Rated]:
    """Rate everyone from how they all stood before. Returns their results in the same order."""
    ratings = [rating_of(each.user, game) if each.user else None for each in entrants]
    skills = [
        rating.skill if rating else Skill.at(each.fixed_rating)
        for each, rating in zip(entrants, ratings, strict=True)
    ]
    established = [rating is not None and _established(rating) for rating in ratings]
    ranked_game = RankedGame.objects.create(
        table_id=table_id, game=game, against_house=any(each.bot_name for each in entrants)
    )
    rated = []
    for index, (own, rating) in enumerate(zip(entrants, ratings, strict=True)):
        result = RankedResult(
            ranked_game=ranked_game, user=own.user, bot_name=own.bot_name, place=own.place
        )
        result.mu_before = result.mu_after = skills[index].mu
        held = False
        if rating:
            met = _meetings(rating)
            rivals = [
                Rival(skills[at], other.place, established[at], met[other.user_id])
                for at, other in enumerate(entrants)
                if at != index
            ]
            after = skill.after_game(skills[index], own.place, rivals, forfeited=own.forfeited)
            held = not own.forfeited and skill.held_back(skills[index], own.place, rivals)
            _update(rating, after, won=own.place == 1)
            result.mu_after, result.weight = rating.mu, skill.weight(rivals)
        rated.append(Rated(result, held))
    RankedResult.objects.bulk_create(each.result for each in rated)
    return rated


def void_among(table_ids: Iterable[str]) -> set[str]:
    games = RankedGame.objects.filter(table_id__in=table_ids, voided=True)
    return set(games.values_list("table_id", flat=True))


def take_back(result: RankedResult) -> Rating:
    """Undo a result marked void. Later games stand, so only its own change is taken off."""
    rating = _counted(result, -1)
    rating.best_tier = min(rating.best_tier, _peak_tier(rating))
    rating.save()
    return rating


def put_back(result: RankedResult) -> Rating:
    """Count a result again, once it is no longer marked void."""
    rating = _counted(result, 1)
    # Only a tier that they had, since a new one is reached and paid for at the end of a game.
    paid = rating.user.entries.filter(reason=Reason.TIER).values_list("key", flat=True)
    had = [tier for tier in Tier if f"{rating.game}.{tier.value}" in paid]
    rating.best_tier = max(rating.best_tier, min(_peak_tier(rating), max(had, default=Tier.BRONZE)))
    rating.save()
    return rating


def _counted(result: RankedResult, sign: int) -> Rating:
    game = result.ranked_game
    rating = Rating.objects.get(user=result.user_id, game=game.game)
    rating.mu += sign * (result.mu_after - result.mu_before)
    rating.games += sign
    if rating.month == game.at.date().replace(day=1):
        rating.climb += sign * result.change
    if result.place == 1:
        rating.wins += sign
        rating.user.records.filter(game=game.game).update(won=Greatest(F("won") + sign, 0))
    return rating


def _peak_tier(rating: Rating) -> Tier:
    """The best held since being placed, found by walking back through the games that stand."""
    if rating.games_to_place:
        return Tier.BRONZE
    counted = rating.user.results.filter(ranked_game__game=rating.game, ranked_game__voided=False)
    peak = mu = rating.mu
    for result in counted.order_by("-id")[: rating.games - PLACEMENT_GAMES]:
        mu -= result.mu_after - result.mu_before
        peak = max(peak, mu)
    return tier_of(Skill(peak).rating)


def _established(rating: Rating) -> bool:
    return not rating.games_to_place and timezone.now() - rating.user.date_joined >= NEW_FOR


def _meetings(rating: Rating) -> Counter[int | None]:
    recent = RankedGame.objects.filter(
        game=rating.game,
        voided=False,
        results__user=rating.user,
        at__gte=timezone.now() - REPEATS_WITHIN,
    )
    shared = RankedResult.objects.filter(ranked_game__in=recent, user__isnull=False)
    return Counter(shared.values_list("user_id", flat=True))


def _update(rating: Rating, new: Skill, *, won: bool) -> None:
    if rating.month != this_month():
        rating.month, rating.climb = this_month(), 0
    rating.climb += new.rating - rating.rating
    rating.mu, rating.sigma = new
    rating.games += 1
    rating.wins += won
    rating.played_at = timezone.now()
    rating.save()
