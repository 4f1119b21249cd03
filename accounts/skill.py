"""The arithmetic of ratings: Plackett-Luce, with the guards against farming."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from openskill.models import PlackettLuce

from accounts.tiers import TOP_OF_GOLD

# Luck decides most single games. With the default beta, a sixth of this, the model is so sure
# of the favourite that it predicts worse than a coin.
_MODEL = PlackettLuce(beta=25.0)
_AVERAGE, _POINTS_A_MU = 1500, 20

#: What a game counts for, next to the last one between the same two people.
REPEAT_WEIGHT = 0.8


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        # From mu alone: openskill's ordinal() takes sigma off, and so rises with mere volume.
        return round(_AVERAGE + (self.mu - _MODEL.mu) * _POINTS_A_MU)

    @classmethod
    def at(cls, rating: int) -> "Skill":
        return cls(_MODEL.mu + (rating - _AVERAGE) / _POINTS_A_MU)


@dataclass(frozen=True)
class Rival:
    skill: Skill
    place: int
    #: False for the house and for brand-new accounts, which cannot lift anyone above Gold.
    established: bool = True
    #: Recent games between this rival and the player.
    meetings: int = 0


def weight(rivals: Sequence[Rival]) -> float:
    return sum(REPEAT_WEIGHT**rival.meetings for rival in rivals) / len(rivals)


def after_game(own: Skill, place: int, rivals: Sequence[Rival]) -> Skill:
    rated = _rate(own, place, rivals)
    established = [rival for rival in rivals if rival.established]
    if len(established) == len(rivals):
        return rated
    earned = _rate(own, place, established).mu if established else own.mu
    ceiling = max(Skill.at(TOP_OF_GOLD).mu, own.mu, earned)
    return Skill(min(rated.mu, ceiling), rated.sigma)


def _rate(own: Skill, place: int, rivals: Sequence[Rival]) -> Skill:
    teams = [[_MODEL.rating(*skill)] for skill in (own, *(rival.skill for rival in rivals))]
    (rated,), *_ = _MODEL.rate(teams, ranks=[place, *(rival.place for rival in rivals)])
    share = weight(rivals)
    return Skill(
        own.mu + share * (rated.mu - own.mu), own.sigma + share * (rated.sigma - own.sigma)
    )
