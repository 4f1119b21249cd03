"""Questions that tables and the lobby ask about sanctions, mutes and blocks."""

from collections.abc import Collection
from typing import Any

from django.core.exceptions import ValidationError
from django.db import connection
from django.db.models import F, Q, QuerySet

from accounts import names
from accounts.models import Measure, Regard, Sanction, Snub, User
from accounts.spelling import name_key
from wording import _


def in_force(user: User, measure: Measure) -> Sanction | None:
    """The one that lasts longest."""
    # Every request asks, few people have any, and the ORM would take many times as long to say so.
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM accounts_sanction WHERE user_id = %s LIMIT 1", [user.pk])
        if cursor.fetchone() is None:
            return None
    sanctions = Sanction.objects.filter(user=user).in_force(measure)
    return sanctions.order_by(F("ends_at").desc(nulls_first=True)).first()


def suspended_ids() -> QuerySet[Sanction, Any]:
    """For use as a subquery."""
    return Sanction.objects.in_force(Measure.SUSPENSION).values("user_id")


def check_name(user: User | None, name: str) -> None:
    if user and user.sanctions.filter(barred_name=name_key(name), lifted_at=None).exists():
        raise ValidationError(_("Staff have reset that name. Choose another."), "bad_name")


def check_free(user: User | None, name: str) -> None:
    """Whether this player, or a visitor, may take the name. Their own is always theirs."""
    if user and name == user.username:
        return
    check_name(user, name)
    if any(holder != user for holder in User.objects.spelt_like(name)):
        raise names.taken()


def carry_over(guest: User, account: User) -> None:
    """A guest who logs in keeps their mutes and blocks, and does not shed those against them."""
    for snub in guest.snubs.exclude(target=account):
        account.snubs.get_or_create(target=snub.target, defaults={"regard": snub.regard})
    for snub in guest.snubbed.exclude(by=account):
        account.snubbed.get_or_create(by=snub.by, defaults={"regard": snub.regard})
    Sanction.objects.filter(user=guest).update(user=account)
    guest.reported.update(subject=account)


def regard(user: User, other: User) -> str | None:
    return user.snubs.filter(target=other).values_list("regard", flat=True).first()


def set_regard(user: User, other: User, wanted: Regard | None) -> None:
    if wanted is None:
        user.snubs.filter(target=other).delete()
    else:
        Snub.objects.update_or_create({"regard": wanted}, by=user, target=other)


def kept_apart_from(user_id: int) -> set[int]:
    """Those whom they block, and those who block them."""
    blocks = Snub.objects.filter(Q(by=user_id) | Q(target=user_id), regard=Regard.BLOCKED)
    return {each for two in blocks.values_list("by_id", "target_id") for each in two} - {user_id}


def blockers_of(user: User) -> QuerySet[Snub, Any]:
    """Their ids, for use as a subquery."""
    return user.snubbed.filter(regard=Regard.BLOCKED).values("by_id")


def blocks_among(user_ids: Collection[int]) -> set[tuple[int, int]]:
    """Each pair is who blocks, then whom."""
    blocks = Snub.objects.filter(regard=Regard.BLOCKED, by__in=user_ids, target__in=user_ids)
    return set(blocks.values_list("by_id", "target_id"))
