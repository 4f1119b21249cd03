from django import template
from django.urls import reverse
from django.utils.html import format_html

from accounts.models import Report, User
from games.engine.registry import GAMES
from staff import audit, reports
from staff.words import naming
from wording import _, p_, worded

register = template.Library()
register.filter(audit.doer)


@register.filter
def game_name(key: str) -> str:
    return _(GAMES[key].name)


@register.filter
def who(player: User | None, otherwise: str = "") -> str:
    """A link to their page, which can be a part of a sentence."""
    if player is None:
        return format_html("<bdi>{}</bdi>", otherwise or _("A deleted player"))
    page = reverse("admin:accounts_user_change", args=[player.pk])
    return format_html('<a href="{}"><bdi>{}</bdi></a>', page, player.username)


@register.filter
def outcome(report: Report) -> str:
    return reports.outcome_of(report) or p_("a report", "Open")


@register.filter
def reported_name(report: Report) -> str:
    return worded(naming.reported_name(report))
