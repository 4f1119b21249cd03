"""Tiers of rating. docs/ranked.md says how the floors were set."""

from django.db import models


class Tier(models.IntegerChoices):
    BRONZE = 0
    SILVER = 1
    GOLD = 2
    PLATINUM = 3
    MASTER = 4


#: Shown in place of a tier before the fifth ranked game.
UNPLACED = "Unplaced"

FLOORS = {Tier.SILVER: 1400, Tier.GOLD: 1550, Tier.PLATINUM: 1700, Tier.MASTER: 1950}
#: Paid once a game, on first reaching the tier.
GEMS = {Tier.SILVER: 2, Tier.GOLD: 5, Tier.PLATINUM: 10, Tier.MASTER: 20}

TOP_OF_GOLD = FLOORS[Tier.PLATINUM] - 1


def tier_of(rating: int) -> Tier:
    return max((tier for tier, floor in FLOORS.items() if rating >= floor), default=Tier.BRONZE)
