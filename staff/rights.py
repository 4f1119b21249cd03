"""The Moderators group, and whom its members may neither touch nor read about."""

from collections.abc import Iterable
from typing import Any

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db.models import CharField, Q, QuerySet, Value
from django.db.models.functions import Concat

from accounts.models import Report, Sanction, User
from accounts.models.conduct import Sanctions
from staff.models import AuditEntry

MODERATORS = "Moderators"

_RIGHTS = {
    "accounts": [
        *("view_user", "view_rating", "view_entry", "add_entry"),
        *("view_report", "change_report", "view_sanction", "add_sanction", "change_sanction"),
        *("view_rankedgame", "change_rankedgame", "view_item", "add_item", "change_item"),
    ],
    "clubs": ["view_club", "change_club", "view_tournament", "change_tournament"],
    "games": ["view_table", "change_table"],
    "staff": ["view_auditentry"],
    "venue": [
        *("view_noticeboard", "change_noticeboard"),
        *("view_invitation", "add_invitation", "change_invitation"),
    ],
}


def set_up_moderators(using: str = "default", **kwargs: Any) -> None:
    """After every migration, so that the group has this release's rights and no others."""
    rights: list[Permission] = []
    for label, names in _RIGHTS.items():
        create_permissions(apps.get_app_config(label), verbosity=0, using=using)
        rights += Permission.objects.using(using).filter(
            content_type__app_label=label, codename__in=names
        )
    group, _ = Group.objects.using(using).get_or_create(name=MODERATORS)
    group.permissions.set(rights)


def all_staff() -> QuerySet[User]:
    return User.objects.filter(Q(is_staff=True) | Q(is_superuser=True))


def may_touch(staff: User, players: Iterable[User | None]) -> bool:
    """Only a superuser acts on staff, for them or against them."""
    return staff.is_superuser or not any(
        player and (player.is_staff or player.is_superuser) for player in players
    )


def reports_for(staff: Any) -> QuerySet[Report]:
    """Staff do not learn who has reported them, or their colleagues."""
    return Report.objects.exclude(subject__in=_hidden_from(staff))


def sanctions_for(staff: Any) -> Sanctions:
    return Sanction.objects.exclude(user__in=_hidden_from(staff))


def audit_log_for(staff: Any) -> QuerySet[AuditEntry]:
    """An entry has no keys, so it is known by how it names its target."""
    hidden = _hidden_from(staff)
    named = Concat(Value("report "), "id", Value(" on "), "subject_name", output_field=CharField())
    about = Q(target__in=Report.objects.filter(subject__in=hidden).values_list(named))
    for user_id in hidden.values_list("pk", flat=True):
        about |= Q(target__endswith=f" (#{user_id})")
    return AuditEntry.objects.exclude(about)


def _hidden_from(staff: User) -> QuerySet[User]:
    return User.objects.none() if staff.is_superuser else all_staff()
