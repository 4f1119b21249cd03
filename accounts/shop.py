"""Buying things and wearing them. None of them affects play."""

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts import ledger
from accounts.models import Item, Reason, Unlock, User, Wallet
from accounts.tiers import Tier
from wording import counted, phrase


def best_tier(user: User) -> Tier:
    # Today's may be above the best on record, as when a loss has been voided.
    held = (max(each.best_tier, each.tier or Tier.BRONZE) for each in user.ratings.all())
    return Tier(max(held, default=Tier.BRONZE))


def obstacle(item: Item, wallet: Wallet, tier: Tier) -> str:
    """What stands between a player and an item, if anything."""
    if not item.on_sale:
        return "No longer on sale"
    if item.tier and tier < item.tier:
        return f"Reach {Tier(item.tier).label} first"
    for short, unit in ((item.coins - wallet.coins, "coin"), (item.gems - wallet.gems, "gem")):
        if short > 0:
            return f"{counted(short, unit)} to go"
    return ""


@transaction.atomic
def buy(user: User, item: Item) -> None:
    wallet = ledger.lock([user.pk])[user.pk]
    if user.unlocks.filter(item=item).exists():
        raise ValidationError(f"You already have {item.name}.", "owned")
    if problem := obstacle(item, wallet, best_tier(user)):
        raise ValidationError(f"{item.name} was not bought. {problem}.", "cannot_buy")
    Unlock.objects.create(user=user, item=item)
    note = phrase("ledger.purchase", item=item.pk)
    ledger.post(wallet, Reason.PURCHASE, str(item.pk), note, coins=-item.coins, gems=-item.gems)


@transaction.atomic
def equip(user: User, item: Item, *, on: bool = True) -> None:
    ledger.lock([user.pk])
    if not user.unlocks.filter(item=item).exists():
        raise ValidationError(f"You do not have {item.name}.", "not_owned")
    user.refresh_from_db(fields=["outfit"])
    if on:
        user.outfit[item.slot] = item.look
    elif user.outfit.get(item.slot) == item.look:
        del user.outfit[item.slot]
    user.save(update_fields=["outfit"])
