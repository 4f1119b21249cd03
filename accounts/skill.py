"""The arithmetic of ratings: Plackett-Luce, with the guards against farming."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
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


def after_game(
    own: Skill, place: int, rivals: Sequence[Rival], *, forfeited: bool = False
) -> Skill:
    rated = _rate(own, place, rivals)
    ceiling = own.mu if forfeited else _ceiling(own, place, rivals)
    return Skill(min(rated.mu, ceiling), rated.sigma)


def held_back(own: Skill, place: int, rivals: Sequence[Rival]) -> bool:
    """Whether the place was worth more than these rivals may give."""
    return _rate(own, place, rivals).mu > _ceiling(own, place, rivals)


def _ceiling(own: Skill, place: int, rivals: Sequence[Rival]) -> float:
    established = [rival for rival in rivals if rival.established]
    if len(established) == len(rivals):
        return math.inf
    earned = _rate(own, place, established).mu if established else own.mu
    return max(Skill.at(TOP_OF_GOLD).mu, own.mu, earned)


def _rate(own: Skill, place: int, rivals: Sequence[Rival]) -> Skill:
    # The model is shown no ties. It counts a tie as one step of the finish however many share it,
    # so last behind five who are level would cost an eighth of last behind five who are not.
    in_order = sorted(rivals, key=lambda rival: (rival.place, -rival.skill.mu, rival.skill.sigma))
    finish = [rival.skill for rival in in_order]
    ahead = sum(rival.place < place for rival in rivals)
    finish.insert(ahead, own)
    rated, share = _by_the_model(tuple(finish))[ahead], weight(rivals)
    return Skill(
        own.mu + share * (rated.mu - own.mu), own.sigma + share * (rated.sigma - own.sigma)
    )


# Each of a game's players asks about the same finish.
@lru_cache(maxsize=16)
def _by_the_model(finish: tuple[Skill, ...]) -> tuple[Skill, ...]:
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in finish])
    return tuple(Skill(rated.mu, rated.sigma) for (rated,) in teams)
