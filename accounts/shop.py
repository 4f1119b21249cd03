"""Buying things and wearing them. None of them affects play."""

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts import ledger
from accounts.models import Item, Reason, Unlock, User, Wallet
from accounts.tiers import Tier
from wording import _, n_, phrase


def best_tier(user: User) -> Tier:
    # Today's may be above the best on record, as when a loss has been voided.
    held = (max(each.best_tier, each.tier or Tier.BRONZE) for each in user.ratings.all())
    return Tier(max(held, default=Tier.BRONZE))


def obstacle(item: Item, wallet: Wallet, tier: Tier) -> str:
    """What stands between a player and an item, if anything."""
    if not item.on_sale:
        return _("No longer on sale")
    if item.tier and tier < item.tier:
        return _("Reach {tier} first", tier=_(Tier(item.tier).label))
    if item.coins > wallet.coins:
        return n_("{count} coin to go", "{count} coins to go", item.coins - wallet.coins)
    if item.gems > wallet.gems:
        return n_("{count} gem to go", "{count} gems to go", item.gems - wallet.gems)
    return ""


@transaction.atomic
def buy(user: User, item: Item) -> None:
    wallet = ledger.lock([user.pk])[user.pk]
    if user.unlocks.filter(item=item).exists():
        raise ValidationError(_("You already have {item}.", item=item.label), "owned")
    if problem := obstacle(item, wallet, best_tier(user)):
        message = _("{item} was not bought. {obstacle}.", item=item.label, obstacle=problem)
        raise ValidationError(message, "cannot_buy")
    Unlock.objects.create(user=user, item=item)
    note = phrase("ledger.purchase", item=item.pk)
    ledger.post(wallet, Reason.PURCHASE, str(item.pk), note, coins=-item.coins, gems=-item.gems)


@transaction.atomic
def equip(user: User, item: Item, *, on: bool = True) -> None:
    ledger.lock([user.pk])
    if not user.unlocks.filter(item=item).exists():
        raise ValidationError(_("You do not have {item}.", item=item.label), "not_owned")
    user.refresh_from_db(fields=["outfit"])
    if on:
        user.outfit[item.slot] = item.look
    elif user.outfit.get(item.slot) == item.look:
        del user.outfit[item.slot]
    user.save(update_fields=["outfit"])
