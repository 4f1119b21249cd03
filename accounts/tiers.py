"""Tiers of rating. docs/ranked.md says how the floors were set."""

from django.db import models

from wording import N_


class Tier(models.IntegerChoices):
    """A label is English, as the API and stylesheets go by it. Whoever shows one translates it."""

    BRONZE = 0, N_("Bronze")
    SILVER = 1, N_("Silver")
    GOLD = 2, N_("Gold")
    PLATINUM = 3, N_("Platinum")
    MASTER = 4, N_("Master")


#: Shown in place of a tier before the fifth ranked game.
UNPLACED = N_("Unplaced")

FLOORS = {Tier.SILVER: 1400, Tier.GOLD: 1550, Tier.PLATINUM: 1700, Tier.MASTER: 1950}
#: Paid once a game, on first reaching the tier.
GEMS = {Tier.SILVER: 2, Tier.GOLD: 5, Tier.PLATINUM: 10, Tier.MASTER: 20}

TOP_OF_GOLD = FLOORS[Tier.PLATINUM] - 1


def tier_of(rating: int) -> Tier:
    return max((tier for tier, floor in FLOORS.items() if rating >= floor), default=Tier.BRONZE)
